//! Learning from a game: the best moves with their reasons, the review of a move, and puzzles.
#![allow(missing_docs)]

mod appraisal;
mod coach;
pub mod motive;
pub mod puzzle;
mod review;

pub use appraisal::{Annotation, Appraisal, Proved, Why};
pub use coach::Coach;
pub use review::{Grade, turning_point};
