//! Records as PGN.

use super::{GameResult, Record, tags};
use crate::{Game, Side};

impl Record {
    /// The game as PGN, which [`import`](super::import) reads back exactly.
    pub fn to_pgn(&self) -> String {
        let start = self.game.positions()[0];
        let rules = start.rules();
        let set_up = (start != rules.start()).then_some(start);
        let name = |side| self.names[side].as_deref().unwrap_or("?").to_owned();
        let result = self.outcome().map_or("*", |outcome| GameResult::from(outcome).text());
        let header: String = [
            ("Date", self.date.map(|date| date.to_string())),
            ("White", Some(name(Side::Light))),
            ("Black", Some(name(Side::Dark))),
            ("Result", Some(result.to_owned())),
            ("Termination", self.outcome().map(|outcome| outcome.to_string())),
            ("Variant", Some(rules.variant().title().to_owned())),
            ("Rules", Some(rules.to_string())),
            // The standard tags are used because another program would skip a tag of our own, and replay the
            // moves from the empty board.
            ("SetUp", set_up.map(|_| "1".to_owned())),
            ("FEN", set_up.map(|start| start.to_string())),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some(tags::write(name, &value?)))
        .collect();
        format!("{header}\n{}{result}\n", numbered_moves(&self.game))
    }
}

/// The moves, one numbered pair to a line. The last is followed by a space, ready for the result.
fn numbered_moves(game: &Game) -> String {
    let first_ply = usize::from(game.positions()[0].turn() == Side::Dark);
    let board = game.position().board();
    let write = |(ply, &mv)| {
        let (number, mv) = (ply / 2 + 1, board.write(mv));
        let gap = if ply % 2 == 0 || ply + 1 == first_ply + game.moves().len() { ' ' } else { '\n' };
        match ply % 2 {
            0 => format!("{number}. {mv}{gap}"),
            _ if ply == first_ply => format!("{number}... {mv}{gap}"),
            _ => format!("{mv}{gap}"),
        }
    };
    (first_ply..).zip(game.moves()).map(write).collect()
}
