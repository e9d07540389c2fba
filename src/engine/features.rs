//! What the network is shown of a position, always from the mover's side.

use super::threats::{free_men, gaps, threats};
use crate::{Phase, Position};

/// Placing, sliding, and either side flying: each has its own weights.
pub const STAGES: usize = 3;
/// The sets of points among the inputs.
pub const PLANES: usize = 6;
/// The inputs that each plane takes up.
pub const POINTS: usize = 24;
/// How many values each tally can take; one input stands for each value.
const TALLY_RANGES: [usize; 8] = [20, 20, 9, 25, 11, 11, 9, 16];
const TALLIES: usize = TALLY_RANGES.len();
/// The first input of each tally, counted from the end of the planes, and then the total.
const TALLY_STARTS: [usize; TALLIES + 1] = {
    let mut starts = [0; TALLIES + 1];
    let mut tally = 0;
    while tally < TALLIES {
        starts[tally + 1] = starts[tally] + TALLY_RANGES[tally];
        tally += 1;
    }
    starts
};
/// The inputs in all. Each is on or off.
pub const INPUTS: usize = PLANES * POINTS + TALLY_STARTS[TALLIES];

/// The inputs that a position turns on.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Which set of weights judges it.
    pub stage: u8,
    /// For each side: its men, the gaps in its lines, and the empty points beside its men.
    pub planes: [u32; PLANES],
    /// One input for each tally, counted from the end of the planes.
    pub tallies: [u8; TALLIES],
}

impl Features {
    /// The features of a position in which the game goes on.
    #[inline]
    pub fn of(position: &Position) -> Features {
        let (board, us, them) = (position.board(), position.turn(), !position.turn());
        let stage = match (position.phase(us), position.phase(them)) {
            (Phase::Placing, _) => 0,
            (Phase::Sliding, Phase::Sliding) => 1,
            _ => 2,
        };
        let reach = |side| board.neighbours(position.men(side)) & position.empty();
        let planes = [
            position.men(us),
            position.men(them),
            gaps(position, us),
            gaps(position, them),
            reach(us),
            reach(them),
        ];

        // What a man is worth depends on whether the last three will fly.
        let men = |side| position.strength(side) - 3 + 10 * u8::from(position.rules().flying());
        let lead = (position.strength(us) + 4).saturating_sub(position.strength(them)).min(8);
        let in_hand = position.in_hand(us) + position.in_hand(them);
        let free = |side| free_men(position, side).len().min(10);
        let threats = |side| threats(position, side).len().min(2);
        let mills = |side| board.in_mills(position.men(side)).len().div_ceil(3).min(3);
        let values = [
            men(us),
            men(them),
            lead,
            in_hand,
            free(us),
            free(them),
            3 * threats(us) + threats(them),
            4 * mills(us) + mills(them),
        ];
        let tallies = std::array::from_fn(|tally| TALLY_STARTS[tally] as u8 + values[tally]);
        Features { stage, planes: planes.map(|points| points.0), tallies }
    }
}
