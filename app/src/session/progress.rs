//! What the browser remembers of each game against the computer. `app/scripts/page/progress.js` adds these up.
//!
//! Every release must read what an earlier one stored, so a new field needs a default.

use morris::engine::Strength;
use morris::protocol::GameState;
use morris::{Outcome, Rules, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The game, with its common rules. Entries from earlier releases have only `men`.
    game: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    men: Option<u8>,
    strength: Strength,
    result: Option<PlayerResult>,
    /// Whether every move of the player's was made in this browser, with no hint and no undo.
    unaided: bool,
    /// The game's length after the player's latest move here.
    #[serde(default)]
    plies: usize,
    /// When it ended, in seconds since 1970.
    at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerResult {
    Win,
    Draw,
    Loss,
}

/// Something that happened in a game against the computer, and counts toward the player's progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    game: Rules,
    strength: Strength,
    deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// The player made the move that brought the game to this length.
    Moved {
        plies: usize,
    },
    /// The player saw a hint or undid something.
    TookHelp,
    Ended {
        result: PlayerResult,
        plies: usize,
        at: u32,
    },
}

impl Progress {
    pub fn is_unaided(self) -> bool {
        self.unaided
    }
}

impl PlayerResult {
    pub fn of(outcome: Outcome, side: Side) -> PlayerResult {
        outcome.winner.map_or(PlayerResult::Draw, |winner| {
            if winner == side { PlayerResult::Win } else { PlayerResult::Loss }
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            PlayerResult::Win => "win",
            PlayerResult::Draw => "draw",
            PlayerResult::Loss => "loss",
        }
    }
}

impl Note {
    /// `None` for a spectator, for a game between people, and for one from a position that was set up.
    pub(super) fn of(state: &GameState, deed: Deed) -> Option<Note> {
        let counts = state.you.side.is_some() && state.start == state.rules.start().to_string();
        Some(Note {
            game: state.rules.variant().rules(),
            strength: state.strength().filter(|_| counts)?,
            deed,
        })
    }

    pub fn added_to(self, before: Option<Progress>) -> Progress {
        let Note { game, strength, deed } = self;
        let (game, men) = (Some(game), None);
        let before =
            before.unwrap_or(Progress { game, men, strength, result: None, unaided: true, plies: 0, at: 0 });
        // If anything but the computer's one reply lies between two moves here, another device played or undid.
        let follows = |plies: usize, most: usize| {
            before.unaided && (before.plies..=before.plies + most).contains(&plies)
        };
        match deed {
            Deed::Moved { plies } => {
                Progress { unaided: follows(plies, 2) && before.result.is_none(), plies, ..before }
            }
            Deed::TookHelp => Progress { unaided: false, ..before },
            Deed::Ended { result, .. } if before.result == Some(result) => before,
            Deed::Ended { result, plies, at } => {
                Progress { result: Some(result), unaided: follows(plies, 1), at, ..before }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_unaided(deeds: &[Deed], final_plies: usize) -> bool {
        let won = Deed::Ended { result: PlayerResult::Win, plies: final_plies, at: 1 };
        let note =
            |before, &deed| Some(Note { game: Rules::Nine, strength: Strength::TOP, deed }.added_to(before));
        deeds.iter().chain([&won, &won]).fold(None, note).unwrap().unaided
    }

    #[test]
    fn a_win_is_unaided_only_if_all_of_it_was_played_here_without_help() {
        let moved = |plies| Deed::Moved { plies };
        assert!(is_unaided(&[moved(1), moved(3), moved(5)], 5));
        assert!(is_unaided(&[moved(2), moved(2), moved(4)], 4), "a move that was refused and made again");
        assert!(!is_unaided(&[moved(1), Deed::TookHelp, moved(3)], 3));
        assert!(!is_unaided(&[moved(1), moved(5)], 5));
        assert!(!is_unaided(&[moved(1), moved(3), moved(1), moved(3)], 3));
        assert!(!is_unaided(&[moved(1)], 3));
        assert!(!is_unaided(&[], 9));
    }
}
