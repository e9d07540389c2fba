//! `/review`: where a game was won and lost, and what would have been better.

mod graph;
mod view;

pub use self::view::Review;
