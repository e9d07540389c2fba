//! The pages, rendered on the server. None of them changes anything.

use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use leptos::nonce::use_nonce;
use leptos::prelude::use_context;
use leptos_axum::{ResponseOptions, render_app_async_with_context};
use morris::wire::{Code, Status};
use morris_app::{Choices, GamePage, Page, Surroundings};

use super::caller::Caller;
use super::error::Reply;
use super::{Origin, Shared, Site, assets, cookies};
use crate::time::now;

pub async fn start(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    uri: Uri,
) -> Reply {
    let games = match caller.key() {
        Some(key) => site.rooms.store.list(key, now()).await?,
        None => Vec::new(),
    };
    let (just_hidden, unbeatable) = (parameter(uri.query(), "hidden"), site.rooms.computer.unbeatable_in());
    let page = Page::Start { choices: remembered(&headers), games, just_hidden, unbeatable };
    Ok(render(&site, &caller, "/", page).await)
}

pub async fn game(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
    uri: Uri,
) -> Reply {
    let state = site.room(&id).await?.view(caller.key());
    if state.status == Status::Expired {
        return Err(Code::Expired.into());
    }
    let origin = site.public_url.as_ref().unwrap_or(&caller.origin);
    let page = Page::Game(Box::new(GamePage {
        state,
        origin: origin.to_string(),
        on_loopback: origin.is_loopback(),
        only_watching: parameter::<String>(uri.query(), "watch").is_some(),
        usual_name: remembered(&headers).name,
    }));
    Ok(render(&site, &caller, &uri.to_string(), page).await)
}

/// Leads from any game of a series to the one being played.
pub async fn latest_rematch(State(site): Shared, Path(id): Path<String>) -> Reply<Redirect> {
    let room = site.room(&id).await?;
    let latest = site.rooms.rematches(&room).await.pop().unwrap_or(room);
    Ok(Redirect::to(&latest.read(|room| room.id().path())))
}

pub async fn rules(State(site): Shared, Extension(caller): Extension<Caller>, uri: Uri) -> Response {
    render(&site, &caller, &uri.to_string(), Page::Rules { back_to: parameter(uri.query(), "game") }).await
}

pub async fn tutorial(State(site): Shared, Extension(caller): Extension<Caller>, uri: Uri) -> Response {
    render(&site, &caller, &uri.to_string(), Page::Tutorial { back_to: parameter(uri.query(), "game") }).await
}

/// Handlers for the pages that are the same for everyone.
macro_rules! plain_pages {
    ($($handler:ident => $page:expr,)*) => {$(
        pub async fn $handler(State(site): Shared, Extension(caller): Extension<Caller>, uri: Uri) -> Response {
            render(&site, &caller, &uri.to_string(), $page).await
        }
    )*};
}

plain_pages! {
    puzzles => Page::Puzzles,
    analysis => Page::Analysis,
    review => Page::Review,
    import => Page::Import(Box::default()),
    offline_start => Page::OfflineStart,
    offline_game => Page::OfflineGame,
}

pub async fn problem(site: &Site, caller: &Caller, code: Code) -> Response {
    render(site, caller, "/", Page::Problem(code)).await
}

fn remembered(headers: &HeaderMap) -> Choices {
    let form = cookies::read(headers, cookies::CHOICES);
    form.and_then(|form| serde_urlencoded::from_str(&form).ok()).unwrap_or_else(Choices::first_visit)
}

fn parameter<T: std::str::FromStr>(query: Option<&str>, name: &str) -> Option<T> {
    url::form_urlencoded::parse(query?.as_bytes()).find(|(key, _)| key == name)?.1.parse().ok()
}

pub async fn render(site: &Site, caller: &Caller, address: &str, page: Page) -> Response {
    // A problem may be a foreign site's request, which comes without the cookie and must not replace it.
    let identity = (!matches!(page, Page::Problem(_))).then(|| caller.cookie_or_new());
    let surroundings = Surroundings {
        language: caller.language,
        origin: site.public_url.as_ref().unwrap_or(&caller.origin).to_string(),
        address: address.to_owned(),
        assets: assets::FOLDER,
    };
    let origin = caller.origin.clone();
    let document = move || morris_app::document(surroundings.clone(), page.clone());
    let html = render_app_async_with_context(move || set_policy(&origin), document)(Request::default()).await;
    // Given before any seat is, so that a double click on Join arrives twice as the same browser.
    (identity.map(|secret| cookies::set(caller, cookies::IDENTITY, secret.reveal())), html).into_response()
}

fn set_policy(origin: &Origin) {
    let nonce = use_nonce().map(|nonce| nonce.to_string()).unwrap_or_default();
    // Older Safari does not count a socket as 'self'. A policy cannot name an IPv6 address.
    let scheme = if origin.is_secure() { "wss" } else { "ws" };
    let socket = Some(origin.authority())
        .filter(|host| !host.contains(['[', '_']))
        .map(|host| format!("{scheme}://{host}"));
    let policy = format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
         font-src 'self'; worker-src 'self'; manifest-src 'self'; connect-src 'self' {}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        socket.unwrap_or_default()
    );
    if let (Some(response), Ok(policy)) = (use_context::<ResponseOptions>(), HeaderValue::try_from(policy)) {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
}
