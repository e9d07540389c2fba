//! The puzzles found so far, and how many more of each kind are wanted.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use morris::Rules;
use morris::study::puzzle::{Puzzle, Theme};

const DIFFICULTIES: RangeInclusive<u8> = 1..=5;

/// How many puzzles of a theme are wanted at a difficulty.
fn quota(theme: Theme, difficulty: u8) -> usize {
    let by_difficulty = match theme {
        // A fork wins a man only on the next move, so no fork is solved in one move.
        Theme::Fork => [0, 16, 14, 12, 6],
        Theme::RunningMill => [10, 12, 12, 10, 4],
        Theme::Blockade => [10, 14, 14, 10, 0],
        // With about fifty flying moves a turn, longer proofs exceed the search budget.
        Theme::Flying => [10, 18, 20, 0, 0],
        Theme::SavingDraw => [10, 14, 14, 6, 4],
    };
    by_difficulty[usize::from(difficulty) - 1]
}

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<Puzzle>,
}

impl Collection {
    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        self.has_room(puzzle.theme, puzzle.difficulty, puzzle.rules)
            && self.puzzles.iter().all(|other| other.id != puzzle.id)
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        self.puzzles.push(puzzle);
    }

    pub fn hardest_wanted(&self, theme: Theme, rules: Rules) -> Option<u8> {
        DIFFICULTIES.rev().find(|&difficulty| self.has_room(theme, difficulty, rules))
    }

    pub fn is_complete(&self) -> bool {
        Theme::ALL.into_iter().all(|theme| self.hardest_wanted(theme, Rules::Nine).is_none())
    }

    /// One puzzle a line, sorted by difficulty. Within a difficulty the themes alternate, and emptier boards
    /// come first.
    pub fn into_json(mut self) -> serde_json::Result<String> {
        self.puzzles.sort_by_key(|puzzle| Reverse(puzzle.position.matches('.').count()));
        let turn =
            |puzzle: &Puzzle| self.group(puzzle.theme, puzzle.difficulty).position(|other| other == puzzle);
        let mut ordered: Vec<&Puzzle> = self.puzzles.iter().collect();
        ordered.sort_by_cached_key(|puzzle| (puzzle.difficulty, turn(puzzle)));
        let lines = ordered.into_iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("[\n{}\n]\n", lines.join(",\n")))
    }

    /// Most people play Nine, so each other game gets at most a sixth of the puzzles of one theme and
    /// difficulty.
    fn has_room(&self, theme: Theme, difficulty: u8, rules: Rules) -> bool {
        let (group, quota) = (self.group(theme, difficulty), quota(theme, difficulty));
        group.clone().count() < quota
            && (rules == Rules::Nine || group.filter(|puzzle| puzzle.rules == rules).count() < quota / 6)
    }

    fn group(&self, theme: Theme, difficulty: u8) -> impl Iterator<Item = &Puzzle> + Clone {
        self.puzzles.iter().filter(move |puzzle| puzzle.theme == theme && puzzle.difficulty == difficulty)
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for theme in Theme::ALL {
            let counts: Vec<_> =
                DIFFICULTIES.map(|difficulty| self.group(theme, difficulty).count()).collect();
            writeln!(f, "{theme:?}, by difficulty: {counts:?}")?;
        }
        write!(f, "{} puzzles", self.puzzles.len())
    }
}
