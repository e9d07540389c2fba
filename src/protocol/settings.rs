//! What is chosen when a game is created.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::UnknownName;
use crate::engine::{Level, Strength};

/// The longest nickname, in characters.
pub const NAME_LIMIT: usize = 24;

/// The limits that a slow game can have, in days a move.
pub const DAYS_A_MOVE: [u8; 3] = [1, 3, 7];
pub const DAY_SECONDS: u32 = 24 * 60 * 60;

/// The id in a game's address. Whoever knows it can watch the game; playing needs a seat as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub Uuid);

impl GameId {
    /// A random (version 4) UUID made of these bytes.
    pub fn from_random(bytes: [u8; 16]) -> GameId {
        GameId(uuid::Builder::from_random_bytes(bytes).into_uuid())
    }

    /// The path of the game's page.
    pub fn path(self) -> String {
        format!("/game/{self}")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}

impl FromStr for GameId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<GameId, uuid::Error> {
        Uuid::try_parse(text).map(GameId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    /// Two players on one screen: one seat moves both sides.
    Local,
    Computer(Level),
}

impl Opponent {
    const ALL: [Opponent; 5] = [
        Opponent::Friend,
        Opponent::Local,
        Opponent::Computer(Level::Easy),
        Opponent::Computer(Level::Medium),
        Opponent::Computer(Level::Hard),
    ];

    /// The computer's strength: the one that was `chosen`, or else its level's. `None` for a person.
    pub fn strength(self, chosen: Option<Strength>) -> Option<Strength> {
        if let Opponent::Computer(level) = self { chosen.or(Some(level.strength())) } else { None }
    }

    /// The opponent that a form's button names, either directly or by a strength.
    pub fn of_button(opponent: Option<Opponent>, strength: Option<Strength>) -> Option<Opponent> {
        opponent.or(strength.map(|strength| Opponent::Computer(Level::nearest(strength))))
    }

    pub fn name(self) -> &'static str {
        match self {
            Opponent::Friend => "friend",
            Opponent::Local => "local",
            Opponent::Computer(level) => level.name(),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Opponent {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Opponent, UnknownName> {
        UnknownName::look_up("opponent", text, &Opponent::ALL, Opponent::name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    #[default]
    Light,
    Dark,
    Random,
}

/// The time each side starts with, and what each move adds, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u16,
    pub increment: u8,
}

impl TimeControl {
    /// What the start screen offers.
    pub const PRESETS: [TimeControl; 4] = [
        TimeControl { seconds: 60, increment: 2 },
        TimeControl { seconds: 180, increment: 2 },
        TimeControl { seconds: 300, increment: 5 },
        TimeControl { seconds: 600, increment: 10 },
    ];
}

/// What a room allows whose players were seated by someone else, such as a club. Its players have the names that
/// they were given, and there is no rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    pub takebacks: bool,
    /// A side that takes longer than this for its first move forfeits the game.
    pub first_move_seconds: u16,
}
