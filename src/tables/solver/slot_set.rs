use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

/// Small enough to spread a table evenly over the threads, and large enough that each works on neighbouring
/// rows.
const WORDS_PER_TASK: usize = 512;

/// A set of slots that many threads add to.
pub(super) struct SlotSet(Vec<AtomicU64>);

impl SlotSet {
    pub fn new(slots: usize) -> SlotSet {
        SlotSet((0..slots.div_ceil(64)).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub fn insert(&self, slot: usize) {
        let (word, bit) = (&self.0[slot / 64], 1 << (slot % 64));
        // An atomic write is slow, and the bit is usually set already.
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| word.load(Relaxed) == 0)
    }

    /// Visits and removes every slot, in parallel. Nothing may be inserted meanwhile.
    pub fn drain(&self, visit: impl Fn(usize) + Sync) {
        self.0.par_chunks(WORDS_PER_TASK).enumerate().for_each(|(task, words)| {
            for (index, word) in (task * WORDS_PER_TASK..).zip(words) {
                let mut bits = word.load(Relaxed);
                word.store(0, Relaxed);
                while bits != 0 {
                    visit(index * 64 + bits.trailing_zeros() as usize);
                    bits &= bits - 1;
                }
            }
        });
    }
}
