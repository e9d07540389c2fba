use serde::{Deserialize, Serialize};

use super::{Date, GameResult};
use crate::BySide;

/// Enough of a game to pick it from several. Its moves have not been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub names: BySide<Option<String>>,
    pub date: Option<Date>,
    pub result: Option<GameResult>,
    /// Each side's turn counts as one.
    pub moves: usize,
}
