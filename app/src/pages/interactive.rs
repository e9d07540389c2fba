//! The part of a page that the wasm takes over.
//!
//! There are two wasm modules, so that a game does not wait for the code of the pages for study. The server
//! writes one of these two types into the page as JSON, so that the browser's first render equals its own.

use leptos::prelude::*;
use morris::protocol::GameId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::game::GameScreen;
use super::offline_game::OfflineGame;
use super::puzzles::Puzzles;
use super::saved_games::SavedGames;
use super::study::StudyBoard;
use super::transfer::Transfer;
use super::tutorial::Tutorial;
use crate::session::GamePage;
use crate::ui::controls::in_browser;

pub trait Interactive: Serialize + DeserializeOwned + 'static {
    /// The name of the wasm module that has it; see `app/modules`.
    const MODULE: &str;

    fn view(self) -> AnyView;
}

#[derive(Serialize, Deserialize)]
pub enum Playing {
    Game(Box<GamePage>),
    OfflineGame,
    SavedGames { offline: bool },
}

#[derive(Serialize, Deserialize)]
pub enum Studying {
    Tutorial { back_to: Option<GameId> },
    Transfer,
    Puzzles,
    Analysis,
    Review,
}

impl Interactive for Playing {
    const MODULE: &str = "play";

    fn view(self) -> AnyView {
        match self {
            Playing::Game(page) => view! { <GameScreen page=*page /> }.into_any(),
            Playing::OfflineGame => in_browser(|| view! { <OfflineGame /> }.into_any()),
            Playing::SavedGames { offline } => {
                in_browser(move || view! { <SavedGames offline /> }.into_any())
            }
        }
    }
}

impl Interactive for Studying {
    const MODULE: &str = "study";

    fn view(self) -> AnyView {
        match self {
            Studying::Tutorial { back_to } => view! { <Tutorial back_to /> }.into_any(),
            Studying::Transfer => in_browser(|| view! { <Transfer /> }.into_any()),
            Studying::Puzzles => in_browser(|| view! { <Puzzles /> }.into_any()),
            Studying::Analysis => in_browser(|| view! { <StudyBoard reviews=false /> }.into_any()),
            Studying::Review => in_browser(|| view! { <StudyBoard reviews=true /> }.into_any()),
        }
    }
}

/// `texts` are the Fluent files of the page's language.
#[cfg(feature = "hydrate")]
pub fn hydrate<Page: Interactive>(texts: String) {
    use wasm_bindgen::JsCast;

    console_error_panic_hook::set_once();
    crate::language::PAGE_SOURCE.get_or_init(|| texts);
    // A game screen uploads its own game, and the list of saved games uploads them all.
    if document().get_element_by_id("saved-games").is_none() {
        let is_elsewhere = |id| Some(id) != crate::browser::address::game();
        wasm_bindgen_futures::spawn_local(async move {
            _ = crate::browser::uploads::send_all(is_elsewhere).await
        });
    }
    if let Ok(Some(root)) = document().query_selector("[data-interactive]") {
        let json = root.get_attribute("data-interactive").unwrap_or_default();
        let page: Page = serde_json::from_str(&json).expect("the server wrote the page's data");
        leptos::mount::hydrate_from(root.clone().unchecked_into(), move || page.view()).forget();
        _ = root.remove_attribute("data-loading");
    }
}
