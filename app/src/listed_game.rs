//! One game in a list of them.

use leptos::prelude::*;
use morris::wire::{GameId, GameState, Opponent, Status};
use morris::{Game, Position, Side};

use crate::board::{Diagram, Scene};
use crate::language::t;
use crate::words;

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
    pub(crate) fn of(state: &GameState) -> Option<ListedGame> {
        let (&GameState { id, opponent, status, .. }, position) = (state, *state.game()?.position());
        Some(ListedGame { id, opponent, side: state.you.side?, rival: None, status, position })
    }

    pub fn waits_on_player(&self) -> bool {
        self.status == Status::Playing
            && (self.position.turn() == self.side || self.opponent == Opponent::Local)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended(_) | Status::Expired)
    }

    pub(crate) fn row(&self, action: Option<AnyView>) -> AnyView {
        view! {
            <li class:waits=self.waits_on_player()>
                <a href=self.id.path()>
                    <Diagram board=self.position.board() scene=Scene::after(&Game::new(self.position), 0) />
                    <span class="what">
                        <strong><bdi>{self.company()}</bdi></strong>
                        <small>{words::rule_set(self.position.rules())}</small>
                    </span>
                    <span class="standing">{self.standing()}</span>
                </a>
                {action}
            </li>
        }
        .into_any()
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
