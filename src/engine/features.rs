//! What the network is shown of a position, always from the mover's side.

use super::threats::{free_men, gaps, threats};
use crate::{Phase, Points, Position, Side};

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
        let (us, them) =
            (SideFeatures::of(position, position.turn()), SideFeatures::of(position, !position.turn()));
        let stage = match (us.phase, them.phase) {
            (Phase::Placing, _) => 0,
            (Phase::Sliding, Phase::Sliding) => 1,
            _ => 2,
        };
        // What a man is worth depends on whether the last three will fly.
        let flying = 10 * u8::from(position.rules().flying());
        let values = [
            us.strength - 3 + flying,
            them.strength - 3 + flying,
            (us.strength + 4).saturating_sub(them.strength).min(8),
            us.in_hand + them.in_hand,
            us.free_men.min(10),
            them.free_men.min(10),
            3 * us.threats.min(2) + them.threats.min(2),
            4 * us.mills.min(3) + them.mills.min(3),
        ];
        Features {
            stage,
            planes: [us.men.0, them.men.0, us.gaps.0, them.gaps.0, us.reach.0, them.reach.0],
            tallies: std::array::from_fn(|tally| TALLY_STARTS[tally] as u8 + values[tally]),
        }
    }
}

/// One side's share of the features.
struct SideFeatures {
    phase: Phase,
    men: Points,
    gaps: Points,
    reach: Points,
    strength: u8,
    in_hand: u8,
    free_men: u8,
    threats: u8,
    mills: u8,
}

impl SideFeatures {
    #[inline(always)]
    fn of(position: &Position, side: Side) -> SideFeatures {
        let (board, men) = (position.board(), position.men(side));
        SideFeatures {
            phase: position.phase(side),
            men,
            gaps: gaps(position, side),
            reach: board.neighbours(men) & position.empty(),
            strength: position.strength(side),
            in_hand: position.in_hand(side),
            free_men: free_men(position, side).len(),
            threats: threats(position, side).len(),
            mills: board.in_mills(men).len().div_ceil(3),
        }
    }
}
