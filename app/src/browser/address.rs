//! The page's own address.

use leptos::prelude::{location, window};
use morris::protocol::GameId;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::document::tell_scripts;

const TOKEN_DIGITS: usize = 32;

/// The token after the `#` of a private link.
pub fn token() -> Option<String> {
    // Chat apps sometimes leave a full stop or a bracket on the end of a link.
    let token: String = location().hash().ok()?.chars().skip(1).take_while(char::is_ascii_hexdigit).collect();
    (token.len() == TOKEN_DIGITS).then_some(token)
}

/// The game whose page this is.
pub fn game() -> Option<GameId> {
    location().pathname().ok()?.strip_prefix("/game/")?.get(..32)?.parse().ok()
}

/// A parameter of the query, unless it is missing or empty.
pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&location().search().ok()?)
        .ok()?
        .get(name)
        .filter(|value| !value.is_empty())
}

/// A parameter after the `#`. Browsers send those to no server, so they can be of any length.
pub fn fragment_parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(location().hash().ok()?.strip_prefix('#')?).ok()?.get(name)
}

pub fn parsed<T: std::str::FromStr>(name: &str) -> Option<T> {
    parameter(name)?.parse().ok()
}

/// Changes the address without loading anything or adding to the history.
pub fn replace(address: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
    tell_scripts("morris:address");
}
