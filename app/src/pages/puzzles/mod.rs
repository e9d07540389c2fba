//! `/puzzles`. Progress stays in the browser.

mod attempt;
mod view;

pub use self::view::Puzzles;
