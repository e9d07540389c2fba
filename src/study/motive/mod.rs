//! Why a move is worth playing, in terms that a player can check on the board.
//!
//! ```
//! use morris::study::motive::{Motive, explain};
//! use morris::{Position, Rules};
//!
//! let position = Position::parse(Rules::Nine, "DD./.../.../....../.../.../LL. L 7 7 0")?;
//! let block = position.board().read("g7".parse()?)?;
//! assert_eq!(explain(&position, block).map(|why| why.motive), Some(Motive::BlocksMill));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
pub(crate) mod mills;
mod transition;

use serde::{Deserialize, Serialize};

pub use explain::{Explanation, explain};

/// Something that a move does. Each is a fact about the board, and none says that the move is best. "Marks"
/// below says which points are highlighted for it.
///
/// A *threat* is an empty point on which a side could close a mill if it were its turn. A *running
/// mill* is a man in a mill, on a side that may slide, that can slide out and so close another. There is none
/// under the no-return rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motive {
    /// The man completes a mill. Marks that mill, or both if there are two.
    ClosesMill,
    /// The man lands on a point where the opponent threatened a mill. Marks that mill's line.
    BlocksMill,
    /// The mover now has threats on two points or more, at least one of them new, and can close a
    /// mill next turn whatever the reply. Marks the lines.
    DoubleThreat,
    /// The mover had no running mill, has one now, and still has one after any reply. Marks its lines.
    StartsRunningMill,
    /// The opponent had a running mill and now has none. Marks its lines.
    StopsRunningMill,
    /// The opponent must slide, and either has no move at all or has fewer men that can move than
    /// before. Marks the men that lost their last move, or all of them if the game is won.
    ShutsIn,
    /// The mover slides, and has more men that can move than before. Marks those that had no move
    /// until this one made room.
    FreesOwn,
    /// Another removal would have left the opponent three men, able to fly into a mill, and after this move
    /// the opponent cannot close one. The move removes a different man, or none if every removal had that
    /// drawback. Marks the lines that the opponent would have completed.
    AvoidsFlyingMill,
    /// The man leaves a mill, can close it again next turn, and no reply can take its place. Marks that mill.
    OpensMill,
    /// Most other moves would allow the opponent a double threat, and this one does not. Marks the points on which
    /// the opponent would make it.
    PreventsDoubleThreat,
    /// The mover has a threat that is new. Marks its line.
    ThreatensMill,
    /// The opponent has no threat, and would have one after some other move. Marks the lines of those threats.
    PreventsMill,
    /// The man is placed on a point with three empty neighbours or more. Marks those.
    TakesJunction,
    /// The opponent does not fly, and has fewer slides than before. Marks its men beside the man that has moved.
    Cramps,
    /// The mover has two men on a line with an empty point that is new. Marks the line.
    PreparesMill,
    /// The man slides to a point with more empty neighbours than the one that it left. Marks those.
    GainsRoom,
}
