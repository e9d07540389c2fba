//! Mills that are one move away.

use crate::{Phase, Point, Points, Position, Side};

/// The empty points that would complete a line for `side`, whether or not a man can get there.
#[inline(always)]
pub(crate) fn gaps(position: &Position, side: Side) -> Points {
    position.board().completing(position.men(side)) & position.empty()
}

/// The points where `side` could close a mill if it were to move.
#[inline(always)]
pub(crate) fn threats(position: &Position, side: Side) -> Points {
    let threats = match position.phase(side) {
        Phase::Sliding => position.board().completing_by_slide(position.men(side)) & position.empty(),
        Phase::Placing | Phase::Flying => gaps(position, side),
    };
    if position.has_bar() { threats - only_by_barred_step(position, side) } else { threats }
}

/// The destination of the barred step of `side`, unless another move of that side closes a mill there.
#[cold]
fn only_by_barred_step(position: &Position, side: Side) -> Option<Point> {
    let (barred, to) = position.barred_step(side).filter(|_| position.in_hand(side) == 0)?;
    let mut others = (position.men(side) - barred).iter();
    (!others.any(|from| position.could_close_mill(side, from, to))).then_some(to)
}

/// The men of `side` with an empty point beside them.
#[inline(always)]
pub(crate) fn free_men(position: &Position, side: Side) -> Points {
    position.men(side) & position.board().neighbours(position.empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Rules};

    #[test]
    fn threats_are_where_legal_moves_close_mills() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rules in Rules::ALL.iter().cycle().take(800) {
            let mut game = Game::new(rules.start());
            while let Some(mv) = rng.choice(game.legal_moves()) {
                let position = game.position();
                let closing =
                    game.legal_moves().into_iter().filter(|mv| position.closes_mill(mv.from, mv.to));
                assert_eq!(
                    threats(position, position.turn()),
                    closing.map(|mv| mv.to).collect(),
                    "{position}"
                );
                game.play(mv).unwrap();
            }
        }
    }
}
