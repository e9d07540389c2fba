//! A game's plain HTML forms and links, which work before the wasm has arrived. Each answers with a redirect.

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use morris::engine::Strength;
use morris::play::{Choices, NewGame};
use morris::protocol::{Code, Command, FormId, OfferKind, Opponent, Refusal};
use morris_core::machine::Machine;
use morris_core::player::tidy_nickname;
use serde::Deserialize;

use super::api::Guest;
use super::creation::{FormGame, create_once};
use super::requests::admit;
use crate::http::caller::Caller;
use crate::http::error::{FormBody, Reply};
use crate::http::preferences::go_back;
use crate::http::site::Shared;
use crate::http::{Site, cookies};

#[derive(Deserialize)]
pub struct Again {
    opponent: Option<String>,
    strength: Option<Strength>,
    #[serde(rename = "game_id")]
    form_id: Option<FormId>,
}

#[derive(Deserialize)]
pub struct Hide {
    hidden: bool,
    /// The page of the archive that the form is on.
    back: String,
}

pub async fn create(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    FormBody(choices): FormBody<Choices>,
) -> Reply<impl IntoResponse> {
    let game = choices.new_game().ok_or(Code::Invalid)?;
    // The rules of a set-up position, or of the ladder, were not chosen on the start screen.
    let remembered =
        (choices.start.is_none() && !choices.ladder).then(|| cookies::remember(&caller.origin, &choices));
    Ok((remembered, begin(&site, &caller, &game, choices.form_id).await?))
}

/// Friends play again by a rematch, to which both must agree.
pub async fn play_again(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Again { opponent, strength, form_id }): FormBody<Again>,
) -> Reply {
    let opponent =
        Opponent::of_button(opponent.as_deref(), strength).filter(|&other| other != Opponent::Friend);
    let game = caller.visit(&site, &id).await?.room.state().setup().again(opponent.ok_or(Code::Invalid)?);
    begin(&site, &caller, &game, form_id).await
}

async fn begin(site: &Site, caller: &Caller, game: &NewGame, form: Option<FormId>) -> Reply {
    caller.may_start_game(site)?;
    let create = |FormGame { id, setup, host, link }| async move {
        site.runtime.host_game(id, setup, &host, link, &game.name).await
    };
    Ok(create_once(site, caller, form, |id| game.setup(id), create).await?.lead_to_game())
}

pub async fn join(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Guest { name }): FormBody<Guest>,
) -> Reply<impl IntoResponse> {
    let (room, (cookie, guest)) = (caller.visit(&site, &id).await?.room, caller.cookie_for_seat()?);
    match site.runtime.join(&room, &guest, None, Some(&tidy_nickname(&name))).await {
        // After a double click, or when somebody was quicker, the game's page says how things stand.
        Err(Refusal { error: Code::AlreadySeated | Code::NoOpenSeat, .. }) => {}
        joined => joined?,
    }
    Ok((cookies::identity(&caller.origin, &cookie), Redirect::to(&room.state().id().path())))
}

pub async fn hide(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    FormBody(Hide { hidden, back }): FormBody<Hide>,
) -> Reply<Redirect> {
    let id = id.parse().map_err(|_| Code::NotFound)?;
    caller.who.own().ok_or(Code::NoToken)?;
    site.store.set_hidden(&caller.who, id, hidden).await?;
    Ok(go_back(&format!("{back}#game-{id}")))
}

/// Offers a friend a rematch, or accepts theirs, and leads to the game.
pub async fn rematch(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Redirect> {
    let room = site.runtime.latest(&caller.visit(&site, &id).await?.room).await.state();
    let command = Command::Offer { version: room.version(), kind: OfferKind::Rematch };
    admit(&site, caller.address, caller.who.key(), room.id(), &command)?;
    match site.runtime.visit(room.id(), &caller.who).await?.command(caller.address, command, None).await {
        // The next game has begun already.
        Err(Refusal { error: Code::NotNow | Code::Stale, .. }) => {}
        offered => offered?,
    }
    Ok(Redirect::to(&format!("{}/latest", room.id().path())))
}

/// Leads from any game of a series to the one being played.
pub async fn latest_rematch(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Redirect> {
    let room = caller.visit(&site, &id).await?.room;
    Ok(Redirect::to(&site.runtime.latest(&room).await.state().id().path()))
}

/// Someone who has only a link to watch the game is not shown the way into its club.
pub async fn club(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Redirect> {
    let visit = caller.visit(&site, &id).await?;
    let club = visit.club().ok_or(Code::NotFound)?.state();
    let belongs = visit.belongs_to_club(&visit.room.state());
    Ok(Redirect::to(&if belongs { club.id().path() } else { "/club".to_owned() }))
}
