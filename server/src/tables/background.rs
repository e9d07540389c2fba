//! What a running server does about tables.

use std::num::NonZero;
use std::sync::Arc;

use morris::Rules;
use morris::tables::{Class, Tablebase};

use super::{Builder, Check, TableFolder};
use crate::computer::lower_priority;

/// What a server builds by itself: all of Three and Six, and Nine and Twelve up to this many men.
const MEN_BY_DEFAULT: u8 = 8;

/// Fills `tables` in the background, so that a server can play from its first second.
pub fn load_and_build(
    folder: TableFolder,
    tables: Arc<Tablebase>,
    build: bool,
    threads: NonZero<usize>,
) -> anyhow::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.get())
        .thread_name(|index| format!("tables-{index}"))
        .start_handler(|_| lower_priority(19))
        .panic_handler(|_| tracing::error!("building the tables panicked"))
        .build()?;
    pool.spawn(move || {
        for &rules in Rules::ALL {
            // The small tables are checked at once, so that a damaged one is built again.
            let (small, mut large) = (Class::up_to(rules, MEN_BY_DEFAULT), Class::all(rules));
            large.retain(|class| !small.contains(class));
            folder.load(&tables, &small, Check::Now);
            folder.load(&tables, &large, Check::WhenNeeded);
        }
        for &rules in Rules::ALL.iter().filter(|_| build) {
            if let Err(error) = build_defaults(&folder, &tables, rules) {
                tracing::error!(%rules, "cannot build the tables, so Hard searches instead: {error:#}");
            }
        }
        tracing::info!("the tables are loaded");
    });
    Ok(())
}

fn build_defaults(folder: &TableFolder, tables: &Tablebase, rules: Rules) -> anyhow::Result<()> {
    let classes = Class::up_to(rules, MEN_BY_DEFAULT);
    if classes.iter().all(|&class| tables.has(class)) {
        return Ok(());
    }
    tracing::info!(%rules, "building tables");
    let builder =
        Builder::new(folder, rules, &classes, || tracing::info!(%rules, "waiting for `morris solve`"))?;
    // Another program may have built some while this one waited.
    folder.load(tables, &classes, Check::Now);
    for class in builder.missing(&classes) {
        folder.load(tables, &builder.build(class, true)?, Check::WhenNeeded);
    }
    Ok(())
}
