//! Game records: exporting PGN, and importing whatever people paste or upload.
//!
//! ```
//! use morris::record::import;
//!
//! let playok = import(b"1. 2 22 2. 3 23 3. 1x22", None, None)?;
//! assert!(playok.rules_assumed);
//! assert!(playok.record.to_pgn().ends_with("1. d7 a1\n2. g7 d1\n3. a7xa1 *\n"));
//! # Ok::<(), morris::record::ImportError>(())
//! ```

mod date;
mod error;
mod export;
#[cfg(not(target_family = "wasm"))]
mod import;
mod position;
mod result;
mod summary;
mod tags;
mod text;

pub use date::Date;
pub use error::{ImportError, MoveAt, PositionFault};
#[cfg(not(target_family = "wasm"))]
pub use import::{Imported, decode, import};
pub use position::read_position;
pub use result::GameResult;
pub use summary::Summary;

use crate::{BySide, Game, Outcome};

/// The size of the largest text that is read.
pub const MAX_BYTES: usize = 256 * 1024;
/// The most games in one text.
pub const MAX_GAMES: usize = 200;
/// How deep variations and comments may lie within each other.
pub const MAX_NESTING: usize = 32;
/// An imported name is cut to this many characters.
pub const MAX_NAME: usize = 80;

/// A game, with what is known about it beyond its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: BySide<Option<String>>,
    pub date: Option<Date>,
    /// An ending that the board does not show, such as a resignation.
    pub ending: Option<Outcome>,
}

impl Record {
    /// How the game ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.ending)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record { game, names: BySide::default(), date: None, ending: None }
    }
}
