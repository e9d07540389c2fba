//! One try at one puzzle.

use morris::study::puzzle::{Feedback, Goal, Puzzle};
use morris::{Game, Move};

use crate::board::{Controller, Instruction, Intent, Scene};
use crate::language::{Text, t, words};

#[derive(Clone)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    /// How the last move was judged.
    pub feedback: Option<Feedback>,
    /// Whether the player was shown a move. Such a solution does not count.
    pub was_helped: bool,
    controller: Controller,
    hint: Option<Move>,
}

impl Attempt {
    pub fn at(puzzle: &Puzzle) -> Attempt {
        let game = Game::new(puzzle.start().unwrap_or(puzzle.rules.start()));
        let (puzzle, controller) = (puzzle.clone(), Controller::default());
        Attempt { puzzle, game, feedback: None, was_helped: false, controller, hint: None }
    }

    pub fn is_solved(&self) -> bool {
        self.feedback == Some(Feedback::Solved)
    }

    fn is_solvers_turn(&self) -> bool {
        matches!(self.feedback, None | Some(Feedback::Wrong))
    }

    pub fn handle(&mut self, intent: Intent) {
        if !self.is_solvers_turn() {
            return;
        }
        let played = self.controller.handle(intent, &self.game);
        self.feedback = played.map(|mv| self.puzzle.judge(self.game.moves(), mv));
        if let Some(mv) = played.filter(|_| self.feedback != Some(Feedback::Wrong)) {
            let _ = self.game.play(mv);
            self.hint = None;
        }
    }

    pub fn reply(&mut self) {
        if let Some(Feedback::Reply(mv)) = self.feedback {
            let _ = self.game.play(mv);
            self.feedback = None;
        }
    }

    pub fn reveal_move(&mut self) {
        self.hint = self.puzzle.next_move(self.game.moves());
        self.was_helped |= self.hint.is_some();
        self.controller = Controller::default();
        self.feedback.take_if(|feedback| *feedback == Feedback::Wrong);
    }

    pub fn scene(&self) -> Scene {
        match self.is_solvers_turn() {
            true => Scene { hint: self.hint, ..self.controller.scene(&self.game) },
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
        let instruction = self.controller.instruction(&self.game);
        match (self.controller.rejection(), self.feedback, self.hint) {
            (Some(rejection), ..) => (rejection.text(self.puzzle.rules), "warning"),
            (_, Some(Feedback::Wrong), _) => (t!(PuzzleWrong), "warning"),
            (_, Some(Feedback::Reply(_)), _) => (t!(PuzzleRight), "active"),
            (_, Some(Feedback::Solved), _) if self.was_helped => (t!(PuzzleSolvedWithHelp), "result"),
            (_, Some(Feedback::Solved), _) => (t!(PuzzleSolved), "result"),
            (.., Some(mv)) if instruction != Instruction::Remove => {
                (t!(HintIs, best = self.puzzle.rules.board().write(mv).to_string()), "active")
            }
            _ if matches!(instruction, Instruction::Begin(_)) && !self.game.moves().is_empty() => {
                (t!(PuzzleRight), "active")
            }
            _ => (instruction.text(self.puzzle.rules), "quiet"),
        }
    }
}
