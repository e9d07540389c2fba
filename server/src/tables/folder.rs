//! Where the table files are, and loading them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use morris::Rules;
use morris::tables::{Class, Tablebase};

use super::file::{self, Access};

/// `tables/` in the data folder. It has a folder for each rule set, with a file for each class.
pub struct TableFolder {
    path: PathBuf,
    access: Access,
}

/// A file that is there but cannot be used. Its class counts as missing.
#[derive(Debug, thiserror::Error)]
#[error("the table {} is not used: {cause}", path.display())]
pub struct Damaged {
    path: PathBuf,
    cause: io::Error,
}

impl TableFolder {
    pub fn new(data: &Path) -> TableFolder {
        TableFolder { path: data.join("tables"), access: Access::ByBlock }
    }

    pub fn for_solver(data: &Path) -> TableFolder {
        TableFolder { access: Access::Mapped, ..TableFolder::new(data) }
    }

    pub(super) fn load_file(&self, path: &Path, class: Class, tables: &Tablebase) -> io::Result<()> {
        file::load(path, class, self.access, tables)
    }

    /// Adds every sound table of `rules` that `tables` lacks, and says which are not sound.
    pub fn load(&self, tables: &Tablebase, rules: Rules) -> Vec<Damaged> {
        let absent = Class::up_to(rules, 2 * rules.men()).into_iter().filter(|&class| !tables.has(class));
        let load = |class| {
            let path = self.path(class);
            let cause = self.load_file(&path, class, tables).err()?;
            (cause.kind() != io::ErrorKind::NotFound).then_some(Damaged { path, cause })
        };
        absent.filter_map(load).collect()
    }

    /// The tables of these rule sets, for a command. Missing or damaged ones are reported on standard error.
    pub fn open_for_command(&self, rule_sets: &[Rules]) -> Arc<Tablebase> {
        let tables = Tablebase::default();
        for damaged in rule_sets.iter().flat_map(|&rules| self.load(&tables, rules)) {
            eprintln!("{damaged}; `morris solve` builds it again");
        }
        if !self.path.is_dir() {
            eprintln!("there are no tables in {}; `morris solve` builds them", self.path.display());
        }
        Arc::new(tables)
    }

    pub fn of(&self, rules: Rules) -> PathBuf {
        self.path.join(rules.name())
    }

    pub(super) fn path(&self, class: Class) -> PathBuf {
        self.of(class.rules()).join(format!("{class}.table"))
    }
}
