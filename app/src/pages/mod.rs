//! One file or folder for each address. The pages in `plain` are only ever rendered on the server, and need no wasm.

mod game;
mod interactive;
mod offline_game;
#[cfg(feature = "ssr")]
mod plain;
mod puzzles;
mod saved_games;
mod study;
mod transfer;
mod tutorial;

#[cfg(feature = "ssr")]
pub use self::game::describe_notification;
#[cfg(feature = "hydrate")]
pub use self::interactive::{Interactive, Playing, Studying, hydrate};
#[cfg(feature = "ssr")]
pub use self::plain::{
    ClubEntrance, ClubPage, ClubView, ImportForm, ImportStep, LegalPage, PROJECTED_BOARDS, Page, PageContext,
    render, render_live_part, service_worker,
};
