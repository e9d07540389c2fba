//! One try at one puzzle.

use morris::puzzle::{Goal, Puzzle, Verdict};
use morris::{Game, Move};

use crate::board::{Intent, Scene, Selection, Tap};
use crate::language::{Text, t};
use crate::words;

#[derive(Clone)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    /// What the last move earned.
    pub verdict: Option<Verdict>,
    /// Whether a move was given away. Such a solution does not count.
    pub was_helped: bool,
    selection: Selection,
    complaint: Option<String>,
    hint: Option<Move>,
}

impl Attempt {
    pub fn at(puzzle: &Puzzle) -> Attempt {
        let game = Game::new(puzzle.start().unwrap_or(puzzle.rules.start()));
        let (puzzle, selection) = (puzzle.clone(), Selection::Nothing);
        Attempt { puzzle, game, verdict: None, was_helped: false, selection, complaint: None, hint: None }
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Some(Verdict::Solved)
    }

    fn is_solvers_turn(&self) -> bool {
        matches!(self.verdict, None | Some(Verdict::Wrong))
    }

    pub fn handle(&mut self, intent: Intent) {
        if !self.is_solvers_turn() {
            return;
        }
        (self.complaint, self.verdict) = (None, None);
        match self.selection.then(intent, self.game.position()) {
            Tap::Select(selection) => self.selection = selection,
            Tap::Refuse(reason) => self.complaint = Some(reason),
            Tap::Play(mv) => {
                (self.verdict, self.selection) =
                    (Some(self.puzzle.judge(self.game.moves(), mv)), Selection::Nothing);
                if self.verdict != Some(Verdict::Wrong) {
                    let _ = self.game.play(mv);
                    self.hint = None;
                }
            }
        }
    }

    pub fn reply(&mut self) {
        if let Some(Verdict::Reply(mv)) = self.verdict {
            let _ = self.game.play(mv);
            self.verdict = None;
        }
    }

    pub fn give_move_away(&mut self) {
        self.hint = self.puzzle.next_move(self.game.moves());
        self.was_helped |= self.hint.is_some();
        (self.selection, self.complaint) = (Selection::Nothing, None);
        self.verdict.take_if(|verdict| *verdict == Verdict::Wrong);
    }

    pub fn scene(&self) -> Scene {
        match self.is_solvers_turn() {
            true => Scene { hint: self.hint, ..Scene::choosing(&self.game, self.selection) },
            false => Scene::after(&self.game, usize::MAX),
        }
    }

    pub fn task(&self) -> String {
        let goal = match self.puzzle.goal {
            Goal::Win => Text::GoalWin,
            Goal::ManAhead => Text::GoalManAhead,
            Goal::RunningMill => Text::GoalRunningMill,
            Goal::HoldDraw => Text::GoalHoldDraw,
        };
        let solver = words::side(self.game.positions()[0].turn());
        goal.with(&[("name", solver.into()), ("moves", self.puzzle.moves.into())])
    }

    /// What a term in the task means.
    pub fn gloss(&self) -> Option<String> {
        (self.puzzle.goal == Goal::RunningMill).then(|| t!(RunningMillIs))
    }

    /// What to do next, and a class for its tone.
    pub fn advice(&self) -> (String, &'static str) {
        match (&self.complaint, self.verdict, self.hint) {
            (Some(complaint), ..) => (complaint.clone(), "warning"),
            (_, Some(Verdict::Wrong), _) => (t!(PuzzleWrong), "warning"),
            (_, Some(Verdict::Reply(_)), _) => (t!(PuzzleRight), "active"),
            (_, Some(Verdict::Solved), _) if self.was_helped => (t!(PuzzleSolvedWithHelp), "result"),
            (_, Some(Verdict::Solved), _) => (t!(PuzzleSolved), "result"),
            (.., Some(mv)) if !self.selection.is_removing() => {
                (t!(HintIs, best = self.puzzle.rules.board().write(mv).to_string()), "active")
            }
            _ if self.selection == Selection::Nothing && !self.game.moves().is_empty() => {
                (t!(PuzzleRight), "active")
            }
            _ => (self.selection.instruction(self.game.position()), "quiet"),
        }
    }
}
