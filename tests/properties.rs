//! What holds for any game, checked on seeded random ones.

use morris::{Game, Move, Outcome, Position, Rules, Side, WrittenMove};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn any_game() -> impl Strategy<Value = Game> {
    (select(Rules::ALL), prop::collection::vec(any::<Index>(), 0..250)).prop_map(|(rules, choices)| {
        let mut game = Game::new(rules.start());
        for choice in choices {
            let legal = game.legal_moves();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

    #[test]
    fn text_round_trips(game in any_game()) {
        let (rules, board) = (game.position().rules(), game.position().board());
        for position in game.positions() {
            prop_assert_eq!(Position::parse(rules, &position.to_string()), Ok(*position));
        }
        for &mv in game.moves() {
            prop_assert_eq!(board.read(board.write(mv).to_string().parse().unwrap()), Ok(mv));
        }
        if let Some(outcome) = game.outcome() {
            prop_assert_eq!(outcome.to_string().parse::<Outcome>(), Ok(outcome));
        }
    }

    #[test]
    fn men_are_conserved(game in any_game()) {
        let position = game.position();
        prop_assert!((position.men(Side::Light) & position.men(Side::Dark)).is_empty());
        for (side, first_enemy_ply) in [(Side::Light, 1), (Side::Dark, 0)] {
            let lost = game.moves().iter().skip(first_enemy_ply).step_by(2).filter(|mv| mv.take.is_some()).count();
            prop_assert_eq!(usize::from(position.strength(side)) + lost, usize::from(position.rules().men()));
        }
    }

    #[test]
    fn legality_agrees_with_generation_for_every_expressible_move(game in any_game(), ply in any::<Index>()) {
        let mut game = game;
        game.truncate(ply.index(game.positions().len()));
        let (legal, plies) = (game.legal_moves(), game.moves().len());
        let every_point = Rules::Nine.board().points();
        let optional = || every_point.iter().map(Some).chain([None]);
        for (from, take) in optional().flat_map(|from| optional().map(move |take| (from, take))) {
            for to in every_point.iter() {
                let mv = Move { from, to, take };
                prop_assert_eq!(game.play(mv).is_ok(), legal.contains(&mv), "{:?}", mv);
                game.truncate(plies);
            }
        }
    }

    #[test]
    fn whatever_text_is_accepted_means_what_it_says(
        rules in select(Rules::ALL),
        position in "([LD.é]{3}/){2}[LD.]{3} [LD] [0-3]{1,3} [0-3] [0-9]{1,6}|\\PC*",
        mv in "[a-hé1-8x-]{0,8}",
    ) {
        if let Ok(position) = Position::parse(rules, &position) {
            prop_assert!(Side::BOTH.iter().all(|&side| position.strength(side) <= rules.men()));
            let game = Game::new(position);
            prop_assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        }
        if let Ok(written) = mv.parse::<WrittenMove>() {
            prop_assert_eq!(written.to_string(), mv);
        }
    }
}
