//! Move generation.

use super::{Move, Phase, Point, Points, Position, Protection};

impl Position {
    /// Where the mover's man on `from` may go, or for `None` the next man from the hand.
    #[inline]
    pub fn destinations(&self, from: Option<Point>) -> Points {
        match (self.phase(self.turn), from) {
            (Phase::Placing, None) => self.empty(),
            (_, Some(from)) if !self.men[self.turn].contains(from) => Points::NONE,
            (Phase::Flying, Some(from)) => self.empty() - self.barred_for(from),
            (_, Some(from)) if self.slides(self.turn) => {
                (self.board().neighbours(from) & self.empty()) - self.barred_for(from)
            }
            _ => Points::NONE,
        }
    }

    /// The enemy men from which the mover must remove one after moving to `to`. Empty if that earns no
    /// removal.
    #[inline]
    pub fn removals(&self, from: Option<Point>, to: Point) -> Points {
        if self.closes_mill(from, to) { self.removable() } else { Points::NONE }
    }

    #[inline]
    pub(crate) fn closes_mill(&self, from: Option<Point>, to: Point) -> bool {
        self.board().completing(self.men[self.turn] - from).contains(to)
    }

    /// The enemy men that a mill may remove.
    #[inline]
    pub(crate) fn removable(&self) -> Points {
        if self.definition.mill_wins() {
            return Points::NONE;
        }
        let enemy = self.men[!self.turn];
        let exposed = enemy - self.board().in_mills(enemy);
        match self.definition.switches.protection {
            Protection::Common if exposed.is_empty() => enemy,
            Protection::Common | Protection::Always => exposed,
            Protection::Never => enemy,
        }
    }

    /// Visits every legal move, in a fixed order; none once the board has decided the game.
    #[inline]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.for_each_origin(|from, plain, closing, removable| {
            for to in closing.iter() {
                removable.iter().for_each(|take| visit(Move { from, to, take: Some(take) }));
            }
            plain.iter().for_each(|to| visit(Move { from, to, take: None }));
        });
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.for_each_origin(|_, plain, closing, removable| {
            count += u64::from(plain.len()) + u64::from(closing.len()) * u64::from(removable.len());
        });
        count
    }

    /// Calls `visit` for the hand, and for each man that can move. It passes the origin, the destinations
    /// that close no mill, those that earn a removal, and the enemy men that may be removed.
    #[inline]
    fn for_each_origin(&self, mut visit: impl FnMut(Option<Point>, Points, Points, Points)) {
        if self.outcome().is_some() {
            return;
        }
        let (board, men, empty) = (self.board(), self.men[self.turn], self.empty());
        // Most positions have no line to complete, and then the search for mills is skipped for every man.
        let gaps = board.completing(men) & empty;
        let removable = if gaps.is_empty() { Points::NONE } else { self.removable() };
        let mut split = |from: Option<Point>, destinations: Points| {
            let may_remove = !removable.is_empty() && !(destinations & gaps).is_empty();
            let mills = if may_remove { board.completing(men - from) } else { Points::NONE };
            visit(from, destinations - mills, destinations & mills, removable);
        };
        match self.phase(self.turn) {
            Phase::Placing => split(None, empty),
            Phase::Sliding => {}
            Phase::Flying => men.iter().for_each(|man| split(Some(man), empty - self.barred_for(man))),
        }
        if self.slides(self.turn) {
            for man in (men & board.neighbours(empty)).iter() {
                split(Some(man), (board.neighbours(man) & empty) - self.barred_for(man));
            }
        }
    }
}

/// Counts the move sequences of length `depth`, ignoring repetition and the no-mill count.
///
/// ```
/// assert_eq!(morris::perft(&morris::Rules::Nine.start(), 3), 24 * 23 * 22);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves(),
        _ => {
            let mut count = 0;
            position.for_each_move(|mv| count += perft(&position.after(mv), depth - 1));
            count
        }
    }
}
