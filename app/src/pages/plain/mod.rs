//! What only the server renders: the document, each page's head, and the pages that are plain HTML.

mod boards;
pub mod club;
mod context;
pub mod desktop;
mod document;
mod early_input;
mod game_list;
mod head;
mod import;
mod legal;
pub mod lobby;
mod new_game;
mod notifications;
mod opponents;
mod passphrase;
pub mod player;
mod problem;
mod regions;
mod rules;
mod sitemap;
mod stand_ins;
mod start;

pub use self::boards::{
    PlaysFor, analysis, course, drills, game, lesson, offline_game, puzzles, review, transfer, tutorial,
};
pub use self::context::{LegalPage, PageContext};
pub use self::document::document;
pub use self::import::{ImportForm, ImportStep, import};
pub use self::legal::legal;
pub use self::opponents::opponents;
pub use self::passphrase::passphrase;
pub use self::problem::problem;
pub use self::rules::rules;
pub use self::sitemap::{PUBLIC_PATHS, sitemap};
pub use self::start::{StartScreen, offline_start, start};
