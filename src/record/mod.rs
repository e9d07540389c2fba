//! Game records: exporting PGN, and importing whatever people paste or upload.
//!
//! An import has three steps. `tokenizer` cuts the text up, `lines` and `drafts` tell games from the prose around
//! them, and `replay` plays the chosen one by the rules into a tree.
//!
//! ```
//! use morris::record::import;
//!
//! let playok = import(b"1. 2 22 2. 3 23 3. 1x22", None, None)?;
//! assert!(playok.rules_assumed);
//! assert!(playok.record.to_pgn().ends_with("1. d7 a1\n2. g7 d1\n3. a7xa1 *\n"));
//! # Ok::<(), morris::record::ImportError>(())
//! ```

mod drafts;
mod error;
mod export;
mod facts;
mod import;
mod lines;
mod position;
mod replay;
mod text;
mod token;
mod tokenizer;
mod variant;

pub use error::{ImportError, MoveAt, PositionFault};
pub use facts::{Date, GameResult, Record, Summary};
pub use import::{Imported, import_text};
#[cfg(not(target_family = "wasm"))]
pub use import::{decode, import};
pub use position::read_position;

/// The size of the largest text that is read. It has room for [`MAX_NOTES_BYTES`] and the longest game.
pub const MAX_BYTES: usize = 384 * 1024;
/// The most that a record's variations, comments and foreign tags may take in its export. Playing on adds nothing to that.
pub const MAX_NOTES_BYTES: usize = 256 * 1024;
/// The most games in one text.
pub const MAX_GAMES: usize = 200;
/// How deep variations and comments may lie within each other.
pub const MAX_NESTING: usize = 32;
/// An imported name is cut to this many characters.
const MAX_NAME: usize = 80;
