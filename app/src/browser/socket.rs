//! One WebSocket. Whether and when to open another is the session's decision.

use leptos::prelude::location;
use morris::protocol::{Envelope, ToClient};
use serde::Deserialize;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, WebSocket};

use crate::session::Input;

/// Dropping it closes the socket, and nothing more is reported.
pub struct Socket {
    inner: WebSocket,
    _handlers: [Closure<dyn Fn(MessageEvent)>; 2],
}

impl Socket {
    /// Connects to `path` on this site, and reports each message and the socket's end.
    pub fn open(path: &str, report: impl Fn(Input) + Copy + 'static) -> Option<Socket> {
        let inner = WebSocket::new(&(location().origin().ok()?.replacen("http", "ws", 1) + path)).ok()?;
        let on_message = move |event: MessageEvent| {
            let text = event.data().as_string().unwrap_or_default();
            match read(&text) {
                Ok(message) => report(Input::Received(message)),
                // The server is newer than this page. Other messages can be missed, but not the game's state.
                Err(_) if text.starts_with(r#"{"type":"state""#) => _ = location().reload(),
                Err(_) => {}
            }
        };
        let handlers = [Closure::new(on_message), Closure::new(move |_| report(Input::SocketClosed))];
        inner.set_onmessage(Some(handlers[0].as_ref().unchecked_ref()));
        inner.set_onclose(Some(handlers[1].as_ref().unchecked_ref()));
        Some(Socket { inner, _handlers: handlers })
    }

    pub fn send(&self, envelope: &Envelope) {
        if self.inner.ready_state() == WebSocket::OPEN {
            let _ = self.inner.send_with_str(&serde_json::to_string(envelope).unwrap_or_default());
        }
    }
}

/// Reads the type first, and then the rest. `ToClient`'s own way of reading would put a second reader for the
/// whole game state into the wasm.
fn read(text: &str) -> serde_json::Result<ToClient> {
    #[derive(Deserialize)]
    struct Head {
        r#type: String,
        #[serde(default)]
        version: u64,
    }
    let Head { r#type, version } = serde_json::from_str(text)?;
    match r#type.as_str() {
        "state" => serde_json::from_str(text).map(ToClient::State),
        "hint" => serde_json::from_str(text).map(ToClient::Hint),
        "refused" => serde_json::from_str(text).map(ToClient::Refused),
        "ack" => serde_json::from_str(text).map(ToClient::Ack),
        "search" => Ok(ToClient::Search { version }),
        "pong" => Ok(ToClient::Pong),
        _ => Err(serde::de::Error::custom("unknown type")),
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        let _ = self.inner.close();
    }
}
