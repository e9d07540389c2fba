//! The key in the address bar. It is in the fragment, which browsers send to no server.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::wire::Opponent;

use super::table::Table;
use crate::browser::address::replace;
use crate::browser::api;

const KEY_DIGITS: usize = 32;

pub fn key() -> Option<String> {
    // Chat apps sometimes leave a full stop or a bracket on the end of a link.
    let key: String = location().hash().ok()?.chars().skip(1).take_while(char::is_ascii_hexdigit).collect();
    (key.len() == KEY_DIGITS).then_some(key)
}

/// A friend room's address never keeps a key. The other games' addresses always have one.
pub fn settle(table: Table) {
    let id = table.id();
    let is_player = table.seat().is_some() && !table.page.read_value().only_watching;
    match (table.opponent(), key()) {
        (Opponent::Friend, Some(_)) => replace(&id.path()),
        (Opponent::Local | Opponent::Computer(_), None) if is_player => spawn_local(async move {
            if let Ok(token) = api::token(id).await {
                replace(&format!("{}#{token}", id.path()));
            }
        }),
        _ => {}
    }
}
