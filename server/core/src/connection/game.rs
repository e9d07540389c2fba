//! What is said on a game's socket: the whole state first and after each change, and commands the other way.

use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use morris::protocol::{Ack, Code, Command, Envelope, Refusal, ToClient, ToServer};
use morris::{BySide, WrittenMove};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::Conversation;
use crate::actor::Follower;
use crate::club::Club;
use crate::machine::{Machine, Numbering};
use crate::player::{ClientAddress, Identity};
use crate::room::Room;
use crate::runtime::{SearchRequest, Visit};

/// Checks a command against the sender's limits, before the room sees it.
pub type Admit = Box<dyn Fn(&Command) -> Result<(), Refusal> + Send>;

pub struct GameConversation {
    visit: Visit,
    address: ClientAddress,
    admit: Admit,
    room: Follower<Room>,
    /// The game's club is followed for its members' names.
    club: Option<Box<Follower<Club>>>,
    /// The revision and the names in the state that was sent last.
    sent: (u32, BySide<Option<String>>),
    /// The revision that the page has last been asked to confirm.
    asked: Option<u32>,
    /// The half-made mill that this socket has shown the others, and must take back if it closes.
    closing: Option<(u64, WrittenMove)>,
    /// A socket has at most one search for a hint. A new request replaces it.
    hint: Option<BoxFuture<'static, ToClient>>,
    /// What the room asks of the page's engine, once the page has offered it.
    search_requests: Option<mpsc::Receiver<SearchRequest>>,
    unanswered: Option<SearchRequest>,
    /// When the page must be told that it can claim the win, unless the opponent comes back first.
    claim_due: Option<Instant>,
}

pub enum Wakeup {
    RoomChanged,
    ClubChanged,
    HintFound(ToClient),
    SearchWanted(SearchRequest),
}

impl Conversation for GameConversation {
    type Incoming = Envelope;
    type Outgoing = ToClient;
    type Wakeup = Wakeup;

    fn read(text: &str) -> Result<Envelope, Refusal> {
        // A message that fails is read again as a command, because that error names the missing field or the
        // unknown type.
        let as_command = |_| {
            serde_json::from_str(text).map(|command| Envelope {
                message: ToServer::Command(command),
                ack: None,
                after: None,
            })
        };
        serde_json::from_str(text).or_else(as_command).map_err(|error| Code::BadRequest.because(error))
    }

    fn refusal(refusal: Refusal) -> Option<ToClient> {
        Some(ToClient::Refused(refusal))
    }

    async fn greet(&mut self) -> Vec<ToClient> {
        vec![self.state().await]
    }

    /// What few sockets wait for is boxed, so that the others need no room for it.
    async fn wait(&mut self) -> Option<Wakeup> {
        tokio::select! {
            biased;
            changed = self.room.changed() => changed.map(|()| Wakeup::RoomChanged),
            Some(changed) = OptionFuture::from(self.club.as_mut().map(|club| Box::pin(club.changed()))) => changed.map(|()| Wakeup::ClubChanged),
            Some(()) = OptionFuture::from(self.claim_due.map(|due| Box::pin(sleep_until(due)))) => Some(Wakeup::RoomChanged),
            Some(hint) = OptionFuture::from(self.hint.as_mut()) => Some(Wakeup::HintFound(hint)),
            Some(Some(request)) = OptionFuture::from(self.search_requests.as_mut().map(mpsc::Receiver::recv)) => {
                Some(Wakeup::SearchWanted(request))
            }
        }
    }

    async fn tell(&mut self, wakeup: Wakeup) -> Vec<ToClient> {
        vec![match wakeup {
            Wakeup::ClubChanged if self.visit.names(&self.visit.room.state()).await == self.sent.1 => {
                return Vec::new();
            }
            Wakeup::RoomChanged | Wakeup::ClubChanged => self.state().await,
            Wakeup::HintFound(hint) => {
                self.hint = None;
                hint
            }
            Wakeup::SearchWanted(request) => {
                ToClient::Search { version: self.unanswered.insert(request).version }
            }
        }]
    }

    async fn answer(&mut self, Envelope { message, ack, after }: Envelope) -> Vec<ToClient> {
        let done = match message {
            ToServer::Ping if ack.is_none() => return vec![ToClient::Pong],
            ToServer::Command(command) => self.command(command, ack.map(|id| Numbering { id, after })).await,
            other => self.note(other),
        };
        // The socket is about to close too. Without an ack, the page sends the command again on its next one.
        if ack.is_some() && done.is_err() && self.visit.room.is_closed() {
            return Vec::new();
        }
        let mut messages = Vec::new();
        // The state goes first, so that whoever reads the answer already has the board that it is about.
        if self.room.has_changed() {
            messages.push(self.state().await);
        }
        let now = self.visit.runtime.services.now();
        messages.extend(match (ack, done.err()) {
            (Some(id), refusal) => {
                let error = refusal.map(|refusal| refusal.error);
                Some(ToClient::Ack(Ack { id, error, at: now.steady, date: (now.wall / 1000) as u32 }))
            }
            (None, refusal) => refusal.map(ToClient::Refused),
        });
        messages
    }

    /// A socket can die without a word. The pong to a ping that follows a state proves that the state has arrived,
    /// and so that the player needs no notification of it.
    fn wants_confirmation(&mut self) -> Option<u32> {
        let revision =
            Some(self.sent.0).filter(|&revision| self.room.is_looking() && self.asked != Some(revision))?;
        let (room, subscribers) = (self.visit.room.state(), &self.visit.runtime.services.subscribers);
        let side = room.holder(&self.visit.who)?.side;
        room.holders().iter().find(|holder| holder.side == side && subscribers.contains(holder.player))?;
        Some(*self.asked.insert(revision))
    }

    fn confirm(&mut self, revision: u32) {
        let Some(holder) = self.visit.room.state().holder(&self.visit.who).filter(|_| self.room.is_looking())
        else {
            return;
        };
        self.visit.room.change_live(|live| {
            live.seen[holder.side] = live.seen[holder.side].max(Some(revision.min(self.sent.0)));
            false
        });
    }
}

impl GameConversation {
    pub fn new(visit: Visit, address: ClientAddress, is_looking: bool, admit: Admit) -> GameConversation {
        GameConversation {
            room: visit.room.follow(&visit.who, is_looking),
            club: visit.club().map(|club| Box::new(club.follow(&Identity::nobody(), false))),
            visit,
            address,
            admit,
            sent: Default::default(),
            asked: None,
            closing: None,
            hint: None,
            search_requests: None,
            unanswered: None,
            claim_due: None,
        }
    }

    async fn state(&mut self) -> ToClient {
        let published = self.room.take();
        let state = self.visit.state_in(&published).await;
        self.sent = (published.state.revision(), BySide::from_fn(|side| state.players[side].name.clone()));
        let unclaimable = state.you.side.filter(|_| !state.you.can_claim_win);
        self.claim_due = unclaimable
            .and_then(|side| published.state.win_claimable_at(side, &published.presence))
            .map(|at| {
                Instant::now()
                    + Duration::from_millis(at.saturating_sub(self.visit.runtime.services.now().steady))
            });
        ToClient::State(Box::new(state))
    }

    async fn command(&mut self, command: Command, numbering: Option<Numbering>) -> Result<(), Refusal> {
        if !self.visit.has_carried_out(numbering) {
            (self.admit)(&command)?;
        }
        self.visit.command(self.address, command, numbering).await
    }

    /// Takes a message that changes nothing in the game's log.
    fn note(&mut self, message: ToServer) -> Result<(), Refusal> {
        match message {
            ToServer::Ping | ToServer::Command(_) => {}
            ToServer::Hint { version } => {
                let (Visit { runtime, room, who, .. }, address) = (self.visit.clone(), self.address);
                self.hint = Some(Box::pin(async move {
                    runtime
                        .hint(&room, &who, address, version)
                        .await
                        .map_or_else(ToClient::Refused, ToClient::Hint)
                }));
            }
            ToServer::Closing { version, step: Some(step) } => {
                self.visit.room.state().allow_closing(&self.visit.who, version, step)?;
                self.show_closing(Some((version, step)));
            }
            ToServer::Closing { step: None, .. } => self.show_closing(None),
            ToServer::OfferEngine => {
                self.visit.room.state().holder(&self.visit.who).ok_or(Code::NotYourSeat)?;
                let (engine, requests) = mpsc::channel(1);
                self.search_requests = Some(requests);
                self.visit.room.change_live(|live| {
                    live.asker.engine = Some(engine);
                    false
                });
            }
            ToServer::WithdrawEngine => (self.search_requests, self.unanswered) = (None, None),
            ToServer::Found { version, best } => {
                if let Some(request) = self.unanswered.take_if(|request| request.version == version) {
                    let _ = request.answer.send(best);
                }
            }
            ToServer::Looking { looking } => {
                self.room.set_looking(looking);
                self.asked = None;
            }
        }
        Ok(())
    }

    /// Shows everyone the step with which this socket's player is closing a mill, or takes that back.
    fn show_closing(&mut self, closing: Option<(u64, WrittenMove)>) {
        let before = std::mem::replace(&mut self.closing, closing);
        self.visit.room.change_live(|live| {
            let is_ours_to_set = closing.is_some() || live.closing == before;
            is_ours_to_set && std::mem::replace(&mut live.closing, closing) != closing
        });
    }
}

impl Drop for GameConversation {
    fn drop(&mut self) {
        self.visit.note_seen();
        self.show_closing(None);
    }
}
