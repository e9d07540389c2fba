//! This browser's games, on the start screen.

use leptos::prelude::*;
use morris::play::ListedGame;
use morris::protocol::GameId;

use crate::language::t;
use crate::ui::game_row;
use crate::ui::icon::icon;

/// How many games are shown. The rest are folded away.
const SHOWN_AT_FIRST: usize = 6;

#[component]
pub fn GameList(games: Vec<ListedGame>, just_hidden: Option<GameId>) -> AnyView {
    let (first, rest) = games.split_at(games.len().min(SHOWN_AT_FIRST));
    let list = |games: &[ListedGame]| view! { <ul>{games.iter().map(row).collect_view()}</ul> };
    let undo = |id: GameId| {
        view! {
            <form class="notice" method="post" action=format!("{}/hide", id.path())>
                <p>{t!(Hidden)}</p>
                <button class="button" name="hidden" value="false">{t!(ShowAgain)}</button>
            </form>
        }
    };
    let has_games = !games.is_empty() || just_hidden.is_some();
    view! {
        {has_games.then(|| view! {
            <section id="games" class="my-games">
                <h2>{t!(MyGames)}</h2>
                {just_hidden.map(undo)}
                {list(first)}
                {(!rest.is_empty()).then(|| view! { <details><summary>{t!(MoreGames, count = rest.len())}</summary>{list(rest)}</details> })}
            </section>
        })}
        <details class="forget">
            <summary>{t!(SharedComputer)}</summary>
            <form method="post" action="/forget">
                <p>{t!(ForgetDetail)}</p>
                <button class="button danger">{t!(Forget)}</button>
            </form>
        </details>
    }
    .into_any()
}

fn row(game: &ListedGame) -> AnyView {
    let hide = view! {
        <form method="post" action=format!("{}/hide", game.id.path())>
            <button class="button plain" name="hidden" value="true" aria-label=t!(Hide) title=t!(Hide)>{icon("close")}</button>
        </form>
    };
    game_row(game, Some(hide.into_any()))
}
