//! A WebSocket as the [`Transport`] of the socket loop, for games and clubs alike.

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::FutureExt;
use morris::protocol::Refusal;
use morris_core::connection::{Conversation, Ending, Frame, Transport, converse};

use super::Site;
use super::caller::Caller;
use super::limits::{MESSAGE_BYTES, MessageBudget};

struct Socket {
    inner: WebSocket,
    budget: MessageBudget,
}

/// Upgrades the request, and then holds the conversation that `begin` makes until one side leaves.
pub fn accept<C: Conversation + 'static>(
    site: &Site,
    caller: &Caller,
    upgrade: WebSocketUpgrade,
    begin: impl FnOnce() -> C + Send + 'static,
) -> Result<Response, Refusal> {
    let (permit, tracked) = (site.limits.connect(caller.address)?, site.sockets.token());
    let (budget, changed) = (site.limits.message_budget(), site.runtime.until_changed(&caller.who));
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    Ok(upgrade.max_frame_size(MESSAGE_BYTES).max_message_size(MESSAGE_BYTES).on_upgrade(async move |inner| {
        metrics::gauge!("morris_sockets").increment(1);
        // A task of its own is smaller than this one, which holds all that the upgrade needed.
        tokio::spawn(converse(Socket { inner, budget }, begin(), changed).map(move |()| {
            metrics::gauge!("morris_sockets").decrement(1);
            drop((permit, tracked));
        }));
    }))
}

impl Transport for Socket {
    async fn receive(&mut self) -> Result<Frame, Ending> {
        let message = self.inner.recv().await.ok_or_else(Ending::default)?.map_err(ending_after)?;
        let too_many = Some(Frame::Close(close_code::POLICY, "too many messages"));
        self.budget.spend().map_err(|refusal| Ending { refusal: Some(refusal), close: too_many })?;
        Ok(match message {
            Message::Text(text) => Frame::Text(text.as_str().to_owned()),
            Message::Binary(_) => Frame::Binary,
            Message::Ping(payload) => Frame::Ping(payload.into()),
            Message::Pong(payload) => Frame::Pong(payload.into()),
            Message::Close(_) => Frame::Close(close_code::NORMAL, ""),
        })
    }

    async fn send(&mut self, frame: Frame) -> Option<()> {
        let message = match frame {
            Frame::Text(text) => Message::text(text),
            Frame::Binary => Message::binary(Vec::new()),
            Frame::Ping(payload) => Message::Ping(payload.into()),
            Frame::Pong(payload) => Message::Pong(payload.into()),
            Frame::Close(code, reason) => Message::Close(Some(CloseFrame { code, reason: reason.into() })),
        };
        self.inner.send(message).await.ok()
    }
}

/// Closes with the code that RFC 6455 has for this fault in what the peer sent.
fn ending_after(error: axum::Error) -> Ending {
    let (code, reason) = match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => (close_code::SIZE, "a message is at most 1 KiB of JSON"),
        Some(tungstenite::Error::Utf8(_)) => (close_code::INVALID, "a message is text in UTF-8"),
        Some(tungstenite::Error::Protocol(_)) => {
            (close_code::PROTOCOL, "that is not a valid WebSocket frame")
        }
        _ => return Ending::default(),
    };
    Ending { refusal: None, close: Some(Frame::Close(code, reason)) }
}
