//! The analysis board and the review. Both take their game from the address, and search in the worker.

mod analysis;
mod editor;
mod graph;
mod review;

use leptos::prelude::*;
use morris::wire::{Appraisal, GameText, Opponent};
use morris::{Game, Position, Rules};

pub use self::analysis::Analysis;
pub use self::review::Review;
use crate::browser::address::{parameter, parsed};
use crate::language::t;
use crate::words;

/// The address of `game` on the page at `path`.
pub fn address(path: &str, game: &Game) -> String {
    let GameText { rules, start, moves } = GameText::of(game);
    let mut address = format!("{path}?rules={rules}");
    if game.positions()[0] != rules.start() {
        address += &format!("&position={}", start.replace(' ', "_"));
    }
    for (index, mv) in moves.iter().enumerate() {
        address += &format!("{}{mv}", if index == 0 { "&moves=" } else { "_" });
    }
    address
}

/// The game in the page's address as far as it is sound, and what is wrong with the rest.
fn addressed_game() -> (Game, Option<String>) {
    let words_of = |name| parameter(name).map(|value| value.replace('_', " "));
    let Ok(rules) = parameter("rules").map_or(Ok(Rules::Nine), |name| name.parse()) else {
        return (Game::new(Rules::Nine.start()), Some(t!(BadAddress)));
    };
    let mut game = match words_of("position").map_or(Ok(rules.start()), |text| Position::parse(rules, &text))
    {
        Ok(start) => Game::new(start),
        Err(cause) => return (Game::new(rules.start()), Some(words::position_fault(&cause.into()))),
    };
    let moves = words_of("moves").unwrap_or_default();
    let is_sound =
        moves.split_whitespace().all(|text| text.parse().is_ok_and(|mv| game.play_written(mv).is_ok()));
    (game, (!is_sound).then(|| t!(BadAddress)))
}

/// The first `plies` of `game`.
fn up_to(game: &Game, plies: usize) -> Game {
    let mut game = game.clone();
    game.truncate(plies);
    game
}

/// A proved result in a word, or an estimate in percent.
fn worth(appraisal: &Appraisal) -> String {
    match appraisal.why.verdict.map(|_| appraisal.percent) {
        Some(100) => t!(WorthWin),
        Some(0) => t!(WorthLoss),
        Some(_) => t!(WorthDraw),
        None => t!(Percent, percent = appraisal.percent),
    }
}

/// A button that starts a game against the computer, with the player to move in `position`.
fn play_from(position: Position, label: String) -> AnyView {
    let opponent = parsed("level").map_or("hard", |level| Opponent::Computer(level).name());
    let fields = [
        ("game", position.rules().to_string()),
        ("flying", true.to_string()),
        ("start", position.to_string()),
        ("side", position.turn().to_string()),
        ("opponent", opponent.to_owned()),
    ];
    let field =
        |(name, value): (&'static str, String)| view! { <input type="hidden" name=name value=value /> };
    view! { <form method="post" action="/new">{Vec::from(fields.map(field))} <button class="button">{label}</button></form> }
        .into_any()
}

fn link(label: String, href: String) -> AnyView {
    view! { <a class="button" href=href>{label}</a> }.into_any()
}

/// The frame that the analysis board, the review and the puzzles share.
pub fn frame(name: &'static str, heading: AnyView, board: AnyView, panel: Vec<AnyView>) -> AnyView {
    view! {
        <div class=format!("study {name}")>
            <div class="heading">{heading}</div>
            {board}
            <div class="side">{panel}</div>
        </div>
    }
    .into_any()
}

pub fn heading(title: String, detail: impl Fn() -> String + Send + 'static) -> AnyView {
    let detail: Box<dyn Fn() -> String + Send> = Box::new(detail);
    view! { <h1 tabindex="-1">{title}</h1> <p>{move || detail()}</p> }.into_any()
}

pub fn buttons(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="buttons">{buttons}</div> }.into_any()
}

/// Shows a complaint while there is one.
fn caution(text: Signal<Option<String>>) -> AnyView {
    view! { <p class="caution" role="alert" hidden=move || text.read().is_none()>{move || text.get()}</p> }
        .into_any()
}
