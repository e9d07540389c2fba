//! Opening a game's socket. [`GameConversation`] is what is said on it.

use axum::Extension;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, RawQuery, State};
use morris::protocol::{Code, Command};
use morris_core::connection::GameConversation;
use morris_core::machine::Machine;

use super::requests::admit;
use crate::http::caller::Caller;
use crate::http::error::Reply;
use crate::http::site::Shared;
use crate::http::socket::accept;

/// A page that cannot be seen adds `?hidden`, so that it never counts as looking.
pub async fn open(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let visit = caller.visit(&site, &id).await?;
    let upgrade = upgrade.map_err(|rejection| Code::BadRequest.because(rejection))?;
    visit.arrive().await;
    let (game, address, is_looking) =
        (visit.room.state().id(), caller.address, query.as_deref() != Some("hidden"));
    let (own_site, device) = (site.clone(), caller.who.key());
    let admit = Box::new(move |command: &Command| admit(&own_site, address, device, game, command));
    Ok(accept(&site, &caller, upgrade, move || GameConversation::new(visit, address, is_looking, admit))?)
}
