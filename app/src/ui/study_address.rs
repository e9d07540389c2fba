//! A game as the address of the analysis board or the review.

use morris::protocol::GameText;
use morris::{Game, Position, Rules};

use crate::browser::address::parameter;
use crate::language::{t, words};

/// The address of `game` on the page at `path`.
pub fn write(path: &str, game: &Game) -> String {
    let GameText { rules, start, moves } = GameText::of(game);
    let mut address = format!("{path}?rules={rules}");
    if game.positions()[0] != rules.start() {
        address += &format!("&position={}", start.replace(' ', "_"));
    }
    for (index, mv) in moves.iter().enumerate() {
        address += &format!("{}{mv}", if index == 0 { "&moves=" } else { "_" });
    }
    address
}

/// The game in the page's address, up to the first fault in it, and a complaint if there is a fault.
pub fn read() -> (Game, Option<String>) {
    let words_of = |name| parameter(name).map(|value| value.replace('_', " "));
    let Ok(rules) = parameter("rules").map_or(Ok(Rules::Nine), |name| name.parse()) else {
        return (Game::new(Rules::Nine.start()), Some(t!(BadAddress)));
    };
    let mut game = match words_of("position").map_or(Ok(rules.start()), |text| Position::parse(rules, &text))
    {
        Ok(start) => Game::new(start),
        Err(cause) => return (Game::new(rules.start()), Some(words::position_fault(&cause.into()))),
    };
    let moves = words_of("moves").unwrap_or_default();
    let is_sound =
        moves.split_whitespace().all(|text| text.parse().is_ok_and(|mv| game.play_written(mv).is_ok()));
    (game, (!is_sound).then(|| t!(BadAddress)))
}
