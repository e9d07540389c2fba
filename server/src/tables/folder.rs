//! Where the table files are, and loading them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use morris::Rules;
use morris::tables::{Class, Layout, Tablebase};

use super::blocks::{BlockFile, Blocks};
use super::book;
use super::compressed::{CompressedFile, HEADER_BYTES};
use super::first_format::{self, FirstFormatFile};

/// `tables/` in the data folder. It has a folder for each rule set, with a file for each class.
pub struct TableFolder {
    path: PathBuf,
    /// Hears of each file that is there but cannot be used, whenever that turns out. Its class counts as missing.
    report: fn(&str),
}

/// When a file's blocks are checked. Each is checked again whenever it is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    Now,
    WhenNeeded,
}

impl TableFolder {
    pub fn for_server(data: &Path) -> TableFolder {
        TableFolder { path: data.join("tables"), report: |damage| tracing::error!("{damage}") }
    }

    pub fn for_command(data: &Path) -> TableFolder {
        TableFolder {
            path: data.join("tables"),
            report: |damage| eprintln!("{damage}; `morris solve` builds it again"),
        }
    }

    /// The opening book, and the tables of these rule sets.
    pub fn open(&self, rule_sets: &[Rules]) -> Arc<Tablebase> {
        let tables = book::tablebase();
        for &rules in rule_sets {
            self.load(&tables, &Class::all(rules), Check::WhenNeeded);
        }
        if !self.path.is_dir() {
            eprintln!(
                "there are no tables in {}, so only the opening book is used; `morris solve` builds them",
                self.path.display()
            );
        }
        tables
    }

    /// Adds the tables of those `classes` that `tables` lacks.
    pub fn load(&self, tables: &Tablebase, classes: &[Class], check: Check) {
        for &class in classes.iter().filter(|&&class| !tables.has(class)) {
            let path = self.path(class);
            match self.load_file(&path, class, tables, check) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => self.reporter(path)(cause),
                _ => {}
            }
        }
    }

    pub(super) fn load_file(
        &self,
        path: &Path,
        class: Class,
        tables: &Tablebase,
        check: Check,
    ) -> io::Result<()> {
        let (file, mut header) = (File::open(path)?, Vec::new());
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut header)?;
        let (layout, file): (_, Box<dyn BlockFile>) =
            match header.starts_with(first_format::title(class).as_bytes()) {
                true => (Layout::ByLargerSide, Box::new(FirstFormatFile::open(class, &header, file)?)),
                false => (Layout::ByWaitingSide, Box::new(CompressedFile::open(class, &header, file)?)),
            };
        if check == Check::Now {
            file.check()?;
        }
        tables.add(class, layout, Box::new(Blocks::new(file, self.reporter(self.path(class)))));
        Ok(())
    }

    fn reporter(&self, path: PathBuf) -> impl Fn(io::Error) + use<> {
        let report = self.report;
        move |cause| report(&format!("the table {} is not used: {cause}", path.display()))
    }

    pub fn of(&self, rules: Rules) -> PathBuf {
        self.path.join(rules.name())
    }

    pub(super) fn path(&self, class: Class) -> PathBuf {
        self.of(class.rules()).join(format!("{class}.table"))
    }
}
