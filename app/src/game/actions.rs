//! The row of buttons under the board.

use leptos::prelude::*;
use morris::engine::Level;
use morris::wire::{Command, OfferKind, Opponent, Status};

use super::menu::Panel;
use super::table::{Hint, Table};
use crate::icon::icon;
use crate::language::t;
use crate::{study, words};

#[component]
pub fn Actions(table: Table) -> AnyView {
    let is_seated = Memo::new(move |_| table.seat().is_some());
    let is_playing = Memo::new(move |_| table.is_playing());
    let has_rematch = Memo::new(move |_| table.state.read().rematch.is_some());
    let with_friend = table.opponent() == Opponent::Friend;
    let can_undo = move || table.state.read().you.can_undo || table.pending.get().is_some();
    let offer = move |kind: OfferKind, picture: &str, label: String| {
        let is_possible = move || kind != OfferKind::Takeback || can_undo();
        let is_open = move || {
            table.state.read().offers.iter().any(|offer| offer.kind == kind && table.seat() == Some(offer.by))
        };
        action(
            picture,
            label,
            move || is_possible() && !is_open(),
            move || table.send(Command::Offer { version: table.version(), kind }),
        )
    };

    let undo = move || {
        let is_possible = move || can_undo() || table.selection.get().is_removing();
        (is_seated.get() && !with_friend).then(|| action("undo", t!(Undo), is_possible, move || table.undo()))
    };
    let in_play = move || {
        let mut buttons = Vec::new();
        if with_friend {
            buttons.push(offer(OfferKind::Takeback, "undo", t!(Takeback)));
            buttons.push(offer(OfferKind::Draw, "draw", t!(OfferDraw)));
        }
        if table.page.read_value().state.hints {
            let is_possible = move || table.is_my_turn() && table.hint.get() != Hint::Asked;
            buttons.push(action("hint", t!(Hint), is_possible, move || table.ask_for_hint()));
        }
        buttons.into_any()
    };
    let main = move || {
        match (is_seated.get(), is_playing.get()) {
        _ if has_rematch.get() => {
            view! { <a class="button primary" href=format!("{}/latest", table.id().path())>{t!(GoToRematch)}</a> }.into_any()
        }
        (false, _) => view! { <a class="button" href="/">{t!(NewGame)}</a> }.into_any(),
        (true, true) => in_play(),
        (true, false) if with_friend => offer(OfferKind::Rematch, "again", t!(Rematch)),
        (true, false) => play_again(table),
    }
    };
    view! {
        <div class="actions" class:over=move || !is_playing.get()>
            {undo}
            {main}
            {move || (!is_playing.get()).then(|| review(table))}
            {action("menu", t!(Menu), || true, move || table.panel.set(Some(Panel::Menu)))}
        </div>
    }
    .into_any()
}

fn review(table: Table) -> Option<AnyView> {
    let (game, id) = (table.game.read(), table.id());
    let level = if let Opponent::Computer(level) = table.opponent() { level } else { Level::Hard };
    let side = table.seat().filter(|_| table.opponent() != Opponent::Local).map_or("", |side| side.name());
    let address = format!("{}&game={id}&level={level}&side={side}", study::address("/review", &game));
    let link = view! { <a class="button action-review" title=t!(Review) href=address>{icon("review")} <span>{t!(Review)}</span></a> };
    (!game.moves().is_empty()).then(|| link.into_any())
}

/// The same settings again, and after a win against the computer its next level.
fn play_again(table: Table) -> AnyView {
    let state = table.state.read_untracked();
    let has_won = matches!(state.status, Status::Ended(outcome) if outcome.winner == Some(state.host));
    let next_level = match state.opponent {
        Opponent::Computer(Level::Easy) if has_won => Some(Level::Medium),
        Opponent::Computer(Level::Medium) if has_won => Some(Level::Hard),
        _ => None,
    };
    let submit = |class: &'static str, opponent: &'static str, label: String| {
        view! { <button class=class name="opponent" value=opponent>{label}</button> }
    };
    view! {
        <form method="post" action=format!("{}/again", state.id.path())>
            {submit(if next_level.is_some() { "button" } else { "button primary" }, state.opponent.name(), t!(PlayAgain))}
            {next_level.map(|level| submit("button primary", level.name(), t!(TryLevel, level = words::level(level))))}
        </form>
    }
    .into_any()
}

/// Marked as disabled rather than disabled, which would throw the keyboard's focus off it.
fn action(
    picture: &str,
    label: String,
    is_possible: impl Fn() -> bool + Send + Sync + 'static,
    act: impl Fn() + 'static,
) -> AnyView {
    fn erased(picture: &str, label: String, is_possible: Signal<bool>, act: Box<dyn Fn()>) -> AnyView {
        view! {
            <button
                type="button"
                class=format!("button action-{picture}")
                aria-disabled=move || (!is_possible.get()).then_some("true")
                on:click=move |_| if is_possible.get() { act() }
            >
                {icon(picture)}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
    erased(picture, label, Signal::derive(is_possible), Box::new(act))
}
