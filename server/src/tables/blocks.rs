//! A table that is read and checked a block at a time, as its values are needed.

use std::borrow::Cow;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, LazyLock};

use morris::tables::Slots;
use quick_cache::sync::Cache;
use rayon::prelude::*;

pub const BLOCK_BYTES: usize = 1 << 14;
const CACHE_BYTES: usize = 64 << 20;

/// A block's table, by its id, and its number there.
type BlockId = (u32, usize);

/// The blocks last used.
static CACHE: LazyLock<Cache<BlockId, Arc<[u8]>>> = LazyLock::new(|| Cache::new(CACHE_BYTES / BLOCK_BYTES));
static NEXT_ID: AtomicU32 = AtomicU32::new(0);

/// A table's file, in one of the formats.
pub trait BlockFile: Send + Sync {
    fn slots(&self) -> usize;

    /// 1, or 4 if each slot takes two bits. The first slot then has the lowest.
    fn slots_per_byte(&self) -> usize;

    /// The block with this number, once it has passed its check. Only the last may be short.
    fn read(&self, number: usize) -> io::Result<Vec<u8>>;

    /// Checks every block.
    fn check(&self) -> io::Result<()>;
}

pub struct Blocks {
    id: u32,
    file: Box<dyn BlockFile>,
    has_failed: AtomicBool,
    /// Hears of the first block that fails.
    on_failure: Box<dyn Fn(io::Error) + Send + Sync>,
}

impl Blocks {
    pub fn new(file: Box<dyn BlockFile>, on_failure: impl Fn(io::Error) + Send + Sync + 'static) -> Blocks {
        let id = NEXT_ID.fetch_add(1, Relaxed);
        Blocks { id, file, has_failed: AtomicBool::new(false), on_failure: Box::new(on_failure) }
    }

    fn read(&self, number: usize) -> Option<Vec<u8>> {
        let fail = |error| (!self.has_failed.swap(true, Relaxed)).then(|| (self.on_failure)(error));
        self.file.read(number).map_err(fail).ok()
    }
}

impl Slots for Blocks {
    fn get(&self, slot: usize) -> Option<u8> {
        let per_byte = self.file.slots_per_byte();
        let (byte, number) = (slot / per_byte % BLOCK_BYTES, slot / per_byte / BLOCK_BYTES);
        let block =
            CACHE.get_or_insert_with(&(self.id, number), || self.read(number).map(Arc::from).ok_or(()));
        let byte = *block.ok()?.get(byte)?;
        Some(if per_byte == 1 { byte } else { unpack(byte)[slot % 4] })
    }

    fn all(&self) -> Option<Cow<'_, [u8]>> {
        let (slots, per_byte) = (self.file.slots(), self.file.slots_per_byte());
        let mut all = vec![0; slots.next_multiple_of(per_byte)];
        all.par_chunks_mut(BLOCK_BYTES * per_byte).enumerate().try_for_each(|(number, part)| {
            let block = self.read(number).filter(|block| block.len() * per_byte == part.len())?;
            match per_byte {
                1 => part.copy_from_slice(&block),
                _ => {
                    part.as_chunks_mut().0.iter_mut().zip(block).for_each(|(four, byte)| *four = unpack(byte))
                }
            }
            Some(())
        })?;
        all.truncate(slots);
        Some(all.into())
    }

    fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }
}

/// Up to four slots of two bits as one byte.
pub fn pack(slots: &[u8]) -> u8 {
    slots.iter().rfold(0, |high, slot| high << 2 | slot)
}

fn unpack(byte: u8) -> [u8; 4] {
    [byte & 3, byte >> 2 & 3, byte >> 4 & 3, byte >> 6]
}
