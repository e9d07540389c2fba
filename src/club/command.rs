//! What can be asked of a club.

use serde::{Deserialize, Serialize};

use super::{Format, MemberId};
use crate::protocol::GameId;
use crate::{Outcome, Reason, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClubCommand {
    // The organiser's.
    /// Begins a tournament, and pairs its first round.
    Start(TournamentPlan),
    /// With `round`, nothing happens if that round has been paired already.
    NextRound {
        round: Option<usize>,
    },
    /// Ends the tournament with the standings as they are.
    Finish,
    /// Decides a game that is being played, or corrects a result.
    Settle {
        game: GameId,
        result: Ruling,
    },
    Rename {
        member: MemberId,
        name: String,
    },
    Remove {
        member: MemberId,
    },
    Door {
        open: bool,
    },
    AnswerClaim {
        member: MemberId,
        number: u16,
        accept: bool,
    },

    // A member's.
    PairMe,
    Challenge {
        member: MemberId,
    },
    AnswerChallenge {
        member: MemberId,
        accept: bool,
    },
    /// Takes back a challenge, or the wish to be paired.
    Cancel,
    /// Into the tournament, from its next round on.
    Enter,
    /// Out of the tournament's further rounds. The organiser may name a member.
    Withdraw {
        member: Option<MemberId>,
    },
    Leave,

    /// Someone who has lost their device asks for this member's place.
    Claim {
        member: MemberId,
    },
}

/// The database stores it, so a new field needs a default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub format: Format,
    /// For a Swiss. Without it, the size of the field decides.
    pub rounds: Option<usize>,
    /// Leaves out the members who do not have the club's page open.
    #[serde(default)]
    pub only_present: bool,
    pub first_move_seconds: Option<u16>,
}

/// The result that an organiser gives a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Light,
    Dark,
    Draw,
    /// No point for either side.
    Annulled,
}

impl Ruling {
    pub const ALL: [Ruling; 4] = [Ruling::Light, Ruling::Draw, Ruling::Dark, Ruling::Annulled];

    /// The ruling that gives the same points.
    pub fn of(outcome: Outcome) -> Ruling {
        match outcome.winner {
            Some(Side::Light) => Ruling::Light,
            Some(Side::Dark) => Ruling::Dark,
            None if outcome.reason == Reason::Annulled => Ruling::Annulled,
            None => Ruling::Draw,
        }
    }

    /// The ruling for the result that a club `counts`, if the game itself `ended` with other points.
    pub fn correction(counts: Option<Outcome>, ended: Option<Outcome>) -> Option<Ruling> {
        counts.map(Ruling::of).filter(|&ruling| Some(ruling) != ended.map(Ruling::of))
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Ruling::Light => Outcome::win(Side::Light, Reason::Adjudicated),
            Ruling::Dark => Outcome::win(Side::Dark, Reason::Adjudicated),
            Ruling::Draw => Outcome::draw(Reason::Adjudicated),
            Ruling::Annulled => Outcome::draw(Reason::Annulled),
        }
    }
}
