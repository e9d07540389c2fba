use std::path::Path;

use anyhow::{Context, ensure};
use morris::protocol::GameId;

use crate::store::Store;

pub async fn run(data: &Path, id_or_address: &str) -> anyhow::Result<()> {
    let id: GameId = (id_or_address.split(['/', '?', '#']).find_map(|part| part.parse().ok()))
        .context("that is neither a game's id nor its address")?;
    let store = Store::open_existing(data).await?;
    let deleted = store.delete(id).await;
    store.close().await;
    ensure!(deleted?, "there is no game {id}");
    println!("Deleted game {id}.");
    Ok(())
}
