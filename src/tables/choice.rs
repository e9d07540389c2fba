//! Judging and choosing moves with the tablebase.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::repetition::{MoveValue, RepetitionCheck};
use super::{Class, TableValue, Tablebase};
use crate::{Game, Move, Position};

/// The proved result of a move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The move wins by force.
    Wins,
    /// The move holds the draw, and so does another.
    Draws,
    /// It draws, and every other move loses.
    OnlyDraw,
    /// The move loses against best play.
    Loses,
}

impl Tablebase {
    /// Every legal move with its verdict, given the game's repetitions and its no-mill count.
    pub fn verdicts(&self, game: &Game) -> Vec<(Move, Option<Verdict>)> {
        let mut check = RepetitionCheck::new(self, game, &|| false);
        let mut verdict = |mv| match check.judge(game.position(), mv).filter(|judged| judged.certain)?.value {
            TableValue::Win(_) => Some(Verdict::Wins),
            TableValue::Draw => Some(Verdict::Draws),
            TableValue::Loss(_) => Some(Verdict::Loses),
        };
        let mut all: Vec<_> = game.legal_moves().into_iter().map(|mv| (mv, verdict(mv))).collect();
        let mut saving = all.iter_mut().filter(|(_, verdict)| *verdict != Some(Verdict::Loses));
        if let (Some((_, only @ Some(Verdict::Draws))), None) = (saving.next(), saving.next()) {
            *only = Some(Verdict::OnlyDraw);
        }
        all
    }

    /// Those of `moves` that are equally best, in the order given, and their value unless a repetition could
    /// change it. `None` if a table is missing. Once `stop` returns true, it no longer looks for the shortest win among them,
    /// nor far ahead for repetitions.
    pub(crate) fn best_moves(
        &self,
        game: &Game,
        moves: &[Move],
        stop: &dyn Fn() -> bool,
    ) -> Option<(Vec<Move>, Option<TableValue>)> {
        let (position, mut check) = (game.position(), RepetitionCheck::new(self, game, stop));
        let has_distances = Class::of(position).has_distances();
        let judge = |&mv: &Move| {
            let judged = check.judge(position, mv)?;
            Some((
                mv,
                if has_distances {
                    judged
                } else {
                    MoveValue { value: judged.value.without_distance(), ..judged }
                },
            ))
        };
        let judged = moves.iter().map(judge).collect::<Option<_>>()?;
        let best = greatest(judged, |(_, judged)| preference(*judged));
        let MoveValue { value, certain } = best.first()?.1;
        let moves = best.into_iter().map(|(mv, _)| mv).collect();
        let moves = match value {
            TableValue::Draw => greatest(moves, |&mv| !game.would_repeat(mv)),
            _ if !has_distances => moves,
            _ => {
                let length = |&mv: &Move| Some((mv, self.plies_to_end(position.after(mv), stop)?));
                let sign = if matches!(value, TableValue::Win(_)) { -1 } else { 1 };
                let ranked = moves
                    .iter()
                    .map(length)
                    .collect::<Option<_>>()
                    .map(|timed| greatest(timed, |&(_, plies)| sign * plies));
                ranked.map_or(moves, |best| best.into_iter().map(|(mv, _)| mv).collect())
            }
        };
        Some((moves, certain.then_some(value)))
    }

    /// How long the game lasts if both sides always play the move with the best table value. `None` if it was stopped.
    fn plies_to_end(&self, start: Position, stop: &dyn Fn() -> bool) -> Option<i32> {
        let next = |position: &Position| {
            let valued =
                position.moves().into_iter().filter_map(|mv| Some((mv, self.probe_move(position, mv)?)));
            let (mv, value) = valued.max_by_key(|(_, value)| value.preference())?;
            (value != TableValue::Draw).then(|| position.after(mv))
        };
        // With correct tables the line always ends. The limit guards against wrong ones.
        std::iter::successors(Some(start), next)
            .take(2_000)
            .try_fold(0, |plies, _| (!stop()).then_some(plies + 1))
    }
}

/// Ranks a move, from worst to best. Losses are not ranked by distance, because the distance to the next mill
/// says little about how long the game lasts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Loss,
    LossUnlessRepeated,
    Draw,
    WinUnlessRepeated(Reverse<u8>),
    /// Shorter is better. A winner who did not shorten the distance at each move might never win.
    Win(Reverse<u8>),
}

fn preference(MoveValue { value, certain }: MoveValue) -> Preference {
    match (value, certain) {
        (TableValue::Win(plies), true) => Preference::Win(Reverse(plies)),
        (TableValue::Win(plies), false) => Preference::WinUnlessRepeated(Reverse(plies)),
        (TableValue::Draw, _) => Preference::Draw,
        (TableValue::Loss(_), false) => Preference::LossUnlessRepeated,
        (TableValue::Loss(_), true) => Preference::Loss,
    }
}

/// All the items that tie for the greatest key.
fn greatest<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let keys: Vec<K> = items.iter().map(key).collect();
    let greatest = keys.iter().max();
    items.into_iter().zip(&keys).filter(|&(_, key)| Some(key) == greatest).map(|(item, _)| item).collect()
}
