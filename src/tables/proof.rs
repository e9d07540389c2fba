//! Whether a table's result survives the repetitions that a game already has behind it.
//!
//! Repetition only ever adds draws, so a draw stays one. A win stands if the winner has a line of
//! falling distances that never enters a position already seen twice.

use std::collections::HashMap;

use super::{Tablebase, Value};
use crate::{Game, Move, Position};

/// A proof that needs more positions than this is given up.
const PATIENCE: usize = 20_000;

pub(super) struct Proof<'a> {
    tables: &'a Tablebase,
    /// The decided positions that would draw if they came again.
    barred: Vec<Position>,
    /// The least distance among those. A line that is nearer its mill cannot meet one.
    nearest: u8,
    known: HashMap<u64, bool>,
}

/// What is known of one move.
#[derive(Clone, Copy)]
pub(super) struct Judgement {
    pub value: Value,
    /// Otherwise a repetition may yet make it a draw.
    pub certain: bool,
}

impl<'a> Proof<'a> {
    pub fn new(tables: &'a Tablebase, game: &Game) -> Proof<'a> {
        let distance = |position: &Position| tables.stored(position).and_then(Value::plies);
        let barred: Vec<_> = game.seen_twice().filter(|position| distance(position).is_some()).collect();
        let nearest = barred.iter().filter_map(distance).min().unwrap_or(u8::MAX);
        Proof { tables, barred, nearest, known: HashMap::new() }
    }

    /// Judges a move from the game's present `position`. `None` without the table it leads to.
    pub fn judge(&mut self, position: &Position, mv: Move) -> Option<Judgement> {
        let next = position.after(mv);
        let value = if self.is_barred(&next) { Value::Draw } else { self.tables.probe_move(position, mv)? };
        Some(Judgement { value, certain: value == Value::Draw || self.stands(&next) })
    }

    fn stands(&mut self, position: &Position) -> bool {
        if position.quiet_plies() == 0 {
            return true;
        }
        let Some(value) = self.tables.stored(position).filter(|_| !self.is_barred(position)) else {
            return false;
        };
        if value.plies().is_some_and(|plies| plies <= self.nearest) {
            return true;
        }
        if let Some(&known) = self.known.get(&position.identity()) {
            return known;
        }
        let stands = self.known.len() < PATIENCE && self.stands_a_ply_on(position, value);
        self.known.insert(position.identity(), stands);
        stands
    }

    fn stands_a_ply_on(&mut self, position: &Position, value: Value) -> bool {
        let tables = self.tables;
        let keeps_pace =
            |mv: &Move| tables.stored(&position.after(*mv)).map(|next| next.before(*mv)) == Some(value);
        let mut moves = position.moves().into_iter();
        match value {
            Value::Win(_) => moves.filter(keeps_pace).any(|mv| self.stands(&position.after(mv))),
            Value::Loss(_) => moves.all(|mv| self.stands(&position.after(mv))),
            Value::Draw => false,
        }
    }

    fn is_barred(&self, position: &Position) -> bool {
        self.barred.iter().any(|barred| barred.repeats(position))
    }
}
