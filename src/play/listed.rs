use crate::protocol::{GameId, GameState, Opponent, Status};
use crate::{Position, Side};

/// As much of a game as a list of one's games shows.
#[derive(Clone, Debug)]
pub struct ListedGame {
    pub id: GameId,
    pub opponent: Opponent,
    /// The side of the player whose list it is.
    pub side: Side,
    /// The nickname on the other seat.
    pub rival: Option<String>,
    pub status: Status,
    pub position: Position,
    /// In milliseconds since 1970.
    pub changed_at: u64,
}

impl ListedGame {
    pub fn of(state: &GameState, changed_at: u64) -> Option<ListedGame> {
        let (&GameState { id, opponent, status, .. }, position) = (state, *state.game()?.position());
        Some(ListedGame { id, opponent, side: state.you.side?, rival: None, status, position, changed_at })
    }

    pub fn waits_on_player(&self) -> bool {
        self.status == Status::Playing
            && (self.position.turn() == self.side || self.opponent == Opponent::Local)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended(_) | Status::Expired)
    }
}
