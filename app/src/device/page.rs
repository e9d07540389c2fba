//! The page that the service worker shows for any game, new or old, while the server is out of reach.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::wire::{GameState, Opponent};
use morris::{Position, Side};

use super::kept::Kept;
use crate::Choices;
use crate::browser::address::{self, parameter, parsed};
use crate::browser::{self, api};
use crate::game::{GamePage, GameScreen};
use crate::language::t;

#[component]
pub fn OfflineGame() -> AnyView {
    let path = location().pathname().unwrap_or_default();
    let kept = match path.strip_prefix("/game/") {
        Some(id) => id.parse().ok().and_then(Kept::load),
        None => new_game().map(Kept::begun).inspect(|kept| {
            kept.save();
            address::replace(&kept.state.id.path());
        }),
    };
    let Some(Kept { state, .. }) = kept else { return needs_connection(path) };
    let origin = location().origin().unwrap_or_default();
    let page =
        GamePage { state, origin, on_loopback: false, only_watching: false, usual_name: String::new() };
    view! { <GameScreen page offline=true /> }.into_any()
}

/// The game that a form asked the server for. Its fields have been put in the address.
fn new_game() -> Option<GameState> {
    let opponent = parsed("opponent").filter(|&opponent| opponent != Opponent::Friend)?;
    let (start, side) = match parsed("again") {
        Some(id) => {
            Kept::load(id).and_then(|kept| Some((kept.state.game()?.positions()[0], kept.state.host)))?
        }
        None => {
            let is_on = |switch| parameter(switch).is_some();
            let (flying, diagonals) = (is_on("flying"), is_on("diagonals"));
            let rules = Choices { game: parsed("game")?, flying, diagonals, ..Choices::default() }.rules();
            let start =
                parameter("start").map_or(Some(rules.start()), |text| Position::parse(rules, &text).ok())?;
            let by_chance = Side::BOTH[browser::random() as usize % 2];
            (start, parsed("side").unwrap_or(by_chance))
        }
    };
    Some(GameState::solo(browser::random_id(), start, opponent, side))
}

fn needs_connection(path: String) -> AnyView {
    spawn_local(async move {
        api::server_returns().await;
        let _ = if path.starts_with("/offline") { location().replace("/") } else { location().reload() };
    });
    view! {
        <section class="card lone">
            <h1>{t!(OfflineTitle)}</h1>
            <p>{t!(NeedsConnection)}</p>
            <a class="button primary" href="/">{t!(ToStart)}</a>
        </section>
    }
    .into_any()
}
