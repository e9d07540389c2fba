//! What holds for any game, checked on seeded random ones.

use fastrand::Rng;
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
    fn an_accepted_move_is_written_back_the_same(text in "([a-h][1-8]-)?[a-h][1-8](x[a-h][1-8])?|[a-hé1-8x-]{0,8}") {
        if let Ok(written) = text.parse::<WrittenMove>() {
            prop_assert_eq!(written.to_string(), text);
        }
    }
}

/// The points in the order of a position text. They are spelled out so as not to rely on the library.
fn point_names(rules: Rules) -> &'static str {
    match rules.men() {
        3 => "a3 b3 c3/a2 b2 c2/a1 b1 c1",
        6 => "a5 c5 e5/b4 c4 d4/a3 b3 d3 e3/b2 c2 d2/a1 c1 e1",
        _ => "a7 d7 g7/b6 d6 f6/c5 d5 e5/a4 b4 c4 e4 f4 g4/c3 d3 e3/b2 d2 f2/a1 d1 g1",
    }
}

/// A text with about the right numbers of men. One in three has a character replaced, added or dropped.
fn position_text(rules: Rules, rng: &mut Rng) -> String {
    let hand = rng.u8(..rules.men());
    let mut occupants = Vec::new();
    for letter in ['L', 'D'] {
        let men = rng.u8(3_u8.saturating_sub(hand)..=rules.men() - hand);
        occupants.extend(vec![letter; men.into()]);
    }
    occupants.resize(point_names(rules).split([' ', '/']).count(), '.');
    rng.shuffle(&mut occupants);
    let rank = |rank: &str| occupants.drain(..rank.split(' ').count()).collect::<String>();
    let points = point_names(rules).split('/').map(rank).collect::<Vec<_>>().join("/");
    let (turn, light, dark) = rng
        .choice([('L', hand, hand), ('D', hand, hand), ('L', hand + 1, hand), ('D', hand, hand + 1)])
        .unwrap();
    let mut text = format!("{points} {turn} {light} {dark} {}", rng.u16(..120));
    if rng.u8(..3) == 0 {
        let at = rng.usize(..text.len());
        let typo = rng.choice(["", "L", "D", ".", "/", " ", "7", "-", "é", "99999"]).unwrap();
        text.replace_range(at..at + rng.usize(..2), typo);
    }
    text
}

#[test]
fn whatever_text_is_accepted_means_what_it_says() {
    const TEXTS: usize = 500;
    let rng = &mut Rng::with_seed(9);
    let letter = |side| if side == Side::Light { "L" } else { "D" };
    for &rules in Rules::ALL {
        let mut accepted = 0;
        for text in (0..TEXTS).map(|_| position_text(rules, rng)) {
            let Ok(position) = Position::parse(rules, &text) else { continue };
            accepted += 1;
            let fields: Vec<_> = text.split_whitespace().collect();
            let [points, turn, light, dark, count] = fields[..] else { panic!("{text} was accepted") };

            let names = point_names(rules).split('/').map(|rank| rank.split(' '));
            let shown =
                |name: &str| match position.occupant(rules.board().point(name.parse().unwrap()).unwrap()) {
                    Some(side) => letter(side),
                    None => ".",
                };
            let ranks: Vec<String> = names.map(|rank| rank.map(shown).collect()).collect();
            assert_eq!(ranks.join("/"), points, "{text}");
            assert_eq!(letter(position.turn()), turn, "{text}");
            assert_eq!(
                Side::BOTH.map(|side| Ok(position.in_hand(side))),
                [light, dark].map(str::parse),
                "{text}"
            );
            assert_eq!(Ok(position.quiet_plies()), count.parse(), "{text}");

            assert_eq!(position.rules(), rules);
            assert!(Side::BOTH.iter().all(|&side| position.strength(side) <= rules.men()), "{text}");
            let game = Game::new(position);
            assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some(), "{text}");
        }
        assert!(accepted > TEXTS / 3, "only {accepted} texts were accepted for {rules}");
    }
}
