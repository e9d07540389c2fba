//! Puts the parts of the screen together, and gives each its part of the session.

use std::time::Duration;

use leptos::prelude::*;
use morris::Side;
use morris::protocol::{Opponent, Status};

use super::actions::{self, Actions};
use super::dialog::Dialog;
use super::invitation::Invitation;
use super::notices::{self, Notice, Notices};
use super::player_bar::{Place, PlayerBar};
use super::prompt::{self, Prompt};
use super::{days, wording};
use crate::board::Board;
use crate::browser::{Driver, clock};
use crate::language::{list, t, words};
use crate::ui::MoveList;
use crate::ui::celebration::celebration;
use crate::ui::controls::live;
use crate::ui::icon::icon;
use morris_session::game::{Connection, GamePage, Interaction, SavedGame, Session};

/// `offline` is the saved game, if the page came from the service worker because the server did not answer.
#[component]
pub fn GameScreen(page: GamePage, #[prop(optional)] offline: Option<SavedGame>) -> AnyView {
    let (driver, page) = (Driver::new(&page), StoredValue::new(page));
    // Effects run only in the browser, once the page is hydrated. The timer ends that long task first.
    Effect::new(move || {
        let offline = offline.clone();
        clock::after(Duration::ZERO, move || driver.start(offline));
    });
    let title = driver.select(wording::title);
    Effect::new(move || document().set_title(&title.read()));

    let is_invitation =
        driver.select(|session| matches!(session.state.status, Status::Waiting | Status::Expired));
    // The host may have scrolled down the invitation, and the board would then begin off the screen.
    Effect::watch(move || is_invitation.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    let body = move || match is_invitation.get() {
        true => untrack(|| view! { <Invitation driver page /> }.into_any()),
        false => untrack(|| view! { <Play driver /> }.into_any()),
    };
    let connection = move || match driver.read().connection() {
        Connection::Connecting => "connecting",
        Connection::Online => "online",
        Connection::Silent => "silent",
        Connection::Offline => "offline",
    };
    view! {
        <div class="screen" data-connection=connection data-version=move || driver.read().confirmed().version>
            {live(body)}
            <Dialog driver page />
            <Announcer driver />
        </div>
    }
    .into_any()
}

#[component]
fn Play(driver: Driver) -> AnyView {
    let rules = driver.read().state.rules;
    let near_side = driver.select(near_side);
    let bar = move |place: Place| {
        live(move || {
            let side = if place == Place::Near { near_side.get() } else { !near_side.get() };
            untrack(|| view! { <PlayerBar driver side place /> }.into_any())
        })
    };
    let act = Callback::new(move |interaction| driver.act(interaction));
    let (notices, has_just_won) =
        (driver.select(notices::current), driver.select(|session| session.has_just_won));
    view! {
        <div class="game">
            <div class="game-title">
                <a href="/" aria-label=t!(ToStart)>
                    {icon("logo")}
                </a>
                <h1>{words::game_and_moves(rules)} " " <small>{list(words::house_rules(rules))}</small></h1>
            </div>
            {bar(Place::Far)}
            <Board
                rules
                scene=driver.select(Session::scene)
                coordinates=driver
                    .select(|session| session.preferences.coordinates || prompt::names_points(session))
                on_intent=Callback::new(move |intent| driver.act(Interaction::Board(intent)))
            />
            {bar(Place::Near)}
            {live(move || has_just_won.get().then(celebration).into_any())}
            <div class="status" class:has-tip=move || notices.read().iter().any(Notice::is_tip)>
                <Prompt lines=driver.select(prompt::lines) age=days::age_of_last_move(driver) rules />
                <Notices notices act />
            </div>
            <Actions row=driver.select(actions::row) act />
            <MoveList
                game=driver.select(|session| session.game.clone())
                shown=driver.select(|session| session.shown_plies())
                look_at=Callback::new(move |plies| driver.act(Interaction::LookAt(plies)))
            />
        </div>
    }
    .into_any()
}

/// The side whose bar is below the board.
fn near_side(session: &Session) -> Side {
    match session.state.opponent {
        Opponent::Local => Side::Light,
        _ => session.seat().unwrap_or(session.state.host),
    }
}

/// Tells screen readers what has happened, without moving their focus.
#[component]
fn Announcer(driver: Driver) -> AnyView {
    let number = driver.select(|session| session.feedback.announcement.number);
    let text = Memo::new(move |before: Option<&String>| {
        let _ = number.get();
        let text = untrack(|| wording::announcement(&driver.read()));
        // Screen readers speak only when the text changes, so a repeat gets a space at its end.
        if before == Some(&text) { text + "\u{a0}" } else { text }
    });
    view! {
        <p class="visually-hidden" id="announcer" aria-live="polite">
            {move || text.get()}
        </p>
    }
    .into_any()
}
