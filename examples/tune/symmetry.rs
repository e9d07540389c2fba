//! The sixteen ways to turn, mirror and invert a board without changing the game.

use fastrand::Rng;
use morris::Board;

/// Applies one symmetry, chosen by chance, to every bitboard in `planes`.
pub fn apply_any(planes: &mut [u32], board: Board, rng: &mut Rng) {
    let (quarter_turns, mirror, inside_out) = (rng.u32(..4), rng.bool(), rng.bool());
    for plane in planes {
        // Each square is a byte, numbered clockwise from a corner.
        let mut squares = plane.to_le_bytes().map(|square| {
            let square = if mirror { square.reverse_bits().rotate_left(1) } else { square };
            square.rotate_left(2 * quarter_turns)
        });
        if inside_out {
            squares.swap(0, usize::from(board.size() / 2) - 1);
        }
        *plane = u32::from_le_bytes(squares);
    }
}
