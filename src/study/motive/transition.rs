//! Tests each motive by comparing the positions before and after a move.

use super::{Motive, mills};
use crate::engine::threats::{free_men, gaps, threats};
use crate::{Game, Move, Outcome, Phase, Point, Points, Position, Side};

/// A legal move, with the positions before and after it.
pub(super) struct Transition {
    before: Position,
    after: Position,
    mv: Move,
    mover: Side,
    opponent: Side,
}

impl Transition {
    pub(super) fn new(before: &Position, mv: Move) -> Option<Transition> {
        Game::new(*before).play(mv).ok()?;
        let mover = before.turn();
        Some(Transition { before: *before, after: before.after(mv), mv, mover, opponent: !mover })
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        Game::new(self.after).outcome()
    }

    /// The points to highlight for `motive`. `None` or an empty set means that it does not hold.
    pub(super) fn evidence(&self, motive: Motive) -> Option<Points> {
        let Transition { before, after, mv, mover, opponent } = self;
        match motive {
            Motive::ClosesMill => Some(mills::closed(before.board(), before.men(*mover), mv.from, mv.to)),
            Motive::BlocksMill => Some(mills::threatened(before, *opponent, mv.to.into())),
            Motive::DoubleThreat => self.double_threat(),
            Motive::StartsRunningMill => self.running_mill_started(),
            Motive::StopsRunningMill => self.running_mill_stopped(),
            Motive::ShutsIn => self.men_shut_in(),
            Motive::FreesOwn => self.men_freed(),
            Motive::AvoidsFlyingMill => self.flying_mills_avoided(),
            Motive::OpensMill => self.mill_opened(),
            Motive::PreventsDoubleThreat => self.double_threats_prevented(),
            Motive::ThreatensMill => {
                Some(mills::threatened(after, *mover, after.empty() - threats(before, *mover)))
            }
            Motive::PreventsMill => self.mills_prevented(),
            Motive::TakesJunction => {
                Some(room(after, mv.to)).filter(|room| mv.from.is_none() && room.len() >= 3)
            }
            Motive::Cramps => self.men_cramped(),
            Motive::PreparesMill => {
                let new = gaps(after, *mover) - gaps(before, *mover) - mv.from;
                Some(mills::union(
                    new.iter().map(|gap| mills::closed(after.board(), after.men(*mover), None, gap)),
                ))
            }
            Motive::GainsRoom => {
                let from = mv.from.filter(|_| before.slides(*mover))?;
                Some(room(after, mv.to)).filter(|new| new.len() > room(before, from).len())
            }
        }
    }

    fn double_threat(&self) -> Option<Points> {
        let targets = threats(&self.after, self.mover);
        let some_are_new = !(targets - threats(&self.before, self.mover)).is_empty();
        (targets.len() >= 2 && some_are_new && self.outlasts_any_reply(threats))
            .then(|| mills::threatened(&self.after, self.mover, targets))
    }

    fn mill_opened(&self) -> Option<Points> {
        let from = self
            .mv
            .from
            .filter(|&from| self.before.board().in_mills(self.before.men(self.mover)).contains(from))?;
        let is_safe = self.after.moves().iter().all(|reply| reply.to != from);
        is_safe.then(|| mills::threatened(&self.after, self.mover, from.into()))
    }

    fn double_threats_prevented(&self) -> Option<Points> {
        let forks = |position: Position| -> Points {
            let forks = |&mv: &Move| {
                let (after, mover, opponent) = (position.after(mv), self.opponent, self.mover);
                Transition { before: position, after, mv, mover, opponent }.double_threat().is_some()
            };
            position.moves().into_iter().filter(forks).map(|mv| mv.to).collect()
        };
        let moves = forks(self.after).is_empty().then(|| self.before.moves())?;
        let allowed: Vec<_> =
            moves.iter().map(|&mv| forks(self.before.after(mv))).filter(|forks| !forks.is_empty()).collect();
        (2 * allowed.len() > moves.len()).then(|| mills::union(allowed))
    }

    fn mills_prevented(&self) -> Option<Points> {
        let allowed = |next: Position| mills::threatened(&next, self.opponent, next.empty());
        let others = self.before.moves().into_iter().map(|mv| self.before.after(mv));
        allowed(self.after)
            .is_empty()
            .then(|| mills::union(others.filter(|next| next.outcome().is_none()).map(allowed)))
    }

    fn men_cramped(&self) -> Option<Points> {
        let slides = |position: &Position| {
            position.men(self.opponent).iter().map(|man| room(position, man).len()).sum::<u8>()
        };
        let is_cramped =
            self.after.phase(self.opponent) != Phase::Flying && slides(&self.after) < slides(&self.before);
        is_cramped.then(|| self.after.men(self.opponent) & self.after.board().neighbours(self.mv.to))
    }

    fn running_mill_started(&self) -> Option<Points> {
        let had_none = mills::running(&self.before, self.mover).is_empty();
        (had_none && self.outlasts_any_reply(mills::running)).then(|| mills::running(&self.after, self.mover))
    }

    fn running_mill_stopped(&self) -> Option<Points> {
        let has_none = mills::running(&self.after, self.opponent).is_empty();
        has_none.then(|| mills::running(&self.before, self.opponent))
    }

    fn men_shut_in(&self) -> Option<Points> {
        let [were_free, are_free] = self.free_men_of(self.opponent)?;
        if are_free.is_empty() {
            return Some(self.after.men(self.opponent));
        }
        (are_free.len() < were_free.len()).then_some(were_free - are_free)
    }

    fn men_freed(&self) -> Option<Points> {
        let [were_free, are_free] = self.free_men_of(self.mover)?;
        (are_free.len() > were_free.len()).then_some(are_free - were_free - self.mv.to)
    }

    fn flying_mills_avoided(&self) -> Option<Points> {
        let removals = Game::new(self.before).legal_moves().into_iter().filter(|mv| mv.take.is_some());
        let risks: Vec<Points> = removals
            .map(|removal| self.before.after(removal))
            .filter(|left| left.phase(self.opponent) == Phase::Flying)
            .map(|left| mills::threatened(&left, self.opponent, left.empty()))
            .collect();
        // Declining to remove a man has no such motive if one of the removals was safe.
        let needless = self.mv.take.is_none() && risks.contains(&Points::NONE);
        (!needless && threats(&self.after, self.opponent).is_empty()).then(|| mills::union(risks))
    }

    /// The men of `side` that can slide, before and after the move. `None` if that side places or flies.
    fn free_men_of(&self, side: Side) -> Option<[Points; 2]> {
        let slides = self.before.phase(side) == Phase::Sliding;
        slides.then(|| [&self.before, &self.after].map(|position| men_that_can_move(position, side)))
    }

    /// Whether, after every reply, the game goes on and `asset` still finds some points for the mover.
    fn outlasts_any_reply(&self, asset: fn(&Position, Side) -> Points) -> bool {
        Game::new(self.after).legal_moves().into_iter().all(|reply| {
            let next = self.after.after(reply);
            Game::new(next).outcome().is_none() && !asset(&next, self.mover).is_empty()
        })
    }
}

/// The free men of `side`, without one whose only step is barred.
fn men_that_can_move(position: &Position, side: Side) -> Points {
    let is_only_step =
        |&(from, to): &(Point, Point)| position.board().neighbours(from) & position.empty() == to.into();
    free_men(position, side) - position.barred_step(side).filter(is_only_step).map(|(from, _)| from)
}

/// The empty points beside `point`.
fn room(position: &Position, point: Point) -> Points {
    position.board().neighbours(point) & position.empty()
}
