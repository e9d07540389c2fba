//! A club's pages, and the addresses that lead to them.

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect};
use morris::club::{ClubRefusal, JoinCode};
use morris::play::Choices;
use morris::protocol::Code;
use morris_app::{ClubEntrance, ClubPage, ClubView, PROJECTED_BOARDS, Page};
use serde::{Deserialize, Serialize};

use crate::http::Site;
use crate::http::caller::Caller;
use crate::http::error::Reply;
use crate::http::pages::{remembered, render};
use crate::http::site::Shared;
use crate::live::ClubHandle;

/// What the address of a club's page may ask for.
#[derive(Default, Serialize, Deserialize)]
pub struct Parameters {
    /// Its number, or 0 for open play.
    pub tournament: Option<usize>,
    pub refused: Option<ClubRefusal>,
    pub code: Option<String>,
}

/// The pages that a socket keeps up to date.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LivePage {
    Home,
    Projector,
}

impl Parameters {
    /// A mangled query counts as none, so that the page still opens.
    fn of(uri: &Uri) -> Parameters {
        Query::try_from_uri(uri).unwrap_or_default().0
    }
}

pub async fn entrance(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    uri: Uri,
) -> Reply {
    enter(&site, &caller, &headers, Parameters::of(&uri).code).await
}

pub async fn by_code(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    Path(code): Path<String>,
) -> Reply {
    enter(&site, &caller, &headers, Some(code)).await
}

/// Leads to the club with the code that was typed, or else shows the entrance.
async fn enter(site: &Site, caller: &Caller, headers: &HeaderMap, typed: Option<String>) -> Reply {
    if let Some(code) = typed.as_deref().and_then(JoinCode::read) {
        site.limits.knock(caller.client)?;
        if let Some(id) = site.rooms.store().club_with_code(&code).await? {
            return Ok(Redirect::to(&id.path()).into_response());
        }
    }
    let clubs = match caller.key() {
        Some(key) => site.rooms.clubs_of(key).await?.iter().map(|club| club.view(Some(key))).collect(),
        None => Vec::new(),
    };
    let choices = Choices { name: String::new(), clock: 0, ..remembered(headers) };
    let entrance = ClubEntrance { clubs, choices, wrong_code: typed, needs_passphrase: caller.lacks_pass };
    Ok(render(site, caller, "/club", Page::ClubEntrance(Box::new(entrance))))
}

/// Someone who has only a link to watch the game is not shown the way into its club.
pub async fn of_game(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Reply<Redirect> {
    let (game, is_seated) =
        site.room(&id).await?.read(|room| (room.id(), room.holder(caller.key()).is_some()));
    let id = site.rooms.store().club_of_game(game).await?.ok_or(Code::NotFound)?;
    let is_known = is_seated || site.rooms.club(id).await?.read(|club| club.knows(caller.key()));
    Ok(Redirect::to(&if is_known { id.path() } else { "/club".to_owned() }))
}

pub async fn home(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    uri: Uri,
) -> Reply {
    let page = live_page(&site, &caller, &site.club(&id).await?, LivePage::Home);
    show(&site, &caller, &uri, page)
}

pub async fn projector(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    uri: Uri,
) -> Reply {
    let page = live_page(&site, &caller, &site.club(&id).await?, LivePage::Projector);
    show(&site, &caller, &uri, page)
}

pub async fn results(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    uri: Uri,
) -> Reply {
    let club = site.club(&id).await?;
    let results = club.read(|club| club.results(Parameters::of(&uri).tournament)).ok_or(Code::NotFound)?;
    let page =
        ClubPage { view: ClubView::Results(results), ..live_page(&site, &caller, &club, LivePage::Home) };
    show(&site, &caller, &uri, page)
}

pub fn live_page(site: &Site, caller: &Caller, club: &ClubHandle, page: LivePage) -> ClubPage {
    let (state, origin) = (club.view(caller.key()), caller.public_origin(site));
    let view = match page {
        LivePage::Home => {
            let token = caller.cookie.as_ref().map(|cookie| cookie.token_for(state.id.0));
            let token = token.filter(|token| {
                state.you.organiser && club.read(|club| club.is_organiser(Some(token.key())))
            });
            ClubView::Home { private_token: token.map(|token| token.reveal().to_owned()) }
        }
        LivePage::Projector => {
            let running = state.results.games.iter().filter(|game| game.pairing.outcome.is_none());
            let boards = running.filter_map(|game| Some((game.clone(), club.board(game.pairing.game?)?)));
            ClubView::Projector(boards.take(PROJECTED_BOARDS).collect())
        }
    };
    ClubPage { state, view, origin: origin.to_string(), on_loopback: origin.is_loopback(), refused: None }
}

fn show(site: &Site, caller: &Caller, uri: &Uri, page: ClubPage) -> Reply {
    let page = ClubPage { refused: Parameters::of(uri).refused, ..page };
    Ok(render(site, caller, &uri.to_string(), Page::Club(Box::new(page))))
}
