//! Following the lobby, from its own page and from whichever page the seeker spends the wait on.

use std::cell::Cell;

use leptos::prelude::location;
use morris_session::game::Sound;
use morris_session::venue::{Effect, Input};

use super::venue::{Venue, VenueDriver, add_place};
use crate::browser::document::{all, find};
use crate::browser::{preferences, sound, storage};

/// The tab's own storage has this while its player has a live seek, or a live game that waits for them.
const SEEKING: &str = "morris.seeking";

pub fn is_followed() -> bool {
    is_own_page() || (storage::get_in_tab(SEEKING).is_some() && find("[data-faces-stranger]").is_none())
}

pub fn follow() {
    if is_own_page() {
        note_seeking();
    } else {
        add_place("seek");
    }
    let was_asked = Cell::new(false);
    let driver = VenueDriver::new(Venue {
        api: "/api/lobby".into(),
        query: if is_own_page() { String::new() } else { "?elsewhere".into() },
        place: "#lobby, #seek".into(),
        visited_game: "morris.lobby-game".into(),
        shows_own_game: false,
        leads_to_games: Box::new(|| true),
        show: Box::new(move |driver, effect| show(driver, &effect, &was_asked)),
    });
    driver.dispatch(Input::Start(None));
}

fn is_own_page() -> bool {
    find("#lobby").is_some()
}

fn show(driver: &VenueDriver, effect: &Effect, was_asked: &Cell<bool>) {
    match *effect {
        Effect::Draw(_) => {
            let is_asked = find("#seek [role=alert]").is_some();
            if !was_asked.replace(is_asked) && is_asked && preferences::load().sound {
                sound::play(Sound::Notice);
            }
            if !note_seeking() && !is_own_page() {
                driver.pause();
            }
        }
        // Without a line, the page must not say that it is looking.
        Effect::ShowOffline(is_offline) => {
            all("#lobby, #seek").iter().for_each(|status| status.set_hidden(is_offline));
            find("#lobby-offline").inspect(|notice| notice.set_hidden(!is_offline));
        }
        Effect::Gone => {
            storage::set_in_tab(SEEKING, None);
            find("#lobby").map(|_| location().assign("/"));
        }
        _ => {}
    }
}

fn note_seeking() -> bool {
    let is_seeking = find("[data-seeking]").is_some();
    storage::set_in_tab(SEEKING, is_seeking.then_some(""));
    is_seeking
}
