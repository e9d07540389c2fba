//! The page's own address.

use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// A parameter of the query, unless it is missing or empty.
pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&location().search().ok()?)
        .ok()?
        .get(name)
        .filter(|value| !value.is_empty())
}

pub fn parsed<T: std::str::FromStr>(name: &str) -> Option<T> {
    parameter(name)?.parse().ok()
}

/// Changes the address without loading anything or adding to the history.
pub fn replace(address: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
    // The language switch leads back to the address that the page was rendered for.
    if let Ok(Some(back)) = leptos::prelude::document().query_selector(".languages [name=back]") {
        let _ = back.set_attribute("value", address.split('#').next().unwrap_or_default());
    }
}
