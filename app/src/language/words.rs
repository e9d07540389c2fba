//! The game's own terms, in the page's language.

use morris::engine::{Level, Strength};
use morris::protocol::{Code, Phrase, TimeControl};
use morris::record::{ImportError, PositionFault};
use morris::study::Why;
use morris::study::motive::Motive;
use morris::study::puzzle::Theme;
use morris::tables::Verdict;
use morris::{Board, Move, Outcome, Reason, Rules, Side};

use super::{Text, t};

pub fn side(side: Side) -> String {
    match side {
        Side::Light => t!(Light),
        Side::Dark => t!(Dark),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!(Easy),
        Level::Medium => t!(Medium),
        Level::Hard => t!(Hard),
    }
}

/// The name of a step on the ladder.
pub fn strength(strength: Strength) -> String {
    t!(StrengthName, step = strength.number())
}

/// Where a step stands: its level if it has one, or else its number.
pub fn rank(strength: Strength) -> String {
    let nearest = Level::nearest(strength);
    if nearest.strength() == strength { level(nearest) } else { t!(Step, step = strength.number()) }
}

/// "Breeze · Medium".
pub fn computer(step: Strength) -> String {
    format!("{} · {}", strength(step), rank(step))
}

/// "Nine Men's Morris".
pub fn game(rules: Rules) -> String {
    t!(GameName, men = rules.men())
}

/// The game's name, with "without flying" or "with diagonals" where that applies.
pub fn rule_set(rules: Rules) -> String {
    match rules {
        Rules::ThreeDiagonal => t!(WithDiagonals, game = game(rules)),
        Rules::NineNoFlying | Rules::TwelveNoFlying => t!(WithoutFlying, game = game(rules)),
        _ => game(rules),
    }
}

/// How to play, in a few sentences.
pub fn summary(rules: Rules) -> String {
    match rules {
        Rules::Three => t!(SummaryThree),
        Rules::ThreeDiagonal => format!("{} {}", t!(SummaryThree), t!(SummaryDiagonals)),
        _ if rules.flying() => format!("{} {}", t!(Summary, men = rules.men()), t!(SummaryFlying)),
        _ => format!("{} {}", t!(Summary, men = rules.men()), t!(SummaryNoFlying)),
    }
}

pub fn time_control(control: TimeControl) -> String {
    let base = match control.seconds {
        seconds if seconds % 60 == 0 => t!(Minutes, count = seconds / 60),
        seconds => t!(Seconds, count = seconds),
    };
    t!(TimeControl, base = base, increment = control.increment)
}

pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Hello => t!(PhraseHello),
        Phrase::GoodMove => t!(PhraseGoodMove),
        Phrase::YourTurn => t!(PhraseYourTurn),
        Phrase::Oops => t!(PhraseOops),
        Phrase::Thanks => t!(PhraseThanks),
        Phrase::GoodGame => t!(PhraseGoodGame),
    }
}

/// The result of a game that nobody won.
pub fn draw(outcome: Outcome) -> String {
    if outcome.reason == Reason::Annulled { t!(CalledOff) } else { t!(Drawn) }
}

/// Why the game ended.
pub fn reason(outcome: Outcome, name: impl Fn(Side) -> String) -> String {
    let text = match outcome.reason {
        Reason::Mill => Text::ByMill,
        Reason::TwoMen => Text::ByTwoMen,
        Reason::Blocked => Text::ByBlockade,
        Reason::FullBoard => Text::ByFullBoard,
        Reason::Repetition => Text::ByRepetition,
        Reason::NoMill => Text::ByNoMill,
        Reason::Resigned => Text::ByResignation,
        Reason::Time => Text::ByTime,
        Reason::Agreed => Text::ByAgreement,
        _ => Text::ByAnnulment,
    };
    let winner = outcome.winner.unwrap_or(Side::Light);
    text.with(&[("winner", name(winner).into()), ("loser", name(!winner).into())])
}

/// A move as a sentence, for screen readers.
pub fn spoken_move(board: Board, name: String, mv: Move) -> String {
    let at = |point| board.coordinate(point).to_string();
    let step = match mv.from {
        Some(from) => t!(SaidMove, name = name, from = at(from), to = at(mv.to)),
        None => t!(SaidPlacement, name = name, to = at(mv.to)),
    };
    mv.take.map_or(step.clone(), |take| format!("{step} {}", t!(SaidRemoval, point = at(take))))
}

/// Why a move is good. If the engine has no reason to give, it says how it expects play to go on.
pub fn why(why: &Why) -> String {
    let motive = why.motive.map(|motive| match motive {
        Motive::ClosesMill => t!(WhyClosesMill),
        Motive::BlocksMill => t!(WhyBlocksMill),
        Motive::DoubleThreat => t!(WhyDoubleThreat),
        Motive::StartsRunningMill => t!(WhyStartsRunningMill),
        Motive::StopsRunningMill => t!(WhyStopsRunningMill),
        Motive::ShutsIn => t!(WhyShutsIn),
        Motive::FreesOwn => t!(WhyFreesOwn),
        Motive::AvoidsFlyingMill => t!(WhyAvoidsFlyingMill),
    });
    let verdict = why.verdict.map_or("none", |verdict| match verdict {
        Verdict::Wins => "wins",
        Verdict::Draws => "draws",
        Verdict::OnlyDraw => "only-draw",
        Verdict::Loses => "loses",
    });
    match motive {
        Some(does) => t!(WhyWithMotive, does = does, verdict = verdict),
        None if why.verdict.is_some() => t!(WhyVerdict, verdict = verdict),
        None => {
            // The word joiner keeps a move from breaking at its hyphen.
            let moves: Vec<_> = why.line.iter().map(|mv| mv.to_string().replace('-', "-\u{2060}")).collect();
            t!(WhyLine, line = moves.join(", "))
        }
    }
}

/// Like [`why`], for the best move. If that one loses, all moves do, and it says so.
pub fn why_best(best: &Why) -> String {
    if best.verdict == Some(Verdict::Loses) { t!(WhyAllLose) } else { why(best) }
}

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::Fork => t!(ThemeFork),
        Theme::RunningMill => t!(ThemeRunningMill),
        Theme::Blockade => t!(ThemeBlockade),
        Theme::Flying => t!(Flying),
        Theme::SavingDraw => t!(ThemeSavingDraw),
    }
}

/// Why a position is not valid.
pub fn position_fault(error: &ImportError) -> String {
    let ImportError::BadPosition { cause, .. } = error else { return t!(PositionUnreadable) };
    match cause {
        PositionFault::FieldCount | PositionFault::Occupant | PositionFault::Turn | PositionFault::Number => {
            t!(PositionUnreadable)
        }
        PositionFault::Shape => t!(PositionShape),
        PositionFault::TooManyMen => t!(PositionTooManyMen),
        PositionFault::TooFewMen => t!(PositionTooFewMen),
        PositionFault::Hands => t!(PositionHands),
        PositionFault::AlreadyWon => t!(PositionAlreadyWon),
        PositionFault::RemovalOwed => t!(PositionRemovalOwed),
    }
}

/// Why the server refused.
pub fn refusal(code: Code) -> String {
    match code {
        Code::NotFound => t!(RefusedNotFound),
        Code::Expired => t!(RefusedExpired),
        Code::NoToken => t!(NoCookie),
        Code::NotYourSeat => t!(RefusedNotYourSeat),
        Code::NotYourTurn => t!(TapNotYourTurn),
        Code::Passphrase => t!(RefusedPassphrase),
        Code::Stale => t!(RefusedStale),
        Code::UnreadableMove | Code::IllegalMove => t!(RefusedIllegal),
        Code::AlreadySeated => t!(RefusedAlreadySeated),
        Code::NoOpenSeat | Code::NotNow => t!(RefusedNotNow),
        Code::BadName => t!(RefusedName),
        Code::RateLimited | Code::Busy => t!(RefusedBusy),
        Code::Storage => t!(RefusedStorage),
        Code::BadRequest | Code::Invalid | Code::TooLarge | Code::ForeignOrigin => t!(RefusedRequest),
        Code::Internal => t!(RefusedInternal),
    }
}
