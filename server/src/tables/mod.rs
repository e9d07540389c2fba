//! The tables on disk.

mod build;
mod file;

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use morris::Rules;
use morris::tables::{Class, Tables};

pub use self::build::Builder;
use crate::computer::yield_to_people;

/// What a server builds by itself: all of Three and Six, and Nine and Twelve up to this many men.
const MEN_BY_DEFAULT: u8 = 8;

/// A folder for each rule set, with a file for each class.
pub struct Shelf(PathBuf);

/// A file that is there but cannot be used. Its class counts as missing.
#[derive(Debug, thiserror::Error)]
#[error("the table {} is not used: {cause}", path.display())]
pub struct Damaged {
    path: PathBuf,
    cause: io::Error,
}

impl Shelf {
    pub fn new(data: &Path) -> Shelf {
        Shelf(data.join("tables"))
    }

    /// Adds every sound table of `rules` that `tables` lacks, and says which are not sound.
    pub fn load(&self, tables: &Tables, rules: Rules) -> Vec<Damaged> {
        let absent = Class::up_to(rules, 2 * rules.men()).into_iter().filter(|&class| !tables.has(class));
        let load = |class| {
            let path = self.path(class);
            let cause = file::load(&path, class, tables).err()?;
            (cause.kind() != io::ErrorKind::NotFound).then_some(Damaged { path, cause })
        };
        absent.filter_map(load).collect()
    }

    /// The tables of these rule sets, with a word on standard error about what is wrong.
    pub fn open_for_command(&self, rule_sets: &[Rules]) -> Arc<Tables> {
        let tables = Tables::default();
        for damaged in rule_sets.iter().flat_map(|&rules| self.load(&tables, rules)) {
            eprintln!("{damaged}; `morris solve` builds it again");
        }
        if !self.0.is_dir() {
            eprintln!("there are no tables in {}; `morris solve` builds them", self.0.display());
        }
        Arc::new(tables)
    }

    pub fn folder(&self, rules: Rules) -> PathBuf {
        self.0.join(rules.name())
    }

    fn path(&self, class: Class) -> PathBuf {
        self.folder(class.rules()).join(format!("{class}.table"))
    }
}

/// Fills `tables` in the background, so that a server can play from its first second.
pub fn provide(
    shelf: Shelf,
    tables: Arc<Tables>,
    build: bool,
    threads: NonZero<usize>,
) -> anyhow::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.get())
        .thread_name(|index| format!("tables-{index}"))
        .start_handler(|_| yield_to_people(19))
        .panic_handler(|_| tracing::error!("building the tables panicked"))
        .build()?;
    pool.spawn(move || {
        for damaged in Rules::ALL.iter().flat_map(|&rules| shelf.load(&tables, rules)) {
            tracing::error!("{damaged}");
        }
        for &rules in Rules::ALL.iter().filter(|_| build) {
            if let Err(error) = build_defaults(&shelf, &tables, rules) {
                tracing::error!(%rules, "cannot build the tables, so Hard searches instead: {error:#}");
            }
        }
        tracing::info!("the tables are loaded");
    });
    Ok(())
}

fn build_defaults(shelf: &Shelf, tables: &Tables, rules: Rules) -> anyhow::Result<()> {
    if Class::up_to(rules, MEN_BY_DEFAULT).into_iter().all(|class| tables.has(class)) {
        return Ok(());
    }
    tracing::info!(%rules, "building tables");
    let (builder, _) = Builder::new(shelf, rules, || tracing::info!(%rules, "waiting for `morris solve`"))?;
    for class in builder.missing(MEN_BY_DEFAULT) {
        builder.build(class, true, &|_| {})?;
        shelf.load(tables, rules);
    }
    // Those that another program built while this one waited.
    shelf.load(tables, rules);
    Ok(())
}
