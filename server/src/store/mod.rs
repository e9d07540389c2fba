//! The database. All SQL is in this module.

mod database;
mod entry;
mod error;
mod games;
mod migrations;
mod writer;

pub use self::database::{Store, back_up};
pub use self::entry::Entry;
pub use self::error::StoreError;
