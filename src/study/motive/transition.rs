//! Tests each motive by comparing the positions before and after a move.

use super::{Motive, mills};
use crate::engine::threats::{free_men, threats};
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
        let Transition { before, mv, mover, opponent, .. } = self;
        match motive {
            Motive::ClosesMill => Some(mills::closed(before.board(), before.men(*mover), mv.from, mv.to)),
            Motive::BlocksMill => Some(mills::threatened(before, *opponent, mv.to.into())),
            Motive::DoubleThreat => self.double_threat(),
            Motive::StartsRunningMill => self.running_mill_started(),
            Motive::StopsRunningMill => self.running_mill_stopped(),
            Motive::ShutsIn => self.men_shut_in(),
            Motive::FreesOwn => self.men_freed(),
            Motive::AvoidsFlyingMill => self.flying_mills_avoided(),
        }
    }

    fn double_threat(&self) -> Option<Points> {
        let targets = threats(&self.after, self.mover);
        let some_are_new = !(targets - threats(&self.before, self.mover)).is_empty();
        (targets.len() >= 2 && some_are_new && self.outlasts_any_reply(threats))
            .then(|| mills::threatened(&self.after, self.mover, targets))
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
