//! The opening book: the tables for the first plies of Nine, one file after another, compiled into the binary.

use std::io::Cursor;
use std::sync::Arc;

use anyhow::Context;
use morris::Rules;
use morris::tables::{Class, Layout, Tablebase};

use super::blocks::Blocks;
use super::compressed::{self, CompressedFile};

const RULES: Rules = Rules::Nine;
const BOOK: &[u8] = include_bytes!("../../nine.book");
/// The book is written once and shipped to everyone, so it gets zstd's slowest level.
const LEVEL: i32 = 22;

/// A tablebase with nothing but the book.
pub fn tablebase() -> Arc<Tablebase> {
    let (tables, mut rest) = (Tablebase::default(), BOOK);
    for class in Class::all(RULES).into_iter().rev() {
        let Some((_, length)) = compressed::read_header(class, rest) else { break };
        let bytes = rest.split_off(..length as usize).expect("a test reads all of the book");
        let file =
            CompressedFile::open(class, bytes, Cursor::new(bytes)).expect("it has just been cut to length");
        let blocks =
            Blocks::new(Box::new(file), |cause| tracing::error!("the opening book is not used: {cause}"));
        tables.add(class, Layout::ByWaitingSide, Box::new(blocks));
    }
    Arc::new(tables)
}

/// The book with the most plies that fits in `limit` bytes, and that number of plies.
pub fn compile(solved: &Tablebase, limit: usize) -> anyhow::Result<(Vec<u8>, u8)> {
    let (mut book, mut written) = (Vec::new(), 0);
    for plies in 0..2 * RULES.men() {
        let (classes, fitting) = (Class::opening(RULES, plies), book.len());
        for &class in classes.iter().rev().skip(written) {
            compressed::write(&mut book, class, &solved.unpacked(class)?, LEVEL)?;
        }
        written = classes.len();
        if book.len() > limit {
            book.truncate(fitting);
            return Ok((book, plies.checked_sub(1).context("not even the empty board fits")?));
        }
    }
    Ok((book, 2 * RULES.men() - 1))
}
