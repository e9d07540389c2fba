//! What is said on a club's socket: the member's game, and how the club's page has changed.

use std::time::Duration;

use futures_util::future::select_all;
use morris::protocol::{Code, GameId, Refusal, VenueNews, VenueRequest};
use tokio::time::{Instant, sleep, sleep_until};

use super::Conversation;
use super::patch::patch;
use crate::actor::{Follower, Published, offload};
use crate::club::{Club, PAGE_TIME};
use crate::player::Identity;
use crate::room::Room;
use crate::runtime::{ClubHandle, Runtime};
use crate::time::Millis;

const LEAST_PAUSE: Duration = Duration::from_millis(200);
/// A larger club has more changes and more readers, so each reader gets its page less often.
const PAUSE_PER_MEMBER: Duration = Duration::from_millis(10);
/// A page that has been told of its game is about to leave for the board, so it is not worth drawing.
const PAUSE_AFTER_PAIRING: Duration = Duration::from_secs(3);

/// Draws one of a club's pages for one viewer, or the club's news for any other page of the site.
pub trait ClubPage: Send + Sync {
    /// Whether it shows the running games' boards. Such a page is on a wall, and does not make its viewer present.
    fn is_projector(&self) -> bool;

    /// The game whose page it is, if it is a game's.
    fn shown_game(&self) -> Option<GameId>;

    /// `None` if the page no longer exists.
    fn html(&self, club: &Published<Club>, boards: &[&Room], now: Millis) -> Option<String>;
}

pub struct ClubConversation {
    runtime: Runtime,
    handle: ClubHandle,
    who: Identity,
    club: Follower<Club>,
    page: Box<dyn ClubPage>,
    boards: Vec<Follower<Room>>,
    /// The game and the HTML that were sent last.
    game: Option<GameId>,
    html: String,
    is_stale: bool,
    next_drawing: Instant,
}

pub enum Wakeup {
    Changed,
    PauseOver,
}

impl Conversation for ClubConversation {
    type Incoming = VenueRequest;
    type Outgoing = VenueNews;
    type Wakeup = Wakeup;

    fn read(text: &str) -> Result<VenueRequest, Refusal> {
        serde_json::from_str(text).map_err(|error| Code::BadRequest.because(error))
    }

    fn refusal(_: Refusal) -> Option<VenueNews> {
        None
    }

    async fn greet(&mut self) -> Vec<VenueNews> {
        // A member who has asked for a game and has come back to the page can be paired now.
        self.handle.run_due().await;
        self.game = self.members_game();
        // The page comes first, since it tells the browser whether its viewer is a member.
        self.draw().await.into_iter().chain([VenueNews::Game(self.game)]).collect()
    }

    async fn wait(&mut self) -> Option<Wakeup> {
        let (has_boards, page_turns_in) = (!self.boards.is_empty(), PAGE_TIME - self.now() % PAGE_TIME);
        let moves =
            async { select_all(self.boards.iter_mut().map(|board| Box::pin(board.changed()))).await.0 };
        tokio::select! {
            biased;
            () = sleep_until(self.next_drawing), if self.is_stale => Some(Wakeup::PauseOver),
            changed = self.club.changed() => changed.map(|()| Wakeup::Changed),
            _ = moves, if has_boards && !self.is_stale => Some(Wakeup::Changed),
            () = sleep(Duration::from_millis(page_turns_in)), if self.page.is_projector() => Some(Wakeup::Changed),
        }
    }

    async fn tell(&mut self, wakeup: Wakeup) -> Vec<VenueNews> {
        match wakeup {
            Wakeup::Changed => Vec::from_iter(self.note_change()),
            Wakeup::PauseOver => Vec::from_iter(self.draw().await),
        }
    }

    async fn answer(&mut self, VenueRequest::Ping(number): VenueRequest) -> Vec<VenueNews> {
        let game = if self.club.has_changed() { self.note_change() } else { None };
        let page = if self.is_stale { self.draw().await } else { None };
        page.into_iter().chain(game).chain([VenueNews::Pong(number)]).collect()
    }
}

impl ClubConversation {
    pub fn new(
        runtime: Runtime,
        handle: ClubHandle,
        who: Identity,
        page: Box<dyn ClubPage>,
    ) -> ClubConversation {
        let who = if page.is_projector() { Identity::nobody() } else { who };
        ClubConversation {
            runtime,
            club: handle.follow(&who, true),
            handle,
            who,
            page,
            boards: Vec::new(),
            game: None,
            html: String::new(),
            is_stale: false,
            next_drawing: Instant::now(),
        }
    }

    /// Returns the news of the member's game, if that has changed. The page's HTML is drawn later, after the pause.
    fn note_change(&mut self) -> Option<VenueNews> {
        self.is_stale = true;
        let game = self.members_game();
        if game.is_some() && game != self.game {
            self.next_drawing = self.next_drawing.max(Instant::now() + PAUSE_AFTER_PAIRING);
        }
        (std::mem::replace(&mut self.game, game) != game).then_some(VenueNews::Game(game))
    }

    fn members_game(&mut self) -> Option<GameId> {
        let club = self.club.take().state;
        let game = club.own_game(&self.who)?;
        (self.page.shown_game() == Some(game) || club.calls_to(game, self.now())).then_some(game)
    }

    fn now(&self) -> Millis {
        self.runtime.services.now().wall
    }

    async fn draw(&mut self) -> Option<VenueNews> {
        let (page, club, now) = (&self.page, self.handle.published(), self.now());
        let readers = if page.is_projector() { 0 } else { club.state.summary().members.len() as u32 };
        (self.is_stale, self.next_drawing) =
            (false, Instant::now() + LEAST_PAUSE + PAUSE_PER_MEMBER * readers);
        if page.is_projector() {
            let rooms = self.runtime.projected_rooms(&club.state, now).await;
            self.boards = rooms.iter().map(|room| room.follow(&Identity::nobody(), false)).collect();
        }
        let rooms: Vec<_> = self.boards.iter_mut().map(|board| board.take().state).collect();
        offload(|| {
            let html = page.html(&club, &rooms.iter().map(|room| &**room).collect::<Vec<_>>(), now)?;
            let news = (html != self.html).then(|| VenueNews::Page(patch(&self.html, &html)));
            self.html = html;
            news
        })
    }
}
