//! The game as PGN, to copy or download.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::record::Record;

use crate::browser::{Driver, api};
use crate::ui::controls::live;
use crate::ui::record_box;

/// Shows the server's record, which has the names and the date as well, or else the page's own.
#[component]
pub fn RecordPanel(driver: Driver) -> AnyView {
    let (id, text) = (driver.read().state.id, RwSignal::new(None));
    let own = driver.select(|session| {
        Record { ending: session.state.status.outcome(), ..Record::from(&session.game) }.to_pgn()
    });
    let version = driver.select(|session| (!session.is_on_device()).then_some(session.state.version));
    Effect::new(move || {
        let (asked, fallback) = (version.get(), own.get());
        spawn_local(async move {
            let stored =
                if asked.is_some() { api::text(&format!("/api/games/{id}/record")).await.ok() } else { None };
            // The game may have gone on meanwhile, and then a later request brings the record.
            if version.try_get_untracked() == Some(asked) {
                text.set(stored.or(Some(fallback)));
            }
        });
    });
    live(move || {
        text.get().map(|text| record_box(text, format!("morris-{:.8}.pgn", id.to_string()))).into_any()
    })
}
