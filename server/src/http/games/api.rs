//! A game's JSON routes.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use morris::play::NewGame;
use morris::protocol::{Code, Command, GameId, GameState, GameText, Hint, MessageId, Upload};
use morris::study::Proved;
use serde::Deserialize;
use serde_json::{Value, json};

use morris_core::machine::{Machine, Numbering};
use morris_core::player::{Identity, random_bytes};

use super::requests::admit;
use crate::http::budget::Cost;
use crate::http::caller::Caller;
use crate::http::cookies;
use crate::http::error::{JsonBody, Reply};
use crate::http::site::Shared;

#[derive(Deserialize)]
pub struct Guest {
    #[serde(default)]
    pub name: String,
}

/// A page numbers a command that it could not send on the game's socket, as it would have there.
#[derive(Deserialize)]
pub struct NumberedCommand {
    #[serde(flatten)]
    command: Command,
    ack: Option<MessageId>,
    after: Option<MessageId>,
}

impl From<Command> for JsonBody<NumberedCommand> {
    fn from(command: Command) -> Self {
        JsonBody(NumberedCommand { command, ack: None, after: None })
    }
}

#[derive(Deserialize)]
pub struct AtVersion {
    version: u64,
}

#[derive(Deserialize)]
pub struct MoveAtVersion {
    version: u64,
    #[serde(rename = "move")]
    text: String,
}

#[derive(Deserialize)]
pub struct Positions {
    game: GameText,
    /// How many plies to skip.
    #[serde(default)]
    from: usize,
    /// For the site's own pages: adds distances, and gives `null` for a position that there was no time for.
    #[serde(default)]
    detailed: bool,
}

pub async fn create(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    JsonBody(game): JsonBody<NewGame>,
) -> Reply<(StatusCode, Json<Value>)> {
    let ((token, host), id) = (caller.new_token(), GameId::from_random(random_bytes()));
    let setup = game.setup(id)?;
    caller.may_start_game(&site)?;
    let side = setup.host;
    site.runtime.host_game(id, setup, &host, Some(token.key().into()), &game.name).await?;
    Ok((StatusCode::CREATED, Json(json!({ "id": id, "side": side, "token": token.reveal() }))))
}

pub async fn join(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    JsonBody(Guest { name }): JsonBody<Guest>,
) -> Reply<Json<Value>> {
    let (room, (token, guest)) = (caller.visit(&site, &id).await?.room, caller.new_token());
    site.runtime
        .join(&room, &guest, Some(token.key().into()), Some(name.as_str()).filter(|name| !name.is_empty()))
        .await?;
    Ok(Json(json!({ "side": !room.state().setup().host, "token": token.reveal() })))
}

pub async fn state(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Json<GameState>> {
    let visit = caller.visit(&site, &id).await?;
    visit.arrive().await;
    Ok(Json(visit.state().await))
}

pub async fn command(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    JsonBody(NumberedCommand { command, ack, after }): JsonBody<NumberedCommand>,
) -> Reply<Json<GameState>> {
    let visit = caller.visit(&site, &id).await?;
    let numbering = ack.map(|id| Numbering { id, after });
    if !visit.has_carried_out(numbering) {
        admit(&site, caller.address, caller.who.key(), visit.room.state().id(), &command)?;
    }
    visit.command(caller.address, command, numbering).await?;
    Ok(Json(visit.state().await))
}

pub async fn play(
    site: Shared,
    caller: Extension<Caller>,
    id: Path<String>,
    JsonBody(MoveAtVersion { version, text }): JsonBody<MoveAtVersion>,
) -> Reply<Json<GameState>> {
    command(site, caller, id, Command::Move { version, text }.into()).await
}

pub async fn undo(
    site: Shared,
    caller: Extension<Caller>,
    id: Path<String>,
    JsonBody(AtVersion { version }): JsonBody<AtVersion>,
) -> Reply<Json<GameState>> {
    command(site, caller, id, Command::Undo { version }.into()).await
}

pub async fn hint(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    JsonBody(AtVersion { version }): JsonBody<AtVersion>,
) -> Reply<Json<Hint>> {
    let room = caller.visit(&site, &id).await?.room;
    Ok(Json(site.runtime.hint(&room, &caller.who, caller.address, version).await?))
}

/// What the tables prove of each move, in each position of any game.
pub async fn verdicts(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    JsonBody(Positions { game, from, detailed }): JsonBody<Positions>,
) -> Reply<Json<Vec<Option<Vec<Proved>>>>> {
    let mut proved = site.computer.prove(caller.address, game.replay()?, from).await?;
    for moves in proved.iter_mut().filter(|_| !detailed) {
        moves.get_or_insert_default().iter_mut().for_each(|proved| proved.distance = None);
    }
    Ok(Json(proved))
}

/// Stores a game that was played offline. The state's id says where it went.
pub async fn upload(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    JsonBody(upload): JsonBody<Upload>,
) -> Reply<impl IntoResponse> {
    site.limits.new_game(caller.address)?;
    let cookie = caller.token.is_none().then(|| caller.cookie_or_new());
    let who = cookie.as_ref().map_or(&caller.who, |(_, browser)| browser);
    site.budget.spend(caller.address, Cost::Change(upload.game.moves.len()))?;
    let may_create =
        || caller.knows_passphrase(&site).and_then(|()| site.budget.spend(caller.address, Cost::Games(1)));
    let visit = site.runtime.upload(who, upload, may_create).await?;
    let identity = cookie.map(|(cookie, _)| cookies::identity(&caller.origin, &cookie));
    Ok((identity, Json(visit.state().await)))
}

/// Another token for the caller's seat, here and in the rematches since, as a private link has it.
pub async fn token(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    let room = caller.visit(&site, &id).await?.room;
    let token = caller.secret().ok_or(Code::NoToken)?.token_for(room.state().id().0);
    site.budget.spend(caller.address, Cost::Change(0))?;
    site.runtime.share(&room, &caller.who, &Identity::of(token.key())).await?;
    Ok(Json(json!({ "token": token.reveal() })))
}

/// Adds a token's seat to the browser that opened its link, here and in the rematches since.
pub async fn adopt(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<impl IntoResponse> {
    let (cookie, browser) = caller.cookie_or_new();
    let mut visit = caller.visit(&site, &id).await?;
    visit.who = browser.clone();
    caller.token.as_ref().ok_or(Code::NoToken)?;
    site.budget.spend(caller.address, Cost::Change(0))?;
    site.runtime.share(&visit.room, &caller.who, &browser).await?;
    Ok((cookies::identity(&caller.origin, &cookie), Json(visit.state().await)))
}
