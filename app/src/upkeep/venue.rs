//! Runs a [`VenueSession`] in the browser: it feeds it inputs, and performs the effects that concern the line. It decides
//! nothing.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::{document, location, window_event_listener};
use morris::protocol::GameId;
use morris_session::venue::{Effect, Input, VenueSession};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTemplateElement;

use super::morph::morph_children;
use crate::browser::document::find;
use crate::browser::socket::Socket;
use crate::browser::{address, api, clock, storage};

/// What differs between a club and the lobby.
pub struct Venue {
    /// The path of its JSON route, under which its socket lies.
    pub api: String,
    /// The query of the socket's address.
    pub query: String,
    /// The selector of the element that the socket keeps up to date.
    pub place: String,
    /// The key in the tab's own storage for the last game to which the venue has taken it.
    pub visited_game: String,
    /// Whether the page came with the player's running game at this venue.
    pub shows_own_game: bool,
    /// Says whether the page is to be left for the player's game.
    pub leads_to_games: Box<dyn Fn() -> bool>,
    /// Performs the effects that concern the page. A drawing has been made when it is called.
    pub show: Box<dyn Fn(&'static VenueDriver, Effect)>,
}

/// It lasts as long as the page.
pub struct VenueDriver {
    venue: Venue,
    session: RefCell<VenueSession>,
    socket: RefCell<Option<Socket>>,
    timer: Cell<Option<Timeout>>,
}

impl VenueDriver {
    /// Nothing happens before [`Input::Start`].
    pub fn new(venue: Venue) -> &'static VenueDriver {
        let visited = storage::get_in_tab(&venue.visited_game).and_then(|game| game.parse().ok());
        let session = VenueSession::new(address::game(), visited);
        let session = RefCell::new(if venue.shows_own_game { session.at_own_game() } else { session });
        let driver = &*Box::leak(Box::new(VenueDriver {
            venue,
            session,
            socket: RefCell::default(),
            timer: Cell::default(),
        }));
        window_event_listener(ev::online, |_| driver.dispatch(Input::Woke));
        window_event_listener(ev::visibilitychange, |_| {
            _ = (!document().hidden()).then(|| driver.dispatch(Input::Woke))
        });
        // A page that the browser keeps for Back must not count as present meanwhile.
        window_event_listener(ev::pagehide, |_| driver.pause());
        window_event_listener(ev::pageshow, |event| {
            _ = event.persisted().then(|| driver.dispatch(Input::Start(None)))
        });
        driver
    }

    /// Drops the socket, and tries no other until the next input.
    pub fn pause(&self) {
        self.socket.replace(None);
        self.timer.set(None);
    }

    pub fn dispatch(&'static self, input: Input) {
        let effects = self.session.borrow_mut().update(input, clock::moment());
        let wait = self.session.borrow().deadline().map(|at| at.saturating_sub(clock::now()));
        self.timer.set(wait.map(|wait| Timeout::new(wait as u32, || self.dispatch(Input::Tick))));
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&'static self, effect: Effect) {
        let Venue { api, query, show, .. } = &self.venue;
        match effect {
            Effect::Connect => {
                self.socket.replace(Socket::open(&format!("{api}/socket{query}"), |text| self.receive(text)));
            }
            Effect::Disconnect => _ = self.socket.replace(None),
            Effect::Send(request) => self.socket.borrow().iter().for_each(|socket| socket.send(&request)),
            Effect::Probe => {
                spawn_local(async move { self.dispatch(Input::Probed(api::text(api).await.map(drop))) })
            }
            Effect::Adopt(token) => spawn_local(async move {
                self.dispatch(Input::Adopted(api::post_as(&token, &format!("{api}/adopt")).await.map(drop)))
            }),
            Effect::GoToGame(game) if (self.venue.leads_to_games)() => self.go_to(game),
            Effect::Draw(ref html) => {
                self.draw(html);
                show(self, effect);
            }
            _ => show(self, effect),
        }
    }

    /// Takes a message from the socket, or `None` for its end.
    fn receive(&'static self, text: Option<String>) {
        match text.map(|text| serde_json::from_str(&text)) {
            None => self.dispatch(Input::SocketClosed),
            Some(Ok(news)) => self.dispatch(Input::Received(news)),
            // The server is newer than this page.
            Some(Err(_)) => _ = location().reload(),
        }
    }

    fn draw(&self, html: &str) -> Option<()> {
        let template: HtmlTemplateElement = document().create_element("template").ok()?.unchecked_into();
        template.set_inner_html(html);
        find(&self.venue.place).map(|place| morph_children(&place, &template.content()))
    }

    fn go_to(&self, game: GameId) {
        storage::set_in_tab(&self.venue.visited_game, Some(&game.to_string()));
        if address::game() != Some(game) {
            let _ = location().assign(&game.path());
        }
    }
}

/// Adds an element for what a venue has to say on a page that is not its own, unless the page has one.
pub fn add_place(id: &str) -> Option<()> {
    if document().get_element_by_id(id).is_some() {
        return None;
    }
    let place = document().create_element("aside").ok()?;
    place.set_id(id);
    document().body()?.append_child(&place).ok().map(drop)
}
