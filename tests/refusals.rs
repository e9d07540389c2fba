//! Bad positions and moves are refused with the right cause.

use morris::{Game, IllegalMove, InvalidPosition, Position, Rules, Side};

#[test]
fn an_invalid_position_names_its_fault() {
    for (text, fault) in [
        (".../.../... L 3 3", InvalidPosition::FieldCount(4)),
        ("..../../... L 3 3 0", InvalidPosition::Shape(".../.../...".into())),
        (".../.é./... L 3 3 0", InvalidPosition::Occupant('é')),
        (".../.../... W 3 3 0", InvalidPosition::Turn),
        (".../.../... L -1 3 0", InvalidPosition::Number("Light's hand")),
        ("L../.../... L 255 3 0", InvalidPosition::TooManyMen(Side::Light)),
        ("LL./DD./L.. L 0 0 0", InvalidPosition::TooFewMen(Side::Dark)),
        ("L../.../... L 2 3 0", InvalidPosition::Hands),
        ("LLL/DD./D.. L 0 0 0", InvalidPosition::AlreadyWon),
    ] {
        assert_eq!(Position::parse(Rules::Three, text), Err(fault), "{text}");
    }
}

#[test]
fn an_illegal_move_names_its_fault_and_changes_nothing() {
    let placing = "LL./.../.../D...../.../.../DDD L 5 5 0";
    let sliding = "LL./.../.../D....L/..L/.../DDD L 0 0 0";
    for (position, mv, fault) in [
        (placing, "d4", IllegalMove::NoSuchPoint),
        (placing, "d7-d6", IllegalMove::MustPlace),
        (placing, "a1", IllegalMove::Occupied),
        (placing, "g7", IllegalMove::RemovalMissing),
        (placing, "g4xa4", IllegalMove::RemovalUnearned),
        (placing, "g7xa7", IllegalMove::NotEnemyMan),
        (placing, "g7xa1", IllegalMove::InMill),
        (sliding, "d6", IllegalMove::HandEmpty),
        (sliding, "a4-b4", IllegalMove::NotOwnMan),
        (sliding, "a7-b6", IllegalMove::NotAdjacent),
        (sliding, "d7-g7xa4", IllegalMove::RemovalUnearned),
        ("LL./.../.../D....L/..L/.../DDD L 0 0 100", "d7-d6", IllegalMove::GameOver),
    ] {
        let start = Game::new(Position::parse(Rules::Nine, position).unwrap());
        let mut game = start.clone();
        assert_eq!(game.play_written(mv.parse().unwrap()), Err(fault), "{mv}");
        assert_eq!(game, start);
    }
}
