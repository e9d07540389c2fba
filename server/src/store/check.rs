//! The full check of a database.

use std::path::Path;

use anyhow::ensure;
use morris::club::ClubId;
use morris::protocol::GameId;
use sqlx::{Connection, SqliteConnection};

use super::StoreError;
use super::club_log::ClubLog;
use super::games::{game_id, game_ids};
use super::inspect::{damaged, expect_known_format, expect_ok, explain, open_to_read};
use super::log::Log;

/// How many damaged games a message names.
const NAMED: usize = 20;

/// Checks every page and index of `file`, and replays every game and club. Returns the number of games.
pub async fn check(file: &Path) -> anyhow::Result<usize> {
    let mut db = open_to_read(file).await?;
    // One snapshot, so that a running server's changes cannot look like faults.
    let mut snapshot = db.begin().await?;
    expect_known_format(&mut snapshot, file).await?;
    check_structure(&mut snapshot, file).await?;
    let games = sqlx::query_scalar("SELECT id FROM games ORDER BY number").fetch_all(&mut *snapshot);
    let (games, mut faults): (Vec<Vec<u8>>, _) =
        (games.await.map_err(|error| explain(file, error))?, Vec::new());
    for id in &games {
        let id = game_id(id)?;
        faults.extend(check_game(&mut snapshot, id).await.err().map(|fault| format!("{id}: {fault}")));
    }
    faults.extend(check_clubs(&mut snapshot).await?);
    drop(snapshot);
    db.close().await?;
    ensure!(
        faults.is_empty(),
        "{} is damaged: {} of its {} games cannot be replayed. Erase those with `morris delete`, or put a sound \
         backup in its place with `morris restore`.\n{}",
        file.display(),
        faults.len(),
        games.len(),
        faults[..faults.len().min(NAMED)].join("\n")
    );
    Ok(games.len())
}

pub(super) async fn check_structure(db: &mut SqliteConnection, file: &Path) -> anyhow::Result<()> {
    expect_ok(db, file, "PRAGMA integrity_check(1)").await?;
    let orphan = sqlx::query("PRAGMA foreign_key_check").fetch_optional(db).await;
    match orphan.map_err(|error| explain(file, error))? {
        Some(_) => Err(damaged(file, "it has parts of a game that is itself missing")),
        None => Ok(()),
    }
}

async fn check_game(db: &mut SqliteConnection, id: GameId) -> Result<(), StoreError> {
    let room = Log::read(&mut *db, id).await?.ok_or(StoreError::damaged("it has no changes"))?.replay(id)?;
    let query = sqlx::query_scalar(
        "SELECT position FROM games JOIN changes ON game = number WHERE id = ? ORDER BY revision DESC LIMIT 1",
    );
    let stored: String = query.bind(id.0.as_bytes().as_slice()).fetch_one(db).await?;
    if stored != room.game().position().to_string() {
        return Err(StoreError::damaged("its moves do not lead to its stored position"));
    }
    Ok(())
}

/// The fault of each club that cannot be replayed.
async fn check_clubs(db: &mut SqliteConnection) -> Result<Vec<String>, StoreError> {
    let mut faults = Vec::new();
    // A backup from an earlier release has no such table.
    if sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = 'clubs'")
        .fetch_optional(&mut *db)
        .await?
        .is_none()
    {
        return Ok(faults);
    }
    for id in game_ids(sqlx::query_scalar("SELECT id FROM clubs").fetch_all(&mut *db).await?)? {
        let log = ClubLog::read(&mut *db, ClubId(id)).await?.ok_or(StoreError::damaged("it has no changes"));
        faults.extend(
            log.and_then(|log| log.replay(ClubId(id))).err().map(|fault| format!("club {id}: {fault}")),
        );
    }
    Ok(faults)
}
