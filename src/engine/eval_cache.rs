//! A cache of the network's evaluations, since the search meets most leaves more than once.

use super::network::Network;
use super::score::Value;
use crate::Position;

const INDEX_BITS: u32 = 16;

pub(super) struct EvalCache {
    /// The upper 48 bits hold the part of a position's hash that is not in the index. The lower 16 hold its
    /// evaluation.
    slots: Box<[u64; 1 << INDEX_BITS]>,
}

impl Default for EvalCache {
    fn default() -> EvalCache {
        EvalCache { slots: vec![0; 1 << INDEX_BITS].try_into().expect("it was made with this length") }
    }
}

impl EvalCache {
    /// The evaluation of `position`. The key includes the rule set but not the network, so a rule set must
    /// always be evaluated with the same one.
    #[inline]
    pub fn get(&mut self, network: &Network, position: &Position) -> Value {
        // Multiplying by an odd number is reversible, so no two positions share a hash.
        let hash = (position.identity() << 3 | position.rules() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.slots[(hash >> (64 - INDEX_BITS)) as usize];
        if *slot >> INDEX_BITS << INDEX_BITS != hash << INDEX_BITS {
            *slot = hash << INDEX_BITS | u64::from(network.evaluate(position) as u16);
        }
        Value::from(*slot as i16)
    }
}
