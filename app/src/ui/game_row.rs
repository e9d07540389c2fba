//! One game in a list of them.

use leptos::prelude::*;
use morris::Game;
use morris::play::ListedGame;
use morris::protocol::{Opponent, Status};

use crate::board::{Diagram, Scene};
use crate::language::{t, words};

pub fn game_row(game: &ListedGame, action: Option<AnyView>) -> AnyView {
    view! {
        <li class:waits=game.waits_on_player()>
            <a href=game.id.path()>
                <Diagram board=game.position.board() scene=Scene::after(&Game::new(game.position), 0) />
                <span class="what">
                    <strong><bdi>{company(game)}</bdi></strong>
                    <small>{words::rule_set(game.position.rules())}</small>
                </span>
                <span class="standing">{standing(game)}</span>
            </a>
            {action}
        </li>
    }
    .into_any()
}

fn company(game: &ListedGame) -> String {
    match game.opponent {
        Opponent::Friend => game.rival.clone().unwrap_or_else(|| t!(AFriend)),
        Opponent::Local => t!(OneScreen),
        Opponent::Computer(level) => format!("{} · {}", t!(Computer), words::level(level)),
    }
}

fn standing(game: &ListedGame) -> String {
    let on_one_screen = game.opponent == Opponent::Local;
    match game.status {
        Status::Waiting => t!(ListInvited),
        Status::Expired => t!(ListExpired),
        Status::Playing if on_one_screen => t!(TheirTurn, name = words::side(game.position.turn())),
        Status::Playing if game.waits_on_player() => t!(YourTurn),
        Status::Playing => t!(ListTheirTurn),
        Status::Ended(outcome) => match outcome.winner {
            None => words::draw(outcome),
            Some(winner) if on_one_screen => t!(TheyWon, name = words::side(winner)),
            Some(winner) if winner == game.side => t!(YouWon),
            Some(_) => t!(YouLost),
        },
    }
}
