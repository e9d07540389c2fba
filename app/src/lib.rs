//! The pages of Morris. The server renders them all, and the wasm hydrates their islands: the parts with a board to
//! play on. `morris_session` decides what those do.
//!
//! Imports run down this list: `pages`, `upkeep`, `ui`, `browser`, `board`, `language`.
//! Components return `AnyView`, which keeps their types small and so the build quick.

mod board;
mod browser;
mod language;
pub mod pages;
mod ui;
pub mod upkeep;

#[cfg(feature = "ssr")]
pub use language::{Language, NamedInAddress};
pub use morris_session::game::GamePage;

/// Prepares the wasm. `loader.js` calls this first, with the texts in the page's language, and then hydrates
/// each island.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn prepare(texts: String) {
    console_error_panic_hook::set_once();
    language::load(texts);
    leptos::mount::hydrate_islands();
    upkeep::begin();
}
