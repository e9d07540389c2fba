//! A table's file, in format 2: a line of text that says what it is, a directory of its blocks, and the blocks.

use std::io::{self, Read, Seek, SeekFrom, Write};

use morris::tables::Class;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::blocks::{BLOCK_BYTES, BlockFile, pack};

/// The line is padded to this length.
pub const HEADER_BYTES: usize = 64;
/// An entry of the directory: the block's offset in 8 bytes, and its length and its checksum in 4 each.
const ENTRY_BYTES: usize = 16;

pub struct CompressedFile<R> {
    class: Class,
    slots: usize,
    reader: Mutex<R>,
}

/// The header up to its two numbers: the slots, and the bytes of the whole file.
fn title(class: Class) -> String {
    format!("morris-table 2 {} {class} ", class.rules())
}

fn slots_per_byte(class: Class) -> usize {
    if class.has_distances() { 1 } else { 4 }
}

/// It covers the block's place too, so that a sound block from elsewhere fails.
fn checksum(class: Class, slots: usize, number: usize, block: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{}{slots} {number}", title(class)).as_bytes());
    hasher.update(block);
    hasher.finalize()
}

/// `level` is zstd's.
pub fn write(out: &mut impl Write, class: Class, slots: &[u8], level: i32) -> io::Result<()> {
    let per_byte = slots_per_byte(class);
    let compress = |compressor: &mut io::Result<zstd::bulk::Compressor>, part: &[u8]| {
        let compressor = compressor.as_mut().map_err(|error| io::Error::other(error.to_string()))?;
        match per_byte {
            1 => compressor.compress(part),
            _ => compressor.compress(&part.chunks(4).map(pack).collect::<Vec<_>>()),
        }
    };
    let blocks =
        slots.par_chunks(BLOCK_BYTES * per_byte).map_init(|| zstd::bulk::Compressor::new(level), compress);
    let blocks = blocks.collect::<io::Result<Vec<_>>>()?;

    let (mut directory, mut end) = (Vec::new(), (HEADER_BYTES + ENTRY_BYTES * blocks.len()) as u64);
    for (number, block) in blocks.iter().enumerate() {
        directory.extend(end.to_le_bytes());
        directory.extend((block.len() as u32).to_le_bytes());
        directory.extend(checksum(class, slots.len(), number, block).to_le_bytes());
        end += block.len() as u64;
    }
    writeln!(out, "{:<1$}", format!("{}{} {end}", title(class), slots.len()), HEADER_BYTES - 1)?;
    [directory].iter().chain(&blocks).try_for_each(|bytes| out.write_all(bytes))
}

/// The numbers of slots and of bytes that `header` states, if it is that of `class`.
pub fn read_header(class: Class, header: &[u8]) -> Option<(usize, u64)> {
    let numbers = str::from_utf8(header.get(..HEADER_BYTES)?).ok()?.strip_prefix(&title(class))?;
    let (slots, bytes) = numbers.trim_end().split_once(' ')?;
    Some((slots.parse().ok()?, bytes.parse().ok()?))
}

impl<R: Read + Seek> CompressedFile<R> {
    /// Reads no more than the header, which the caller has.
    pub fn open(class: Class, header: &[u8], mut reader: R) -> io::Result<CompressedFile<R>> {
        let (slots, bytes) = read_header(class, header)
            .ok_or_else(|| io::Error::other(format!("it does not begin with \"{}\"", title(class))))?;
        // No block is smaller than its entry, which keeps a damaged header from asking for all memory.
        let fits = (slots / slots_per_byte(class) / BLOCK_BYTES * ENTRY_BYTES) as u64 <= bytes;
        if !fits || reader.seek(SeekFrom::End(0))? != bytes {
            return Err(io::Error::other("it is damaged: its length is not the one that it states"));
        }
        Ok(CompressedFile { class, slots, reader: Mutex::new(reader) })
    }

    fn read_compressed(&self, number: usize) -> io::Result<Vec<u8>> {
        let read_at = |offset: u64, bytes: &mut [u8]| {
            let mut reader = self.reader.lock();
            reader.seek(SeekFrom::Start(offset)).and_then(|_| reader.read_exact(bytes))
        };
        let mut entry = [0; ENTRY_BYTES];
        read_at((HEADER_BYTES + ENTRY_BYTES * number) as u64, &mut entry)?;
        let entry = u128::from_le_bytes(entry);
        let (offset, length, stated) = (entry as u64, (entry >> 64) as u32, (entry >> 96) as u32);
        let mut block = vec![0; (length as usize).min(2 * BLOCK_BYTES)];
        read_at(offset, &mut block)?;
        match checksum(self.class, self.slots, number, &block) == stated {
            true => Ok(block),
            false => {
                Err(io::Error::other(format!("it is damaged: the checksum of block {number} does not match")))
            }
        }
    }
}

impl<R: Read + Seek + Send> BlockFile for CompressedFile<R> {
    fn slots(&self) -> usize {
        self.slots
    }

    fn slots_per_byte(&self) -> usize {
        slots_per_byte(self.class)
    }

    fn read(&self, number: usize) -> io::Result<Vec<u8>> {
        zstd::bulk::decompress(&self.read_compressed(number)?, BLOCK_BYTES)
    }

    fn check(&self) -> io::Result<()> {
        let blocks = self.slots.div_ceil(BLOCK_BYTES * self.slots_per_byte()).max(1);
        (0..blocks).try_for_each(|number| self.read_compressed(number).map(drop))
    }
}
