//! The moves so far, to step through without disturbing the game.

use leptos::ev::{self, KeyboardEvent};
use leptos::html::Ol;
use leptos::prelude::*;
use morris::{Game, Side};
use wasm_bindgen::JsCast;

use super::icon::icon;
use crate::language::t;

#[component]
pub fn MoveList(
    #[prop(into)] game: Signal<Game>,
    /// How many plies the board shows.
    #[prop(into)]
    shown: Signal<usize>,
    look_at: Callback<usize>,
    /// What stands after each move, such as `?`.
    #[prop(optional)]
    marks: Signal<Vec<&'static str>>,
    /// Whether a phone shows only the row of buttons, until the list is asked for.
    #[prop(optional)]
    folds: bool,
) -> AnyView {
    let list = NodeRef::<Ol>::new();
    let is_unfolded = RwSignal::new(false);
    let start = game.read_untracked().positions()[0];
    let board = start.board();
    let moves = move || {
        game.read().moves().iter().map(|&mv| board.write(mv).to_string()).enumerate().collect::<Vec<_>>()
    };
    let dark_began = start.turn() == Side::Dark;
    let step = move |picture: &str, label: String, target: fn(usize) -> usize| {
        view! {
            <button type="button" class="button" aria-label=label on:click=move |_| look_at.run(target(shown.get()))>
                {icon(picture)}
            </button>
        }
    };
    Effect::new(move || {
        let keys = window_event_listener(ev::keydown, move |event| step_by_key(shown.get(), look_at, &event));
        on_cleanup(move || keys.remove());
    });
    Effect::new(move || {
        shown.track();
        is_unfolded.track();
        request_animation_frame(move || {
            _ = list.try_get_untracked().flatten().and_then(|list| reveal_current(&list))
        });
    });
    let toggle = move |_| {
        is_unfolded.update(|is_unfolded| *is_unfolded ^= true);
        request_animation_frame(move || {
            _ = list.get_untracked().map(|list| list.scroll_into_view_with_bool(false))
        });
    };
    let unfold = folds.then(|| {
        view! {
            <button type="button" class="button unfold" aria-expanded=move || is_unfolded.get().to_string() on:click=toggle>
                {t!(Moves)}
            </button>
        }
        .into_any()
    });
    view! {
        <section class="moves" class:folds=folds class:unfolded=is_unfolded aria-label=t!(Moves)>
            <ol node_ref=list class:dark-began=dark_began data-empty=t!(NoMovesYet)>
                <For each=moves key=Clone::clone let:((ply, text))>
                    <li>
                        <button
                            type="button"
                            tabindex=move || if shown.get().max(1) == ply + 1 { "0" } else { "-1" }
                            aria-current=move || (shown.get() == ply + 1).then_some("step")
                            on:click=move |_| look_at.run(ply + 1)
                        >
                            {text}
                            <b>{move || marks.read().get(ply).copied()}</b>
                        </button>
                    </li>
                </For>
            </ol>
            <div class="stepper" data-repeats="">
                {step("first", t!(FirstMove), |_| 0)}
                {step("back", t!(PreviousMove), |plies| plies.saturating_sub(1))}
                {unfold}
                {step("forward", t!(NextMove), |plies| plies + 1)}
                {step("last", t!(LastMove), |_| usize::MAX)}
            </div>
        </section>
    }
    .into_any()
}

fn step_by_key(shown: usize, look_at: Callback<usize>, event: &KeyboardEvent) {
    // The arrow keys belong to the board, a dialog or a field while one of those has the focus.
    let is_for_another = document()
        .query_selector("dialog[open], :is(input, select):focus")
        .is_ok_and(|found| found.is_some());
    let is_taken = event.default_prevented() || event.alt_key() || event.meta_key() || is_for_another;
    let plies = match event.key().as_str() {
        _ if is_taken => return,
        "ArrowLeft" => shown.saturating_sub(1),
        "ArrowRight" => shown + 1,
        "Home" => 0,
        "End" => usize::MAX,
        _ => return,
    };
    event.prevent_default();
    look_at.run(plies);
}

/// Scrolls the list, and never the page, to the move on the board.
fn reveal_current(list: &web_sys::HtmlElement) -> Option<()> {
    let current: web_sys::HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    list.set_scroll_top(current.offset_top() - (list.client_height() - current.offset_height()) / 2);
    Some(())
}
