//! Game records, out and in.

use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, Request, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use morris::record::{self, ImportError, Imported, Record};
use morris::wire::{Code, GameId, Opponent, Refusal};
use morris::{Rules, Side};
use morris_app::{ImportForm, ImportStep, Page};
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::caller::Caller;
use super::error::{Reply, read_body};
use super::{Shared, Site, api, forms, pages};
use crate::identity::Key;
use crate::room::{Played, Setup};

#[derive(Clone, Copy, Default, Deserialize)]
struct Reading {
    rules: Option<Rules>,
    game: Option<usize>,
}

pub async fn export(State(site): Shared, Path(id): Path<String>) -> Reply<impl IntoResponse> {
    let (id, record) = site.room(&id).await?.read(|room| (room.id(), room.record()));
    let file = format!("attachment; filename=\"morris-{}.pgn\"", &id.to_string()[..8]);
    let headers = [(CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()), (CONTENT_DISPOSITION, file)];
    Ok((headers, record.to_pgn()))
}

pub async fn import(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    uri: Uri,
    request: Request,
) -> Reply {
    let reading = serde_urlencoded::from_str(uri.query().unwrap_or_default());
    let reading = reading.map_err(|cause| Code::Invalid.because(cause))?;
    let Imported { record, rules_assumed, .. } =
        match read(&site, &caller, read_body(request).await?, reading).await? {
            Ok(imported) => imported,
            Err(error @ ImportError::TooLarge { .. }) => return Err(Code::TooLarge.because(error).into()),
            Err(cause) => {
                let refusal = json!({ "error": Code::Invalid, "message": cause.to_string(), "cause": cause });
                let status = StatusCode::UNPROCESSABLE_ENTITY;
                return Ok((status, Extension(Code::Invalid), Json(refusal)).into_response());
            }
        };
    let ((token, keys), rules) = (api::new_token(&caller), record.game.position().rules());
    let id = store(&site, &keys, record).await?;
    let answer = json!({ "id": id, "token": token.reveal(), "rules": rules, "rules_assumed": rules_assumed });
    Ok((StatusCode::CREATED, Json(answer)).into_response())
}

/// Leads to the game, or back to the form with a question or the cause.
pub async fn import_form(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    form: Multipart,
) -> Reply {
    let (bytes, reading, imported) = match read_form(form).await {
        Ok((bytes, reading)) => (bytes.clone(), reading, read(&site, &caller, bytes, reading).await?),
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            (Vec::new(), Reading::default(), Err(ImportError::TooLarge { limit: record::MAX_BYTES }))
        }
        Err(error) => return Err(Code::BadRequest.because(error).into()),
    };
    let step = match imported {
        Err(cause) => ImportStep::Refused(cause),
        Ok(Imported { record, rules_assumed: true, .. }) => ImportStep::ReadAsNine(record.game),
        Ok(Imported { record, .. }) => {
            let cookie = caller.cookie_or_new();
            let id = store(&site, &[cookie.key()], record).await?;
            return Ok(forms::enter(&site, &caller, &cookie, id, Opponent::Local).await?.into_response());
        }
    };
    let text = record::decode(&bytes).unwrap_or_default();
    let form = ImportForm { text, rules: reading.rules, game: reading.game, step: Some(step) };
    Ok(pages::render(&site, &caller, "/import", Page::Import(Box::new(form))).await)
}

/// The file if one was chosen, or else the pasted text.
async fn read_form(mut form: Multipart) -> Result<(Vec<u8>, Reading), MultipartError> {
    let (mut pasted, mut file, mut reading) = (Vec::new(), Vec::new(), Reading::default());
    while let Some(field) = form.next_field().await? {
        match field.name() {
            Some("text") => pasted = field.bytes().await?.into(),
            Some("file") => file = field.bytes().await?.into(),
            Some("rules") => reading.rules = field.text().await?.parse().ok(),
            Some("game") => reading.game = field.text().await?.parse().ok(),
            _ => {}
        }
    }
    // A number chosen in the last text means nothing in a new file.
    Ok(if file.is_empty() { (pasted, reading) } else { (file, Reading { game: None, ..reading }) })
}

/// A long record takes milliseconds, which the threads that relay moves cannot spare.
async fn read(
    site: &Site,
    caller: &Caller,
    bytes: impl AsRef<[u8]> + Send + 'static,
    Reading { rules, game }: Reading,
) -> Result<Result<Imported, ImportError>, Refusal> {
    site.limits.new_game(caller.client)?;
    let reading = tokio::task::spawn_blocking(move || record::import(bytes.as_ref(), rules, game));
    reading.await.map_err(|_| Code::Internal.into())
}

async fn store(site: &Site, keys: &[Key], record: Record) -> Result<GameId, Refusal> {
    let Record { game, names, ending, .. } = record;
    let setup = Setup::solo(game.positions()[0], Opponent::Local, Side::Light);
    let (id, played) = (GameId(Uuid::new_v4()), Played { game, ending });
    site.rooms.found(id, setup, |empty| empty.opening_with(keys, &played, &names)).await
}
