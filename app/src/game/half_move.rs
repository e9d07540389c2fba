//! The server stores whole moves only, so the tab remembers a mill whose removal is still open.

use leptos::prelude::*;
use morris::{IllegalMove, Move};

use super::table::Table;
use crate::board::Selection;
use crate::browser::storage;

const KEY: &str = "morris.half-move";

/// Restores the half move from before a reload, and stores each new one.
pub fn keep(table: Table) {
    if let Some(Move { from, to, .. }) = stored(table) {
        table.selection.set(Selection::Removing { from, to });
    }
    Effect::new(move || match table.selection.get() {
        Selection::Removing { from, to } => {
            let step = table.rules().board().write(Move { from, to, take: None });
            storage::set_tab_value(KEY, &format!("{}{step}", prefix(table)));
        }
        _ => storage::set_tab_value(KEY, ""),
    });
}

fn stored(table: Table) -> Option<Move> {
    let written = storage::tab_value(KEY)?.strip_prefix(&prefix(table))?.parse().ok()?;
    let mv = table.rules().board().read(written).ok()?;
    (table.game.read().position().check(mv) == Err(IllegalMove::RemovalMissing)).then_some(mv)
}

/// Ties the half move to one board of one game.
fn prefix(table: Table) -> String {
    format!("{} {} ", table.id(), table.state.read_untracked().version)
}
