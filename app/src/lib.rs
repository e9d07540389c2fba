//! The pages of Morris. The server renders them all; the game and the tutorial are then hydrated.
//!
//! Components return `AnyView`, which keeps their types, and so the build, small.

mod board;
mod browser;
mod game;
mod icon;
mod interactive;
mod language;
#[cfg(feature = "ssr")]
mod pages;
mod tutorial;
mod words;

pub use game::GamePage;
pub use language::Language;
#[cfg(feature = "ssr")]
pub use pages::{Choices, ListedGame, Page, Surroundings, document};
