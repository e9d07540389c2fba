//! What the miner in `examples/puzzles` needs of the library. None of it reaches the browser.

mod identity;
mod prover;
mod themes;

pub use identity::id_of;
pub use prover::Prover;
