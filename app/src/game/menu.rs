//! The game's one dialog: its menu, and the panels that the menu leads to.

use leptos::html::{Dialog, Input};
use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::Side;
use morris::wire::{Command, NAME_LIMIT, Opponent, Status};

use super::record;
use super::table::Table;
use crate::browser::{api, is_second_click};
use crate::controls::button;
use crate::icon::icon;
use crate::language::t;
use crate::link_box::LinkBox;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Menu,
    HowToPlay,
    PrivateLink,
    WatchLink,
    Record,
    Reminder,
    Nickname,
    Resign,
    Reopen,
    Claim,
}

impl Panel {
    fn title(self) -> String {
        match self {
            Panel::Menu => t!(Menu),
            Panel::HowToPlay => t!(HowToPlay),
            Panel::PrivateLink => t!(ContinueElsewhere),
            Panel::WatchLink => t!(LetSomeoneWatch),
            Panel::Record => t!(Record),
            Panel::Reminder => t!(Remind),
            Panel::Nickname => t!(ChangeNickname),
            Panel::Resign => t!(Resign),
            Panel::Reopen => t!(Reopen),
            Panel::Claim => t!(IsThisYourGame),
        }
    }
}

#[component]
pub fn Menu(table: Table) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let close_button = NodeRef::<leptos::html::Button>::new();
    Effect::new(move || match (dialog.get(), table.panel.get()) {
        // The button that led here is gone, and the focus must not go with it.
        (Some(dialog), Some(_)) if dialog.open() => _ = close_button.get().map(|button| button.focus()),
        (Some(dialog), Some(_)) => _ = dialog.show_modal(),
        (Some(dialog), None) => dialog.close(),
        (None, _) => {}
    });
    let close = move || table.panel.set(None);
    // By Escape, or Android's Back button. The event comes late, so the dialog may be open again.
    let closed_by_browser = move |_: leptos::ev::Event| {
        if dialog.get().is_some_and(|dialog| !dialog.open()) {
            close();
        }
    };
    // The dialog itself is hit only on its backdrop.
    let close_from_outside = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() && !is_second_click(&event) {
            close()
        }
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="panel-title" on:close=closed_by_browser on:click=close_from_outside>
            <div class="panel">
                <div class="panel-head">
                    <h2 id="panel-title">{move || table.panel.get().map(Panel::title)}</h2>
                    <button type="button" class="button plain" aria-label=t!(Close) node_ref=close_button on:click=move |_| close()>{icon("close")}</button>
                </div>
                {move || table.panel.get().map(|panel| untrack(|| contents(table, panel)))}
            </div>
        </dialog>
    }
    .into_any()
}

fn contents(table: Table, panel: Panel) -> AnyView {
    let game = words::game(table.rules());
    let explained = |text: String, rest: AnyView| view! { <p>{text}</p> {rest} }.into_any();
    let link = |url: String, message: String| {
        view! { <LinkBox on_loopback=table.page.read_value().on_loopback url message /> }.into_any()
    };
    match panel {
        Panel::Menu => entries(table),
        Panel::HowToPlay => explained(words::summary(table.rules()), further_reading(table)),
        Panel::PrivateLink => explained(t!(PrivateLinkDetail), private_link(table)),
        Panel::WatchLink => explained(t!(WatchLinkDetail), link(format!("{}?watch", table.url()), game)),
        Panel::Reminder => explained(t!(RemindDetail), link(table.url(), t!(RemindMessage, game = game))),
        Panel::Record => record::panel(table),
        Panel::Nickname => nickname(table),
        Panel::Resign => {
            let loser = table.seat().filter(|_| table.opponent() != Opponent::Local).unwrap_or(table.turn());
            let resign = move || Command::Resign { version: table.version() };
            explained(
                t!(ResignDetail, name = table.name(!loser)),
                confirm(table, "button danger", t!(Resign), resign),
            )
        }
        Panel::Reopen => {
            explained(t!(ReopenDetail), confirm(table, "button danger", t!(Reopen), || Command::Reopen))
        }
        Panel::Claim => explained(t!(ClaimDetail), (move || unattended_seats(table)).into_any()),
    }
}

fn entries(table: Table) -> AnyView {
    let state = table.state.read();
    let (is_seated, with_friend) = (state.you.side.is_some(), state.opponent == Opponent::Friend);
    let is_playing = is_seated && state.status == Status::Playing;
    let may_analyse = matches!(state.status, Status::Ended(_)) || !with_friend;
    let panels = [
        (Panel::HowToPlay, true),
        (Panel::PrivateLink, is_seated),
        (Panel::WatchLink, true),
        (Panel::Record, !state.moves.is_empty()),
        (Panel::Reminder, is_playing && with_friend && !table.is_my_turn()),
        (Panel::Nickname, is_seated && with_friend),
        (Panel::Reopen, state.you.can_reopen),
        (Panel::Resign, is_playing),
    ];
    let entry = |panel: Panel| button("entry", panel.title(), move || table.panel.set(Some(panel)));
    let switch = |label: String, on: RwSignal<bool>| {
        view! {
            <label class="entry switch">
                <span>{label}</span>
                <input type="checkbox" role="switch" prop:checked=move || on.get() on:change=move |event| on.set(event_target_checked(&event)) />
            </label>
        }
    };
    view! {
        <div class="entries">
            {panels.into_iter().filter(|&(_, applies)| applies).map(|(panel, _)| entry(panel)).collect_view()}
            {may_analyse.then(|| view! { <a class="entry" href=crate::study::address("/analysis", &table.game.read())>{t!(AnalysisTitle)}</a> })}
            <a class="entry" href="/">{t!(NewGame)}</a>
            {switch(t!(Coordinates), table.coordinates)}
            {switch(t!(Sound), table.sound)}
        </div>
    }
    .into_any()
}

fn further_reading(table: Table) -> AnyView {
    view! {
        <div class="buttons">
            <a class="button" href=format!("/rules?game={}", table.id())>{t!(RulesTitle)}</a>
            <a class="button" href=format!("/learn?game={}", table.id())>{t!(TutorialTitle)}</a>
        </div>
    }
    .into_any()
}

fn private_link(table: Table) -> AnyView {
    let (id, token) = (table.id(), RwSignal::new(None));
    spawn_local(async move { _ = token.try_set(Some(api::token(id).await)) });
    let show = move |token: Result<String, api::Failure>| {
        match token {
        Ok(token) => {
            view! { <LinkBox on_loopback=table.page.read_value().on_loopback url=format!("{}#{token}", table.url()) message=t!(ContinueElsewhere) /> }
                .into_any()
        }
        Err(code) => {
            view! { <p class="caution">{code.map_or(t!(NotWhileOffline), words::refusal)}</p> }.into_any()
        }
    }
    };
    (move || token.get().map(show)).into_any()
}

fn nickname(table: Table) -> AnyView {
    let field = NodeRef::<Input>::new();
    let current = table.seat().and_then(|side| table.state.read().players[side].name.clone());
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        table.panel.set(None);
        table.send(Command::Rename { name: field.get().map(|field| field.value()).unwrap_or_default() });
    };
    view! {
        <form class="join" on:submit=save>
            <label class="field">
                <span>{t!(Nickname)}</span>
                <input type="text" maxlength=NAME_LIMIT autocomplete="nickname" value=current.unwrap_or_default() node_ref=field />
            </label>
            <button class="button primary">{t!(Save)}</button>
        </form>
    }
    .into_any()
}

fn unattended_seats(table: Table) -> AnyView {
    let unattended = Side::BOTH.into_iter().filter(|&side| !table.state.read().players[side].present);
    let claim =
        |side| confirm(table, "button", t!(IAm, name = table.name(side)), move || Command::Claim { side });
    match unattended.map(claim).collect::<Vec<_>>() {
        buttons if buttons.is_empty() => view! { <p class="caution">{t!(BothPlayersHere)}</p> }.into_any(),
        buttons => view! { <div class="buttons">{buttons}</div> }.into_any(),
    }
}

/// A button that closes the dialog and sends a command.
fn confirm(
    table: Table,
    class: &'static str,
    label: String,
    command: impl Fn() -> Command + 'static,
) -> AnyView {
    button(class, label, move || {
        table.panel.set(None);
        table.send(command());
    })
}
