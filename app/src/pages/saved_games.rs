//! What the start screen and the error page do about games that were played offline.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::play::ListedGame;
use morris::protocol::GameId;

use crate::browser::{api, saved_games};
use crate::language::t;
use crate::ui::game_row;

/// Uploads the games that the server lacks, and lists this device's games until it has.
#[component]
pub fn SavedGames(offline: bool) -> AnyView {
    let forks = RwSignal::new(Vec::new());
    spawn_local(async move {
        let mut has_news = false;
        for id in saved_games::all().iter().filter(|saved| saved.needs_upload()).map(|saved| saved.state.id) {
            match saved_games::upload(id).await {
                Some(stored) if stored != id => forks.write().push(stored),
                stored => has_news |= stored.is_some(),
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
    let listed = saved_games::all().into_iter().filter(|saved| offline || saved.needs_upload());
    let rows: Vec<_> =
        listed.filter_map(|saved| ListedGame::of(&saved.state)).map(|game| game_row(&game, None)).collect();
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
