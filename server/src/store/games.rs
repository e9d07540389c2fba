//! Finding, listing and deleting games.

use std::fmt::Display;

use morris::play::{ListedGame, Setup};
use morris::protocol::{GameId, Status};
use morris::{Position, Side};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use uuid::Uuid;

use super::{Store, StoreError};
use crate::identity::Key;
use crate::room::{Change, INVITATION_LIFE, Room};
use crate::time::{Millis, Time};

const LONGEST_LIST: u32 = 200;

impl Store {
    /// Rebuilds a room by replaying its changes.
    pub async fn load(&self, id: GameId) -> Result<Option<Room>, StoreError> {
        let rows: Vec<(Option<String>, Millis, String)> = sqlx::query_as(
            "SELECT iif(revision = 0, setup, NULL), at, events
             FROM games JOIN changes ON game = number WHERE id = ? ORDER BY revision",
        )
        .bind(id.0.as_bytes().as_slice())
        .fetch_all(&self.pool)
        .await?;
        let Some((Some(setup), created_at, _)) = rows.first() else { return Ok(None) };
        let mut room = Room::new(id, serde_json::from_str(setup).map_err(damaged)?, Time::at(*created_at))
            .map_err(damaged)?;
        for (_, at, events) in &rows {
            room.apply(&Change { at: Time::at(*at), events: serde_json::from_str(events).map_err(damaged)? })
                .map_err(damaged)?;
        }
        Ok(Some(room))
    }

    /// The games that `key` has not hidden: those waiting on it first, then the rest of the
    /// unfinished ones, each with the latest first.
    pub async fn list(&self, key: Key, now: Time) -> Result<Vec<ListedGame>, StoreError> {
        let rows = sqlx::query(
            "SELECT id, setup, side, iif(side = 'light', dark_name, light_name) AS rival,
                    first.at AS created_at, last.status, last.position
             FROM seats
             JOIN games ON number = seats.game
             JOIN changes first ON first.game = number AND first.revision = 0
             JOIN changes last ON last.game = number
                 AND last.revision = (SELECT max(revision) FROM changes WHERE game = number)
             WHERE key = ? AND NOT hidden
             ORDER BY last.status NOT IN ('playing', 'waiting'), last.at DESC LIMIT ?",
        )
        .bind(key.0.as_slice())
        .bind(LONGEST_LIST)
        .fetch_all(&self.pool)
        .await?;
        let mut games = Vec::new();
        for row in rows {
            match self.listed_game(&row, now).await {
                Err(StoreError::Damaged(cause)) => {
                    tracing::error!(%cause, "a game that cannot be read is left off a list")
                }
                game => games.push(game?),
            }
        }
        games.sort_by_key(|game| (!game.waits_on_player(), game.is_over()));
        Ok(games)
    }

    async fn listed_game(&self, row: &SqliteRow, now: Time) -> Result<ListedGame, StoreError> {
        let text = |column| row.try_get::<&str, _>(column).map_err(damaged);
        let setup: Setup = serde_json::from_str(text("setup")?).map_err(damaged)?;
        let (id, mut status) =
            (game_id(row.try_get("id").map_err(damaged)?)?, text("status")?.parse().map_err(damaged)?);
        let created_at: Millis = row.try_get("created_at").map_err(damaged)?;
        // An invitation that was reopened never expires, and only the game's log shows that it was.
        if status == Status::Waiting && now.wall >= created_at + INVITATION_LIFE {
            status = self.load(id).await?.map_or(Status::Expired, |room| room.status(now));
        }
        Ok(ListedGame {
            id,
            opponent: setup.opponent,
            side: text("side")?.parse::<Side>().map_err(damaged)?,
            rival: row.try_get("rival").map_err(damaged)?,
            status,
            position: Position::parse(setup.rules, text("position")?).map_err(damaged)?,
        })
    }

    pub async fn set_hidden(&self, key: Key, id: GameId, hidden: bool) -> Result<(), StoreError> {
        sqlx::query(
            "UPDATE seats SET hidden = ? WHERE key = ? AND game = (SELECT number FROM games WHERE id = ?)",
        )
        .bind(hidden)
        .bind(key.0.as_slice())
        .bind(id.0.as_bytes().as_slice())
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Every game in which `key` holds a seat, hidden or not.
    pub async fn held_by(&self, key: Key) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM seats JOIN games ON number = game WHERE key = ?");
        game_ids(query.bind(key.0.as_slice()).fetch_all(&self.pool).await?)
    }

    /// The games in which the computer is to move or a clock is running.
    pub async fn wakeups(&self) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM wakeups CROSS JOIN games ON number = game");
        game_ids(query.fetch_all(&self.pool).await?)
    }

    /// Erases a game, and says whether there was one.
    pub async fn delete(&self, id: GameId) -> Result<bool, StoreError> {
        let id = id.0.as_bytes().as_slice();
        let mut transaction = self.pool.begin().await?;
        let deleted =
            sqlx::query("DELETE FROM games WHERE id = ?").bind(id).execute(&mut *transaction).await?;
        sqlx::query("INSERT OR IGNORE INTO deletions VALUES (?)").bind(id).execute(&mut *transaction).await?;
        sqlx::query("INSERT OR IGNORE INTO tombstones VALUES (?)")
            .bind(id)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(deleted.rows_affected() > 0)
    }

    pub async fn was_deleted(&self, id: GameId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM tombstones WHERE id = ?").bind(id.0.as_bytes().as_slice());
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// The games deleted since the last call.
    pub async fn take_deletions(&self) -> Result<Vec<GameId>, StoreError> {
        // Look first, so that an idle server takes no write lock.
        if sqlx::query("SELECT 1 FROM deletions").fetch_optional(&self.pool).await?.is_none() {
            return Ok(Vec::new());
        }
        game_ids(sqlx::query_scalar("DELETE FROM deletions RETURNING id").fetch_all(&self.pool).await?)
    }
}

fn game_id(bytes: Vec<u8>) -> Result<GameId, StoreError> {
    Uuid::try_from(bytes).map(GameId).map_err(damaged)
}

fn game_ids(rows: Vec<Vec<u8>>) -> Result<Vec<GameId>, StoreError> {
    rows.into_iter().map(game_id).collect()
}

fn damaged(cause: impl Display) -> StoreError {
    StoreError::Damaged(cause.to_string())
}
