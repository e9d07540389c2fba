//! The loop that serves every socket: it tells news, answers messages, and drops a peer that has gone silent.

use std::time::Duration;

use morris::protocol::{Code, Refusal};
use serde::Serialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

const HEARTBEAT: Duration = Duration::from_secs(10);
/// A peer that has said nothing for this long is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
/// A peer that takes no data for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// The close code that tells a page to connect again.
const RESTART: u16 = 1012;

/// What travels on a WebSocket.
#[derive(Clone, Debug)]
pub enum Frame {
    Text(String),
    Binary,
    Ping(Vec<u8>),
    Pong(Vec<u8>),
    Close(u16, &'static str),
}

/// Why a socket must end, and what the peer is told first.
#[derive(Default)]
pub struct Ending {
    pub refusal: Option<Refusal>,
    pub close: Option<Frame>,
}

/// A WebSocket, or the simulation's line.
pub trait Transport: Send {
    /// Dropping the future loses nothing.
    fn receive(&mut self) -> impl Future<Output = Result<Frame, Ending>> + Send;

    /// Returns `None` if the peer is gone.
    fn send(&mut self, frame: Frame) -> impl Future<Output = Option<()>> + Send;
}

/// What one kind of page and the server say to each other, in typed messages that travel as JSON.
pub trait Conversation: Send {
    type Incoming: Send;
    type Outgoing: Serialize + Send;
    /// Something that has happened on the server, and may be worth telling.
    type Wakeup: Send;

    fn read(text: &str) -> Result<Self::Incoming, Refusal>;

    /// The message that passes a refusal on, if this kind of page has one.
    fn refusal(refusal: Refusal) -> Option<Self::Outgoing>;

    /// The messages with which the socket begins.
    fn greet(&mut self) -> impl Future<Output = Vec<Self::Outgoing>> + Send;

    /// Returns `None` once the room or club has left memory. Dropping the future loses nothing.
    fn wait(&mut self) -> impl Future<Output = Option<Self::Wakeup>> + Send;

    fn tell(&mut self, wakeup: Self::Wakeup) -> impl Future<Output = Vec<Self::Outgoing>> + Send;

    fn answer(&mut self, message: Self::Incoming) -> impl Future<Output = Vec<Self::Outgoing>> + Send;

    /// A number to send in a ping, if the conversation needs to know that all it has said has arrived.
    fn wants_confirmation(&mut self) -> Option<u32> {
        None
    }

    /// The pong to that ping has come.
    fn confirm(&mut self, _number: u32) {}
}

/// Runs until the peer or the conversation ends, or `stop` resolves. As an `async fn` it would hold each argument twice.
pub fn converse<C: Conversation>(
    mut socket: impl Transport,
    mut conversation: C,
    stop: impl Future<Output = ()>,
) -> impl Future<Output = ()> {
    let stop = Box::pin(stop);
    async move {
        let Err(Ending { refusal, close }) = run(&mut socket, &mut conversation, stop).await;
        drop(conversation);
        let last_words = refusal.and_then(C::refusal).map(|message| text(&message));
        for frame in last_words.into_iter().chain(close) {
            let _ = send(&mut socket, frame).await;
        }
    }
}

/// A socket mostly waits. What it does in between is boxed, so that the waiting takes little memory.
async fn run<C: Conversation>(
    socket: &mut impl Transport,
    conversation: &mut C,
    mut stop: impl Future<Output = ()> + Unpin,
) -> Result<std::convert::Infallible, Ending> {
    let reconnect = || Ending { refusal: None, close: Some(Frame::Close(RESTART, "reconnect")) };
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut last_heard = Instant::now();
    let mut messages = Box::pin(conversation.greet()).await;
    loop {
        for message in messages {
            send(socket, text(&message)).await?;
        }
        if let Some(number) = conversation.wants_confirmation() {
            send(socket, Frame::Ping(number.to_be_bytes().into())).await?;
        }
        messages = tokio::select! {
            biased;
            () = &mut stop => return Err(reconnect()),
            wakeup = conversation.wait() => Box::pin(conversation.tell(wakeup.ok_or_else(reconnect)?)).await,
            frame = socket.receive() => {
                last_heard = Instant::now();
                Box::pin(receive(conversation, frame?)).await
            }
            _ = heartbeat.tick() => {
                match last_heard.elapsed() {
                    silence if silence > LONGEST_SILENCE => return Err(Ending::default()),
                    silence if silence > HEARTBEAT / 2 => send(socket, Frame::Ping(Vec::new())).await?,
                    _ => {}
                }
                Vec::new()
            }
        };
    }
}

async fn receive<C: Conversation>(conversation: &mut C, frame: Frame) -> Vec<C::Outgoing> {
    let message = match frame {
        Frame::Text(text) => C::read(&text),
        Frame::Binary => Err(Code::BadRequest.because("messages are JSON text")),
        Frame::Pong(payload) => {
            let _ = payload.try_into().map(|number| conversation.confirm(u32::from_be_bytes(number)));
            return Vec::new();
        }
        Frame::Ping(_) | Frame::Close(..) => return Vec::new(),
    };
    match message {
        Ok(message) => conversation.answer(message).await,
        Err(refusal) => Vec::from_iter(C::refusal(refusal)),
    }
}

fn text(message: &impl Serialize) -> Frame {
    Frame::Text(serde_json::to_string(message).expect("every message can be written as JSON"))
}

async fn send(socket: &mut impl Transport, frame: Frame) -> Result<(), Ending> {
    timeout(SEND_TIMEOUT, socket.send(frame)).await.ok().flatten().ok_or_else(Ending::default)
}
