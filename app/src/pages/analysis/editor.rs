//! Setting up a position, by tapping or by pasting its text.

use leptos::prelude::*;
use morris::record::read_position;
use morris::{BySide, Point, Points, Position, Rules, Side, Variant};

use crate::board::{Board, Intent, Scene};
use crate::language::{t, words};
use crate::ui::controls::{button, buttons, live, select};
use crate::ui::study::{caution, frame, heading};

/// A position in the making, which need not be a valid one.
#[derive(Clone, Copy, PartialEq)]
struct Arrangement {
    rules: Rules,
    men: BySide<Points>,
    hand: BySide<u8>,
    turn: Side,
}

impl Arrangement {
    fn of(position: &Position) -> Arrangement {
        let (men, hand) =
            (BySide::from_fn(|side| position.men(side)), BySide::from_fn(|side| position.in_hand(side)));
        Arrangement { rules: position.rules(), men, hand, turn: position.turn() }
    }

    /// Changes a point from empty to Light, to Dark, and back to empty. While men are being placed, they
    /// come from the hand and return to it.
    fn cycle(&mut self, point: Point) {
        let Arrangement { men, hand, .. } = *self;
        let [light, dark] = Side::BOTH.map(|side| men[side]);
        self.men = match (light.contains(point), dark.contains(point)) {
            (true, _) => BySide::new(light - point, dark | point),
            (_, true) => BySide::new(light, dark - point),
            _ => BySide::new(light | point, dark),
        };
        if hand != BySide::default() {
            let left = |side| (hand[side] + men[side].len()).saturating_sub(self.men[side].len());
            self.hand = BySide::from_fn(|side| left(side).min(self.rules.men()));
        }
    }

    /// The men stay where they are if the new rules have the same board.
    fn set_rules(&mut self, rules: Rules) {
        let fits = rules.board().size() == self.rules.board().size() && self.men != BySide::default();
        *self = if fits { Arrangement { rules, ..*self } } else { Arrangement::of(&rules.start()) };
    }

    fn text(&self) -> String {
        let letter = |side| if side == Side::Light { 'L' } else { 'D' };
        let at =
            |point| Side::BOTH.into_iter().find(|&side| self.men[side].contains(point)).map_or('.', letter);
        let ranks: Vec<String> =
            self.rules.board().ranks().map(|rank| rank.into_iter().map(at).collect()).collect();
        format!(
            "{} {} {} {} 0",
            ranks.join("/"),
            letter(self.turn),
            self.hand[Side::Light],
            self.hand[Side::Dark]
        )
    }
}

/// Calls `finish` with the new position, or with none to keep the old one.
#[component]
pub fn Editor(position: Position, finish: Callback<Option<Position>>) -> AnyView {
    let (arrangement, text) =
        (RwSignal::new(Arrangement::of(&position)), RwSignal::new(position.to_string()));
    let (rules, complaint) = (Memo::new(move |_| arrangement.read().rules), RwSignal::new(None));
    let edit = move |change: &dyn Fn(&mut Arrangement)| {
        arrangement.update(change);
        text.set(arrangement.read().text());
        complaint.set(None);
    };
    // The position is read from the text and not from the board, so that a pasted no-mill count is kept.
    let read = move || {
        let position = read_position(&text.read(), rules.get());
        complaint.set(position.as_ref().err().map(words::position_fault));
        position.ok().inspect(|position| arrangement.set(Arrangement::of(position)))
    };
    let on_intent = Callback::new(move |intent| {
        if let Intent::Choose(point) = intent {
            edit(&|arrangement| arrangement.cycle(point));
        }
    });
    let board = move || {
        let scene = Memo::new(move |_| Scene::of_men(arrangement.read().men));
        view! { <Board rules=rules.get() scene coordinates=true on_intent /> }.into_any()
    };
    let hand = move |side: Side| {
        let counts = (0..=rules.get().men()).map(|count| count.to_string()).collect();
        let set = move |count| edit(&|arrangement| arrangement.hand[side] = count as u8);
        select(
            t!(HandOf, name = words::side(side)),
            counts,
            move || arrangement.read().hand[side].into(),
            set,
        )
    };
    let variant = Memo::new(move |_| rules.get().variant());
    let switches = move || {
        let all: Vec<_> = variant.get().rule_sets().collect();
        let names = all.iter().copied().map(words::rule_set).collect();
        let chosen = move || variant.get().rule_sets().position(|other| other == rules.get()).unwrap_or(0);
        let choose = move |index: usize| edit(&|arrangement| arrangement.set_rules(all[index]));
        select(t!(Rules), names, chosen, choose)
    };
    let fields = view! {
        <div class="fields">
            {select(
                t!(ChooseGame),
                Variant::ALL.map(|variant| words::game(variant.rules())).into(),
                move || rules.get().variant() as usize,
                move |index| edit(&|arrangement| arrangement.set_rules(Variant::ALL[index].rules())),
            )}
            {live(switches)}
            {select(
                t!(SideToMove),
                Side::BOTH.map(words::side).into(),
                move || arrangement.read().turn as usize,
                move |index| edit(&|arrangement| arrangement.turn = Side::BOTH[index]),
            )}
            {live(move || hand(Side::Light))}
            {live(move || hand(Side::Dark))}
        </div>
        <label class="field">
            <span>{t!(PastePosition)}</span>
            <input type="text" spellcheck="false" autocomplete="off" prop:value=move || text.get()
                on:input=move |event| { text.set(event_target_value(&event)); read(); } />
        </label>
    };
    let clear = move || edit(&|arrangement| (arrangement.men, arrangement.hand) = Default::default());
    let actions = vec![
        button("button primary", t!(Analyse), move || _ = read().inspect(|&start| finish.run(Some(start)))),
        button("button", t!(EmptyBoard), clear),
        button("button", t!(Cancel), move || finish.run(None)),
    ];
    let panel = vec![fields.into_any(), caution(complaint.into()), buttons(actions)];
    frame("editor", heading(t!(SetUpTitle), || t!(SetUpDetail)), live(board), panel)
}
