//! The reasons given for moves: a case and a near miss for each, then all of them against the rules.

#[path = "motives/audit.rs"]
mod audit;

use morris::study::motive::{Explanation, Motive, explain};
use morris::{Points, Position, Rules};

/// Light is to move, and both sides hold `in_hand` men.
fn set_up(rules: Rules, light: &str, dark: &str, in_hand: u8) -> Position {
    let board = rules.board();
    let letter = |point| {
        let name = board.coordinate(point).to_string();
        [(light, 'L'), (dark, 'D')].iter().find(|(men, _)| men.contains(&name)).map_or('.', |side| side.1)
    };
    let ranks: Vec<String> = board.ranks().map(|rank| rank.into_iter().map(letter).collect()).collect();
    Position::parse(rules, &format!("{} L {in_hand} {in_hand} 0", ranks.join("/"))).unwrap()
}

fn placing(light: &str, dark: &str) -> Position {
    set_up(Rules::Nine, light, dark, 3)
}

fn moving(light: &str, dark: &str) -> Position {
    set_up(Rules::Nine, light, dark, 0)
}

#[track_caller]
fn reason(position: Position, mv: &str) -> Option<Explanation> {
    let mv = position.board().read(mv.parse().unwrap()).unwrap();
    assert_eq!(position.check(mv), Ok(()));
    explain(&position, mv)
}

#[track_caller]
fn shows(motive: Motive, position: Position, mv: &str, marked: &str) {
    let point = |name: &str| position.board().point(name.parse().unwrap()).unwrap();
    let points: Points = marked.split(' ').map(point).collect();
    assert_eq!(reason(position, mv), Some(Explanation { motive, points }));
}

#[track_caller]
fn misses(motive: Motive, position: Position, mv: &str) {
    assert_ne!(reason(position, mv).map(|why| why.motive), Some(motive));
}

#[test]
fn a_mill_is_not_closed_by_a_man_from_its_own_line() {
    let position = moving("a7 d7 g4 b2", "a1 d2 c4 e5");
    shows(Motive::ClosesMill, position, "g4-g7xa1", "a7 d7 g7");
    misses(Motive::ClosesMill, position, "d7-g7");
}

#[test]
fn a_block_needs_a_mill_that_could_have_been_closed() {
    shows(Motive::BlocksMill, moving("d5 a4 b2 e3", "b6 f6 d7 g1"), "d5-d6", "b6 d6 f6");
    misses(Motive::BlocksMill, moving("d5 a4 b2 e3", "b6 f6 g7 g1"), "d5-d6");
}

#[test]
fn a_double_threat_needs_two_points() {
    shows(Motive::DoubleThreat, placing("a4 d1", "d6 f4"), "a1", "a7 a4 a1 d1 g1");
    misses(Motive::DoubleThreat, placing("a4 d1", "d6 g1"), "a1");
    // After the last placement the two gaps are out of reach.
    misses(Motive::DoubleThreat, set_up(Rules::Nine, "a4 d1 c5", "d6 f4 e3", 1), "a1");
}

#[test]
fn a_double_threat_is_none_if_the_opponent_can_take_the_man_that_makes_it() {
    misses(Motive::DoubleThreat, placing("a4 d1", "d6 f6"), "a1");
}

#[test]
fn a_running_mill_has_not_started_if_the_opponent_can_step_in() {
    let light = "a7 d7 g4 b6 f6";
    shows(Motive::StartsRunningMill, moving(light, "a1 d2 c4 e3 g1"), "g4-g7xa1", "a7 d7 g7 b6 d6 f6");
    misses(Motive::StartsRunningMill, moving(light, "a1 d2 c4 e3 d5"), "g4-g7xa1");
}

#[test]
fn a_running_mill_is_stopped_by_a_block_or_by_the_right_removal() {
    let (dark, lines) = ("a7 d7 g7 b6 f6 e3", "a7 d7 g7 b6 d6 f6");
    let position = moving("d5 a1 d1 g4", dark);
    shows(Motive::StopsRunningMill, position, "d5-d6", lines);
    shows(Motive::StopsRunningMill, position, "g4-g1xb6", lines);
    misses(Motive::StopsRunningMill, position, "g4-g1xe3");
}

#[test]
fn a_man_is_not_shut_in_if_he_can_fly() {
    shows(Motive::ShutsIn, moving("d7 b4 e3 f2", "a7 d5 g1 c3"), "b4-a4", "a7");
    misses(Motive::ShutsIn, moving("d7 b4 e3 f2", "a7 d5 g1"), "b4-a4");
}

#[test]
fn a_blockade_marks_every_man() {
    let position = moving("d7 d1 g4 b4", "a7 g7 a1 g1");
    shows(Motive::ShutsIn, position, "b4-a4", "a7 g7 a1 g1");
}

#[test]
fn only_a_man_that_had_no_move_is_freed() {
    shows(Motive::FreesOwn, moving("a7 a4 e3 g1", "d7 d2 f6 c5"), "a4-b4", "a7");
    misses(Motive::FreesOwn, moving("a7 a4 e3 g1", "g7 d2 f6 c5"), "a4-b4");
}

#[test]
fn the_right_removal_avoids_a_flying_mill() {
    let (light, dark) = ("a7 d7 g4 b4", "c3 d3 f6 a1");
    shows(Motive::AvoidsFlyingMill, moving(light, dark), "g4-g7xc3", "c3 d3 e3");
    misses(Motive::AvoidsFlyingMill, moving(light, dark), "g4-g7xa1");
    misses(Motive::AvoidsFlyingMill, set_up(Rules::NineNoFlying, light, dark, 0), "g4-g7xc3");
}

#[test]
fn holding_back_avoids_a_flying_mill_only_if_no_removal_is_safe() {
    let light = "a7 d7 g4 b4";
    shows(Motive::AvoidsFlyingMill, moving(light, "c3 d3 a1 g1"), "b4-b6", "c3 d3 e3 a1 d1 g1");
    misses(Motive::AvoidsFlyingMill, moving(light, "c3 d3 a1 f6"), "b4-b6");
}

#[test]
fn a_move_that_draws_or_is_illegal_has_no_reason() {
    let at = |count| Position::parse(Rules::Nine, &format!(".D./D.D/.L./L...../..L/L../..D L 0 0 {count}"));
    shows(Motive::BlocksMill, at(98).unwrap(), "d5-d6", "b6 d6 f6");
    assert_eq!(reason(at(99).unwrap(), "d5-d6"), None);

    let leap = Rules::Nine.board().read("a4-d6".parse().unwrap()).unwrap();
    assert_eq!(explain(&at(0).unwrap(), leap), None);
}
