//! Solving classes into files. A file gets its name only when it is whole, so work can stop at any moment.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::Context;
use morris::Rules;
use morris::cpu::Instructions;
use morris::tables::{Class, Counts, Fault, Tablebase, solve, verify};

use super::compressed;
use super::folder::{Check, TableFolder};

/// zstd's level of compression.
const LEVEL: i32 = 1;

/// The one program that is writing the tables of a rule set.
pub struct Builder<'a> {
    folder: &'a TableFolder,
    /// Separate from the tablebase that the computer uses, which must not get a table before it is verified.
    tables: Tablebase,
    _lock: File,
}

impl<'a> Builder<'a> {
    /// If another program is building, calls `on_wait` and waits for it. Then checks the files of these
    /// `classes`, so that a damaged one counts as missing.
    pub fn new(
        folder: &'a TableFolder,
        rules: Rules,
        classes: &[Class],
        on_wait: impl Fn(),
    ) -> anyhow::Result<Builder<'a>> {
        let path = folder.of(rules);
        let lock = fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.with_context(|| format!("cannot write to {}", path.display()))?;
        if lock.try_lock().is_err() {
            on_wait();
            lock.lock()?;
        }
        let tables = Tablebase::default();
        folder.load(&tables, classes, Check::Now);
        Ok(Builder { folder, tables, _lock: lock })
    }

    /// What is left of `classes` to [`Builder::build`], in order: one class for each pair that is solved together.
    pub fn missing(&self, classes: &[Class]) -> Vec<Class> {
        let mut missing: Vec<Class> = Vec::new();
        for &class in classes {
            if !self.tables.has(class) && !missing.contains(&class.turned()) {
                missing.push(class);
            }
        }
        missing
    }

    /// Solves `class` into its file. Returns the classes written, since some are solved in pairs.
    pub fn build(&self, class: Class, verified: bool) -> anyhow::Result<Vec<Class>> {
        let mut written = Vec::new();
        for (class, slots) in solve(&self.tables, class, Instructions::best())? {
            let part = self.folder.path(class).with_extension("part");
            let stored = write(&part, class, &slots)
                .and_then(|()| self.folder.load_file(&part, class, &self.tables, Check::WhenNeeded));
            let stored = stored.inspect_err(|_| _ = fs::remove_file(&part));
            stored.with_context(|| format!("cannot write {}", part.display()))?;
            written.push((class, part));
        }
        for (class, _) in written.iter().filter(|_| verified) {
            self.verify(*class)?;
        }
        let publish = |(class, part)| fs::rename(part, self.folder.path(class)).map(|()| class);
        Ok(written.into_iter().map(publish).collect::<Result<_, _>>()?)
    }

    pub fn verify(&self, class: Class) -> Result<Counts, Fault> {
        verify(&self.tables, class)
    }
}

/// Returns once the file is on disk.
fn write(path: &Path, class: Class, slots: &[u8]) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 20, File::create(path)?);
    compressed::write(&mut file, class, slots, LEVEL)?;
    file.into_inner()?.sync_all()
}
