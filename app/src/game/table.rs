//! The state of the game screen, and what the player can do to it.

use leptos::prelude::*;
use morris::wire::{self, Command, GameId, GameState, Offer, Opponent, Outgoing, Status};
use morris::{Game, Move, Rules, Side};

use super::menu::Panel;
use super::{GamePage, stand_in};
use crate::board::{Intent, Scene, Selection, Tap};
use crate::browser::sound::Sound;
use crate::browser::{connection, storage};
use crate::language::t;
use crate::words;

#[derive(Clone, Copy)]
pub struct Table {
    pub page: StoredValue<GamePage>,
    /// The last word of the server, or of the device that stands in for it.
    pub state: RwSignal<GameState>,
    /// When that arrived, by the page's clock.
    pub received_at: RwSignal<f64>,
    /// The player's move that the server has not yet confirmed. There is never more than one.
    pub pending: RwSignal<Option<Move>>,
    /// The server's game, plus the pending move.
    pub game: Memo<Game>,
    pub selection: RwSignal<Selection>,
    /// How many plies are shown, while looking back through the game.
    pub cursor: RwSignal<Option<usize>>,
    pub hint: RwSignal<Hint>,
    /// Why the last thing tried did not work.
    pub complaint: RwSignal<Option<String>>,
    pub announcement: RwSignal<String>,
    pub link: RwSignal<Link>,
    /// Whether the device stands in for the server.
    pub on_device: RwSignal<bool>,
    pub is_delivering: StoredValue<bool>,
    /// The game from which this one parted offline, until the player has taken note.
    pub forked_from: RwSignal<Option<GameId>>,
    /// Whether this page was given a lost seat back.
    pub seat_recovered: RwSignal<bool>,
    pub panel: RwSignal<Option<Panel>>,
    pub coordinates: RwSignal<bool>,
    pub sound: RwSignal<bool>,
}

#[derive(Clone, PartialEq)]
pub enum Hint {
    None,
    Asked,
    Given(wire::Hint),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Connecting,
    Online,
    Offline,
}

impl Link {
    pub fn name(self) -> &'static str {
        match self {
            Link::Connecting => "connecting",
            Link::Online => "online",
            Link::Offline => "offline",
        }
    }
}

impl Table {
    pub fn new(page: GamePage) -> Table {
        let (state, pending) = (RwSignal::new(page.state.clone()), RwSignal::new(None));
        let game = Memo::new(move |_| {
            let mut game = state.with(|state| state.game().unwrap_or_else(|| Game::new(state.rules.start())));
            pending.get().map(|mv| game.play(mv));
            game
        });
        Table {
            page: StoredValue::new(page),
            state,
            received_at: RwSignal::new(0.0),
            pending,
            game,
            selection: RwSignal::default(),
            cursor: RwSignal::default(),
            hint: RwSignal::new(Hint::None),
            complaint: RwSignal::default(),
            announcement: RwSignal::default(),
            link: RwSignal::new(Link::Connecting),
            on_device: RwSignal::default(),
            is_delivering: StoredValue::new(false),
            forked_from: RwSignal::default(),
            seat_recovered: RwSignal::default(),
            panel: RwSignal::default(),
            coordinates: storage::remembered_switch("morris.coordinates", false),
            sound: storage::remembered_switch("morris.sound", true),
        }
    }

    pub fn id(self) -> GameId {
        self.page.read_value().state.id
    }

    pub fn rules(self) -> Rules {
        self.page.read_value().state.rules
    }

    pub fn opponent(self) -> Opponent {
        self.page.read_value().state.opponent
    }

    /// The game's address, which is safe to share.
    pub fn url(self) -> String {
        format!("{}{}", self.page.read_value().origin, self.id().path())
    }

    pub fn seat(self) -> Option<Side> {
        self.state.read().you.side
    }

    pub fn is_playing(self) -> bool {
        self.state.read().status == Status::Playing
    }

    pub fn turn(self) -> Side {
        self.game.read().position().turn()
    }

    pub fn is_my_turn(self) -> bool {
        self.is_playing() && self.game.read().outcome().is_none() && self.state.read().plays(self.turn())
    }

    /// What to call a side in a sentence.
    pub fn name(self, side: Side) -> String {
        let state = self.state.read();
        match state.opponent {
            Opponent::Computer(_) if side != state.host => t!(Computer),
            _ => state.players[side].name.clone().unwrap_or_else(|| words::side(side)),
        }
    }

    /// How many plies the board shows.
    pub fn shown_plies(self) -> usize {
        let played = self.game.read().moves().len();
        self.cursor.get().map_or(played, |cursor| cursor.min(played))
    }

    pub fn scene(self) -> Scene {
        let game = self.game.read();
        if self.cursor.get().is_some() || !self.is_my_turn() {
            return Scene::after(&game, self.shown_plies());
        }
        let scene = Scene::choosing(&game, self.selection.get());
        match &*self.hint.read() {
            Hint::Given(hint) => scene.hinting(self.rules().board(), hint.best, &hint.why),
            _ => scene,
        }
    }

    /// Shows the board after `plies` moves. At the last one the game is live again.
    pub fn look_at(self, plies: usize) {
        self.complaint.set(None);
        self.cursor.set((plies < self.game.read().moves().len()).then_some(plies));
    }

    pub fn handle(self, intent: Intent) {
        if self.cursor.get().is_some() {
            return self.cursor.set(None);
        }
        let tap = match self.obstacle() {
            Some(_) if intent == Intent::Cancel => return,
            Some(reason) => Tap::Refuse(reason),
            None => self.selection.get().then(intent, self.game.read().position()),
        };
        self.complaint.set(None);
        match tap {
            Tap::Refuse(reason) => self.complain(reason),
            Tap::Select(selection) => {
                self.selection.set(selection);
                self.announce(selection.instruction(self.game.read().position()));
            }
            Tap::Play(mv) => {
                self.selection.set(Selection::Nothing);
                self.hint.set(Hint::None);
                self.pending.set(Some(mv));
                self.play_sound(if mv.take.is_some() { Sound::Mill } else { Sound::Move });
                self.send_pending_move();
            }
        }
    }

    /// Why the player cannot move now.
    fn obstacle(self) -> Option<String> {
        if !self.is_playing() {
            Some(t!(TapGameOver))
        } else if self.seat().is_none() {
            Some(t!(Watching))
        } else if !self.is_my_turn() {
            Some(t!(TapNotYourTurn))
        } else {
            self.pending.get().map(|_| t!(TapStillSending))
        }
    }

    /// Safe to repeat: the version lets the move be played only once.
    pub fn send_pending_move(self) {
        if let Some(mv) = self.pending.get() {
            let (version, text) = (self.state.read().version, self.rules().board().write(mv).to_string());
            self.post(&Outgoing::Command(Command::Move { version, text }));
        }
    }

    /// Hands a message to whichever back end is in charge, and says whether there was one.
    fn post(self, message: &Outgoing) -> bool {
        if !self.on_device.get() {
            return connection::send(message);
        }
        stand_in::receive(self, message);
        true
    }

    /// The version of the board on screen. The server takes a socket's messages in order, so the
    /// pending move comes before any command that counts it.
    pub fn version(self) -> u64 {
        self.state.read().version + u64::from(self.pending.get().is_some())
    }

    pub fn send(self, command: Command) {
        self.send_message(&Outgoing::Command(command));
    }

    fn send_message(self, message: &Outgoing) -> bool {
        self.complaint.set(None);
        let sent = self.post(message);
        if !sent {
            self.complain(t!(NotWhileOffline));
        }
        sent
    }

    /// The offer is forgotten at once, so that its closing does not read as the other side's "no".
    pub fn withdraw(self, offer: Offer) {
        if self.send_message(&Outgoing::Command(Command::Answer { offer: offer.id, accept: false })) {
            self.state.update(|state| state.offers.retain(|&open| open != offer));
        }
    }

    pub fn ask_for_hint(self) {
        self.cursor.set(None);
        if self.send_message(&Outgoing::Hint { version: self.version() }) {
            self.hint.set(Hint::Asked);
        }
    }

    pub fn forget_hint_request(self) {
        if *self.hint.read() == Hint::Asked {
            self.hint.set(Hint::None);
        }
    }

    /// Takes back the half-made move if there is one, or else the last whole one.
    pub fn undo(self) {
        self.cursor.set(None);
        if self.selection.get().is_removing() {
            self.handle(Intent::Cancel);
        } else {
            self.send(Command::Undo { version: self.version() });
        }
    }

    pub fn complain(self, reason: String) {
        self.announce(reason.clone());
        self.complaint.set(Some(reason));
    }

    /// Tells screen readers, without moving their focus.
    pub fn announce(self, mut sentence: String) {
        // They speak only when the text changes.
        if *self.announcement.read() == sentence {
            sentence.push('\u{a0}');
        }
        self.announcement.set(sentence);
    }

    pub fn play_sound(self, sound: Sound) {
        if self.sound.get() {
            sound.play();
        }
    }
}
