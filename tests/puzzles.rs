//! Proves every shipped puzzle, with a search that shares nothing with the miner's but the rules.

#[path = "puzzles/proof.rs"]
mod proof;

use std::collections::HashSet;

use morris::study::puzzle::mining::id_of;
use morris::study::puzzle::{Feedback, Goal, Puzzle, Theme};
use morris::{Game, Position, Rules};

const FILE: &str = include_str!("../public/puzzles.json");

fn puzzles() -> Vec<Puzzle> {
    serde_json::from_str(FILE).unwrap()
}

#[test]
fn the_collection_is_large_varied_and_in_rising_difficulty() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= 200 && FILE.len() <= 150_000);
    for theme in Theme::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.theme == theme).count() >= 30, "{theme:?}");
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty));
    assert_eq!((puzzles[0].difficulty, puzzles[puzzles.len() - 1].difficulty), (1, 5));
}

#[test]
fn every_puzzle_has_its_own_id_and_a_true_theme() {
    let mut ids = HashSet::new();
    for puzzle in puzzles() {
        assert_eq!(puzzle.id, id_of(&puzzle.start().unwrap()));
        assert!(puzzle.shows(puzzle.theme), "{} is no {:?}", puzzle.id, puzzle.theme);
        assert!(ids.insert(puzzle.id));
    }
}

#[test]
fn an_id_ignores_symmetry_and_colour_and_never_changes() {
    let id = |rules, text| id_of(&Position::parse(rules, text).unwrap());
    let original = "LL./..D/.../....../.../.../... L 5 5 0";
    let mirrored = ".LL/D../.../....../.../.../... L 5 5 0";
    let turned = "..L/.../.../.....L/.../..D/... L 5 5 0";
    let inside_out = ".../..D/LL./....../.../.../... L 5 5 0";
    let recoloured = "DD./..L/.../....../.../.../... D 5 5 0";
    for text in [original, mirrored, turned, inside_out, recoloured] {
        assert_eq!(id(Rules::Nine, text), "801084d8");
    }
    assert_ne!(id(Rules::Twelve, original), id(Rules::Nine, original));
    assert_ne!(id(Rules::Nine, "LL./D../.../....../.../.../... L 5 5 0"), id(Rules::Nine, original));
}

#[test]
fn exactly_the_moves_that_force_the_goal_are_accepted() {
    puzzles().iter().filter(|puzzle| puzzle.goal != Goal::HoldDraw).for_each(proof::by_search);
}

#[test]
fn exactly_the_moves_that_hold_the_draw_are_accepted() {
    let tablebase = proof::tablebase();
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.goal == Goal::HoldDraw) {
        proof::by_tablebase(puzzle, &tablebase);
    }
}

#[test]
fn the_solution_shown_solves_the_puzzle() {
    for puzzle in puzzles() {
        let mut game = Game::new(puzzle.start().unwrap());
        while let Some(mv) = puzzle.next_move(game.moves()) {
            let feedback = puzzle.judge(game.moves(), mv);
            game.play(mv).unwrap();
            match feedback {
                Feedback::Reply(reply) => game.play(reply).unwrap(),
                last => assert_eq!(last, Feedback::Solved),
            }
        }
        assert_eq!(game.moves().len(), usize::from(2 * puzzle.moves - 1), "{}", puzzle.id);
    }
}

#[test]
fn nothing_is_accepted_once_an_attempt_has_left_the_solution() {
    let puzzle = puzzles().into_iter().find(|puzzle| puzzle.moves == 2).unwrap();
    let first = puzzle.next_move(&[]).unwrap();
    let Feedback::Reply(reply) = puzzle.judge(&[], first) else { panic!("there are two moves") };
    let second = puzzle.next_move(&[first, reply]).unwrap();
    for strayed in [&[first][..], &[first, first], &[reply, reply]] {
        assert_eq!(puzzle.judge(strayed, second), Feedback::Wrong);
        assert_eq!(puzzle.next_move(strayed), None);
    }
}
