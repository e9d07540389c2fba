//! Move ordering. The sooner the best move is tried, the more alpha-beta can cut off.

use super::packed::PackedMove;
use super::threats::threats;
use crate::{Move, Points, Position};

/// A history counter stays between this and its negative.
const HISTORY_LIMIT: i32 = 2048;
/// The priority added for removing a man, for blocking a mill, and for removing a man that stands next to a
/// threatened point.
const REMOVAL: i32 = 16_000;
const BLOCK: i32 = 6_000;
const REMOVES_ATTACKER: i32 = 3_000;

/// A move packed below its priority, so that comparing the integers orders the moves. The greatest is tried
/// first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i32);

impl Candidate {
    #[inline(always)]
    pub fn new(mv: PackedMove, priority: i32) -> Candidate {
        Candidate(priority << 16 | i32::from(mv.0))
    }

    #[inline(always)]
    pub fn mv(self) -> PackedMove {
        PackedMove(self.0 as u16)
    }
}

/// Moves the candidate with the highest priority to the front. Most nodes cut off after a move or two, so a
/// full sort would be wasted.
#[inline(always)]
pub(super) fn select_best(candidates: &mut [Candidate]) -> Option<PackedMove> {
    let (front, others) = candidates.split_first_mut()?;
    let mut best = *front;
    for other in others {
        (best, *other) = (best.max(*other), best.min(*other));
    }
    *front = best;
    Some(best.mv())
}

/// The history heuristic: how often each of one side's moves has caused a cutoff in this search.
pub(super) struct History {
    steps: [i16; 1024],
    /// Indexed by the destination of the opponent's last move, then by this move's.
    replies: [[i16; 32]; 32],
    removals: [i16; 32],
}

impl History {
    pub const EMPTY: History = History { steps: [0; 1024], replies: [[0; 32]; 32], removals: [0; 32] };

    /// A function that gives each move of `position` its priority. `last` is the move that led there.
    #[inline(always)]
    pub fn rater(&self, position: &Position, last: PackedMove) -> impl Fn(Move) -> Candidate {
        let (board, enemy) = (position.board(), position.men(!position.turn()));
        let threatened = threats(position, !position.turn());
        let attackers =
            if threatened.is_empty() { Points::NONE } else { enemy & board.neighbours(threatened) };
        #[inline(always)]
        move |mv| {
            let packed = PackedMove::new(mv);
            let mut priority = i32::from(self.steps[packed.step()] + self.replies[last.to()][packed.to()]);
            priority += BLOCK * i32::from(threatened.contains(mv.to));
            if let Some(take) = mv.take {
                priority += REMOVAL + i32::from(self.removals[packed.take()]);
                priority += REMOVES_ATTACKER * i32::from(attackers.contains(take));
            }
            Candidate::new(packed, priority)
        }
    }

    /// Raises the counters of a move that caused a cutoff. A negative `bonus` lowers those of one that did
    /// not.
    #[inline(always)]
    pub fn update(&mut self, last: PackedMove, mv: PackedMove, bonus: i32) {
        let counters = [
            &mut self.steps[mv.step()],
            &mut self.replies[last.to()][mv.to()],
            &mut self.removals[mv.take()],
        ];
        for counter in counters {
            *counter += (bonus - i32::from(*counter) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}
