//! Saying what has just happened, once: to screen readers, and with a sound.

use std::time::Duration;

use leptos::prelude::*;
use morris::wire::{GameState, Offer, OfferKind, Opponent, Status};

use super::table::Table;
use super::{notices, prompt};
use crate::browser::sound::Sound;
use crate::language::t;
use crate::words;

const NEWS_LIFE: Duration = Duration::from_secs(10);

/// Compares the table with the state `before`. The player's own move has had its sound already.
pub fn changes(table: Table, before: &GameState, own_move_landed: bool) {
    let (state, game) = (table.state.get(), table.game.get());
    let (mut sentences, mut sound) = (Vec::new(), None);

    if before.status == Status::Waiting && state.status == Status::Playing {
        sentences.push(t!(SaidGameBegins));
        sound = Some(Sound::Notice);
    }
    if let Some(side) = state.restored_by.filter(|_| state.version != before.version) {
        sentences.push(t!(Restored, name = table.name(side)));
    } else if !state.moves.starts_with(&before.moves) {
        sentences.push(t!(SaidUndone));
    } else if let Some(&mv) = game.moves().last().filter(|_| state.moves.len() > before.moves.len()) {
        let is_own = own_move_landed && state.moves.len() == before.moves.len() + 1;
        if !is_own || state.opponent == Opponent::Local {
            sentences.push(words::spoken_move(state.rules.board(), table.name(!table.turn()), mv));
        }
        sound = (!is_own).then_some(if mv.take.is_some() { Sound::Mill } else { Sound::Move });
        sentences.extend(prompt::warning(table));
    }
    for offer in state
        .offers
        .iter()
        .filter(|offer| !before.offers.contains(offer) && state.you.side == Some(!offer.by))
    {
        sentences.push(notices::question(table, *offer));
        sound = Some(Sound::Notice);
    }
    if state.you.seat_shared && !before.you.seat_shared {
        sentences.push(t!(SeatShared));
    }
    match state.status {
        Status::Ended(outcome) if state.status != before.status => {
            sentences.push(format!(
                "{}. {}",
                prompt::result(table, outcome),
                words::reason(outcome, |side| table.name(side))
            ));
            sound = Some(Sound::End);
        }
        Status::Playing if state.version != before.version && table.is_my_turn() => {
            sentences.push(format!("{}.", prompt::whose_turn(table)));
        }
        _ => {}
    }

    if !sentences.is_empty() {
        table.announce(sentences.join(" "));
    }
    sound.inspect(|&sound| table.play_sound(sound));
    if before.you.side.is_some() && state.you.side.is_none() {
        table.complain(t!(SeatLost));
    } else if let Some(offer) = declined(before, &state) {
        let news = t!(Declined, name = table.name(!offer.by));
        table.complain(news.clone());
        set_timeout(move || _ = table.complaint.write().take_if(|shown| *shown == news), NEWS_LIFE);
    }
}

/// What the viewer asked for and did not get.
fn declined(before: &GameState, state: &GameState) -> Option<Offer> {
    let nothing_came_of_it =
        state.version == before.version && state.rematch.is_none() && state.you.side == before.you.side;
    let was_asking = |offer: &Offer| match offer.kind {
        OfferKind::Seat => before.you.claim == Some(offer.id),
        _ => before.you.side == Some(offer.by),
    };
    before
        .offers
        .iter()
        .copied()
        .find(|offer| nothing_came_of_it && was_asking(offer) && !state.offers.contains(offer))
}
