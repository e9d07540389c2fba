//! Who plays what, on which devices.

use morris::engine::Level;
use morris::play::Setup;
use morris::protocol::{GameId, GameState, Opponent, TimeControl};
use morris::{Rules, Side};
use morris_app::session::{Moment, SavedGame, TabMemory};

use super::device::{Browser, Tab};
use super::world::{Event, World};
use crate::identity::Key;
use crate::room::{Action, Room};

const ANN: Key = Key([1; 32]);
const ANNS_LAPTOP: Key = Key([2; 32]);
const BEN: Key = Key([3; 32]);
const VISITOR: Key = Key([4; 32]);

#[derive(Clone, Copy, PartialEq)]
pub enum Scenario {
    /// Ann in two tabs and on a laptop, against Ben, with a visitor watching.
    Friends,
    /// Ann in one tab, against the computer or on one screen. Some games are begun offline.
    Alone,
    /// The same kinds of game, in two tabs and on a laptop at once.
    TwoDevices,
}

impl World {
    pub fn set_up(scenario: Scenario, seed: u64) -> World {
        let mut world = World::new(seed);
        let (setup, now) = (world.any_setup(scenario), world.time());
        let moment = Moment { random: world.rng.u128(..), ..Moment::default() };
        let game = moment.random_id();
        let tabs: &[Key] = match scenario {
            Scenario::Friends => &[ANN, ANN, ANNS_LAPTOP, BEN, VISITOR],
            Scenario::Alone => &[ANN],
            Scenario::TwoDevices => &[ANN, ANN, ANNS_LAPTOP],
        };
        tabs.iter().for_each(|&cookie| world.open_tab(cookie, game));

        if scenario == Scenario::Alone && seed.is_multiple_of(4) {
            let begun = SavedGame::begun(GameState::solo(game, &setup).unwrap(), moment);
            world.browsers[0].storage.insert(game.0, begun);
        } else {
            let empty = Room::new(game, setup, now).unwrap();
            let first_change = empty.first_change(&[ANN, ANNS_LAPTOP], "").unwrap();
            world.backend.create(empty, first_change);
            world.set_alarm(game);
        }
        if scenario == Scenario::Friends {
            let join = Action::Join { keys: vec![BEN], name: String::new() };
            world.backend.act(game, None, &join, &[], now).unwrap();
        }
        world.schedule_within(0..3000, Event::Fault);
        world
    }

    fn any_setup(&mut self, scenario: Scenario) -> Setup {
        let (rules, host) = (*self.rng.choice(Rules::ALL).unwrap(), self.rng.choice(Side::BOTH).unwrap());
        let opponent = self.rng.choice([Opponent::Local, Opponent::Computer(Level::Easy)]).unwrap();
        let solo = Setup::solo(rules.start(), opponent, host);
        let clock = self.rng.bool().then_some(TimeControl { seconds: 40, increment: 2 });
        if scenario == Scenario::Friends { Setup { opponent: Opponent::Friend, clock, ..solo } } else { solo }
    }

    fn open_tab(&mut self, cookie: Key, game: GameId) {
        if self.browsers.last().is_none_or(|browser| browser.cookie != cookie) {
            self.browsers.push(Browser::new(cookie));
        }
        let (browser, tab) = (self.browsers.len() - 1, self.tabs.len());
        self.tabs.push(Tab {
            browser,
            game,
            memory: TabMemory::default(),
            page: None,
            loads: 0,
            asleep: None,
        });
        self.schedule_within(0..500, Event::Load(tab));
        self.schedule_within(0..2000, Event::Tap(tab));
    }
}
