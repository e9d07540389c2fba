//! The game screen's second back end. While the server is out of reach, this device answers the same
//! messages in its place, and afterwards hands the game over.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::WrittenMove;
use morris::wire::{Appraisal, Code, Command, GameId, Hint, Incoming, Job, Opponent, Outgoing, Status, Task};

use super::session;
use super::table::{Link, Table};
use crate::browser::thinker::{self, Unanswered};
use crate::browser::{self, connection};
use crate::device::kept::{self, Kept};
use crate::language::t;

/// As on the server.
const THINKING_MILLIS: u32 = 900;
const COMPUTER_PACE_MILLIS: f64 = 600.0;

/// Picks up whatever was played offline, in this tab before a reload or in another.
pub fn begin(table: Table) {
    let kept = Kept::load(table.id());
    table.forked_from.set(kept.as_ref().and_then(|kept| kept.forked_from));
    match kept {
        Some(Kept { unsent: Some(_), .. }) => catch_up(table),
        Some(kept) if kept.state.version > table.state.read().version => {}
        _ => copy(table),
    }
    kept::drop_old_copies();
    window_event_listener(ev::storage, move |event| {
        if event.key() == Some(kept::key(table.id())) {
            untrack(|| catch_up(table));
        }
    });
}

pub fn acknowledge_fork(table: Table) {
    table.forked_from.set(None);
    Kept::load(table.id()).map(|kept| Kept { forked_from: None, ..kept }.save());
}

/// Shows the kept game, if that is the one that counts.
fn catch_up(table: Table) {
    match Kept::load(table.id()) {
        Some(kept) if kept.unsent.is_some() || table.on_device.get() => {
            table.on_device.set(true);
            session::show_same_game(table, kept.state);
            think(table);
            if table.link.get() == Link::Online {
                deliver(table);
            }
        }
        // Another tab has delivered it as a fork, or forgotten this device.
        None if table.on_device.get() => leave_for(table, table.id()),
        _ => {}
    }
}

fn leave_for(table: Table, game: GameId) {
    connection::close();
    step_down(table);
    let _ = location().replace(&game.path());
}

/// Keeps the server's state, in case it is the last.
pub fn copy(table: Table) {
    if can_stand_in(table) {
        Kept::copy_of(table.state.get()).save();
    }
}

fn can_stand_in(table: Table) -> bool {
    table.opponent() != Opponent::Friend && table.seat().is_some()
}

pub fn take_over(table: Table) {
    if can_stand_in(table) && !table.on_device.get() {
        // Another tab may have heard more from the server than this one.
        if let Some(kept) =
            Kept::load(table.id()).filter(|kept| kept.state.version > table.state.read().version)
        {
            session::show(table, kept.state);
        }
        table.on_device.set(true);
        table.announce(t!(PlayingOffline));
        table.send_pending_move();
        think(table);
    }
}

pub fn step_down(table: Table) {
    if table.on_device.get() {
        table.on_device.set(false);
        thinker::cancel();
        table.forget_hint_request();
    }
}

pub fn has_unsent(table: Table) -> bool {
    Kept::load(table.id()).is_some_and(|kept| kept.unsent.is_some())
}

/// Begins to send what the server lacks.
pub fn deliver(table: Table) {
    if !has_unsent(table) || std::mem::replace(&mut *table.is_delivering.write_value(), true) {
        return;
    }
    let id = table.id();
    spawn_local(async move {
        let stored = kept::deliver(id).await;
        untrack(|| match stored {
            Some(stored) if stored != id => leave_for(table, stored),
            Some(_) => {
                catch_up(table);
                // A new connection begins with a state that has the upload in it.
                connection::restart();
            }
            None => connection::retry(),
        });
        table.is_delivering.set_value(false);
    });
}

pub fn receive(table: Table, message: &Outgoing) {
    match *message {
        Outgoing::Command(ref command) => obey(table, command),
        Outgoing::Hint { version } => spawn_local(async move {
            match thinker::ask::<Vec<Appraisal>>(&job(table, Task::Appraise(1)))
                .await
                .map(|mut best| best.pop())
            {
                Ok(Some(Appraisal { mv, why, .. })) => {
                    tell(table, Incoming::Hint(Hint { version, best: mv, why }))
                }
                Ok(None) => tell(table, Incoming::Refused(Code::NotNow.into())),
                Err(cause) => fail(table, cause),
            }
        }),
        Outgoing::Ping => {}
    }
}

fn obey(table: Table, command: &Command) {
    let before = table.state.get();
    match before.after(command) {
        Err(refusal) => tell(table, Incoming::Refused(refusal)),
        Ok(state) => {
            let was_saved = Kept::showing(before).changed_to(state.clone()).save();
            session::show(table, state);
            think(table);
            if !was_saved {
                table.complain(t!(CannotKeep));
            }
            if table.link.get() == Link::Online {
                deliver(table);
            }
        }
    }
}

/// Drops any search for an earlier board, and starts the computer's if it is to move.
fn think(table: Table) {
    thinker::cancel();
    table.forget_hint_request();
    let state = table.state.get();
    let level = state.opponent.level_to_move(&table.game.read(), state.host);
    let Some(level) = level.filter(|_| state.status == Status::Playing) else { return };
    let (job, began) = (job(table, Task::Play { level, seed: browser::random() }), browser::now());
    spawn_local(async move {
        let answer = thinker::ask::<WrittenMove>(&job).await;
        browser::sleep((began + COMPUTER_PACE_MILLIS - browser::now()) as i32).await;
        untrack(|| match answer {
            _ if !table.on_device.get() || *table.state.read() != state => {}
            Ok(mv) => obey(table, &Command::Move { version: state.version, text: mv.to_string() }),
            Err(cause) => fail(table, cause),
        });
    });
}

fn job(table: Table, task: Task) -> Job {
    Job { task, game: table.state.read_untracked().text(), proved: Vec::new(), millis: THINKING_MILLIS }
}

fn tell(table: Table, message: Incoming) {
    untrack(|| session::understand(table, message));
}

fn fail(table: Table, cause: Unanswered) {
    if cause == Unanswered::Broken {
        untrack(|| {
            table.forget_hint_request();
            table.complain(t!(EngineBroken));
        });
    }
}
