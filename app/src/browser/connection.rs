//! The page's one WebSocket, kept alive for as long as the page is.
//!
//! A socket can die without a word, as when a phone sleeps, so every state of it has a deadline and
//! one timer holds whichever is next.

use std::cell::RefCell;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use morris::wire::{Incoming, Outgoing};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, WebSocket};

/// How long the line may be quiet before it is tested.
const HEARTBEAT: Duration = Duration::from_secs(8);
const PATIENCE: Duration = Duration::from_secs(5);
/// On waking the old socket is more likely dead than slow.
const PATIENCE_ON_WAKING: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(5);

pub enum News {
    Message(Incoming),
    /// The connection is gone, and another is on its way.
    Lost,
}

struct Connection {
    url: String,
    on_news: Callback<News>,
    socket: Option<Socket>,
    /// Counts the timers set. Only the latest one acts.
    timer: u32,
    awaiting_pong: bool,
    failures: u32,
}

/// A socket with the handlers that must live as long as it does.
struct Socket {
    inner: WebSocket,
    _handlers: [Closure<dyn Fn(MessageEvent)>; 2],
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

/// Connects to `path` on this site, and reconnects for ever.
pub fn open(path: &str, on_news: Callback<News>) {
    let url = location().origin().unwrap_or_default().replacen("http", "ws", 1) + path;
    CONNECTION.set(Some(Connection {
        url,
        on_news,
        socket: None,
        timer: 0,
        awaiting_pong: false,
        failures: 0,
    }));
    with(Connection::connect);
    window_event_listener(ev::online, |_| wake());
    window_event_listener(ev::offline, |_| lose());
    window_event_listener(ev::pageshow, |event| {
        if event.persisted() {
            wake()
        }
    });
    window_event_listener(ev::visibilitychange, |_| {
        if !document().hidden() {
            wake()
        }
    });
}

/// Says whether there was a connection to send on. Delivery is still not certain.
pub fn send(message: &Outgoing) -> bool {
    with(|connection| connection.send(message)).unwrap_or(false)
}

/// Connects anew at once, for the sake of the state with which each connection begins.
pub fn restart() {
    with(Connection::connect);
}

/// The same after a pause, if the connection is open and so would not be tried again by itself.
pub fn retry() {
    with(|connection| {
        if connection.open_socket().is_some() {
            connection.socket = None;
            connection.set_timer(LONGEST_RETRY, restart);
        }
    });
}

/// Stops for good.
pub fn close() {
    CONNECTION.set(None);
}

fn with<T>(act: impl FnOnce(&mut Connection) -> T) -> Option<T> {
    CONNECTION.with_borrow_mut(|connection| connection.as_mut().map(act))
}

fn wake() {
    if send(&Outgoing::Ping) {
        with(|connection| connection.set_timer(PATIENCE_ON_WAKING, reconnect));
    } else {
        reconnect();
    }
}

fn reconnect() {
    with(|connection| connection.failures = 0);
    lose();
    restart();
}

fn hear(event: MessageEvent) {
    let text = event.data().as_string().unwrap_or_default();
    let Ok(message) = serde_json::from_str(&text) else {
        // It is from a newer server. Other messages can be missed, but not the state of the game.
        if text.starts_with(r#"{"type":"state""#) {
            close();
            let _ = location().reload();
        }
        return;
    };
    let on_news = with(|connection| {
        // Only a pong answers a ping: anything else may have lain in a buffer while the phone slept.
        if message == Incoming::Pong || !connection.awaiting_pong {
            connection.failures = 0;
            connection.awaiting_pong = false;
            connection.set_timer(HEARTBEAT, || _ = send(&Outgoing::Ping));
        }
        connection.on_news
    });
    on_news.inspect(|on_news| on_news.run(News::Message(message)));
}

fn lose() {
    let on_news = with(|connection| {
        connection.socket = None;
        // The jitter keeps a restarted server from meeting every page at once.
        let longest = (FIRST_RETRY * 2u32.pow(connection.failures.min(8))).min(LONGEST_RETRY);
        connection.failures += 1;
        connection.set_timer(longest.mul_f64(0.5 + js_sys::Math::random() / 2.0), restart);
        connection.on_news
    });
    on_news.inspect(|on_news| on_news.run(News::Lost));
}

impl Connection {
    fn connect(&mut self) {
        self.socket = WebSocket::new(&self.url).ok().map(|inner| {
            let handlers = [Closure::new(hear), Closure::new(|_| lose())];
            inner.set_onmessage(Some(handlers[0].as_ref().unchecked_ref()));
            inner.set_onclose(Some(handlers[1].as_ref().unchecked_ref()));
            Socket { inner, _handlers: handlers }
        });
        self.awaiting_pong = false;
        // A slow network gets longer each time, so that it connects in the end.
        self.set_timer(PATIENCE * (1 + self.failures.min(2)), lose);
    }

    fn open_socket(&self) -> Option<&Socket> {
        self.socket.as_ref().filter(|socket| socket.inner.ready_state() == WebSocket::OPEN)
    }

    fn send(&mut self, message: &Outgoing) -> bool {
        let Some(socket) = self.open_socket() else { return false };
        // Not every message has an answer, so a ping goes along to get one.
        let ping = (*message != Outgoing::Ping).then_some(&Outgoing::Ping);
        for text in
            [message].into_iter().chain(ping).filter_map(|message| serde_json::to_string(message).ok())
        {
            let _ = socket.inner.send_with_str(&text);
        }
        if !std::mem::replace(&mut self.awaiting_pong, true) {
            self.set_timer(PATIENCE, lose);
        }
        true
    }

    fn set_timer(&mut self, delay: Duration, then: fn()) {
        self.timer += 1;
        let timer = self.timer;
        set_timeout(
            move || _ = with(|connection| connection.timer == timer).unwrap_or(false).then(then),
            delay,
        );
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        let _ = self.inner.close();
    }
}
