//! A cache of the network's evaluations, since the search meets most leaves more than once.

use super::network::Network;
use super::score::Value;
use crate::{Position, Rules};

const INDEX_BITS: u32 = 16;

pub(super) struct EvalCache {
    /// The upper 48 bits hold the part of a position's hash that is not in the index. The lower 16 hold its
    /// evaluation.
    slots: Box<[u64; 1 << INDEX_BITS]>,
    /// The rule set of every position in the slots.
    rules: Rules,
}

impl Default for EvalCache {
    fn default() -> EvalCache {
        let slots = vec![0; 1 << INDEX_BITS].try_into().expect("it was made with this length");
        EvalCache { slots, rules: Rules::default() }
    }
}

impl EvalCache {
    /// Forgets the evaluations that were made under other rules.
    pub fn switch_to(&mut self, rules: Rules) {
        if self.rules != rules {
            self.slots.fill(0);
            self.rules = rules;
        }
    }

    /// The evaluation of `position`. A rule set must always be evaluated with the same network.
    #[inline]
    pub fn get(&mut self, network: &Network, position: &Position) -> Value {
        // The key has no room for a barred step, and few positions have one.
        if position.has_bar() {
            return network.evaluate(position);
        }
        // Multiplying by an odd number is reversible, so no two positions share a hash.
        let hash = position.identity().wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.slots[(hash >> (64 - INDEX_BITS)) as usize];
        if *slot >> INDEX_BITS << INDEX_BITS != hash << INDEX_BITS {
            *slot = hash << INDEX_BITS | u64::from(network.evaluate(position) as u16);
        }
        Value::from(*slot as i16)
    }
}
