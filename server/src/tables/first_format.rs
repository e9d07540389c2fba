//! Reads a table's file of format 1: a line of text with a checksum, then a byte for each slot.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use morris::tables::Class;
use parking_lot::Mutex;

use super::blocks::{BLOCK_BYTES, BlockFile};
use super::compressed::HEADER_BYTES;

pub struct FirstFormatFile {
    file: Mutex<File>,
    slots: usize,
    /// Of each block, as it was when the whole file passed its check.
    checksums: Vec<u32>,
}

/// The header up to its checksum.
pub fn title(class: Class) -> String {
    format!("morris-table 1 {} {class} crc32 ", class.rules())
}

impl FirstFormatFile {
    /// Reads all of the file, since it has only one checksum.
    pub fn open(class: Class, header: &[u8], mut file: File) -> io::Result<FirstFormatFile> {
        let (mut whole, mut checksums, mut slots) = (crc32fast::Hasher::new(), Vec::new(), 0);
        while let block @ [_, ..] = &read_block(&mut file, checksums.len())?[..] {
            whole.update(block);
            checksums.push(crc32fast::hash(block));
            slots += block.len();
        }
        if header.trim_ascii_end() != format!("{}{:08x}", title(class), whole.finalize()).as_bytes() {
            return Err(io::Error::other("it is damaged: its checksum does not match"));
        }
        Ok(FirstFormatFile { file: Mutex::new(file), slots, checksums })
    }
}

impl BlockFile for FirstFormatFile {
    fn slots(&self) -> usize {
        self.slots
    }

    fn slots_per_byte(&self) -> usize {
        1
    }

    fn read(&self, number: usize) -> io::Result<Vec<u8>> {
        let block = read_block(&mut self.file.lock(), number)?;
        let is_sound = self.checksums.get(number) == Some(&crc32fast::hash(&block));
        is_sound.then_some(block).ok_or_else(|| io::Error::other("it has changed since it was checked"))
    }

    /// Opening it has done that.
    fn check(&self) -> io::Result<()> {
        Ok(())
    }
}

/// The last block may be short, and any after it is empty.
fn read_block(file: &mut File, number: usize) -> io::Result<Vec<u8>> {
    let mut block = Vec::with_capacity(BLOCK_BYTES);
    file.seek(SeekFrom::Start((HEADER_BYTES + number * BLOCK_BYTES) as u64))?;
    file.take(BLOCK_BYTES as u64).read_to_end(&mut block)?;
    Ok(block)
}
