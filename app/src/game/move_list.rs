//! The moves so far, to step through without disturbing the game.

use leptos::ev::{self, KeyboardEvent};
use leptos::html::Ol;
use leptos::prelude::*;
use morris::Side;
use wasm_bindgen::JsCast;

use super::table::Table;
use crate::icon::icon;
use crate::language::t;

#[component]
pub fn MoveList(table: Table) -> AnyView {
    let list = NodeRef::<Ol>::new();
    let (board, shown) = (table.rules().board(), Memo::new(move |_| table.shown_plies()));
    let moves = move || {
        table
            .game
            .read()
            .moves()
            .iter()
            .map(|&mv| board.write(mv).to_string())
            .enumerate()
            .collect::<Vec<_>>()
    };
    let dark_began = table.game.read_untracked().positions()[0].turn() == Side::Dark;
    let step = move |picture: &str, label: String, target: fn(usize) -> usize| {
        view! {
            <button type="button" class="button" aria-label=label on:click=move |_| table.look_at(target(shown.get()))>
                {icon(picture)}
            </button>
        }
    };
    Effect::new(move || {
        let keys = window_event_listener(ev::keydown, move |event| step_by_key(table, &event));
        on_cleanup(move || keys.remove());
    });
    Effect::new(move || {
        shown.track();
        request_animation_frame(move || {
            _ = list.try_get_untracked().flatten().and_then(|list| reveal_current(&list))
        });
    });
    view! {
        <section class="moves" aria-label=t!(Moves)>
            <ol node_ref=list class:dark-began=dark_began data-empty=t!(NoMovesYet)>
                <For each=moves key=Clone::clone let:((ply, text))>
                    <li>
                        <button
                            type="button"
                            tabindex=move || if shown.get().max(1) == ply + 1 { "0" } else { "-1" }
                            aria-current=move || (shown.get() == ply + 1).then_some("step")
                            on:click=move |_| table.look_at(ply + 1)
                        >
                            {text}
                        </button>
                    </li>
                </For>
            </ol>
            <div class="stepper">
                {step("first", t!(FirstMove), |_| 0)}
                {step("back", t!(PreviousMove), |plies| plies.saturating_sub(1))}
                {step("forward", t!(NextMove), |plies| plies + 1)}
                {step("last", t!(LastMove), |_| usize::MAX)}
            </div>
        </section>
    }
    .into_any()
}

fn step_by_key(table: Table, event: &KeyboardEvent) {
    // The board has taken the event already if the focus is on it.
    let is_taken =
        event.default_prevented() || event.alt_key() || event.meta_key() || table.panel.get().is_some();
    let plies = match event.key().as_str() {
        _ if is_taken => return,
        "ArrowLeft" => table.shown_plies().saturating_sub(1),
        "ArrowRight" => table.shown_plies() + 1,
        "Home" => 0,
        "End" => usize::MAX,
        _ => return,
    };
    event.prevent_default();
    table.look_at(plies);
}

/// Scrolls the list, and never the page, to the move on the board.
fn reveal_current(list: &web_sys::HtmlElement) -> Option<()> {
    let current: web_sys::HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    list.set_scroll_top(current.offset_top() - (list.client_height() - current.offset_height()) / 2);
    Some(())
}
