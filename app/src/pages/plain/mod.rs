//! The document around every page, and the pages that are plain HTML.

mod club;
mod document;
mod game_list;
mod head;
mod import;
mod legal;
mod new_game;
mod opponents;
mod page;
mod passphrase;
mod problem;
mod rules;
mod start;

pub use self::club::{ClubEntrance, ClubPage, ClubView, PROJECTED_BOARDS, render_live_part};
pub use self::document::{render, service_worker};
pub use self::import::{ImportForm, ImportStep};
pub use self::legal::LegalPage;
pub use self::page::{Page, PageContext};
