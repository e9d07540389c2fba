//! The few requests that do not go over the socket.

use std::time::Duration;

use gloo_net::http::{Request, RequestBuilder};
use leptos::prelude::set_timeout;
use morris::wire::{Code, GameId, GameState, Refusal};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use web_sys::AbortController;

const PATIENCE: Duration = Duration::from_secs(8);

/// The server's refusal, or `None` if it could not be reached.
pub type Failure = Option<Code>;

/// The token for this browser's private link.
pub async fn token(id: GameId) -> Result<String, Failure> {
    #[derive(Deserialize)]
    struct Answer {
        token: String,
    }
    fetch(Request::post(&format!("/api/games/{id}/token"))).await.map(|Answer { token }| token)
}

/// Adds the seat of a private link's token to this browser.
pub async fn adopt(id: GameId, token: &str) -> Result<GameState, Failure> {
    fetch(
        Request::post(&format!("/api/games/{id}/adopt")).header("Authorization", &format!("Bearer {token}")),
    )
    .await
}

pub async fn state(id: GameId) -> Result<GameState, Failure> {
    fetch(Request::get(&format!("/api/games/{id}"))).await
}

async fn fetch<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Failure> {
    let abort = AbortController::new().map_err(|_| None)?;
    let request = request.abort_signal(Some(&abort.signal()));
    set_timeout(move || abort.abort(), PATIENCE);
    let body = request.send().await.map_err(|_| None)?.text().await.map_err(|_| None)?;
    serde_json::from_str(&body)
        .map_err(|_| serde_json::from_str(&body).ok().map(|refusal: Refusal| refusal.error))
}
