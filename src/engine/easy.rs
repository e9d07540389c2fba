//! The Easy level. Like a beginner, it looks one move ahead, likes two in a row, and often overlooks things.

use fastrand::Rng;

use super::threats::{gaps, threats};
use super::{Report, Score};
use crate::{Game, Move, Position};

/// The percentage of turns on which it looks for a mill of its own.
const LOOKS_FOR_MILLS: u32 = 40;
/// The percentage on which it looks for the opponent's threats.
const LOOKS_FOR_THREATS: u32 = 30;
/// The percentage on which it tries to get two men on a line.
const LOOKS_FOR_PAIRS: u32 = 10;
/// The percentage on which it tries to keep its men next to each other.
const LOOKS_FOR_ADJACENCY: u32 = 30;

/// What it pays attention to this turn.
struct Attention {
    mills: bool,
    threats: bool,
    pairs: bool,
    adjacency: bool,
}

pub(super) fn choose(game: &Game, moves: &[Move], rng: &mut Rng, report: &mut dyn FnMut(Report)) -> Move {
    let mut looks = |percent| rng.u32(..100) < percent;
    let attention = Attention {
        mills: looks(LOOKS_FOR_MILLS),
        threats: looks(LOOKS_FOR_THREATS),
        pairs: looks(LOOKS_FOR_PAIRS),
        adjacency: looks(LOOKS_FOR_ADJACENCY),
    };
    let ratings = moves.iter().map(|&mv| (attention.rating(game.position(), mv), mv));
    let (rating, best) = ratings.max_by_key(|&(rating, _)| rating).expect("there are moves to choose from");
    report(Report::new(1, moves.len() as u64, Score::Estimate(rating), best));
    best
}

impl Attention {
    fn rating(&self, position: &Position, mv: Move) -> i32 {
        let (mover, next) = (position.turn(), position.after(mv));
        let closes = position.closes_mill(mv.from, mv.to);
        let blocks = threats(&next, !mover).len() < threats(position, !mover).len();
        let pairs = !(gaps(&next, mover) - gaps(position, mover)).is_empty();
        let adjacency = position.board().neighbours(position.men(mover) - mv.from).contains(mv.to);

        let bonuses = [
            (self.mills && closes, 100),
            (self.threats && blocks, 50),
            (self.pairs && pairs, 10),
            (self.adjacency && adjacency, 1),
        ];
        bonuses.into_iter().filter(|&(applies, _)| applies).map(|(_, weight)| weight).sum()
    }
}
