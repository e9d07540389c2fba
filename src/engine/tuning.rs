//! Engine internals for `examples/tune` and the browser's worker. They are not part of the public interface.

use super::Engine;
pub use super::features::{Features, INPUTS, PLANES, POINTS, STAGES};
use super::hard::Hard;
pub use super::network::{HIDDEN_SCALE, INPUT_SCALE, LOGIT, NARROW, Network, STAGE_WEIGHTS, WIDE};

/// An engine whose Hard evaluates with these weights instead of the built-in ones.
pub fn engine_with(weights: &[u8; STAGES * STAGE_WEIGHTS]) -> Engine {
    Engine { hard: Hard::training(Network::new(weights)) }
}
