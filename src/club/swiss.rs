//! Pairing a Swiss round: players meet others with the same points, and nobody twice.

use super::MemberId;
use super::card::{Card, ColourClash};
use super::matching::{HIGHEST_COST, cheapest_pairs};
use crate::{BySide, Side};

// What a pairing avoids, the worst first. Last comes each place by which two players are not half their group apart.
const COST_OF_AN_UNFAIR_BYE: i32 = HIGHEST_COST;
const COST_OF_A_SEVERE_CLASH: i32 = HIGHEST_COST / 4;
/// Times the square of the difference, in half points.
const COST_OF_UNEQUAL_POINTS: i32 = 20_000;
const COST_OF_A_MILD_CLASH: i32 = 2_000;

/// 3 for a small field, and else enough to leave one player who has won every game.
pub(super) fn usual_rounds(players: usize) -> usize {
    (players.next_power_of_two().ilog2() as usize).max(3)
}

pub(super) fn may_meet(a: &Card, b: &Card) -> bool {
    !(a.has_met(b) || a.is_withdrawn || b.is_withdrawn)
}

/// The pairs, from the top board down. `cards` are in the order of seeding.
pub(super) fn pair(cards: &[Card]) -> Vec<BySide<MemberId>> {
    let mut field: Vec<_> = cards.iter().filter(|card| !card.is_withdrawn).collect();
    field.sort_by(|a, b| b.points().total_cmp(&a.points()));
    let halves: Vec<i32> = field.iter().map(|card| (2.0 * card.points()) as i32).collect();
    let group_sizes: Vec<_> =
        halves.iter().map(|own| halves.iter().filter(|&other| other == own).count()).collect();
    let cost_of_gap = |halves: i32| (COST_OF_UNEQUAL_POINTS * halves * halves).min(COST_OF_A_SEVERE_CLASH);

    let cost_of_pair = |a: usize, b: usize| {
        let colours = match field[a].colour_clash(field[b]) {
            ColourClash::None => 0,
            ColourClash::Mild => COST_OF_A_MILD_CLASH,
            ColourClash::Severe => COST_OF_A_SEVERE_CLASH,
        };
        // The top half of a group meets the bottom half. A player who floats down meets the top of the next group.
        let best_distance = if halves[a] == halves[b] { group_sizes[a] / 2 } else { 1 };
        colours + cost_of_gap(halves[a] - halves[b]) + (b - a).abs_diff(best_distance) as i32
    };
    // The bye is for the lowest of those who have missed the fewest games, be it by a bye, a forfeit or coming late.
    let most_games = field.iter().map(|card| card.colours.len()).max().unwrap_or(0);
    let fewest_byes = field.iter().map(|card| card.byes).min().unwrap_or(0);
    let cost_of_bye = |a: usize| match field[a] {
        card if card.byes > fewest_byes => COST_OF_AN_UNFAIR_BYE,
        card => {
            let missed = if card.colours.len() < most_games { 2 * COST_OF_A_SEVERE_CLASH } else { 0 };
            missed
                + cost_of_gap(halves[a] - halves[field.len() - 1])
                + COST_OF_A_MILD_CLASH * (field.len() - a) as i32
        }
    };

    let pairs = cheapest_pairs(field.len().next_multiple_of(2), |a, b| match field.get(b) {
        Some(other) => may_meet(field[a], other).then(|| cost_of_pair(a, b)),
        None => Some(cost_of_bye(a)),
    });
    let games = pairs.into_iter().filter(|&(_, b)| b < field.len());
    games.zip(Side::BOTH.into_iter().cycle()).map(|((a, b), side)| field[a].seat(field[b], side)).collect()
}
