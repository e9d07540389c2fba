//! `morris book`: makes the opening book from the solution of Nine.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use morris::Rules;
use morris::tables::{Class, Tablebase};

use super::data_folder::DataFolder;
use crate::tables::{Check, TableFolder, book};

#[derive(clap::Args)]
pub struct Options {
    /// The most bytes that the book may take
    #[arg(long, default_value_t = 2_000_000)]
    bytes: usize,
    #[command(flatten)]
    data: DataFolder,
    /// Where to write it
    file: PathBuf,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = Tablebase::default();
    TableFolder::for_command(&options.data.path).load(&tables, &Class::all(Rules::Nine), Check::WhenNeeded);
    let (book, plies) =
        book::compile(&tables, options.bytes).context("this needs `morris solve --rules nine --all`")?;
    fs::write(&options.file, &book).with_context(|| format!("cannot write {}", options.file.display()))?;
    Ok(writeln!(
        io::stdout(),
        "The book has every position of the first {plies} plies, in {} bytes.",
        book.len()
    )?)
}
