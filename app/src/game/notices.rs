//! Questions and tips, each with its buttons.

use leptos::prelude::*;
use morris::Side;
use morris::wire::{Command, GameId, GameState, Offer, OfferKind, Opponent, Score, Status};

use super::menu::Panel;
use super::table::{Link, Table};
use crate::controls::button;
use crate::language::t;

#[derive(Clone, Copy, PartialEq)]
enum Notice {
    /// The viewer is to answer.
    Question(Offer),
    /// The viewer waits for an answer.
    Asked(Offer),
    SeatShared,
    Restored(Side),
    KeepYourSeat,
    OpponentAway,
    IsThisYourGame,
    PlayingOffline,
    /// This game parted from that one.
    Forked(GameId),
}

impl Notice {
    fn needs_answer(self) -> bool {
        matches!(self, Notice::Question(_) | Notice::SeatShared | Notice::Forked(_))
    }
}

#[component]
pub fn Notices(table: Table) -> AnyView {
    let notices = Memo::new(move |_| table.state.with(|state| current(table, state)));
    let show = move |urgent: bool| {
        let wanted = Memo::new(move |_| {
            notices.get().into_iter().filter(|n| n.needs_answer() == urgent).collect::<Vec<_>>()
        });
        move || wanted.get().into_iter().map(|notice| card(table, notice)).collect_view()
    };
    view! {
        <div class="notices questions">{show(true)}</div>
        <div class="notices tips">{show(false)}</div>
    }
    .into_any()
}

fn current(table: Table, state: &GameState) -> Vec<Notice> {
    if state.opponent != Opponent::Friend {
        let offline =
            (table.link.get() == Link::Offline && table.on_device.get()).then_some(Notice::PlayingOffline);
        return table.forked_from.get().map(Notice::Forked).into_iter().chain(offline).collect();
    }
    let Some(seat) = state.you.side else {
        let claim = state.offers.iter().find(|offer| Some(offer.id) == state.you.claim).copied();
        let invite = (!table.page.read_value().only_watching).then_some(Notice::IsThisYourGame);
        return claim.map(Notice::Asked).or(invite).into_iter().collect();
    };
    let mut notices = Vec::from_iter(state.you.seat_shared.then_some(Notice::SeatShared));
    notices.extend(state.restored_by.filter(|&side| side != seat).map(Notice::Restored));
    for &offer in &state.offers {
        notices.push(if offer.by == seat { Notice::Asked(offer) } else { Notice::Question(offer) });
    }
    if state.status == Status::Playing {
        let has_just_joined = state.moves.len() < 4 && state.score == Score::default();
        let is_awaited =
            table.turn() != seat && !state.players[!seat].present && table.link.get() == Link::Online;
        notices.extend((is_awaited && state.clock.is_none()).then_some(Notice::OpponentAway));
        notices.extend((has_just_joined || table.seat_recovered.get()).then_some(Notice::KeepYourSeat));
    }
    notices
}

/// An offer as it is put to the side that must answer.
pub fn question(table: Table, offer: Offer) -> String {
    let name = table.name(offer.by);
    match offer.kind {
        OfferKind::Draw => t!(AskDraw, name = name),
        OfferKind::Takeback => t!(AskTakeback, name = name),
        OfferKind::Rematch => t!(AskRematch, name = name),
        OfferKind::Seat => t!(AskSeat, name = name),
    }
}

fn card(table: Table, notice: Notice) -> AnyView {
    let command =
        move |class, label, command: Command| button(class, label, move || table.send(command.clone()));
    let answer = |class, label, offer: Offer, accept| {
        command(class, label, Command::Answer { offer: offer.id, accept })
    };
    let open = move |label, panel| vec![button("button", label, move || table.panel.set(Some(panel)))];
    let (text, buttons) = untrack(|| match notice {
        Notice::Question(offer) => (
            question(table, offer),
            vec![
                answer("button primary", t!(Accept), offer, true),
                answer("button", t!(Decline), offer, false),
            ],
        ),
        Notice::Asked(offer) => match offer.kind {
            OfferKind::Seat if table.seat().is_some() => {
                (t!(YourSeatAskedFor), vec![button("button", t!(Decline), move || table.withdraw(offer))])
            }
            kind => {
                let text = match kind {
                    OfferKind::Draw => t!(AskedDraw),
                    OfferKind::Takeback => t!(AskedTakeback),
                    OfferKind::Rematch => t!(AskedRematch),
                    OfferKind::Seat => t!(AskedSeat, name = table.name(!offer.by)),
                };
                (text, vec![button("button", t!(Withdraw), move || table.withdraw(offer))])
            }
        },
        Notice::SeatShared => (
            t!(SeatShared),
            vec![
                command("button danger", t!(ShutOut), Command::ShutOut),
                command("button", t!(Vouch), Command::Vouch),
            ],
        ),
        Notice::PlayingOffline => (t!(PlayingOffline), Vec::new()),
        Notice::Forked(other) => (
            t!(Forked),
            vec![
                button("button primary", t!(StayHere), move || super::stand_in::acknowledge_fork(table)),
                view! { <a class="button" href=other.path()>{t!(OpenTheOther)}</a> }.into_any(),
            ],
        ),
        Notice::Restored(side) => (t!(Restored, name = table.name(side)), Vec::new()),
        Notice::KeepYourSeat => (t!(KeepYourSeat), open(t!(ContinueElsewhere), Panel::PrivateLink)),
        Notice::OpponentAway => (t!(GameWaits), open(t!(Remind), Panel::Reminder)),
        Notice::IsThisYourGame => (t!(BothSeatsTaken), open(t!(IsThisYourGame), Panel::Claim)),
    });
    view! {
        <div class="notice">
            <p>{text}</p>
            <div class="buttons">{buttons}</div>
        </div>
    }
    .into_any()
}
