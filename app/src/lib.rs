//! The pages of Morris. The server renders them all; those with a board to play on are then hydrated.
//!
//! Components return `AnyView`, which keeps their types, and so the build, small.

mod board;
mod browser;
mod choices;
mod controls;
mod device;
mod game;
mod icon;
mod interactive;
mod language;
mod link_box;
mod listed_game;
mod move_list;
#[cfg(feature = "ssr")]
mod pages;
mod puzzles;
mod study;
mod tutorial;
mod words;

pub use choices::Choices;
pub use game::GamePage;
pub use language::Language;
pub use listed_game::ListedGame;
#[cfg(feature = "ssr")]
pub use pages::{ImportForm, ImportStep, Page, Surroundings, document, service_worker};
