//! Whether a theme is true of a puzzle.

use crate::study::motive::{Motive, explain};
use crate::study::puzzle::{Branch, Goal, Puzzle, Theme};
use crate::{Move, Position, Reason};

impl Puzzle {
    /// Whether `theme` shows in every line of the solution, so that no solver can miss it.
    pub fn shows(&self, theme: Theme) -> bool {
        match (theme, self.goal) {
            (Theme::SavingDraw, goal) => goal == Goal::HoldDraw,
            (_, Goal::HoldDraw) => false,
            _ => self.start().is_ok_and(|start| in_every_line(theme, &start, &self.solution)),
        }
    }
}

fn in_every_line(theme: Theme, position: &Position, branches: &[Branch]) -> bool {
    let read = |written| position.board().read(written).ok();
    branches.iter().all(|branch| {
        read(branch.mv).is_some_and(|mv| {
            let sequel = branch.reply.and_then(read).map(|reply| position.after(mv).after(reply));
            in_move(theme, position, mv)
                || sequel.is_some_and(|next| in_every_line(theme, &next, &branch.then))
        })
    })
}

fn in_move(theme: Theme, position: &Position, mv: Move) -> bool {
    let has_motive = |motive| explain(position, mv).is_some_and(|why| why.motive == motive);
    match theme {
        Theme::Fork => has_motive(Motive::DoubleThreat),
        Theme::RunningMill => has_motive(Motive::StartsRunningMill),
        Theme::Blockade => position.after(mv).outcome().is_some_and(|end| end.reason == Reason::Blocked),
        Theme::Flying => {
            let flies = mv.from.is_some_and(|from| !position.board().neighbours(from).contains(mv.to));
            flies || has_motive(Motive::AvoidsFlyingMill)
        }
        Theme::SavingDraw => false,
    }
}
