//! The game screen, for all three ways to play and for spectators.

mod actions;
mod address;
mod announce;
mod half_move;
mod invitation;
mod menu;
mod notices;
mod player_bar;
mod prompt;
mod record;
mod session;
mod stand_in;
mod table;

use leptos::prelude::*;
use morris::Side;
use morris::wire::{GameState, Opponent, Status};
use serde::{Deserialize, Serialize};

use self::actions::Actions;
use self::invitation::Invitation;
use self::menu::Menu;
use self::notices::Notices;
use self::player_bar::PlayerBar;
use self::prompt::Prompt;
use self::table::Table;
use crate::board::Board;
use crate::move_list::MoveList;
use crate::words;

/// What the server hands the game screen.
#[derive(Clone, Serialize, Deserialize)]
pub struct GamePage {
    pub state: GameState,
    /// What the links to share begin with.
    pub origin: String,
    /// Whether those links work only on this computer.
    pub on_loopback: bool,
    /// Opened through "Let someone watch", so no seat is offered.
    pub only_watching: bool,
    /// The nickname that this browser last gave.
    pub usual_name: String,
}

/// With `offline`, the page came from the device because the server did not answer.
#[component]
pub fn GameScreen(page: GamePage, #[prop(optional)] offline: bool) -> AnyView {
    let table = Table::new(page);
    session::begin(table, offline);
    let is_invitation =
        Memo::new(move |_| matches!(table.state.read().status, Status::Waiting | Status::Expired));
    view! {
        <div class="screen" data-connection=move || table.link.get().name() data-version=move || table.state.read().version>
            {move || match is_invitation.get() {
                true => view! { <Invitation table /> }.into_any(),
                false => view! { <Play table /> }.into_any(),
            }}
            <Menu table />
            <p class="visually-hidden" id="announcer" aria-live="polite">{move || table.announcement.get()}</p>
        </div>
    }
    .into_any()
}

#[component]
fn Play(table: Table) -> AnyView {
    let rules = table.rules();
    let near_side = Memo::new(move |_| {
        let state = table.state.read();
        if state.opponent == Opponent::Local { Side::Light } else { state.you.side.unwrap_or(state.host) }
    });
    view! {
        <div class="game">
            <h1 class="game-title">{words::rule_set(rules)}</h1>
            {move || view! { <PlayerBar table side=!near_side.get() place="far" /> }}
            <Board
                board=rules.board()
                scene=Memo::new(move |_| table.scene())
                coordinates=Memo::new(move |_| table.coordinates.get() || prompt::names_points(table))
                on_intent=Callback::new(move |intent| table.handle(intent))
            />
            {move || view! { <PlayerBar table side=near_side.get() place="near" /> }}
            <Prompt table />
            <Actions table />
            <Notices table />
            <MoveList game=table.game shown=Memo::new(move |_| table.shown_plies()) look_at=Callback::new(move |plies| table.look_at(plies)) />
        </div>
    }
    .into_any()
}
