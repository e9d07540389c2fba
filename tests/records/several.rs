//! Files of several games.

use morris::BySide;
use morris::record::{Date, GameResult, ImportError, Summary, import};

use crate::support::{GOLDTOKEN, MOVES, PGN, PLAYOK, read, told};

#[test]
fn games_are_told_apart_and_any_can_be_chosen() {
    for first in [PGN, PLAYOK, GOLDTOKEN, MOVES] {
        for second in ["[White \"Jo\"] d6 f4 b2", "1. d6 f4 2. b2", "d6 f4 b2", "Next: 1. d6 f4 2. b2 1-0"] {
            let text = format!("{first}\n\n{second}");
            let game = |number| told(import(text.as_bytes(), None, number));
            assert_eq!(game(None), "there are 2 games here; choose one by its number", "{text}");
            assert_eq!([game(Some(1)), game(Some(2))], [MOVES, "d6 f4 b2"], "{text}");
        }
    }
}

#[test]
fn each_game_is_summed_up() {
    let names = BySide::new(Some("Jürgen".into()), Some("AI".into()));
    let games = vec![
        Summary { names, date: Some(Date { year: 2026, month: 3, day: 9 }), result: None, moves: 5 },
        Summary { names: BySide::default(), date: None, result: Some(GameResult::DarkWon), moves: 1 },
    ];
    assert_eq!(read(&format!("{PGN}1. d6 0-1")), Err(ImportError::SeveralGames { games }));
}

#[test]
fn a_bad_move_spoils_only_its_own_game() {
    for bad in ["[White \"Jo\"]\n1. zz a1\n", "1. zz a1 2. g7 *\n"] {
        let text = format!("{PGN}{bad}{PGN}");
        assert!(told(import(text.as_bytes(), None, Some(2))).starts_with("move 1 for light (\"zz\")"));
        assert_eq!(told(import(text.as_bytes(), None, Some(3))), MOVES);
    }
}

#[test]
fn games_count_from_one() {
    for chosen in [0, 2] {
        assert_eq!(
            import(PGN.as_bytes(), None, Some(chosen)),
            Err(ImportError::NoSuchGame { chosen, count: 1 })
        );
    }
}
