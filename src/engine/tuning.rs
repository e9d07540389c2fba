//! Engine internals for the examples and the browser's worker. They are not part of the public interface.

use std::array::from_fn;

use super::Engine;
use super::features::TALLIES;
pub use super::features::{Features, INPUTS, PLANES, POINTS, STAGES};
use super::hard::Hard;
pub use super::hard::{LargeNetwork, LargeNetworks};
pub use super::network::{
    BLOCK_WEIGHTS, HIDDEN_SCALE, INPUT_SCALE, LOGIT, NARROW, Network, Networks, Shape, WIDE,
};

/// An engine for short searches, whose Hard evaluates with this network instead of the built-in one.
pub fn engine_with(network: Network) -> Engine {
    Engine { hard: Hard::training(network) }
}

/// A position to learn from, as it is kept in a file.
pub struct Labelled {
    /// What the network is shown of the position.
    pub features: Features,
    /// 1 for a win, 0 for a draw and -1 for a loss. `None` under rules that are not solved.
    pub value: Option<i8>,
}

impl Labelled {
    const NO_VALUE: i8 = i8::MIN;

    /// The form in which a file of training positions holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Features { stage, planes, tallies } = self.features;
        let last = [stage, self.value.unwrap_or(Labelled::NO_VALUE).cast_unsigned()];
        planes.into_iter().flat_map(u32::to_le_bytes).chain(tallies).chain(last).collect()
    }

    /// Reads what [`Labelled::to_bytes`] has written.
    pub fn from_bytes(bytes: &[u8; 4 * PLANES + TALLIES + 2]) -> Labelled {
        let [.., stage, value] = *bytes;
        let planes = from_fn(|plane| u32::from_le_bytes(from_fn(|byte| bytes[4 * plane + byte])));
        let features = Features { stage, planes, tallies: from_fn(|tally| bytes[4 * PLANES + tally]) };
        Labelled { features, value: Some(value.cast_signed()).filter(|&value| value != Labelled::NO_VALUE) }
    }
}
