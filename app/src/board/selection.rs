//! A move in the making. Taps, drags and keys all go through this one model.

use morris::{IllegalMove, Move, Phase, Point, Position};

use super::Intent;
use crate::language::t;
use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    Holding(Point),
    /// This step closed a mill, and the man to remove is still to be chosen.
    Removing {
        from: Option<Point>,
        to: Point,
    },
}

/// What comes of an intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tap {
    Select(Selection),
    Play(Move),
    /// Nothing changes, for this reason.
    Refuse(String),
}

impl Selection {
    pub fn held(self) -> Option<Point> {
        match self {
            Selection::Holding(point) => Some(point),
            _ => None,
        }
    }

    pub fn is_removing(self) -> bool {
        matches!(self, Selection::Removing { .. })
    }

    pub fn then(self, intent: Intent, position: &Position) -> Tap {
        let is_own = |point| position.men(position.turn()).contains(point);
        let is_placing = position.phase(position.turn()) == Phase::Placing;
        match (self, intent) {
            (_, Intent::Cancel) => Tap::Select(Selection::Nothing),
            (_, Intent::Lift(point)) => Tap::Select(Selection::Holding(point)),
            (Selection::Removing { from, to }, Intent::Choose(take)) => {
                attempt(position, Move { from, to, take: Some(take) })
            }
            (Selection::Holding(held), Intent::Choose(point)) if held == point => {
                Tap::Select(Selection::Nothing)
            }
            (_, Intent::Choose(point)) if is_own(point) && is_placing => refuse(IllegalMove::MustPlace),
            (_, Intent::Choose(point)) if is_own(point) => {
                match position.destinations(Some(point)).is_empty() {
                    true => Tap::Refuse(t!(TapShutIn)),
                    false => Tap::Select(Selection::Holding(point)),
                }
            }
            (Selection::Nothing, Intent::Choose(point))
                if !is_placing && position.occupant(point).is_some() =>
            {
                refuse(IllegalMove::NotOwnMan)
            }
            (_, Intent::Choose(to)) => attempt(position, Move { from: self.held(), to, take: None }),
        }
    }

    /// What the player should do next.
    pub fn instruction(self, position: &Position) -> String {
        match (self, position.phase(position.turn())) {
            (Selection::Removing { .. }, _) => t!(DoRemove),
            (Selection::Holding(_), _) => t!(DoChooseTarget),
            (_, Phase::Placing) => t!(DoPlace),
            (_, Phase::Sliding) => t!(DoSlide),
            (_, Phase::Flying) => t!(DoFly),
        }
    }
}

fn attempt(position: &Position, mv: Move) -> Tap {
    match position.check(mv) {
        Ok(()) => Tap::Play(mv),
        Err(IllegalMove::RemovalMissing) => Tap::Select(Selection::Removing { from: mv.from, to: mv.to }),
        Err(reason) => refuse(reason),
    }
}

fn refuse(reason: IllegalMove) -> Tap {
    Tap::Refuse(words::refused_tap(reason))
}

#[cfg(test)]
mod tests {
    use morris::{Game, Rules};

    use super::*;

    /// What the last of these taps leads to: a move's text, a refusal, or the next instruction.
    fn tap(position: &str, points: &str) -> String {
        let position = Position::parse(Rules::Nine, position).unwrap();
        let (board, mut selection, mut said) = (position.board(), Selection::Nothing, String::new());
        for name in points.split(' ') {
            said = match selection
                .then(Intent::Choose(board.point(name.parse().unwrap()).unwrap()), &position)
            {
                Tap::Select(next) => {
                    selection = next;
                    next.instruction(&position)
                }
                Tap::Play(mv) => {
                    assert!(Game::new(position).legal_moves().contains(&mv));
                    board.write(mv).to_string()
                }
                Tap::Refuse(reason) => reason,
            };
        }
        said
    }

    #[test]
    fn taps_build_a_move_or_say_why_not() {
        let placing = "LL./.../.../D...../.../.../DDD L 5 5 0";
        let sliding = "LL./.../.../D....L/..L/.../DDD L 0 0 0";
        for (position, points, expected) in [
            (placing, "d6", "d6".to_owned()),
            (placing, "a1", t!(TapOccupied)),
            (placing, "a7", t!(TapMustPlace)),
            (placing, "g7", t!(DoRemove)),
            (placing, "g7 a1", t!(TapInMill)),
            (placing, "g7 a1 a4", "g7xa4".to_owned()),
            (sliding, "d6", t!(TapPickAMan)),
            (sliding, "a4", t!(TapNotOwnMan)),
            (sliding, "a7", t!(TapShutIn)),
            (sliding, "d7 d7", t!(DoSlide)),
            (sliding, "d7 d5", t!(TapNotAdjacent)),
            (sliding, "d7 g4 g7 a4", "g4-g7xa4".to_owned()),
        ] {
            assert_eq!(tap(position, points), expected, "{points}");
        }
    }
}
