//! The board. It draws a [`Scene`] and reports what the player meant; it knows no sockets.

mod drawing;
mod input;
mod layout;
mod scene;
mod selection;

use leptos::prelude::*;
use morris::Point;

use self::drawing::{dragged_man, labels, lines, man_class, man_shape, marks_above, marks_below};
use self::input::Input;
use self::layout::Layout;
pub use self::scene::{Scene, Suggestion};
pub use self::selection::{Selection, Tap};
use crate::language::t;

/// What the player meant, whether by finger, mouse or keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A tap, Enter, or letting go of a dragged man.
    Choose(Point),
    /// Beginning to drag this man.
    Lift(Point),
    /// Escape.
    Cancel,
}

/// A board to play on.
#[component]
pub fn Board(
    board: morris::Board,
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] coordinates: Signal<bool>,
    #[prop(into)] on_intent: Callback<Intent>,
) -> AnyView {
    let layout = Layout::new(board);
    let input = Input::new(layout, scene, on_intent);
    let men = move || scene.with(|scene| scene.men.clone());
    view! {
        <svg
            class=format!("board size-{}", board.size())
            class:dragging=move || input.drag.with(Option::is_some)
            class:dropped=move || input.dropped.get()
            viewBox=layout::VIEW_BOX
            role="group"
            aria-label=t!(BoardLabel)
            node_ref=input.svg
            // A click leaves the focus alone, so the arrow keys still step through the moves.
            on:mousedown=|event| event.prevent_default()
            on:pointerdown=move |event| input.press(&event)
            on:pointermove=move |event| input.follow(&event)
            on:pointerup=move |event| input.release(&event)
            on:pointercancel=move |_| input.abandon()
        >
            {lines(layout)}
            {move || coordinates.get().then(|| labels(layout))}
            <g>{move || scene.with(|scene| marks_below(layout, scene))}</g>
            <g>
                <For each=men key=|man| man.id let:first>
                    {
                        let current = move || scene.with(|scene| scene.man(first.id)).unwrap_or(first);
                        let lifted = move || input.drag.with(|drag| drag.is_some_and(|drag| drag.from == current().point));
                        view! {
                            <g class=move || man_class(layout, current(), lifted())>{man_shape(first.side)}</g>
                        }
                    }
                </For>
            </g>
            <g>{move || scene.with(|scene| marks_above(layout, scene))}</g>
            {move || input.drag.get().map(|drag| dragged_man(drag.side, drag.at))}
            <g>{board.ranks().flatten().map(|point| button(layout, point, scene, input)).collect_view()}</g>
        </svg>
    }
    .into_any()
}

/// A board to look at. Without a `label` it is decoration.
#[component]
pub fn Diagram(
    board: morris::Board,
    scene: Scene,
    #[prop(optional)] label: Option<String>,
    #[prop(optional)] coordinates: bool,
) -> AnyView {
    let layout = Layout::new(board);
    let men = scene
        .men
        .iter()
        .map(|&man| view! { <g class=man_class(layout, man, false)>{man_shape(man.side)}</g> });
    view! {
        <svg
            class=format!("board diagram size-{}", board.size())
            viewBox=layout::VIEW_BOX
            role="img"
            aria-hidden=label.is_none().then_some("true")
            aria-label=label.clone()
        >
            {lines(layout)}
            {coordinates.then(|| labels(layout))}
            {marks_below(layout, &scene)}
            {men.collect_view()}
            {marks_above(layout, &scene)}
        </svg>
    }
    .into_any()
}

/// The area that answers for a point. Only one is in the tab order; the arrow keys reach the rest.
fn button(layout: Layout, point: Point, scene: Signal<Scene>, input: Input) -> AnyView {
    let reach = layout.reach();
    view! {
        <g
            class=format!("point {}", layout.class(point))
            role="button"
            tabindex=move || if input.focus.get() == point { "0" } else { "-1" }
            aria-label=move || scene.with(|scene| describe(layout, scene, point))
            data-point=layout.name(point)
            data-state=move || scene.with(|scene| scene.role_of(point).map(|role| role.name()))
            on:click=move |_| input.click(point)
            on:keydown=move |event| input.key(point, &event)
        >
            <rect x=-reach y=-reach width=2 * reach height=2 * reach />
            <circle r="47" />
        </g>
    }
    .into_any()
}

fn describe(layout: Layout, scene: &Scene, point: Point) -> String {
    let occupant = scene.occupant(point).map_or("nobody", morris::Side::name);
    let role = scene.role_of(point).map_or("none", |role| role.name());
    t!(PointLabel, point = layout.name(point), occupant = occupant, role = role)
}
