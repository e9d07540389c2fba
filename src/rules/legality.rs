//! Checking whether one move is legal, and why not.

use super::{Move, Phase, Position};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("this board has no such point")]
    NoSuchPoint,
    #[error("every man must be placed before one moves")]
    MustPlace,
    #[error("there is no man left to place")]
    HandEmpty,
    #[error("the mover has no man on that point")]
    NotOwnMan,
    #[error("that point is taken")]
    Occupied,
    #[error("a man slides along a line to a neighbouring point")]
    NotAdjacent,
    #[error("that closes a mill, so it must remove a man")]
    RemovalMissing,
    #[error("that move earns no removal")]
    RemovalUnearned,
    #[error("there is no enemy man on the point to clear")]
    NotEnemyMan,
    #[error("that man is in a mill, and others are not")]
    InMill,
    #[error("that man just left this mill to close another, and may not go straight back")]
    JustLeftMill,
}

impl Position {
    /// Checks `mv` against this position, ignoring the game's history. The removal is checked last, so
    /// `RemovalMissing` means that the rest of the move is legal.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let refuse_if = |fault: bool, reason: IllegalMove| if fault { Err(reason) } else { Ok(()) };
        let placing = self.phase(self.turn) == Phase::Placing;
        refuse_if(self.outcome().is_some(), IllegalMove::GameOver)?;
        refuse_if(!self.board().points().contains(mv.to), IllegalMove::NoSuchPoint)?;
        match mv.from {
            None => refuse_if(!placing, IllegalMove::HandEmpty)?,
            Some(from) => {
                refuse_if(placing && !self.slides(self.turn), IllegalMove::MustPlace)?;
                refuse_if(!self.men[self.turn].contains(from), IllegalMove::NotOwnMan)?;
            }
        }
        refuse_if(!self.empty().contains(mv.to), IllegalMove::Occupied)?;
        refuse_if(
            mv.from.is_some_and(|from| self.barred_for(from).contains(mv.to)),
            IllegalMove::JustLeftMill,
        )?;
        refuse_if(!self.destinations(mv.from).contains(mv.to), IllegalMove::NotAdjacent)?;

        let removals = self.removals(mv.from, mv.to);
        let Some(take) = mv.take else {
            return refuse_if(!removals.is_empty(), IllegalMove::RemovalMissing);
        };
        refuse_if(removals.is_empty(), IllegalMove::RemovalUnearned)?;
        refuse_if(!self.men[!self.turn].contains(take), IllegalMove::NotEnemyMan)?;
        refuse_if(!removals.contains(take), IllegalMove::InMill)
    }
}
