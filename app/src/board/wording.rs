//! What the controller has to say, in the page's language.

use morris::{IllegalMove, Phase};

use super::{Instruction, Rejection};
use crate::language::t;

impl Instruction {
    pub fn text(self) -> String {
        match self {
            Instruction::Begin(Phase::Placing) => t!(DoPlace),
            Instruction::Begin(Phase::Sliding) => t!(DoSlide),
            Instruction::Begin(Phase::Flying) => t!(DoFly),
            Instruction::ChooseTarget => t!(DoChooseTarget),
            Instruction::Remove => t!(DoRemove),
        }
    }
}

impl Rejection {
    pub fn text(self) -> String {
        let Rejection::Illegal(reason) = self else { return t!(TapShutIn) };
        match reason {
            IllegalMove::GameOver => t!(TapGameOver),
            IllegalMove::Occupied => t!(TapOccupied),
            IllegalMove::NotOwnMan => t!(TapNotOwnMan),
            IllegalMove::NotAdjacent => t!(TapNotAdjacent),
            IllegalMove::NotEnemyMan => t!(TapNotEnemyMan),
            IllegalMove::InMill => t!(TapInMill),
            IllegalMove::MustPlace => t!(TapMustPlace),
            _ => t!(TapPickAMan),
        }
    }
}
