//! The positions that led to the one being searched, for the repetition rule.

use super::score::MAX_PLY;
use crate::{Game, NO_MILL_LIMIT, Position};

pub(super) struct Path {
    /// The game since its last removal or placement, then the line being searched.
    hashes: Vec<u64>,
    root: usize,
}

impl Path {
    pub fn new(game: &Game) -> Path {
        let root = game.moves().len().min(NO_MILL_LIMIT.into());
        let recent = &game.positions()[game.moves().len() - root..];
        let mut hashes: Vec<u64> = recent.iter().map(hash).collect();
        hashes.resize(root + 1 + MAX_PLY, 0);
        Path { hashes, root }
    }

    /// Records `position` at `ply`, and returns whether it is a draw by repetition or by the no-mill count.
    ///
    /// A position that occurs twice within the search counts as a draw, since the side that repeated it can
    /// do so again. One from the game before the search must occur three times, as in the rules.
    #[inline(always)]
    pub fn enter(&mut self, position: &Position, ply: usize) -> bool {
        let (here, hash) = (self.root + ply, hash(position));
        self.hashes[here] = hash;
        let reversible = usize::from(position.quiet_plies()).min(here);
        let mut seen = false;
        for back in (4..reversible + 1).step_by(2) {
            if self.hashes[here - back] == hash {
                if back < ply || seen {
                    return true;
                }
                seen = true;
            }
        }
        position.quiet_plies() >= position.no_mill_limit()
    }
}

/// The position's identity, mixed with its barred steps if it has any.
#[inline(always)]
fn hash(position: &Position) -> u64 {
    position.identity() ^ position.packed_bars().wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
