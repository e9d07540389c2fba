//! Solving classes into files. A file gets its name only when it is whole, so work can stop at any moment.

use std::fs::{self, File};

use anyhow::Context;
use morris::Rules;
use morris::tables::{Class, Counts, Fault, Tablebase, solve, verify};

use super::folder::Damaged;
use super::{TableFolder, file};

type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// The one program that is writing the tables of a rule set.
pub struct Builder<'a> {
    folder: &'a TableFolder,
    rules: Rules,
    /// Separate from the tablebase that the computer uses, which must not get a table before it is verified.
    tables: Tablebase,
    _lock: File,
}

impl Builder<'_> {
    /// If another program is building, calls `on_wait` and waits for it. Also returns the damaged files,
    /// which building will replace.
    pub fn new(
        folder: &TableFolder,
        rules: Rules,
        on_wait: impl Fn(),
    ) -> anyhow::Result<(Builder<'_>, Vec<Damaged>)> {
        let path = folder.of(rules);
        let lock = fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.with_context(|| format!("cannot write to {}", path.display()))?;
        if lock.try_lock().is_err() {
            on_wait();
            lock.lock()?;
        }
        let tables = Tablebase::default();
        let damaged = folder.load(&tables, rules);
        Ok((Builder { folder, rules, tables, _lock: lock }, damaged))
    }

    /// What is left to [`Builder::build`], in order: one class for each pair that is solved together.
    pub fn missing(&self, men: u8) -> Vec<Class> {
        let mut missing: Vec<Class> = Vec::new();
        for class in Class::up_to(self.rules, men) {
            if !self.tables.has(class) && !missing.contains(&class.turned()) {
                missing.push(class);
            }
        }
        missing
    }

    /// Solves `class` into its file. Returns the classes written, since most are solved in pairs.
    pub fn build(&self, class: Class, verified: bool, progress: Progress) -> anyhow::Result<Vec<Class>> {
        let mut written = Vec::new();
        for (class, bytes) in solve(&self.tables, class, progress)? {
            let part = self.folder.path(class).with_extension("part");
            let stored = file::write(&part, class, &bytes)
                .and_then(|()| self.folder.load_file(&part, class, &self.tables));
            let stored = stored.inspect_err(|_| _ = fs::remove_file(&part));
            stored.with_context(|| format!("cannot write {}", part.display()))?;
            written.push((class, part));
        }
        for (class, _) in written.iter().filter(|_| verified) {
            self.verify(*class, &|_| {})?;
        }
        let publish = |(class, part)| fs::rename(part, self.folder.path(class)).map(|()| class);
        Ok(written.into_iter().map(publish).collect::<Result<_, _>>()?)
    }

    pub fn verify(&self, class: Class, progress: Progress) -> Result<Counts, Fault> {
        verify(&self.tables, class, progress)
    }
}
