use super::Point;

/// One side's whole turn, its removal included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the man stood; `None` when it comes from the hand.
    pub from: Option<Point>,
    /// Where it goes.
    pub to: Point,
    /// The enemy man that its mill removes.
    pub take: Option<Point>,
}
