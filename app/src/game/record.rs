//! The game as PGN, to copy or download.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::record::Record;
use morris::wire::Status;

use super::table::Table;
use crate::browser::api;
use crate::controls::live;
use crate::language::t;
use crate::link_box::copy_button;

/// The server's record has the names and the date as well, but the page's own serves offline.
pub fn panel(table: Table) -> AnyView {
    let ending = if let Status::Ended(outcome) = table.state.read().status { Some(outcome) } else { None };
    let own = Record { ending, ..table.game.get().into() }.to_pgn();
    let (id, is_on_server, text) = (table.id(), !table.on_device.get(), RwSignal::new(None));
    spawn_local(async move {
        let stored =
            if is_on_server { api::text(&format!("/api/games/{id}/record")).await.ok() } else { None };
        text.try_set(stored.or(Some(own)));
    });
    live(move || {
        let Some(text) = text.get() else { return ().into_any() };
        let (field, file) = (NodeRef::<Textarea>::new(), String::from(js_sys::encode_uri_component(&text)));
        view! {
            <textarea readonly rows="8" aria-label=t!(Record) node_ref=field prop:value=text></textarea>
            <div class="buttons">
                {copy_button(t!(CopyRecord), move || field.get().map(Into::into))}
                <a class="button" href=format!("data:application/octet-stream,{file}") download=format!("morris-{:.8}.pgn", id.to_string())>{t!(Download)}</a>
            </div>
        }
        .into_any()
    })
}
