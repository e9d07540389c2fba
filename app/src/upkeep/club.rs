//! Following a player's clubs, from their own pages and from any other.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::{document, location, window_event_listener};
use morris::protocol::ClubId;
use morris_session::venue::{Effect, Input};

use super::venue::{Venue, VenueDriver, add_place};
use crate::browser::document::{all, find};
use crate::browser::{address, storage};
use crate::language::t;

/// The tab's own storage names the club that it was last in. That club takes the tab to a board from any page, so
/// that no round is missed.
const ATTENDED_CLUB: &str = "morris.club";
const REFUSAL_MILLIS: u32 = 12_000;

// These cannot leave the browser's thread.
thread_local! {
    static DRIVERS: RefCell<Vec<&'static VenueDriver>> = const { RefCell::new(Vec::new()) };
    static REFUSAL_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn is_any_followed() -> bool {
    find("#club, [data-follows], [data-plays-for]").is_some()
}

/// Follows the club whose page or game this is, and the player's others.
pub fn follow_all() {
    let named = |attribute: &str| -> Vec<ClubId> {
        all(&format!("[{attribute}]"))
            .iter()
            .filter_map(|part| part.get_attribute(attribute)?.parse().ok())
            .collect()
    };
    named("data-plays-for").into_iter().for_each(attend);
    let shown = named("data-club").pop();
    shown.into_iter().for_each(|id| follow(id, true));
    // A projector shows nothing of another club.
    if find(".projector-page").is_none() {
        let others: BTreeSet<_> = named("data-follows").into_iter().chain(named("data-plays-for")).collect();
        others.into_iter().filter(|&id| Some(id) != shown).for_each(|id| follow(id, false));
    }
}

fn follow(id: ClubId, is_own_page: bool) {
    let place = if is_own_page { "club".to_owned() } else { format!("from-{id}") };
    add_place(&place);
    if is_own_page {
        attend_if_member(id);
    }
    // A browser that is reopened begins at one of the pages that list clubs. Any other page only says that a game is on.
    let leads_to_games = Box::new(move || is_own_page || attended() == Some(id) || find("#clubs").is_some());
    let driver = VenueDriver::new(Venue {
        api: format!("/api/clubs/{id}"),
        query: query(is_own_page),
        place: format!("#{place}"),
        visited_game: format!("morris.club-game.{id}"),
        shows_own_game: find(&format!("[data-plays-for='{id}'][data-is-running]")).is_some(),
        leads_to_games,
        show: Box::new(move |driver, effect| {
            if is_own_page { show_on_own_page(id, effect) } else { show_elsewhere(id, driver, effect) }
        }),
    });
    DRIVERS.with_borrow_mut(|drivers| drivers.push(driver));
    let token = move || address::token().filter(|_| is_own_page);
    driver.dispatch(Input::Start(token()));
    window_event_listener(ev::hashchange, move |_| {
        _ = token().map(|token| driver.dispatch(Input::Start(Some(token))))
    });
}

pub fn pause() {
    DRIVERS.with_borrow(Vec::clone).into_iter().for_each(VenueDriver::pause);
}

/// Has the page brought up to date at once.
pub fn note_change() {
    DRIVERS.with_borrow(Vec::clone).into_iter().for_each(|driver| driver.dispatch(Input::Changed));
}

/// Says for a while why something was not done or, with `None`, takes that down.
pub fn show_refusal(text: Option<String>) {
    add_place("club-refusal");
    let Some(place) = find("#club-refusal") else { return };
    let _ = place.set_attribute("role", "alert");
    place.set_text_content(None);
    if let Some((text, Ok(line))) = text.map(|text| (text, document().create_element("p"))) {
        line.set_class_name("caution");
        line.set_text_content(Some(&text));
        let _ = place.append_child(&line);
    }
    REFUSAL_TIMER.set(Some(Timeout::new(REFUSAL_MILLIS, move || place.set_text_content(None))));
}

fn query(is_own_page: bool) -> String {
    match find("#club").and_then(|page| page.get_attribute("data-kind")).filter(|_| is_own_page) {
        Some(kind) => {
            format!("?page={kind}{}", location().search().unwrap_or_default().replacen('?', "&", 1))
        }
        None => address::game().map_or(String::new(), |game| format!("?game={game}")),
    }
}

fn show_on_own_page(id: ClubId, effect: Effect) {
    match effect {
        Effect::LeaveLink { has_place } => {
            // The address must not stay private, since people copy it to invite others.
            address::replace(&location().pathname().unwrap_or_default());
            if has_place { drop(location().reload()) } else { show_refusal(Some(t!(LinkOutdated))) }
        }
        Effect::Draw(_) => attend_if_member(id),
        Effect::ShowOffline(is_offline) => {
            _ = find("#club-offline").map(|banner| banner.set_hidden(!is_offline))
        }
        Effect::Gone => _ = location().reload(),
        _ => {}
    }
}

fn show_elsewhere(id: ClubId, driver: &VenueDriver, effect: Effect) {
    match effect {
        // Without a line, a question may have lapsed.
        Effect::ShowOffline(is_offline) => {
            _ = find(&format!("#from-{id}")).map(|news| news.set_hidden(is_offline))
        }
        Effect::GoToVenue if find("dialog[open]").is_none() => _ = location().assign(&id.path()),
        _ => {}
    }
    if find(&format!("#news-{id}[data-is-outsider]")).is_some() {
        driver.pause();
    }
}

fn attend_if_member(id: ClubId) {
    find("#club [data-is-member]").inspect(|_| attend(id));
}

/// Has this club take the tab to its boards from now on.
pub fn attend(id: ClubId) {
    storage::set_in_tab(ATTENDED_CLUB, Some(&id.to_string()));
}

fn attended() -> Option<ClubId> {
    storage::get_in_tab(ATTENDED_CLUB)?.parse().ok()
}
