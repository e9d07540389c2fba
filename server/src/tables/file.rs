//! One table's file: a line of text that says what it is, then a byte for each slot.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use memmap2::MmapOptions;
use morris::tables::{BLOCK_SLOTS, Blocks, Class, Tablebase};
use parking_lot::Mutex;

/// Raise it with any change to the index or the values, and keep reading the older files.
const FORMAT: u32 = 1;
/// The line is padded to this length.
const HEADER_BYTES: usize = 64;

/// How a table's bytes get from its file into memory.
#[derive(Clone, Copy)]
pub enum Access {
    /// Each block is read and checked when it is first needed, and then kept. Whatever happens to the file,
    /// the table at worst goes missing.
    ByBlock,
    /// For the solver, whose tables need not fit in memory. A file that shrinks ends the program.
    Mapped,
}

/// The header up to its checksum.
fn title(class: Class) -> String {
    format!("morris-table {FORMAT} {} {class} crc32 ", class.rules())
}

fn header(class: Class, checksum: u32) -> String {
    let line = format!("{}{checksum:08x}", title(class));
    format!("{line:<0$}\n", HEADER_BYTES - 1)
}

/// Returns once the file is on disk.
pub fn write(path: &Path, class: Class, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(header(class, crc32fast::hash(bytes)).as_bytes())?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Checks all of the file, and adds it to `tables`.
pub fn load(path: &Path, class: Class, access: Access, tables: &Tablebase) -> io::Result<()> {
    let mut file = File::open(path)?;
    let mut found = [0; HEADER_BYTES];
    if file.read_exact(&mut found).is_err() || !found.starts_with(title(class).as_bytes()) {
        return Err(io::Error::other(format!("it does not begin with \"{}\"", title(class))));
    }
    let (mut whole, mut checksums, mut slots) = (crc32fast::Hasher::new(), Vec::new(), 0);
    while let block @ [_, ..] = &read_block(&mut file, checksums.len())?[..] {
        whole.update(block);
        checksums.push(crc32fast::hash(block));
        slots += block.len();
    }
    if found != header(class, whole.finalize()).as_bytes() {
        return Err(io::Error::other("it is damaged: its checksum does not match"));
    }
    let added = match access {
        Access::ByBlock => tables.add_blocks(class, blocks(file, path, slots, checksums)),
        Access::Mapped => {
            // SAFETY: a finished file is never written to. A new one takes its name, and leaves its bytes alone.
            #[expect(unsafe_code, reason = "mapping a file cannot be done without it")]
            let bytes = unsafe { MmapOptions::new().offset(HEADER_BYTES as u64).map(&file)? };
            tables.add(class, Box::new(bytes))
        }
    };
    added.map_err(io::Error::other)
}

fn blocks(file: File, path: &Path, slots: usize, checksums: Vec<u32>) -> Blocks {
    let (file, path) = (Mutex::new(file), path.to_owned());
    let read = move |number| {
        let block = read_block(&mut file.lock(), number).ok();
        let block = block.filter(|block| crc32fast::hash(block) == checksums[number]);
        if block.is_none() {
            tracing::error!(
                "the table {} has changed since it was checked, and is no longer used",
                path.display()
            );
        }
        block.map(Vec::into_boxed_slice)
    };
    Blocks::new(slots, Box::new(read))
}

/// The last block may be short, and any after it is empty.
fn read_block(file: &mut File, number: usize) -> io::Result<Vec<u8>> {
    let mut block = Vec::with_capacity(BLOCK_SLOTS);
    file.seek(SeekFrom::Start((HEADER_BYTES + number * BLOCK_SLOTS) as u64))?;
    file.take(BLOCK_SLOTS as u64).read_to_end(&mut block)?;
    Ok(block)
}
