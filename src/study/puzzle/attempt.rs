//! Checks a player's moves against a puzzle's solution.

use super::{Branch, Puzzle};
use crate::Move;

/// The answer to a player's move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The goal can no longer be forced after it.
    Wrong,
    /// It is accepted, and the opponent answers with this move.
    Reply(Move),
    /// It is accepted, and was the last one needed.
    Solved,
}

impl Puzzle {
    /// Judges `mv`, where `played` has both sides' moves since the start.
    pub fn judge(&self, played: &[Move], mv: Move) -> Feedback {
        let Some(branch) = self.branch_of(mv, self.accepted_after(played)) else { return Feedback::Wrong };
        let reply = branch.reply.and_then(|reply| self.rules.board().read(reply).ok());
        reply.map_or(Feedback::Solved, Feedback::Reply)
    }

    /// An accepted move after `played`. `None` if those moves have solved the puzzle or left its solution.
    pub fn next_move(&self, played: &[Move]) -> Option<Move> {
        self.rules.board().read(self.accepted_after(played).first()?.mv).ok()
    }

    fn accepted_after(&self, played: &[Move]) -> &[Branch] {
        let reached = played.chunks(2).try_fold(&self.solution[..], |branches, turn| {
            let &[mv, reply] = turn else { return None };
            let branch = self.branch_of(mv, branches)?;
            (branch.reply == Some(self.rules.board().write(reply))).then_some(&branch.then[..])
        });
        reached.unwrap_or_default()
    }

    fn branch_of<'a>(&self, mv: Move, branches: &'a [Branch]) -> Option<&'a Branch> {
        let written = self.rules.board().write(mv);
        branches.iter().find(|branch| branch.mv == written)
    }
}
