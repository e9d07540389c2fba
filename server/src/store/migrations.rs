//! The files in `migrations/`.
//!
//! They are listed here instead of by `sqlx::migrate!`, which would compile sqlx and SQLite a second time.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// Each one's description and SQL, in order. A database stores their checksums, so never edit a released one.
const MIGRATIONS: [(&str, &str); 2] = [
    ("games", include_str!("../../../migrations/0001_games.sql")),
    ("tombstones", include_str!("../../../migrations/0002_tombstones.sql")),
];

pub fn all() -> Migrator {
    let migration = |(version, (description, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
