//! What the start screen and the error page do about games that were played offline.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::wire::GameId;

use super::kept::{self, Kept};
use crate::browser::api;
use crate::language::t;
use crate::listed_game::ListedGame;

/// Delivers the games that the server lacks, and lists this device's games until it has.
#[component]
pub fn Courier(offline: bool) -> AnyView {
    let forks = RwSignal::new(Vec::new());
    spawn_local(async move {
        let mut has_news = false;
        for id in Kept::all().iter().filter(|kept| kept.unsent.is_some()).map(|kept| kept.state.id) {
            match kept::deliver(id).await {
                Some(stored) if stored != id => forks.write().push(stored),
                delivery => has_news |= delivery.is_some(),
            }
        }
        if offline {
            api::server_returns().await;
        }
        if (has_news || offline) && forks.read_untracked().is_empty() {
            let _ = if offline { location().replace("/") } else { location().reload() };
        }
    });
    let fork = |id: GameId| {
        view! { <div class="notice" role="status"><p>{t!(ForkedOnStart)}</p> <a class="button" href=id.path()>{t!(OpenGame)}</a></div> }
    };
    let listed = Kept::all().into_iter().filter(|kept| offline || kept.unsent.is_some());
    let rows: Vec<_> =
        listed.filter_map(|kept| ListedGame::of(&kept.state)).map(|game| game.row(None)).collect();
    let is_empty = rows.is_empty();
    view! {
        {move || forks.get().into_iter().map(fork).collect_view()}
        <section class="my-games" hidden=move || is_empty || !forks.read().is_empty()>
            <h2>{t!(OnThisDevice)}</h2>
            <ul>{rows}</ul>
        </section>
    }
    .into_any()
}
