//! `/analysis`: any position, with both sides to try and the engine's best moves.

mod editor;
mod view;

pub use self::view::Analysis;
