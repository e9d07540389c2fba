//! Solving classes into files. A file gets its name only when it is whole, so work can stop at any moment.

use std::fs::{self, File};

use anyhow::Context;
use morris::Rules;
use morris::tables::{Class, Counts, Fault, Tables, solve, verify};

use super::{Damaged, Shelf, file};

type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// The one program that is writing the tables of a rule set.
pub struct Builder<'a> {
    shelf: &'a Shelf,
    rules: Rules,
    /// Its own view, so that nobody plays by a table that has yet to be checked.
    tables: Tables,
    _lock: File,
}

impl Builder<'_> {
    /// Waits for any other builder, after calling `on_wait`. Also returns the files to be replaced.
    pub fn new(
        shelf: &Shelf,
        rules: Rules,
        on_wait: impl Fn(),
    ) -> anyhow::Result<(Builder<'_>, Vec<Damaged>)> {
        let folder = shelf.folder(rules);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.with_context(|| format!("cannot write to {}", folder.display()))?;
        if lock.try_lock().is_err() {
            on_wait();
            lock.lock()?;
        }
        let tables = Tables::default();
        let damaged = shelf.load(&tables, rules);
        Ok((Builder { shelf, rules, tables, _lock: lock }, damaged))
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

    pub fn build(&self, class: Class, verified: bool, progress: Progress) -> anyhow::Result<()> {
        let mut written = Vec::new();
        for (class, bytes) in solve(&self.tables, class, progress)? {
            let part = self.shelf.path(class).with_extension("part");
            let stored =
                file::write(&part, class, &bytes).and_then(|()| file::load(&part, class, &self.tables));
            let stored = stored.inspect_err(|_| _ = fs::remove_file(&part));
            stored.with_context(|| format!("cannot write {}", part.display()))?;
            written.push((class, part));
        }
        for (class, _) in written.iter().filter(|_| verified) {
            self.verify(*class, &|_| {})?;
        }
        Ok(written.into_iter().try_for_each(|(class, part)| fs::rename(part, self.shelf.path(class)))?)
    }

    pub fn verify(&self, class: Class, progress: Progress) -> Result<Counts, Fault> {
        verify(&self.tables, class, progress)
    }
}
