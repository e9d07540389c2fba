//! Walks a whole solution as a page would, and checks each `Feedback` against an independent search or the
//! tablebase.

use std::collections::HashMap;

use morris::study::puzzle::{Feedback, Goal, Puzzle};
use morris::tables::{TableValue, Tablebase, solve_in_memory};
use morris::{Game, Move, Phase, Position, Rules, Side};

pub fn by_search(puzzle: &Puzzle) {
    let mut game = Game::new(puzzle.start().unwrap());
    let solver = game.position().turn();
    if puzzle.goal == Goal::ManAhead {
        assert_eq!(game.position().strength(solver), game.position().strength(!solver), "{}", puzzle.id);
    }
    walk(puzzle, &mut game, puzzle.moves, &mut Search { goal: puzzle.goal, solver, known: HashMap::new() });
}

pub fn by_tablebase(puzzle: &Puzzle, mut tablebase: &Tablebase) {
    walk(puzzle, &mut Game::new(puzzle.start().unwrap()), puzzle.moves, &mut tablebase);
}

pub fn tablebase() -> Tablebase {
    let tablebase = Tablebase::default();
    for rules in [Rules::Nine, Rules::Six] {
        solve_in_memory(&tablebase, rules, 8);
    }
    tablebase
}

trait Truth {
    /// Whether the move just played reaches the goal, with `moves` more to come.
    fn is_on_course(&mut self, game: &mut Game, moves: u8) -> bool;

    /// Whether the opponent's reply held out as long as it could, so that the solver still needs `moves`
    /// more.
    fn is_best_defence(&mut self, game: &mut Game, moves: u8) -> bool;
}

fn walk(puzzle: &Puzzle, game: &mut Game, moves: u8, truth: &mut impl Truth) {
    let at = format!("{} at {}", puzzle.id, game.position());
    assert!(puzzle.next_move(game.moves()).is_some(), "{at} has no solution");
    assert!(truth.is_best_defence(game, moves), "{at} could be tougher");
    for mv in game.legal_moves() {
        let feedback = puzzle.judge(game.moves(), mv);
        trying(game, mv, |game| {
            assert_eq!(feedback != Feedback::Wrong, truth.is_on_course(game, moves - 1), "{at}: {mv:?}");
            match feedback {
                Feedback::Wrong => {}
                Feedback::Reply(reply) => trying(game, reply, |game| walk(puzzle, game, moves - 1, truth)),
                Feedback::Solved => assert_eq!(moves, 1, "{at} ends early"),
            }
        });
    }
}

fn trying<T>(game: &mut Game, mv: Move, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(mv).unwrap();
    let seen = look(game);
    game.truncate(game.moves().len() - 1);
    seen
}

impl Truth for &Tablebase {
    fn is_on_course(&mut self, game: &mut Game, _moves: u8) -> bool {
        game.outcome().is_none() && self.probe(game.position()).unwrap() == TableValue::Draw
    }

    fn is_best_defence(&mut self, game: &mut Game, moves: u8) -> bool {
        self.is_on_course(game, moves)
    }
}

struct Search {
    goal: Goal,
    solver: Side,
    known: HashMap<(Position, u8), bool>,
}

impl Search {
    fn can_force(&mut self, game: &mut Game, moves: u8) -> bool {
        let is_met = self.is_met(game);
        if is_met || moves == 0 {
            return is_met;
        }
        let key = (*game.position(), moves);
        if !self.known.contains_key(&key) {
            let mut tries = game.legal_moves().into_iter();
            let found = tries.any(|mv| trying(game, mv, |game| self.is_on_course(game, moves - 1)));
            self.known.insert(key, found);
        }
        self.known[&key]
    }

    fn is_met(&self, game: &Game) -> bool {
        let position = game.position();
        match self.goal {
            Goal::ManAhead => {
                game.outcome().is_none() && position.strength(self.solver) > position.strength(!self.solver)
            }
            Goal::RunningMill => {
                let in_mills = position.board().in_mills(position.men(self.solver));
                let runs = |mv: &Move| mv.take.is_some() && mv.from.is_some_and(|man| in_mills.contains(man));
                position.phase(self.solver) == Phase::Sliding && game.legal_moves().iter().any(runs)
            }
            Goal::Win | Goal::HoldDraw => false,
        }
    }
}

impl Truth for Search {
    fn is_on_course(&mut self, game: &mut Game, moves: u8) -> bool {
        if let Some(outcome) = game.outcome() {
            return outcome.winner == Some(self.solver);
        }
        game.legal_moves().into_iter().all(|reply| trying(game, reply, |game| self.can_force(game, moves)))
    }

    fn is_best_defence(&mut self, game: &mut Game, moves: u8) -> bool {
        !self.can_force(game, moves - 1)
    }
}
