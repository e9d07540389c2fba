//! The one implementation of the rules. It depends on nothing else in the project.

mod board;
mod game;
mod legality;
mod move_text;
mod moves;
mod outcome;
mod points;
mod position;
mod position_text;
#[cfg(not(target_family = "wasm"))]
mod retraction;
mod rule_set;
mod side;

pub use board::Board;
pub use game::Game;
pub use legality::IllegalMove;
pub use move_text::{Coordinate, UnreadableMove, WrittenMove};
pub use moves::{Move, perft};
pub use outcome::{Outcome, Reason};
pub use points::{Point, Points};
pub use position::{NO_MILL_LIMIT, Phase, Position};
pub use position_text::InvalidPosition;
pub use rule_set::{Rules, UnknownName};
pub use side::{BySide, Side};
