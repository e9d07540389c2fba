//! The rules of Three, Six, Nine and Twelve Men's Morris, shared by the browser and the server.
//!
//! ```
//! use morris::{Game, Rules};
//!
//! let mut game = Game::new(Rules::Nine.start());
//! for text in ["d7", "a1", "g7", "d1", "a7xa1"] {
//!     game.play_written(text.parse()?)?;
//! }
//! assert_eq!(game.position().to_string(), "LLL/.../.../....../.../.../.D. D 6 7 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod club;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod cpu;
pub mod engine;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
mod rules;
#[doc(hidden)]
pub mod study;
#[doc(hidden)]
pub mod tables;

pub use rules::*;
