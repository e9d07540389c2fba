//! What the dialog shows: the menu, and the panels that the menu leads to.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use morris::Side;
use morris::protocol::{Command, NAME_LIMIT, Opponent};

use super::record::RecordPanel;
use super::wording::name;
use crate::browser::Driver;
use crate::language::{t, words};
use crate::session::{GamePage, Interaction, Panel, Preferences, Session};
use crate::ui::controls::{button, buttons, link, live};
use crate::ui::{LinkBox, study_address};

pub fn title(panel: Panel) -> String {
    match panel {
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
        Panel::ShutOut => t!(ShutOutTitle),
    }
}

pub fn contents(panel: Panel, driver: Driver, page: StoredValue<GamePage>) -> AnyView {
    let (id, rules) = page.with_value(|page| (page.state.id, page.state.rules));
    let game = words::game(rules);
    let confirm = move |label, interaction| act_button(driver, "button danger", label, interaction);
    match panel {
        Panel::Menu => menu(driver),
        Panel::HowToPlay => {
            let reading = [(t!(RulesTitle), "/rules"), (t!(TutorialTitle), "/learn")];
            let links = reading.map(|(label, path)| link("button", label, format!("{path}?game={id}")));
            explained(words::summary(rules), buttons(links.into()))
        }
        Panel::PrivateLink => explained(t!(PrivateLinkDetail), private_link(driver, page)),
        Panel::WatchLink => explained(t!(WatchLinkDetail), link_box(page, "?watch", game)),
        Panel::Reminder => explained(t!(RemindDetail), link_box(page, "", t!(RemindMessage, game = game))),
        Panel::Record => view! { <RecordPanel driver /> }.into_any(),
        Panel::Nickname => nickname(driver),
        Panel::Resign => {
            let detail =
                driver.select(|session| t!(ResignDetail, name = name(session, !resigning_side(session))));
            live(move || explained(detail.get(), confirm(t!(Resign), Interaction::Resign)))
        }
        Panel::Reopen => {
            explained(t!(ReopenDetail), confirm(t!(Reopen), Interaction::Command(Command::Reopen)))
        }
        Panel::ShutOut => {
            explained(t!(ShutOutDetail), confirm(t!(ShutOutTitle), Interaction::Command(Command::ShutOut)))
        }
        Panel::Claim => explained(t!(ClaimDetail), unattended_seats(driver)),
    }
}

fn menu(driver: Driver) -> AnyView {
    // Each of these is listed while the session allows it.
    let entries = move |panels: &'static [Panel]| {
        let allowed = driver.select(|session| {
            panels.iter().copied().filter(|&panel| session.allows(panel)).collect::<Vec<_>>()
        });
        let entry = move |panel: Panel| {
            let class = if panel == Panel::Resign { "entry resign" } else { "entry" };
            act_button(driver, class, title(panel), Interaction::Open(panel))
        };
        view! { <For each=move || allowed.get() key=|&panel| panel as u8 children=entry /> }.into_any()
    };
    // Between friends the engine's help has to wait for the end of the game.
    let analysis = driver.select(|session| {
        let is_allowed = session.state.status.outcome().is_some() || !session.is_with_friend();
        is_allowed.then(|| study_address::write("/analysis", &session.game))
    });
    let analysis = live(move || analysis.get().map(|href| link("entry", t!(AnalysisTitle), href)).into_any());
    let is_seated = driver.select(|session| session.seat().is_some());
    let seat = move || {
        let note = view! { <p>{t!(KeepYourSeat)}</p> }.into_any();
        group(t!(MenuSeat), vec![note, entries(&[Panel::PrivateLink, Panel::Nickname])])
    };
    let game = vec![
        entries(&[Panel::HowToPlay, Panel::Reminder, Panel::Reopen, Panel::Resign]),
        link("entry", t!(NewGame), "/".into()),
    ];
    let switches = vec![
        switch(driver, t!(Coordinates), |preferences| &mut preferences.coordinates),
        switch(driver, t!(Sound), |preferences| &mut preferences.sound),
    ];
    view! {
        {group(t!(MenuGame), game)}
        {group(t!(MenuShare), vec![entries(&[Panel::WatchLink, Panel::Record]), analysis])}
        {live(move || is_seated.get().then(seat).into_any())}
        {group(t!(MenuSettings), switches)}
    }
    .into_any()
}

fn group(heading: String, entries: Vec<AnyView>) -> AnyView {
    view! { <section class="entries"><h3 class="eyebrow">{heading}</h3> {entries}</section> }.into_any()
}

fn switch(driver: Driver, label: String, field: fn(&mut Preferences) -> &mut bool) -> AnyView {
    let is_on = move || *field(&mut { driver.read().preferences });
    let set = move |event| {
        let mut preferences = driver.read().preferences;
        *field(&mut preferences) = event_target_checked(&event);
        driver.act(Interaction::Prefer(preferences));
    };
    view! {
        <label class="entry switch">
            <span>{label}</span>
            <input type="checkbox" role="switch" prop:checked=is_on on:change=set />
        </label>
    }
    .into_any()
}

fn resigning_side(session: &Session) -> Side {
    session.seat().filter(|_| session.state.opponent != Opponent::Local).unwrap_or(session.turn())
}

fn private_link(driver: Driver, page: StoredValue<GamePage>) -> AnyView {
    let token = driver.select(|session| session.token.clone());
    live(move || match token.get() {
        None => ().into_any(),
        Some(Ok(token)) => link_box(page, &format!("#{token}"), t!(ContinueElsewhere)),
        Some(Err(code)) => caution(code.map_or(t!(NotWhileOffline), words::refusal)),
    })
}

fn nickname(driver: Driver) -> AnyView {
    let (field, session) = (NodeRef::<Input>::new(), driver.read());
    let current = session.seat().and_then(|side| session.state.players[side].name.clone());
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let name = field.get().map(|field| field.value()).unwrap_or_default();
        driver.act(Interaction::Command(Command::Rename { name }));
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

fn unattended_seats(driver: Driver) -> AnyView {
    let seats = driver.select(|session| {
        let unattended = Side::BOTH.into_iter().filter(|&side| !session.state.players[side].present);
        unattended.map(|side| (side, t!(IAm, name = name(session, side)))).collect::<Vec<_>>()
    });
    let claim = move |(side, label)| {
        act_button(driver, "button", label, Interaction::Command(Command::Claim { side }))
    };
    live(move || match seats.get() {
        seats if seats.is_empty() => caution(t!(BothPlayersHere)),
        seats => buttons(seats.into_iter().map(claim).collect()),
    })
}

/// The game's address with `ending` after it, to copy or share.
fn link_box(page: StoredValue<GamePage>, ending: &str, message: String) -> AnyView {
    let (url, on_loopback) = page.with_value(|page| (page.url() + ending, page.on_loopback));
    view! { <LinkBox on_loopback url message /> }.into_any()
}

fn act_button(driver: Driver, class: &'static str, label: String, interaction: Interaction) -> AnyView {
    button(class, label, move || driver.act(interaction.clone()))
}

fn explained(text: String, rest: AnyView) -> AnyView {
    view! { <p>{text}</p> {rest} }.into_any()
}

fn caution(text: String) -> AnyView {
    view! { <p class="caution">{text}</p> }.into_any()
}
