use morris::Rules;
use morris::wire::{Opponent, SideChoice, TimeControl};
use serde::{Deserialize, Serialize};

/// The start screen's form. It is also kept in a cookie, to fill the form in next time.
///
/// A browser leaves an unticked box out, so what is missing means "off".
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// One of the four games, before its switch is applied.
    pub game: Rules,
    pub flying: bool,
    pub diagonals: bool,
    pub side: SideChoice,
    /// The seconds of one of the presets, or 0 for no clock.
    pub clock: u16,
    pub hints: bool,
    pub name: String,
    /// A position text, from the analysis board or a review.
    pub start: Option<String>,
    /// The button that was pressed.
    pub opponent: Option<Opponent>,
}

impl Choices {
    pub fn first_visit() -> Choices {
        Choices { flying: true, ..Choices::default() }
    }

    pub fn rules(&self) -> Rules {
        match self.game {
            Rules::Three if self.diagonals => Rules::ThreeDiagonal,
            Rules::Nine if !self.flying => Rules::NineNoFlying,
            Rules::Twelve if !self.flying => Rules::TwelveNoFlying,
            game => game,
        }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        TimeControl::PRESETS.into_iter().find(|preset| preset.seconds == self.clock)
    }
}
