//! Keeping the table in step with the server.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::wire::{Code, GameState, Incoming, Opponent};

use super::table::{Hint, Link, Table};
use super::{address, announce, half_move, stand_in};
use crate::board::Selection;
use crate::browser::connection::{self, News};
use crate::browser::{self, api};
use crate::language::t;
use crate::words;

const ADOPTION_RETRY: Duration = Duration::from_secs(2);

pub fn begin(table: Table, offline: bool) {
    Effect::new(move || {
        untrack(|| {
            stand_in::begin(table);
            if offline {
                table.link.set(Link::Offline);
                stand_in::take_over(table);
            }
            take_seat(table);
        });
        // A private link pasted into this tab changes only the fragment.
        window_event_listener(ev::hashchange, |_| _ = address::key().map(|_| location().reload()));
    });
    Effect::new(move || {
        let game = words::game(table.rules());
        let waits_on_me = table.is_my_turn() && table.opponent() != Opponent::Local;
        document().set_title(&if waits_on_me { format!("● {} · {game}", t!(YourTurn)) } else { game });
    });
}

/// Takes the seat that the address's key opens, if it has one, and then connects.
fn take_seat(table: Table) {
    let has_the_only_seat =
        table.opponent() != Opponent::Friend && table.page.read_value().state.you.side.is_some();
    let Some(key) = address::key().filter(|_| !has_the_only_seat) else { return connect(table) };
    spawn_local(async move {
        let adopted = api::adopt(table.id(), &key).await;
        untrack(|| {
            match adopted {
                Ok(_) if table.on_device.get() => {}
                Ok(state) => show(table, state),
                Err(None | Some(Code::Busy | Code::Storage | Code::RateLimited)) => {
                    table.link.set(Link::Offline);
                    return set_timeout(move || untrack(|| take_seat(table)), ADOPTION_RETRY);
                }
                Err(Some(Code::NotYourSeat)) => table.complain(t!(LinkOutdated)),
                Err(Some(code)) => table.complain(words::refusal(code)),
            }
            connect(table);
        });
    });
}

fn connect(table: Table) {
    address::settle(table);
    half_move::keep(table);
    let on_news = Callback::new(move |news| untrack(|| hear(table, news)));
    connection::open(&format!("/api/games/{}/socket", table.id()), on_news);
}

fn hear(table: Table, news: News) {
    match news {
        // The server's word counts again only when it has all that was played without it.
        News::Message(Incoming::State(_)) if stand_in::has_unsent(table) => stand_in::deliver(table),
        News::Message(Incoming::State(state)) => {
            let (was_online, was_on_device) = (table.link.get() == Link::Online, table.on_device.get());
            table.link.set(Link::Online);
            stand_in::step_down(table);
            if was_on_device {
                show_same_game(table, *state);
                address::settle(table);
            } else {
                show(table, *state);
            }
            stand_in::copy(table);
            if !was_online {
                table.send_pending_move();
            }
        }
        News::Message(message) => understand(table, message),
        News::Lost => lose_connection(table),
    }
}

/// Takes an answer from either back end.
pub fn understand(table: Table, message: Incoming) {
    match message {
        Incoming::Hint(hint) if hint.version == table.version() => {
            table.selection.set(Selection::Nothing);
            table.announce(format!(
                "{} {}",
                t!(HintIs, best = hint.best.to_string()),
                words::why_best(&hint.why)
            ));
            table.hint.set(Hint::Given(hint));
        }
        Incoming::Refused(refusal) => {
            table.pending.set(None);
            table.hint.set(Hint::None);
            table.complain(words::refusal(refusal.error));
        }
        Incoming::State(_) | Incoming::Hint(_) | Incoming::Pong => {}
    }
}

fn lose_connection(table: Table) {
    if table.link.get() != Link::Offline {
        table.link.set(Link::Offline);
        table.forget_hint_request();
        table.announce(t!(Offline));
        return stand_in::take_over(table);
    }
    if stand_in::has_unsent(table) {
        return stand_in::deliver(table);
    }
    // A refused socket gives no reason. If the game is gone, its address now explains that.
    let id = table.id();
    spawn_local(async move {
        if api::state(id).await == Err(Some(Code::NotFound)) {
            connection::close();
            let _ = location().reload();
        }
    });
}

/// The device and the server count versions apart, so a new number alone must not disturb the player.
pub fn show_same_game(table: Table, state: GameState) {
    match table.state.with(|shown| (&shown.moves, shown.status) == (&state.moves, state.status)) {
        true => table.state.set(state),
        false => show(table, state),
    }
}

pub fn show(table: Table, state: GameState) {
    let (before, pending) = (table.state.get(), table.pending.get());
    let board_changed = state.version != before.version || state.moves != before.moves;
    let own_move = pending.map(|mv| table.rules().board().write(mv));
    let own_move_landed = own_move.is_some() && state.moves.get(before.moves.len()) == own_move.as_ref();
    let rematch = state.rematch.filter(|_| before.rematch.is_none());

    if before.you.claim.is_some() && state.you.side.is_some() {
        table.seat_recovered.set(true);
    }
    table.received_at.set(browser::now());
    table.state.set(state);
    if board_changed {
        table.pending.set(None);
        table.selection.set(Selection::Nothing);
        table.hint.set(Hint::None);
        table.complaint.set(None);
        table.cursor.get().inspect(|&plies| table.look_at(plies));
    }
    announce::changes(table, &before, own_move_landed);
    if board_changed && pending.is_some() && !own_move_landed {
        table.complain(words::refusal(Code::Stale));
    }
    if let Some(id) = rematch.filter(|_| !table.state.read().you.seat_shared) {
        let watching = if table.page.read_value().only_watching { "?watch" } else { "" };
        let _ = location().assign(&format!("{}{watching}", id.path()));
    }
}
