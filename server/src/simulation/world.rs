//! Everything in one simulation, and the queue of what is to happen.

use std::collections::BTreeMap;

use fastrand::Rng;
use morris::protocol::{Envelope, GameId, Upload};
use morris_app::session::{GamePage, Input, Start};

use super::backend::Backend;
use super::device::{Arrival, Browser, Tab, Via};
use super::ledger::Ledger;
use crate::identity::Key;
use crate::time::{Millis, Time};

pub struct World {
    pub now: Millis,
    pub rng: Rng,
    /// From then on nobody taps, and nothing new goes wrong.
    pub is_healed: bool,
    pub backend: Backend,
    pub browsers: Vec<Browser>,
    pub tabs: Vec<Tab>,
    pub sockets: Vec<Socket>,
    pub ledger: Ledger,
    queue: BTreeMap<(Millis, u32), Event>,
    serial: u32,
}

pub struct Socket {
    pub tab: usize,
    pub load: u32,
    pub game: GameId,
    pub key: Key,
    /// Whether the server has it open.
    pub is_open: bool,
    pub up: Direction,
    pub down: Direction,
}

#[derive(Default)]
pub struct Direction {
    /// Whether what is sent is lost, with no word to either end.
    pub swallows: bool,
    /// A socket keeps its messages in order, so none arrives before this.
    pub last_arrival: Millis,
}

#[derive(Clone)]
pub enum Event {
    Tap(usize),
    Fault,
    Load(usize),
    Hydrate(usize, u32, Box<(GamePage, Start)>),
    Wake(usize),
    /// Another tab has written to the storage.
    Storage(usize),
    AtPage(usize, Arrival),

    SocketOpens(usize),
    AtServer(usize, Envelope),
    SocketCloses(usize),
    Request {
        tab: usize,
        load: u32,
        id: u32,
        request: Request,
    },
    /// The computer may have a reply, or a flag may have fallen, in this version of the game.
    Alarm(GameId, u64),
}

#[derive(Clone)]
pub enum Request {
    Probe(GameId),
    Upload(Box<Upload>),
}

impl World {
    pub fn new(seed: u64) -> World {
        World {
            now: 1_000_000,
            rng: Rng::with_seed(seed),
            is_healed: false,
            backend: Backend::default(),
            browsers: Vec::new(),
            tabs: Vec::new(),
            sockets: Vec::new(),
            ledger: Ledger::default(),
            queue: BTreeMap::new(),
            serial: 0,
        }
    }

    pub fn run_for(&mut self, millis: Millis) {
        let end = self.now + millis;
        while let Some(next) = self.queue.first_entry().filter(|next| next.key().0 <= end) {
            self.now = next.key().0;
            match next.remove() {
                Event::Tap(_) | Event::Fault if self.is_healed => {}
                Event::Tap(tab) => self.tap(tab),
                Event::Fault => self.cause_fault(),
                Event::Load(tab) => self.load(tab),
                Event::Hydrate(tab, load, start) => self.hydrate(tab, load, *start),
                Event::Wake(tab) => self.wake(tab),
                Event::Storage(tab) => self.notice_other_tabs(tab),
                Event::AtPage(tab, arrival) => self.arrive(tab, arrival),
                Event::SocketOpens(socket) => self.accept(socket),
                Event::AtServer(socket, envelope) => self.answer(socket, envelope),
                Event::SocketCloses(socket) => self.close_at_server(socket),
                Event::Request { tab, load, id, request } => self.respond(tab, load, id, request),
                Event::Alarm(game, version) => self.ring(game, version),
            }
        }
        self.now = end;
    }

    pub fn time(&self) -> Time {
        Time::at(self.now)
    }

    /// A number that has not been used before.
    pub fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub fn schedule(&mut self, at: Millis, event: Event) {
        let key = (at.max(self.now), self.serial());
        self.queue.insert(key, event);
    }

    pub fn schedule_within(&mut self, millis: std::ops::Range<Millis>, event: Event) {
        let at = self.now + self.rng.u64(millis);
        self.schedule(at, event);
    }

    pub fn schedule_input(&mut self, at: Millis, (tab, load): (usize, u32), via: Via, input: Input) {
        self.schedule(at, Event::AtPage(tab, Arrival { load, via, input, sent_at: self.now }));
    }

    /// True once in so many times, and never after the healing.
    pub fn goes_wrong(&mut self, once_in: u32) -> bool {
        !self.is_healed && self.rng.u32(..once_in) == 0
    }
}
