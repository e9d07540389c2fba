//! Gathering what the start screen, the lobby, a game's page, a lesson and the operator's pages show.

use std::sync::LazyLock;

use leptos::prelude::AnyView;
use morris::protocol::{Code, Refusal, Status};
use morris::study::course::{self, Exercises};
use morris_app::GamePage;
use morris_app::pages::desktop::{DesktopScreen, HostedClub};
use morris_app::pages::lobby::LobbyScreen;
use morris_app::pages::{self, ImportForm, LegalPage, StartScreen};
use morris_core::machine::Machine;
use morris_core::store::Log;
use morris_core::time::Time;

use super::request::PageRequest;
use crate::http::{assets, cookies};

pub async fn start(request: PageRequest) -> Result<AnyView, Refusal> {
    let PageRequest { site, caller, .. } = &request;
    let (runtime, store, who, now) = (&site.runtime, &site.store, &caller.who, Time::now());
    let clubs = runtime.clubs_of(store, who).await?;
    Ok(pages::start(StartScreen {
        choices: request.choices(),
        player: runtime.player_state(store, who).await?,
        ladder: store.ladder(who, now.wall).await?,
        games: runtime.games_of(store, who, &clubs).await?,
        friends: store.friends(who, now).await?,
        clubs: clubs
            .iter()
            .map(|club| club.state())
            .map(|club| (club.id(), club.settings.name.clone()))
            .collect(),
        is_shared: cookies::read(&request.headers, cookies::PLAYERS).is_some(),
        unbeatable: site.computer.unbeatable_in(),
        lobby: runtime.lobby().await.ok().map(|lobby| runtime.lobby_view(&lobby, who, None)),
        needs_passphrase: caller.lacks_pass,
    }))
}

pub async fn lobby(request: PageRequest) -> Result<AnyView, Refusal> {
    let PageRequest { site, caller, .. } = &request;
    let (runtime, who, lobby) = (&site.runtime, &caller.who, site.runtime.lobby().await?);
    if caller.lacks_pass {
        return Ok(pages::passphrase(false));
    }
    // A game that has just been called off opens its seek again by a job.
    runtime.finish_jobs().await;
    let found = runtime.found_room(who).await?;
    Ok(pages::lobby::page(LobbyScreen {
        view: runtime.lobby_view(&lobby, who, found.as_ref()),
        alias: who.alias(),
        choices: request.choices(),
        ladder: site.store.ladder(who, Time::now().wall).await?,
        push_key: site.push.as_ref().map(|push| push.public_key().to_owned()),
    }))
}

pub async fn game(request: PageRequest) -> Result<AnyView, Refusal> {
    let PageRequest { site, caller, .. } = &request;
    let visit = caller.visit(site, request.id()).await?;
    let (state, origin) = (visit.state().await, caller.public_origin(site));
    if state.status == Status::Expired {
        return Err(Code::Expired.into());
    }
    let is_invited = state.status == Status::Waiting && state.you.side.is_none();
    let plays_for_club = state.you.side.is_some() && visit.belongs_to_club(&visit.room.state());
    let club = visit.club().filter(|_| plays_for_club).map(|club| club.state()).map(|club| pages::PlaysFor {
        club: club.id(),
        is_running: club.own_game(&caller.who) == Some(state.id) && state.status == Status::Playing,
    });
    let page = GamePage {
        state,
        origin: origin.to_string(),
        on_loopback: origin.is_loopback(),
        only_watching: request.parameters().watch.is_some(),
        usual_name: if is_invited { usual_name(&request).await } else { String::new() },
        push_key: site.push.as_ref().map(|push| push.public_key().to_owned()),
    };
    Ok(pages::game(page, club))
}

/// Only the link with the desktop's key shows the clubs.
pub async fn desktop(request: PageRequest) -> Result<AnyView, Refusal> {
    let PageRequest { site, caller, .. } = &request;
    let desktop = caller.desktop(site).ok_or(Code::NotFound)?;
    let (key, mut clubs) = (request.parameters().key.filter(|key| *key == desktop.key), Vec::new());
    for id in if key.is_some() { site.store.newest_clubs().await? } else { Vec::new() } {
        let club = site.runtime.club(id).await.ok().map(|club| club.state());
        clubs.extend(club.map(|club| HostedClub {
            id,
            name: club.settings.name.clone(),
            is_own: club.is_organiser(&caller.who),
        }));
    }
    let network = *desktop.network.borrow();
    Ok(pages::desktop::page(DesktopScreen {
        network,
        addresses: desktop.addresses(),
        port: desktop.port,
        data: desktop.data.display().to_string(),
        key,
        clubs,
    }))
}

pub fn lesson(request: &PageRequest) -> AnyView {
    static EXERCISES: LazyLock<Exercises> = LazyLock::new(|| {
        assets::plain(course::FILE).and_then(|file| serde_json::from_slice(file).ok()).unwrap_or_default()
    });
    let named = request.parameters().id.and_then(|id| EXERCISES.get_key_value(&id));
    pages::lesson(named.map(|(id, exercises)| (id.as_str(), exercises.as_slice())))
}

pub fn import(request: &PageRequest) -> AnyView {
    if request.caller.lacks_pass { pages::passphrase(false) } else { pages::import(ImportForm::default()) }
}

pub async fn legal(request: PageRequest, wanted: LegalPage) -> Result<AnyView, Refusal> {
    let (_, html) =
        request.site.legal_pages.iter().find(|&&(page, _)| page == wanted).ok_or(Code::NotFound)?;
    Ok(pages::legal(wanted, html.clone()))
}

/// The player's name. Without one, the cookie of choices may have a name from when the start screen asked for that.
async fn usual_name(request: &PageRequest) -> String {
    let PageRequest { site, caller, .. } = request;
    let player = site.runtime.player_state(&site.store, &caller.who).await.unwrap_or_default();
    player.name.unwrap_or_else(|| request.choices().name)
}
