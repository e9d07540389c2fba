//! Finding games for the operator.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Connection, Row};

use super::inspect::{expect_known_format, explain, open_to_read};

/// One game, as the text that is stored, so that even one that cannot be replayed is found.
pub struct Found {
    pub id: String,
    /// In UTC, to the minute.
    pub changed_at: String,
    pub rules: String,
    pub opponent: String,
    pub status: String,
    pub names: [String; 2],
}

/// Up to `limit` of the games that `wanted` accepts, the most recently created first.
pub async fn search(
    file: &Path,
    limit: usize,
    wanted: impl Fn(&Found) -> bool,
) -> anyhow::Result<Vec<Found>> {
    let mut db = open_to_read(file).await?;
    expect_known_format(&mut db, file).await?;
    let mut rows = sqlx::query(
        "SELECT lower(hex(id)), strftime('%Y-%m-%d %H:%M', at / 1000, 'unixepoch'),
                setup ->> 'rules', coalesce('step ' || (setup ->> 'strength'), setup ->> 'opponent'), status, light_name, dark_name
         FROM games LEFT JOIN changes
             ON game = number AND revision = (SELECT max(revision) FROM changes WHERE game = number)
         ORDER BY number DESC",
    )
    .fetch(&mut db);
    let mut found = Vec::new();
    while found.len() < limit
        && let Some(row) = rows.try_next().await.map_err(|error| explain(file, error))?
    {
        let [id, changed_at, rules, opponent, status, light, dark] =
            std::array::from_fn(|column| row.try_get(column).unwrap_or_default());
        found.extend(
            Some(Found { id, changed_at, rules, opponent, status, names: [light, dark] }).filter(&wanted),
        );
    }
    drop(rows);
    db.close().await?;
    Ok(found)
}
