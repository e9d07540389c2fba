//! The plain HTML forms, which work before the wasm has arrived.

use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use morris::engine::Strength;
use morris::play::{Choices, NewGame};
use morris::protocol::{Code, GameId, Opponent};
use morris_app::{Language, Page};
use serde::Deserialize;
use tokio::time::timeout;

use super::api::Guest;
use super::caller::Caller;
use super::error::{FormBody, Reply};
use super::site::Shared;
use super::{Site, cookies, pages};
use crate::identity::Secret;
use crate::room::{Action, Room, tidy_nickname};

const FORGET_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
pub struct Again {
    opponent: Option<Opponent>,
    strength: Option<Strength>,
    game_id: Option<GameId>,
}

#[derive(Deserialize)]
pub struct Hide {
    hidden: bool,
}

#[derive(Deserialize)]
pub struct LanguageChoice {
    language: String,
    back: String,
}

#[derive(Deserialize)]
pub struct Guess {
    passphrase: String,
    back: String,
}

pub async fn create(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    FormBody(mut choices): FormBody<Choices>,
) -> Reply<impl IntoResponse> {
    choices.name = tidy_nickname(&choices.name);
    let game = choices.new_game().ok_or(Code::Invalid)?;
    let remembered = serde_urlencoded::to_string(&choices).map_err(|_| Code::Invalid)?;
    // A game from a set-up position was not chosen on the start screen.
    let remembered =
        choices.start.is_none().then(|| cookies::set(&caller.origin, cookies::CHOICES, &remembered));
    Ok((remembered, begin(&site, &caller, game, choices.game_id).await?))
}

pub async fn play_again(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Again { opponent, strength, game_id }): FormBody<Again>,
) -> Reply<impl IntoResponse> {
    let opponent = Opponent::of_button(opponent, strength).ok_or(Code::Invalid)?;
    let game = site.room(&id).await?.read(|room| room.setup().again(opponent, strength));
    begin(&site, &caller, game, game_id).await
}

async fn begin(
    site: &Site,
    caller: &Caller,
    game: NewGame,
    wanted: Option<GameId>,
) -> Reply<impl IntoResponse + use<>> {
    let cookie = caller.cookie_for_seat()?;
    caller.may_start_game(site)?;
    let first_change = |empty: &Room| empty.first_change(&[cookie.key()], &game.name);
    let id = site.create_for_form(wanted, cookie.key(), |id| game.setup(id), first_change).await?;
    enter(site, caller, &cookie, id, game.opponent).await
}

/// Redirects to a game that `cookie` has just created. Unless the game is with a friend, the address is
/// its private link, so that the address alone resumes the game anywhere.
pub async fn enter(
    site: &Site,
    caller: &Caller,
    cookie: &Secret,
    id: GameId,
    opponent: Opponent,
) -> Reply<impl IntoResponse + use<>> {
    let mut address = id.path();
    if opponent != Opponent::Friend {
        let token = cookie.token_for(id);
        site.rooms.act(id, Some(cookie.key()), Action::Share(token.key())).await?;
        address = format!("{address}#{}", token.reveal());
    }
    Ok((cookies::set(&caller.origin, cookies::IDENTITY, cookie.reveal()), Redirect::to(&address)))
}

pub async fn join(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Guest { name }): FormBody<Guest>,
) -> Reply<impl IntoResponse> {
    let (room, cookie) = (site.room(&id).await?, caller.cookie_for_seat()?);
    let joined = room.act(None, Action::Join { keys: vec![cookie.key()], name: tidy_nickname(&name) }).await;
    // After a double click, or when somebody was quicker, the game's page says how things stand.
    joined.or_else(|refusal| match refusal.error {
        Code::AlreadySeated | Code::NoOpenSeat => Ok(()),
        _ => Err(refusal),
    })?;
    Ok((
        cookies::set(&caller.origin, cookies::IDENTITY, cookie.reveal()),
        Redirect::to(&room.read(|room| room.id().path())),
    ))
}

pub async fn hide(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Hide { hidden }): FormBody<Hide>,
) -> Reply<Redirect> {
    let id = id.parse().map_err(|_| Code::NotFound)?;
    site.rooms.store().set_hidden(caller.key().ok_or(Code::NoToken)?, id, hidden).await?;
    Ok(Redirect::to(&if hidden { format!("/?hidden={id}#games") } else { "/#games".to_owned() }))
}

pub async fn set_language(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    FormBody(LanguageChoice { language, back }): FormBody<LanguageChoice>,
) -> Reply<impl IntoResponse> {
    let language = Language::from_code(&language).ok_or(Code::Invalid)?;
    if let Some(key) = caller.key().filter(|&key| site.rooms.subscribers().contains(key)) {
        // If this fails, the next visit to a game sets it.
        let _ = site.rooms.store().set_language(key, language.code()).await;
    }
    Ok((cookies::set(&caller.origin, cookies::LANGUAGE, language.code()), go_back(&back)))
}

pub async fn give_passphrase(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    FormBody(Guess { passphrase: guess, back }): FormBody<Guess>,
) -> Reply {
    site.limits.new_game(caller.client)?;
    let Some(passphrase) = &site.passphrase else { return Ok(go_back(&back).into_response()) };
    Ok(match passphrase.unlock(&guess) {
        Some(pass) => (cookies::set(&caller.origin, cookies::PASS, pass), go_back(&back)).into_response(),
        None => pages::render(&site, &caller, &back, Page::Passphrase { was_wrong: true }),
    })
}

/// Redirects to the page that a form names, if that is one of this site's.
fn go_back(back: &str) -> Redirect {
    // Browsers read `//host` and `/\host` as another site.
    let is_ours = back.starts_with('/') && !back.starts_with("//") && !back.contains('\\');
    Redirect::to(if is_ours && back.chars().all(|c| c.is_ascii_graphic()) { back } else { "/" })
}

/// Takes this browser off all its seats. Private links to them keep working.
pub async fn forget(State(site): Shared, Extension(caller): Extension<Caller>) -> impl IntoResponse {
    if let Some(key) = caller.key() {
        // What matters most is that the cookie goes, so nothing here may fail or take long.
        let rooms = site.rooms.clone();
        let forget = async move {
            // Clubs first, since a club puts its members back on their seats.
            rooms.forget_in_clubs(key).await;
            rooms.forget(key).await;
        };
        let _ = timeout(FORGET_PATIENCE, tokio::spawn(forget)).await;
    }
    let remove = |name| cookies::remove(&caller.origin, name);
    (remove(cookies::IDENTITY), remove(cookies::CHOICES), remove(cookies::PASS), Redirect::to("/"))
}
