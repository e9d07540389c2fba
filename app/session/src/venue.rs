//! Following a venue, which is a club or the lobby, from any page: keeping the venue's own page true, and taking the player
//! to their board and back.

use morris::protocol::{Code, GameId, VenueNews, VenueRequest};
use serde::{Deserialize, Serialize};

use crate::request::Adoption;
use crate::socket_state::{Due, SocketState};
use crate::{Failure, Millis, Moment};

/// How long a finished game stays on the screen.
const RESULT_TIME: Millis = 6000;

#[derive(Clone, Debug)]
pub enum Input {
    /// The page has opened, or its address has changed. The token is that of a private link.
    Start(Option<String>),
    Received(VenueNews),
    SocketClosed,
    /// The tab is visible again, or the network is back.
    Woke,
    /// The player has changed something, and wants to see it without delay.
    Changed,
    Probed(Result<(), Failure>),
    Adopted(Result<(), Failure>),
    /// The time that [`VenueSession::deadline`] asked for has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Opens the venue's socket, in place of any earlier one.
    Connect,
    Disconnect,
    Send(VenueRequest),
    /// Asks for the venue by a plain request. Unlike a socket, that says why it fails.
    Probe,
    Adopt(String),
    /// The private link has been used. If it gave this browser a place, the page must be loaded again.
    LeaveLink {
        has_place: bool,
    },
    /// Makes the venue's page like this HTML.
    Draw(String),
    ShowOffline(bool),
    GoToGame(GameId),
    GoToVenue,
    /// The venue no longer exists.
    Gone,
}

/// The server's answer to one of the forms on a club's page.
#[derive(Serialize, Deserialize)]
pub struct FormAnswer {
    /// Why the club refused, in the page's language.
    pub refusal: Option<String>,
    /// Whether the name is a member's already. The visitor may be that member, on another device.
    pub is_name_taken: bool,
}

#[derive(Clone, Debug, Default)]
pub struct VenueSession {
    /// The game whose page this is.
    shown_game: Option<GameId>,
    /// A tab goes to each game once, so that a player can still look at the standings during it.
    visited_game: Option<GameId>,
    /// The player's game, as the server last gave it.
    own_game: Option<GameId>,
    go_to_venue_at: Option<Millis>,
    /// The venue's page as this socket has sent it so far.
    html: String,
    socket: SocketState,
    pings: u32,
    adoption: Option<Adoption>,
}

impl VenueSession {
    /// `shown_game` is the game whose page this is, and `visited_game` the last to which this tab was taken.
    pub fn new(shown_game: Option<GameId>, visited_game: Option<GameId>) -> VenueSession {
        VenueSession { shown_game, visited_game, ..VenueSession::default() }
    }

    /// Notes that the page was drawn while the player's game on it still ran, which may be over before the socket opens.
    pub fn at_own_game(self) -> VenueSession {
        VenueSession { own_game: self.shown_game, ..self }
    }

    pub fn deadline(&self) -> Option<Millis> {
        let retry_at = self.adoption.as_ref().and_then(|adoption| adoption.retry_at);
        [self.socket.next(false).map(|(at, _)| at), retry_at, self.go_to_venue_at].into_iter().flatten().min()
    }

    pub fn update(&mut self, input: Input, moment: Moment) -> Vec<Effect> {
        let now = moment.now;
        match input {
            Input::Start(Some(token)) => {
                vec![Effect::Adopt(self.adoption.insert(Adoption::new(token)).ask())]
            }
            Input::Start(None) => self.connect(now),
            Input::Received(news) => self.receive(news, now),
            Input::SocketClosed if self.socket.is_closed() => Vec::new(),
            Input::SocketClosed => self.lose_socket(moment),
            Input::Changed if self.socket.is_lost() => vec![Effect::Probe],
            Input::Changed => self.ping(now),
            Input::Woke => {
                let ping = self.ping(now);
                self.socket.wake(now);
                if self.socket.is_lost() { vec![Effect::Probe] } else { ping }
            }
            Input::Probed(Ok(())) if self.socket.is_lost() => self.connect(now),
            Input::Probed(Err(Some(Code::NotFound))) => {
                self.socket.close();
                vec![Effect::Gone]
            }
            Input::Probed(_) => Vec::new(),
            Input::Adopted(answer)
                if self.adoption.as_mut().is_some_and(|adoption| adoption.goes_on_after(&answer, now)) =>
            {
                vec![Effect::ShowOffline(true)]
            }
            Input::Adopted(answer) => {
                self.adoption = None;
                let connect = if answer.is_ok() { Vec::new() } else { self.connect(now) };
                [Effect::LeaveLink { has_place: answer.is_ok() }].into_iter().chain(connect).collect()
            }
            Input::Tick => self.tick(moment),
        }
    }

    fn receive(&mut self, news: VenueNews, now: Millis) -> Vec<Effect> {
        let mut effects = Vec::from_iter(self.socket.receive(now).then_some(Effect::ShowOffline(false)));
        match news {
            VenueNews::Pong(number) => _ = self.socket.acknowledge(number, now),
            VenueNews::Page(patch) => match patch.apply(&self.html) {
                Some(html) => {
                    self.html.clone_from(&html);
                    effects.push(Effect::Draw(html));
                }
                None => return self.connect(now),
            },
            VenueNews::Game(game) => {
                let has_just_ended =
                    game.is_none() && self.own_game.is_some() && self.own_game == self.shown_game;
                self.go_to_venue_at = self
                    .go_to_venue_at
                    .or(has_just_ended.then_some(now + RESULT_TIME))
                    .filter(|_| game.is_none());
                self.own_game = game;
                if let Some(game) = game.filter(|&game| self.visited_game.replace(game) != Some(game)) {
                    effects.push(Effect::GoToGame(game));
                }
            }
        }
        effects
    }

    fn tick(&mut self, moment: Moment) -> Vec<Effect> {
        let is_due = |at: Millis| at <= moment.now;
        if self.go_to_venue_at.take_if(|at| is_due(*at)).is_some() {
            return vec![Effect::GoToVenue];
        }
        if let Some(adoption) =
            self.adoption.as_mut().filter(|adoption| adoption.retry_at.is_some_and(is_due))
        {
            return vec![Effect::Adopt(adoption.ask())];
        }
        match self.socket.next(false).filter(|&(at, _)| is_due(at)).map(|(_, due)| due) {
            Some(Due::Ping) => return self.ping(moment.now),
            Some(Due::MarkSilent) => self.socket.mark_silent(),
            Some(Due::GiveUp) => return self.lose_socket(moment),
            // A probe always comes first here, since the venue may be gone.
            Some(Due::Retry) => {
                self.socket.lose(moment);
                return vec![Effect::Probe];
            }
            None => {}
        }
        Vec::new()
    }

    fn connect(&mut self, now: Millis) -> Vec<Effect> {
        self.html.clear();
        self.socket.connect(now);
        vec![Effect::Connect]
    }

    fn lose_socket(&mut self, moment: Moment) -> Vec<Effect> {
        self.socket.lose(moment);
        vec![Effect::Disconnect, Effect::ShowOffline(true)]
    }

    fn ping(&mut self, now: Millis) -> Vec<Effect> {
        self.pings += 1;
        self.socket.send(self.pings, now);
        Vec::from_iter(self.socket.is_open().then_some(Effect::Send(VenueRequest::Ping(self.pings))))
    }
}
