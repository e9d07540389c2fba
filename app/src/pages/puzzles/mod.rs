//! `/puzzles`. Progress stays in the browser.

mod attempt;
mod choice;
mod view;

pub use self::view::Puzzles;
