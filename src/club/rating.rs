//! Glicko-2 ratings, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Pairing;
use crate::Side;

/// With a greater deviation, a rating is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// The games that it rests on.
    pub games: usize,
}

impl Rating {
    pub fn value(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }
}

/// Each member's rating after these games, in order. It is always worked out from the first game, so a
/// corrected result counts as if it had been right all along.
pub fn ratings(members: usize, games: &[Pairing]) -> Vec<Rating> {
    let mut ratings = vec![Rating::default(); members];
    for game in games.iter().filter(|game| !game.is_unplayed()) {
        let Some(outcome) = game.outcome else { continue };
        let for_light = match outcome.winner {
            Some(Side::Light) => Outcomes::WIN,
            Some(Side::Dark) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let players = Side::BOTH.map(|side| game.players[side]);
        let [light, dark] = players.map(|member| ratings[member].glicko);
        let after: [_; 2] = glicko2(&light, &dark, &for_light, &Glicko2Config::new()).into();
        for (member, glicko) in players.into_iter().zip(after) {
            ratings[member] = Rating { glicko, games: ratings[member].games + 1 };
        }
    }
    ratings
}
