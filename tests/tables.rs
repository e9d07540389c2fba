//! The solver against published counts, the forward pass, and the rules themselves.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use morris::cpu::Instructions;
use morris::engine::{Engine, Request, Score, Strength};
use morris::tables::{
    Class, Fault, Layout, Slots, TableValue, Tablebase, Verdict, solve, solve_in_memory, verify,
};
use morris::{Game, Move, Position, Reason, Rules};

/// All the tables that a server builds by default.
static TABLEBASE: LazyLock<Arc<Tablebase>> = LazyLock::new(|| {
    let tablebase = Tablebase::default();
    Rules::ALL.iter().for_each(|&rules| solve_in_memory(&tablebase, rules, 8));
    Arc::new(tablebase)
});

fn class(rules: Rules, name: &str) -> Class {
    Class::all(rules).into_iter().find(|class| class.to_string() == name).unwrap()
}

fn scattered(rules: Rules, [light, dark]: [usize; 2], count: u16, rng: &mut Rng) -> Position {
    let mut letters = vec!['.'; rules.board().points().len().into()];
    letters[..light].fill('L');
    letters[light..light + dark].fill('D');
    rng.shuffle(&mut letters);
    let empty = rules.start().to_string();
    let ranks = empty.split(' ').next().unwrap();
    let points: String = ranks.chars().map(|c| if c == '/' { c } else { letters.pop().unwrap() }).collect();
    Position::parse(rules, &format!("{points} L 0 0 {count}")).unwrap()
}

fn find(rules: Rules, men: [usize; 2], rng: &mut Rng, wanted: impl Fn(TableValue) -> bool) -> Position {
    let mut positions = std::iter::repeat_with(|| scattered(rules, men, 0, rng)).take(1_000_000);
    positions.find(|position| wanted(TABLEBASE.probe(position).unwrap())).unwrap()
}

fn with_count(position: &Position, count: u8) -> Position {
    let text = position.to_string();
    Position::parse(position.rules(), &format!("{} {count}", text.rsplit_once(' ').unwrap().0)).unwrap()
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

fn choose(engine: &mut Engine, game: &Game, level: Strength, rng: &mut Rng) -> Move {
    engine.best_move(game, Request::new(level, rng.u64(..)).nodes(300), &|| false).unwrap()
}

/// Plays to the end, Hard on both sides or against chance.
fn play_out(mut game: Game, against_chance: bool, rng: &mut Rng) -> Game {
    let (mut engine, hard) = (Engine::with_tables(TABLEBASE.clone()), game.position().turn());
    while game.outcome().is_none() {
        let by_chance = against_chance && game.position().turn() != hard;
        let mv = match by_chance {
            true => rng.choice(game.legal_moves()).unwrap(),
            false => choose(&mut engine, &game, Strength::HARD, rng),
        };
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn the_counts_are_those_of_other_solvers() {
    let tablebase = &**TABLEBASE;
    let known = [
        (Rules::Nine, "3-3", [140_621, 269, 28_736]),
        (Rules::Nine, "4-3", [75_397, 681_906, 3_095]),
        (Rules::Nine, "3-4", [102_281, 658_117, 0]),
        (Rules::Nine, "4-4", [159, 3_225_409, 29]),
        (Rules::Nine, "5-3", [580_660, 1_999_730, 0]),
        (Rules::Nine, "3-5", [6_301, 2_564_412, 9_677]),
        (Rules::Six, "3-3", [4_464, 3_714, 1_934]),
        (Rules::Six, "4-4", [33_087, 8_101, 15_560]),
        (Rules::Six, "5-4", [84_046, 454, 5_920]),
    ];
    for (rules, name, expected) in known {
        let counts = verify(tablebase, class(rules, name)).unwrap();
        assert_eq!([counts.wins, counts.draws, counts.losses], expected, "{rules} {name}");
    }
}

#[test]
fn every_default_table_passes_the_forward_pass() {
    for class in Rules::ALL.iter().flat_map(|&rules| Class::up_to(rules, 8)) {
        assert!(verify(&TABLEBASE, class).unwrap().positions() > 0, "{class:?}");
    }
}

#[test]
fn every_set_of_instructions_solves_alike() {
    for class in
        [class(Rules::Nine, "4-3"), class(Rules::TwelveNoFlying, "4-3"), class(Rules::Six, "3+2-3+2")]
    {
        for (class, bytes) in solve(&TABLEBASE, class, Instructions::Portable).unwrap() {
            assert!(bytes == *TABLEBASE.unpacked(class).unwrap(), "{class:?}");
        }
    }
}

#[test]
fn placing_in_nine_has_results_without_distances() {
    let tablebase = Tablebase::default();
    solve_in_memory(&tablebase, Rules::Nine, 7);
    for name in ["2+1-3+0", "2+1-4+0", "3+1-3+0", "2+1-2+1", "3+1-2+1"] {
        let class = class(Rules::Nine, name);
        let (_, bytes) = solve(&tablebase, class, Instructions::best()).unwrap().remove(0);
        tablebase.add(class, Layout::ByWaitingSide, Box::new(bytes));
        assert!(verify(&tablebase, class).unwrap().wins > 0, "{name}");
    }
    let game = Game::new(Position::parse(Rules::Nine, "LL./.../.../....../.../.../DD. L 1 1 0").unwrap());
    let value = tablebase.probe(game.position()).unwrap();
    assert_eq!((value.name(), value.plies()), ("win", None));
    let chosen =
        choose(&mut Engine::with_tables(Arc::new(tablebase)), &game, Strength::HARD, &mut Rng::with_seed(1));
    assert!(chosen.take.is_some());
}

#[test]
fn the_forward_pass_notices_one_wrong_value() {
    let class = class(Rules::Six, "3-3");
    let (_, bytes) = solve(&Tablebase::default(), class, Instructions::best()).unwrap().remove(0);
    let slot = bytes.iter().position(|&byte| byte > 10).unwrap();
    for wrong in [0, bytes[slot] + 1, bytes[slot] + 2] {
        let (tablebase, mut bytes) = (Tablebase::default(), bytes.clone());
        bytes[slot] = wrong;
        tablebase.add(class, Layout::ByWaitingSide, Box::new(bytes));
        assert!(matches!(verify(&tablebase, class), Err(Fault::Wrong { .. })));
    }
}

#[test]
fn a_missing_table_is_never_a_draw() {
    let none = Tablebase::default();
    assert_eq!(none.probe(&Rules::Six.start()), None);
    let needed = class(Rules::Six, "3-3");
    assert_eq!(solve(&none, class(Rules::Six, "3-4"), Instructions::best()), Err(Fault::Missing(needed)));
    assert!(!none.has(needed) && !none.is_unbeatable(Rules::Six));
    none.add(needed, Layout::ByWaitingSide, Box::new(Vec::new()));
    assert_eq!(none.probe(&scattered(Rules::Six, [3, 3], 0, &mut Rng::with_seed(1))), None);
    assert_eq!(verify(&none, needed), Err(Fault::Missing(needed)));
}

#[test]
fn a_table_answers_only_under_the_rules_that_it_was_solved_for() {
    let mut solved = Vec::new();
    for &rules in Rules::ALL.iter().filter(|rules| rules.men() >= 9) {
        let game = Game::new(Position::parse(rules, "L../.D./..D/.L..D./.../.L./... L 0 0 0").unwrap());
        let is_known = TABLEBASE.probe(game.position()).is_some();
        assert_eq!(is_known, !TABLEBASE.proved(&game).is_empty(), "{rules}");
        solved.extend(is_known.then_some(rules.name()));
    }
    assert_eq!(solved, ["nine", "nine-noflying", "twelve", "twelve-noflying", "lasker", "lasker-noflying"]);
}

#[test]
fn lasker_morris_has_the_values_of_nine_once_both_hands_are_empty() {
    let mut rng = Rng::with_seed(31);
    let lasker = |text: &str| Position::parse("lasker".parse().unwrap(), text).unwrap();
    for _ in 0..20 {
        let nine = find(Rules::Nine, [3, 4], &mut rng, |value| matches!(value, TableValue::Win(5..)));
        let text = nine.to_string();
        assert_eq!(TABLEBASE.probe(&lasker(&text)), TABLEBASE.probe(&nine));
        let end = play_out(Game::new(lasker(&text)), false, &mut rng);
        assert_eq!(end.outcome().unwrap().winner, Some(nine.turn()));
        for hands in ["1 0", "0 1"] {
            assert_eq!(TABLEBASE.probe(&lasker(&text.replace("L 0 0", &format!("L {hands}")))), None);
        }
    }
}

#[test]
fn the_small_games_have_their_known_results() {
    assert_eq!(TABLEBASE.probe(&Rules::ThreeDiagonal.start()), Some(TableValue::Win(9)));
    let unbeatable: Vec<_> = Rules::ALL.iter().filter(|&&rules| TABLEBASE.is_unbeatable(rules)).collect();
    assert_eq!(unbeatable, [&Rules::Three, &Rules::Six]);
}

#[test]
fn a_win_stands_if_its_mill_comes_by_the_hundredth_ply() {
    let mut rng = Rng::with_seed(1);
    for (rules, men) in [(Rules::Nine, [3, 3]), (Rules::Six, [5, 4]), (Rules::NineNoFlying, [5, 3])] {
        let position = find(rules, men, &mut rng, |value| value == TableValue::Win(11));
        for (mill_on_ply, value) in
            [(99, TableValue::Win(11)), (100, TableValue::Win(11)), (101, TableValue::Draw)]
        {
            let start = with_count(&position, mill_on_ply - 11);
            assert_eq!(TABLEBASE.probe(&start), Some(value));
            let winner = play_out(Game::new(start), false, &mut rng).outcome().unwrap().winner;
            assert_eq!(winner, (value != TableValue::Draw).then_some(start.turn()), "{start}");
        }
        for count in [100, 101] {
            assert_eq!(TABLEBASE.probe(&with_count(&position, count)), Some(TableValue::Draw));
        }
    }
}

/// Plain minimax over positions with their no-mill count. It shares no code with the solver.
fn by_minimax(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
    let game = Game::new(position);
    if let Some(outcome) = game.outcome() {
        return -i8::from(outcome.winner.is_some());
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let replies = game.legal_moves().into_iter().map(|mv| -by_minimax(*after(&game, mv).position(), known));
    let value = replies.max().unwrap();
    known.insert(position, value);
    value
}

#[test]
fn values_near_the_limit_agree_with_plain_minimax() {
    let (mut rng, mut known) = (Rng::with_seed(2), HashMap::new());
    by_minimax(Rules::Three.start(), &mut known);
    by_minimax(Rules::ThreeDiagonal.start(), &mut known);
    for _ in 0..200 {
        by_minimax(scattered(Rules::Six, [3, 3], rng.u16(88..=101), &mut rng), &mut known);
    }
    assert!(known.len() > 100_000);
    for (position, value) in known {
        let name = ["loss", "draw", "win"][(value + 1) as usize];
        assert_eq!(TABLEBASE.probe(&position).map(TableValue::name), Some(name), "{position}");
    }
}

#[test]
fn hard_finishes_every_win_against_the_longest_defence_and_against_chance() {
    let mut rng = Rng::with_seed(3);
    let classes = [
        (Rules::Nine, [3, 3]),
        (Rules::Twelve, [5, 3]),
        (Rules::TwelveNoFlying, [4, 4]),
        (Rules::Six, [6, 6]),
    ];
    for (rules, men) in classes.into_iter().cycle().take(40) {
        let start = find(rules, men, &mut rng, |value| matches!(value, TableValue::Win(7..)));
        let end = play_out(Game::new(start), rng.bool(), &mut rng);
        assert_eq!(end.outcome().unwrap().winner, Some(start.turn()), "{rules} {start}");
    }
}

#[test]
fn hard_loses_no_game_of_three_or_six() {
    let (mut rng, mut engine) = (Rng::with_seed(4), Engine::with_tables(TABLEBASE.clone()));
    let opponents = [None, Some(Strength::EASY), Some(Strength::MEDIUM), Some(Strength::HARD)];
    for round in 0..160 {
        let mut game = Game::new([Rules::Three, Rules::Six][round % 2].start());
        let (opponent, hard) = (opponents[round / 2 % 4], morris::Side::BOTH[round / 8 % 2]);
        while game.outcome().is_none() {
            let level = if game.position().turn() == hard { Some(Strength::HARD) } else { opponent };
            let chosen = level.map(|level| choose(&mut engine, &game, level, &mut rng));
            game.play(chosen.or_else(|| rng.choice(game.legal_moves())).unwrap()).unwrap();
        }
        assert_ne!(game.outcome().unwrap().winner, Some(!hard), "{:?}", game.moves());
    }
}

#[test]
fn when_lost_in_three_hard_holds_out_to_the_last_ply() {
    let end = play_out(Game::new(Rules::ThreeDiagonal.start()), false, &mut Rng::with_seed(5));
    assert_eq!(end.moves().len(), 9);
}

#[test]
fn among_draws_hard_sets_more_traps_than_chance_would() {
    let (mut rng, mut engine, mut fallible) =
        (Rng::with_seed(6), Engine::with_tables(TABLEBASE.clone()), Engine::new());
    let (mut by_hard, mut by_chance) = (0.0, 0.0);
    for _ in 0..600 {
        let game = Game::new(find(Rules::Six, [5, 5], &mut rng, |value| value == TableValue::Draw));
        let mut draws = TABLEBASE.verdicts(&game);
        draws.retain(|(_, verdict)| *verdict != Some(Verdict::Loses));
        let mut fools = |mv| {
            let next = after(&game, mv);
            let reply =
                fallible.best_move(&next, Request::new(Strength::HARD, 1).depth(2), &|| false).unwrap();
            f64::from(TABLEBASE.verdicts(&next).contains(&(reply, Some(Verdict::Loses))))
        };
        let chosen = engine
            .best_move(&game, Request::new(Strength::HARD, rng.u64(..)).nodes(5_000), &|| false)
            .unwrap();
        let expected = if draws.len() == 1 { Verdict::OnlyDraw } else { Verdict::Draws };
        assert!(draws.contains(&(chosen, Some(expected))));
        if draws.len() > 1 {
            by_hard += fools(chosen);
            by_chance += draws.iter().map(|&(mv, _)| fools(mv)).sum::<f64>() / draws.len() as f64;
        }
    }
    assert!(by_hard > 1.3 * by_chance && by_chance > 0.0, "{by_hard} against {by_chance}");
}

#[test]
fn in_six_hard_beats_a_good_search_more_often_than_any_drawing_move_would() {
    let wins = |takes_any_draw: bool| {
        let mut engines = [Engine::new(), Engine::with_tables(TABLEBASE.clone())];
        let mut rng = Rng::with_seed(8);
        let is_won = |&side: &morris::Side| {
            let mut game = Game::new(Rules::Six.start());
            while game.outcome().is_none() {
                let is_hard = game.position().turn() == side;
                let mut draws =
                    if is_hard && takes_any_draw { TABLEBASE.verdicts(&game) } else { Vec::new() };
                draws.retain(|(_, verdict)| *verdict != Some(Verdict::Loses));
                let is_drawn = draws.iter().all(|(_, verdict)| *verdict == Some(Verdict::Draws));
                let request = Request::new(Strength::HARD, rng.u64(..)).nodes(2_000);
                let chosen = rng.choice(draws).filter(|_| is_drawn).map(|(mv, _)| mv);
                let searched = || engines[usize::from(is_hard)].best_move(&game, request, &|| false);
                game.play(chosen.or_else(searched).unwrap()).unwrap();
            }
            game.outcome().unwrap().winner == Some(side)
        };
        morris::Side::BOTH.into_iter().cycle().take(100).filter(is_won).count()
    };
    let (by_hard, by_chance) = (wins(false), wins(true));
    assert!(by_hard > by_chance && by_chance > 0, "{by_hard} against {by_chance}");
}

#[test]
fn a_win_is_claimed_only_if_earlier_repetitions_cannot_spoil_it() {
    let (mut rng, mut engine) = (Rng::with_seed(7), Engine::with_tables(TABLEBASE.clone()));
    let (mut claimed, mut withheld, mut repeating) = (0, 0, 0);
    for _ in 0..1_500 {
        // Going back and forth leaves positions that have occurred twice.
        let mut game = Game::new(find(Rules::Six, [4, 4], &mut rng, |value| value.plies() >= Some(8)));
        for _ in 0..rng.usize(5..12) {
            let mut quiet = game.legal_moves();
            quiet.retain(|&mv| mv.take.is_none() && !game.would_repeat(mv));
            let earlier = game.moves().iter().rev().nth(1);
            let back = earlier.map(|mv| Move { from: Some(mv.to), to: mv.from.unwrap(), take: None });
            let mv = back.filter(|mv| quiet.contains(mv) && rng.u8(..8) > 0).or_else(|| rng.choice(quiet));
            mv.into_iter().for_each(|mv| game.play(mv).unwrap());
        }
        for (mv, verdict) in TABLEBASE.verdicts(&game) {
            let mut next = after(&game, mv);
            if game.would_repeat(mv) {
                assert_eq!(next.outcome().unwrap().reason, Reason::Repetition);
                assert!(matches!(verdict, Some(Verdict::Draws | Verdict::OnlyDraw)));
                repeating += 1;
            }
            withheld += usize::from(verdict.is_none());
            if verdict == Some(Verdict::Wins) {
                while next.outcome().is_none() {
                    next.play(choose(&mut engine, &next, Strength::HARD, &mut rng)).unwrap();
                }
                assert_eq!(next.outcome().unwrap().winner, Some(game.position().turn()));
                claimed += 1;
            }
        }
    }
    assert!(claimed > 100 && withheld > 10 && repeating > 10, "{claimed} {withheld} {repeating}");
}

#[test]
fn the_search_sees_a_won_table_from_outside_it() {
    let (mut rng, mut engine) = (Rng::with_seed(8), Engine::with_tables(TABLEBASE.clone()));
    let enters_a_win = |game: &Game| TABLEBASE.verdicts(game).iter().any(|(_, v)| *v == Some(Verdict::Wins));
    let games = std::iter::repeat_with(|| Game::new(scattered(Rules::NineNoFlying, [5, 4], 0, &mut rng)));
    for game in games.filter(enters_a_win).take(10) {
        assert_eq!(TABLEBASE.probe(game.position()), None);
        let line = engine
            .line(&game, &game.legal_moves(), Request::new(Strength::HARD, 0).depth(2), &|| false)
            .unwrap();
        assert!(matches!(line.score, Some(Score::TableWin | Score::Win(_))));
    }
}

#[test]
fn easy_and_medium_play_the_same_with_tables() {
    let (mut with, mut without) = (Engine::with_tables(TABLEBASE.clone()), Engine::new());
    let (mut game, mut rng) = (Game::new(Rules::Six.start()), Rng::with_seed(9));
    while game.outcome().is_none() {
        let level = [Strength::EASY, Strength::MEDIUM][game.moves().len() % 2];
        let mv = choose(&mut with, &game, level, &mut rng.clone());
        assert_eq!(mv, choose(&mut without, &game, level, &mut rng));
        game.play(mv).unwrap();
    }
}

/// A table that counts its look-ups. Any of them may wait for a disk, so they stand in for time.
struct Counted(Vec<u8>, Arc<AtomicU64>);

impl Slots for Counted {
    fn get(&self, slot: usize) -> Option<u8> {
        self.1.fetch_add(1, Relaxed);
        self.0.get(slot)
    }

    fn all(&self) -> Option<Cow<'_, [u8]>> {
        self.0.all()
    }

    fn has_failed(&self) -> bool {
        false
    }
}

#[test]
fn hard_makes_few_look_ups_past_its_time_or_its_nodes() {
    let (tablebase, count) = (Tablebase::default(), Arc::new(AtomicU64::new(0)));
    for class in [Rules::Six, Rules::Nine].into_iter().flat_map(|rules| Class::up_to(rules, 7)) {
        for (class, bytes) in solve(&TABLEBASE, class, Instructions::best()).unwrap() {
            tablebase.add(class, Layout::ByWaitingSide, Box::new(Counted(bytes, count.clone())));
        }
    }
    let (mut engine, mut rng) = (Engine::with_tables(Arc::new(tablebase)), Rng::with_seed(30));
    let cases = [(Rules::Six, [4, 3]), (Rules::Nine, [3, 3]), (Rules::Nine, [3, 4]), (Rules::Nine, [4, 4])];
    for (rules, men) in cases.repeat(25) {
        let game = Game::new(scattered(rules, men, 0, &mut rng));
        let request = Request::new(Strength::HARD, 1);
        // Each legal move has to be judged, and so has each reply to the move whose traps are being counted.
        let most = 3 * game.legal_moves().len() as u64 + 200;
        for time in [0, 300] {
            count.store(0, Relaxed);
            engine.best_move(&game, request.depth(8), &|| count.load(Relaxed) >= time);
            assert!(count.load(Relaxed) <= time + most, "{count:?} after {time} in {}", game.position());
        }
        if rules == Rules::Six && TABLEBASE.probe(game.position()) == Some(TableValue::Draw) {
            count.store(0, Relaxed);
            engine.best_move(&game, request.nodes(50), &|| false);
            assert!(count.load(Relaxed) <= 50 + most, "{count:?} in {}", game.position());
        }
    }
}
