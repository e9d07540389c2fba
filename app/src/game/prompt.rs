//! The two lines that say whose turn it is and what to do.

use leptos::prelude::*;
use morris::wire::{Opponent, Status};
use morris::{Move, NO_MILL_LIMIT, Outcome, Phase};

use super::table::{Hint, Link, Table};
use crate::language::t;
use crate::words;

/// The no-mill count from which the page warns.
const NO_MILL_WARNING: u16 = 80;

#[derive(Clone, PartialEq)]
struct Lines {
    headline: String,
    detail: String,
    /// A class in `style/_prompt.scss`.
    tone: &'static str,
}

#[component]
pub fn Prompt(table: Table) -> AnyView {
    let lines = Memo::new(move |_| {
        let mut lines = situation(table);
        if table.link.get() == Link::Offline && !table.on_device.get() {
            (lines.detail, lines.tone) = (t!(Offline), "warning");
            if table.pending.get().is_some() {
                lines.headline = t!(MoveUnsent);
            }
        } else if let Some(complaint) = table.complaint.get() {
            (lines.detail, lines.tone) = (complaint, "warning");
        }
        lines
    });
    view! {
        <div class=move || format!("prompt {}", lines.read().tone)>
            <p class="headline">{move || lines.read().headline.clone()}</p>
            <p class="detail">{move || lines.read().detail.clone()}</p>
        </div>
    }
    .into_any()
}

fn situation(table: Table) -> Lines {
    let lines = |headline, detail, tone| Lines { headline, detail, tone };
    if table.cursor.get().is_some() {
        return lines(t!(LookingBack), t!(LookingBackDetail), "quiet");
    }
    let status = table.state.read().status;
    if let Status::Ended(outcome) = status {
        return lines(result(table, outcome), words::reason(outcome, |side| table.name(side)), "result");
    }
    let (selection, position) = (table.selection.get(), *table.game.read().position());
    if selection.is_removing() {
        return lines(t!(Mill), selection.instruction(&position), "active");
    }
    let (detail, tone) = match (table.hint.get(), warning(table)) {
        (Hint::Asked, _) => (t!(HintComing), "active"),
        (Hint::Given(hint), _) => {
            return lines(
                t!(HintHeadline, best = hint.best.to_string()),
                words::why_best(&hint.why),
                "active",
            );
        }
        (_, Some(warning)) => (warning, "caution"),
        _ if table.is_my_turn() => (selection.instruction(&position), "active"),
        _ if table.seat().is_none() => (t!(Watching), "quiet"),
        _ => (what_they_do(table, position.phase(position.turn())), "quiet"),
    };
    lines(whose_turn(table), detail, tone)
}

fn what_they_do(table: Table, phase: Phase) -> String {
    let is_away = table.opponent() == Opponent::Friend && !table.state.read().players[table.turn()].present;
    match phase {
        _ if is_away && table.link.get() == Link::Online => t!(TheyAreAway),
        Phase::Placing => t!(TheyPlace),
        Phase::Sliding => t!(TheySlide),
        Phase::Flying => t!(TheyFly),
    }
}

pub fn whose_turn(table: Table) -> String {
    match table.opponent() {
        Opponent::Friend | Opponent::Computer(_) if table.is_my_turn() => t!(YourTurn),
        Opponent::Computer(_) if table.turn() != table.state.read().host => t!(ComputerThinks),
        _ => t!(TheirTurn, name = table.name(table.turn())),
    }
}

pub fn result(table: Table, outcome: Outcome) -> String {
    match outcome.winner {
        None => t!(Drawn),
        Some(winner) if table.seat() == Some(winner) && table.opponent() != Opponent::Local => t!(YouWon),
        Some(winner) => t!(TheyWon, name = table.name(winner)),
    }
}

/// A rule that is about to matter, and would otherwise come as a surprise.
pub fn warning(table: Table) -> Option<String> {
    let game = table.game.read();
    let (position, before) = (game.position(), game.positions().iter().nth_back(1));
    if !table.is_playing() || game.outcome().is_some() {
        return None;
    }

    let begins_to_fly = morris::Side::BOTH.into_iter().find(|&side| {
        position.phase(side) == Phase::Flying
            && before.is_some_and(|before| before.phase(side) != Phase::Flying)
    });
    if let Some(mv) = repeating_move(table) {
        Some(t!(WarnRepetition, step = position.board().write(mv).to_string()))
    } else if position.quiet_plies() >= NO_MILL_WARNING {
        Some(t!(WarnNoMill, left = NO_MILL_LIMIT - position.quiet_plies()))
    } else {
        begins_to_fly.map(|side| t!(WarnFlying, name = table.name(side)))
    }
}

fn repeating_move(table: Table) -> Option<Move> {
    let game = table.game.read();
    game.legal_moves().into_iter().find(|&mv| game.would_repeat(mv)).filter(|_| table.is_my_turn())
}

/// Whether the prompt speaks of points by name, so that the board must show its coordinates.
pub fn names_points(table: Table) -> bool {
    matches!(table.hint.get(), Hint::Given(_)) || repeating_move(table).is_some()
}
