//! The part of a page that the wasm takes over.

use leptos::prelude::*;
use morris::protocol::GameId;
use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::game::GameScreen;
use super::offline_game::OfflineGame;
use super::puzzles::Puzzles;
use super::review::Review;
use super::saved_games::SavedGames;
use super::tutorial::Tutorial;
use crate::session::GamePage;
use crate::ui::controls::in_browser;

/// The server writes this into the page as JSON, so that the browser's first render equals the server's.
#[derive(Clone, Serialize, Deserialize)]
pub enum Interactive {
    Game(Box<GamePage>),
    Tutorial { back_to: Option<GameId> },
    Puzzles,
    Analysis,
    Review,
    OfflineGame,
    SavedGames { offline: bool },
}

impl Interactive {
    pub fn view(self) -> AnyView {
        match self {
            Interactive::Game(page) => view! { <GameScreen page=*page /> }.into_any(),
            Interactive::Tutorial { back_to } => view! { <Tutorial back_to /> }.into_any(),
            Interactive::Puzzles => in_browser(|| view! { <Puzzles /> }.into_any()),
            Interactive::Analysis => in_browser(|| view! { <Analysis /> }.into_any()),
            Interactive::Review => in_browser(|| view! { <Review /> }.into_any()),
            Interactive::OfflineGame => in_browser(|| view! { <OfflineGame /> }.into_any()),
            Interactive::SavedGames { offline } => {
                in_browser(move || view! { <SavedGames offline /> }.into_any())
            }
        }
    }
}

/// `texts` is the Fluent file of the page's language.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(texts: String) {
    use wasm_bindgen::JsCast;

    console_error_panic_hook::set_once();
    crate::language::PAGE_SOURCE.get_or_init(|| texts);
    let root = document()
        .query_selector("[data-interactive]")
        .ok()
        .flatten()
        .expect("only such pages load the wasm");
    let json = root.get_attribute("data-interactive").unwrap_or_default();
    let interactive: Interactive = serde_json::from_str(&json).expect("the server wrote the page's data");
    leptos::mount::hydrate_from(root.unchecked_into(), move || interactive.view()).forget();
}
