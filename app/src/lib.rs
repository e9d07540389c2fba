//! The pages of Morris. The server renders them all; those with a board to play on are then hydrated.
//!
//! Imports run down this list: `pages`, `ui`, `browser`, `session`, `board`, `language`.
//! Components return `AnyView`, which keeps their types small and so the build quick.

mod board;
mod browser;
mod language;
mod pages;
pub mod session;
mod ui;

pub use board::Intent;
pub use language::Language;
#[cfg(feature = "ssr")]
pub use pages::{
    ClubEntrance, ClubPage, ClubView, ImportForm, ImportStep, LegalPage, PROJECTED_BOARDS, Page, PageContext,
    describe_notification, render, render_live_part, service_worker,
};
#[cfg(feature = "hydrate")]
pub use pages::{Interactive, Playing, Studying, hydrate};
pub use session::GamePage;
