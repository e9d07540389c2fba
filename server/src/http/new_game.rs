//! Creating a game, for the API and the start screen alike.

use morris::wire::{Code, GameId, Opponent, Refusal, SideChoice, TimeControl};
use morris::{Rules, Side};
use serde::Deserialize;

use super::Site;
use super::caller::Caller;
use crate::identity::{Key, random_bytes};
use crate::room::Setup;

#[derive(Deserialize)]
pub struct NewGame {
    #[serde(default)]
    pub rules: Rules,
    pub opponent: Opponent,
    #[serde(default)]
    pub side: SideChoice,
    pub start: Option<String>,
    /// Whether friends may ask for hints. In the other modes hints are always there.
    #[serde(default)]
    pub hints: bool,
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub name: String,
}

impl NewGame {
    /// Stores the game with `keys` on the host's seat, and says which side that is.
    pub async fn create(self, site: &Site, caller: &Caller, keys: &[Key]) -> Result<(GameId, Side), Refusal> {
        let with_friend = self.opponent == Opponent::Friend;
        if self.clock.is_some_and(|clock| clock.seconds == 0 || !with_friend) {
            return Err(
                Code::Invalid.because("a clock needs a friend as the opponent, and at least one second")
            );
        }
        site.limits.new_game(caller.client)?;
        let host = match self.side {
            SideChoice::Light => Side::Light,
            SideChoice::Dark => Side::Dark,
            SideChoice::Random => Side::BOTH[usize::from(random_bytes::<1>()[0] % 2)],
        };
        let NewGame { rules, opponent, start, clock, .. } = self;
        let setup =
            Setup { rules, start, opponent, host, hints: self.hints || !with_friend, clock, series: None };
        Ok((site.rooms.create(setup, keys, &self.name).await?, host))
    }
}
