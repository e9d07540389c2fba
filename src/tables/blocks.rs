//! A table that is read a block at a time, as its values are needed.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub const BLOCK_SLOTS: usize = 1 << 14;

/// Gives the block with this number, or `None` if it cannot be read or is damaged.
type Read = Box<dyn Fn(usize) -> Option<Box<[u8]>> + Send + Sync>;

pub struct Blocks {
    slots: usize,
    read: Read,
    loaded: Box<[OnceLock<Box<[u8]>>]>,
    has_failed: AtomicBool,
}

impl Blocks {
    pub fn new(slots: usize, read: Read) -> Blocks {
        let loaded = (0..slots.div_ceil(BLOCK_SLOTS)).map(|_| OnceLock::new()).collect();
        Blocks { slots, read, loaded, has_failed: AtomicBool::new(false) }
    }

    pub(super) fn slots(&self) -> usize {
        self.slots
    }

    /// Once one block has failed, the whole table counts as missing.
    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    #[inline]
    pub(super) fn get(&self, slot: usize) -> Option<u8> {
        let number = slot / BLOCK_SLOTS;
        let block = self.loaded[number].get().map(Box::as_ref).or_else(|| self.load(number))?;
        block.get(slot % BLOCK_SLOTS).copied()
    }

    #[cold]
    fn load(&self, number: usize) -> Option<&[u8]> {
        let block = (self.read)(number);
        self.has_failed.fetch_or(block.is_none(), Ordering::Relaxed);
        block.map(|block| self.loaded[number].get_or_init(|| block).as_ref())
    }
}
