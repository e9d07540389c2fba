//! The database. All SQL is in this module.

mod backup;
mod check;
mod club_log;
mod clubs;
mod database;
mod entry;
mod erase;
mod error;
mod folder;
mod games;
mod inspect;
mod log;
mod migrations;
mod notifications;
mod search;
mod studies;
mod transfers;
mod writer;

pub use self::backup::{back_up, restore};
pub use self::check::check;
pub use self::club_log::ClubEntry;
pub use self::database::Store;
pub use self::entry::Entry;
pub use self::erase::Tombstone;
pub use self::error::StoreError;
pub use self::folder::{existing_database, lock_folder};
pub use self::notifications::{Delivery, Queued};
pub use self::search::{Found, search};
