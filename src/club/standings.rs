//! Points, tie-breaks and ranks.

use std::collections::HashMap;

use serde::Serialize;

use super::card::{Card, cards};
use super::{Format, MemberId, Pairing};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub member: MemberId,
    /// From 1. Players whom no tie-break parts share a rank.
    pub rank: usize,
    pub points: f32,
    /// The games that have ended, forfeits included.
    pub games: usize,
    pub wins: usize,
    /// The sum of the opponents' points. A bye counts as an opponent with the player's own.
    pub buchholz: f32,
    /// The same, with each opponent's points times the points that the player took off them.
    pub sonneborn_berger: f32,
    /// The points against those who have as many points.
    pub direct_encounter: f32,
    pub withdrawn: bool,
}

/// Open play has no tie-breaks, and a game in it counts only if it was played.
pub fn open_play_standings(members: &[MemberId], games: &[Pairing]) -> Vec<Standing> {
    ranked(&cards(members, games.iter().filter(|game| game.round.is_none() && !game.is_unplayed())), None)
}

pub(super) fn ranked(cards: &[Card], format: Option<Format>) -> Vec<Standing> {
    let points: HashMap<_, _> = cards.iter().map(|card| (card.member, card.points())).collect();
    let mut standings: Vec<_> = cards.iter().map(|card| standing(card, &points)).collect();
    let merit = |of: &Standing| match format {
        Some(Format::Swiss) => [of.points, of.buchholz, of.sonneborn_berger, of.wins as f32],
        Some(Format::RoundRobin) => [of.points, of.direct_encounter, of.sonneborn_berger, of.wins as f32],
        None => [of.points, 0.0, 0.0, 0.0],
    };
    // All of these are multiples of a quarter, and so exact.
    let merit = |of: &Standing| merit(of).map(|value| (4.0 * value) as u32);
    standings.sort_by_key(|of| std::cmp::Reverse(merit(of)));
    let merits: Vec<_> = standings.iter().map(merit).collect();
    for (standing, own) in standings.iter_mut().zip(&merits) {
        standing.rank = 1 + merits.partition_point(|other| other > own);
    }
    standings
}

fn standing(card: &Card, points: &HashMap<MemberId, f32>) -> Standing {
    let own = card.points();
    // `share` has the opponent's points, and those that the game brought.
    let sum = |share: &dyn Fn(f32, f32) -> f32| {
        let results = card.results.iter();
        results.fold(0.0, |sum, (opponent, won)| {
            sum + points.get(opponent).map_or(0.0, |&theirs| share(theirs, *won))
        })
    };
    Standing {
        member: card.member,
        rank: 0,
        points: own,
        games: card.results.len(),
        wins: card.results.iter().filter(|(_, won)| *won == 1.0).count(),
        buchholz: own * card.byes as f32 + sum(&|theirs, _| theirs),
        sonneborn_berger: own * card.byes as f32 + sum(&|theirs, won| theirs * won),
        direct_encounter: sum(&|theirs, won| if theirs == own { won } else { 0.0 }),
        withdrawn: card.is_withdrawn,
    }
}
