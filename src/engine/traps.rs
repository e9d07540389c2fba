//! Choosing among drawing moves: the one after which a good but fallible player is likeliest to go wrong.

use super::score::Value;
use crate::tables::{TableValue, Tablebase};
use crate::{Game, Move};

/// The fallible player is Hard's own search, without tables, at each depth up to this one.
pub(super) const DEPTH: u8 = 7;
/// It gets no more nodes than this for one reply.
pub(super) const NODES: u64 = 4_000;
/// What a move is worth beyond its evaluation, if the reply to it loses at every depth.
const BONUS: u32 = 200;
/// How much a player counts who replies at random. A depth counts as much as its square, since a trap that only a
/// shallow search falls into catches few good players.
const WEIGHT_OF_CHANCE: u32 = 10;

/// The bonus for the move that has led to `game`. `replies` are the fallible player's choices there, by depth.
pub(super) fn bonus(tablebase: &Tablebase, game: &Game, replies: &[Move]) -> Value {
    let loses = |mv: Move| matches!(tablebase.probe_move(game.position(), mv), Some(TableValue::Loss(_)));
    let legal = game.legal_moves();
    let losing = legal.iter().filter(|&&mv| loses(mv)).count() as u32;
    let (mut fooled, mut all) =
        (BONUS * WEIGHT_OF_CHANCE * losing / legal.len().max(1) as u32, WEIGHT_OF_CHANCE);
    for depth in 1..=u32::from(DEPTH) {
        // A search that ended early would have kept its choice.
        let reply = replies.get(depth as usize - 1).or(replies.last());
        fooled += BONUS * depth * depth * u32::from(reply.is_some_and(|&mv| loses(mv)));
        all += depth * depth;
    }
    (fooled / all) as Value
}
