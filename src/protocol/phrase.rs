use serde::{Deserialize, Serialize};

use crate::Side;

/// All that friends can say to each other. There is no free text, since children play here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodMove,
    YourTurn,
    Oops,
    Thanks,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub by: Side,
    pub phrase: Phrase,
}

impl Phrase {
    pub const ALL: [Phrase; 6] =
        [Phrase::Hello, Phrase::GoodMove, Phrase::YourTurn, Phrase::Oops, Phrase::Thanks, Phrase::GoodGame];
}
