//! One table's file: a line of text that says what it is, then a byte for each slot.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use memmap2::MmapOptions;
use morris::tables::{Class, Tablebase};

/// Raise it with any change to the index or the values, and keep reading the older files.
const FORMAT: u32 = 1;
/// The line is padded to this length.
const HEADER_BYTES: usize = 64;

/// The header up to its checksum.
fn title(class: Class) -> String {
    format!("morris-table {FORMAT} {} {class} crc32 ", class.rules())
}

fn header(class: Class, bytes: &[u8]) -> String {
    let line = format!("{}{:08x}", title(class), crc32fast::hash(bytes));
    format!("{line:<0$}\n", HEADER_BYTES - 1)
}

/// Returns once the file is on disk.
pub fn write(path: &Path, class: Class, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(header(class, bytes).as_bytes())?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Maps the file, checks all of it, and adds it to `tables`.
pub fn load(path: &Path, class: Class, tables: &Tablebase) -> io::Result<()> {
    let mut file = File::open(path)?;
    let mut found = [0; HEADER_BYTES];
    if file.read_exact(&mut found).is_err() || !found.starts_with(title(class).as_bytes()) {
        return Err(io::Error::other(format!("it does not begin with \"{}\"", title(class))));
    }
    // SAFETY: a finished file is never written to. A new one takes its name, and leaves its bytes alone.
    #[expect(unsafe_code, reason = "mapping a file cannot be done without it")]
    let bytes = unsafe { MmapOptions::new().offset(HEADER_BYTES as u64).map(&file)? };
    if found != header(class, &bytes).as_bytes() {
        return Err(io::Error::other("it is damaged: its checksum does not match"));
    }
    tables.add(class, Box::new(bytes)).map_err(io::Error::other)
}
