//! A puzzle's id. Browsers save progress under it, so the way it is computed must never change.

use crate::Position;
use crate::tables::Symmetry;

/// Eight hex digits, the same however the board is turned, mirrored, inverted or recoloured.
pub fn id_of(position: &Position) -> String {
    let sides = [position.turn(), !position.turn()];
    let images = Symmetry::all().map(|symmetry| {
        sides.map(|side| symmetry.apply(position.board(), position.men(side).0).to_le_bytes())
    });
    let men = images.into_iter().min().into_iter().flatten().flatten();
    let hands = sides.map(|side| position.in_hand(side));
    format!("{:08x}", fnv1a(position.rules().name().bytes().chain(men).chain(hands)))
}

/// The FNV-1a hash. The standard library's hashers won't do, since they may change between releases.
fn fnv1a(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
