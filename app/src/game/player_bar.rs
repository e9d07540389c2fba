//! One player: name, presence, men and clock.

use std::time::Duration;

use leptos::prelude::*;
use morris::wire::{Opponent, Score};
use morris::{Phase, Side};

use super::table::{Link, Table};
use crate::language::t;
use crate::{browser, icon, words};

const CLOCK_TICK: Duration = Duration::from_millis(100);
const LOW_TIME_MILLIS: u64 = 10_000;

#[component]
pub fn PlayerBar(table: Table, side: Side, place: &'static str) -> AnyView {
    let position = Memo::new(move |_| table.game.read().positions()[table.shown_plies()]);
    let has_turn = move || table.is_playing() && position.read().turn() == side;
    let label = move || match table.opponent() {
        Opponent::Computer(level) if side != table.state.read().host => {
            format!("{} · {}", t!(Computer), words::level(level))
        }
        Opponent::Local => table.name(side),
        _ if table.seat() == Some(side) => t!(NameIsYou, name = table.name(side)),
        _ => table.name(side),
    };
    let offline = move || {
        let is_offline = place == "near" && table.on_device.get() && table.link.get() == Link::Offline;
        is_offline.then(|| view! { <span class="presence">{t!(OfflineTag)}</span> })
    };
    let presence = move || {
        let is_known = table.opponent() == Opponent::Friend
            && table.seat() != Some(side)
            && table.link.get() == Link::Online;
        let is_here = table.state.read().players[side].present;
        is_known.then(|| view! { <span class="presence" class:here=is_here>{if is_here { t!(Here) } else { t!(Away) }}</span> })
    };
    let men = move || {
        let position = position.get();
        let phase = match position.phase(side) {
            Phase::Placing => t!(InHand, count = position.in_hand(side)),
            Phase::Sliding => t!(Sliding),
            Phase::Flying => t!(Flying),
        };
        match position.rules().mill_wins() {
            true => phase,
            false => {
                format!("{phase} · {}", t!(Taken, count = position.rules().men() - position.strength(!side)))
            }
        }
    };
    let hand = move || (0..position.read().in_hand(side)).map(|_| icon::man(side)).collect_view();
    let score =
        move || points(table.state.read().score, side).filter(|_| table.opponent() == Opponent::Friend);
    view! {
        <div class=format!("player {place} {side}") class:has-turn=has_turn>
            {icon::man(side)}
            <div class="who">
                <p class="name">
                    <bdi>{label}</bdi>
                    {move || score().map(|points| view! { <span class="score" title=t!(Score)>{points}</span> })}
                    {presence}
                    {offline}
                </p>
                <p class="men">{men}</p>
            </div>
            <div class="hand">{hand}</div>
            {table.page.read_value().state.clock.map(|_| view! { <Clock table side /> })}
        </div>
    }
    .into_any()
}

/// A side's points in the series, once a game of it has ended.
fn points(Score { wins, draws }: Score, side: Side) -> Option<String> {
    (wins[side] + wins[!side] + draws > 0).then(|| match (wins[side] + draws / 2, draws % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    })
}

/// Counts down from the server's last reading. Only the server can call time.
#[component]
fn Clock(table: Table, side: Side) -> AnyView {
    let now = RwSignal::new(0.0);
    Effect::new(move || {
        let ticker = set_interval_with_handle(move || _ = now.try_set(browser::now()), CLOCK_TICK);
        on_cleanup(move || _ = ticker.map(|ticker| ticker.clear()));
    });
    let is_running = move || table.state.read().clock.is_some_and(|clock| clock.running == Some(side));
    let left = Memo::new(move |_| {
        let read = table.state.read().clock.map_or(0, |clock| clock.remaining[side]);
        let since = if is_running() { now.get() - table.received_at.get() } else { 0.0 };
        read.saturating_sub(since as u64)
    });
    let face = move || {
        let seconds = left.get().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let is_low = move || left.get() < LOW_TIME_MILLIS;
    view! { <p class="clock" class:running=is_running class:low=is_low role="timer">{face}</p> }.into_any()
}
