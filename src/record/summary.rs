use serde::{Deserialize, Serialize};

use super::{Date, GameResult};
use crate::BySide;

/// What a player needs to pick one game from several. Its moves have not been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub names: BySide<Option<String>>,
    pub date: Option<Date>,
    pub result: Option<GameResult>,
    /// The number of plies.
    pub moves: usize,
}
