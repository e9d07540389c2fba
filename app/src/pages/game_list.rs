//! This browser's games, on the start screen.

use leptos::prelude::*;
use morris::wire::{GameId, Opponent, Status};
use morris::{Game, Position, Side};

use crate::board::{Diagram, Scene};
use crate::icon::icon;
use crate::language::t;
use crate::words;

/// The rest are folded away.
const SHOWN_AT_FIRST: usize = 6;

#[derive(Clone, Debug)]
pub struct ListedGame {
    pub id: GameId,
    pub opponent: Opponent,
    /// This browser's seat.
    pub side: Side,
    /// The nickname on the other seat.
    pub rival: Option<String>,
    pub status: Status,
    pub position: Position,
}

impl ListedGame {
    pub fn waits_on_player(&self) -> bool {
        self.status == Status::Playing
            && (self.position.turn() == self.side || self.opponent == Opponent::Local)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended(_) | Status::Expired)
    }

    fn company(&self) -> String {
        match self.opponent {
            Opponent::Friend => self.rival.clone().unwrap_or_else(|| t!(AFriend)),
            Opponent::Local => t!(OneScreen),
            Opponent::Computer(level) => format!("{} · {}", t!(Computer), words::level(level)),
        }
    }

    fn standing(&self) -> String {
        let on_one_screen = self.opponent == Opponent::Local;
        match self.status {
            Status::Waiting => t!(ListInvited),
            Status::Expired => t!(ListExpired),
            Status::Playing if on_one_screen => t!(TheirTurn, name = words::side(self.position.turn())),
            Status::Playing if self.waits_on_player() => t!(YourTurn),
            Status::Playing => t!(ListTheirTurn),
            Status::Ended(outcome) => match outcome.winner {
                None => t!(Drawn),
                Some(winner) if on_one_screen => t!(TheyWon, name = words::side(winner)),
                Some(winner) if winner == self.side => t!(YouWon),
                Some(_) => t!(YouLost),
            },
        }
    }
}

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
    view! {
        <li class:waits=game.waits_on_player()>
            <a href=game.id.path()>
                <Diagram board=game.position.board() scene=Scene::after(&Game::new(game.position), 0) />
                <span class="what">
                    <strong><bdi>{game.company()}</bdi></strong>
                    <small>{words::rule_set(game.position.rules())}</small>
                </span>
                <span class="standing">{game.standing()}</span>
            </a>
            <form method="post" action=format!("{}/hide", game.id.path())>
                <button class="button plain" name="hidden" value="true" aria-label=t!(Hide) title=t!(Hide)>{icon("close")}</button>
            </form>
        </li>
    }
    .into_any()
}
