//! The least that an Axum server could do with a move: pass it to the other socket of its room.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use parking_lot::Mutex;
use tokio::net::TcpListener;

/// Each room's first socket, until its second arrives.
type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;

pub async fn serve() -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let routes = Router::new().route("/api/games/{id}/socket", get(open)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), routes).await?)
}

async fn open(State(waiting): State<Waiting>, Path(id): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |mut second| {
        let mut first = {
            let mut waiting = waiting.lock();
            match waiting.remove(&id) {
                Some(first) => first,
                None => return drop(waiting.insert(id, second)),
            }
        };
        loop {
            let _ = tokio::select! {
                Some(Ok(message @ Message::Text(_))) = first.recv() => second.send(message).await,
                Some(Ok(message @ Message::Text(_))) = second.recv() => first.send(message).await,
                else => return,
            };
        }
    })
}
