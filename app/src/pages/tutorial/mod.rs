//! `/learn`: the two-minute tutorial, played on the real board.

mod lessons;
mod progress;
mod view;

pub use self::view::Tutorial;
