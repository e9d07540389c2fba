//! Erasing games: those that the operator deletes, and invitations that have expired.

use morris::protocol::GameId;

use super::games::game_ids;
use super::{Store, StoreError};
use crate::room::INVITATION_LIFE;
use crate::time::{Millis, Time};

/// How long an expired invitation stays on its host's start screen.
const EXPIRED_LIFE: Millis = 7 * 24 * 60 * 60 * 1000;
/// Each query looks at this many games, so that none takes long.
const GAMES_A_QUERY: i64 = 5000;
/// Rewriting a larger database would hold moves up for longer than they wait.
const LARGEST_REWRITE_BYTES: i64 = 50_000_000;

/// Why a game is gone. Its id is kept, so that it cannot come back from a browser that played it offline.
#[derive(Clone, Copy, PartialEq)]
pub enum Tombstone {
    Deleted,
    Expired,
}

impl Store {
    /// Erases a game, and says whether there was one.
    pub async fn erase(&self, id: GameId, why: Tombstone) -> Result<bool, StoreError> {
        let id = id.0.as_bytes().as_slice();
        let mut transaction = self.pool.begin().await?;
        let deleted =
            sqlx::query("DELETE FROM games WHERE id = ?").bind(id).execute(&mut *transaction).await?;
        if deleted.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query(
            "INSERT OR IGNORE INTO deletions VALUES (?1); INSERT OR IGNORE INTO tombstones VALUES (?1, ?2)",
        )
        .bind(id)
        .bind(why == Tombstone::Expired)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Rewrites the database and empties its log, since both can hold stray copies of erased rows. Says
    /// whether that was possible: not if it is very large, or another program is reading all the while.
    pub async fn remove_traces(&self) -> Result<bool, StoreError> {
        let size =
            sqlx::query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        let bytes: i64 = size.fetch_one(&self.pool).await?;
        if bytes <= LARGEST_REWRITE_BYTES {
            sqlx::query("VACUUM").execute(&self.pool).await?;
        }
        let was_busy: bool =
            sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.pool).await?;
        Ok(bytes <= LARGEST_REWRITE_BYTES && !was_busy)
    }

    pub async fn erase_expired_invitations(&self, now: Time) -> Result<(), StoreError> {
        let last: i64 =
            sqlx::query_scalar("SELECT coalesce(max(number), 0) FROM games").fetch_one(&self.pool).await?;
        for first in (0..=last).step_by(GAMES_A_QUERY as usize) {
            let query = sqlx::query_scalar(
                "SELECT id FROM games CROSS JOIN changes ON game = number AND revision = 0
                 WHERE number BETWEEN ? AND ? AND at < ? AND NOT EXISTS
                     (SELECT 1 FROM changes WHERE game = number AND status NOT IN ('waiting', 'expired'))",
            );
            let created_before = now.wall.saturating_sub(INVITATION_LIFE + EXPIRED_LIFE) as i64;
            let query = query.bind(first).bind(first + GAMES_A_QUERY - 1).bind(created_before);
            for id in game_ids(query.fetch_all(&self.pool).await?)? {
                self.erase(id, Tombstone::Expired).await?;
            }
        }
        Ok(())
    }

    pub async fn tombstone(&self, id: GameId) -> Result<Option<Tombstone>, StoreError> {
        let query = sqlx::query_scalar("SELECT expired FROM tombstones WHERE id = ?");
        let expired: Option<bool> = query.bind(id.0.as_bytes().as_slice()).fetch_optional(&self.pool).await?;
        Ok(expired.map(|expired| if expired { Tombstone::Expired } else { Tombstone::Deleted }))
    }

    /// The games erased since the last call.
    pub async fn take_deletions(&self) -> Result<Vec<GameId>, StoreError> {
        // Look first, so that an idle server takes no write lock.
        if sqlx::query("SELECT 1 FROM deletions").fetch_optional(&self.pool).await?.is_none() {
            return Ok(Vec::new());
        }
        game_ids(sqlx::query_scalar("DELETE FROM deletions RETURNING id").fetch_all(&self.pool).await?)
    }
}
