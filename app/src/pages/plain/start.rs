//! The start screen: one form, which needs no script.

use leptos::prelude::*;
use morris::engine::Level;
use morris::play::Choices;
use morris::protocol::{GameId, NAME_LIMIT, SideChoice, TimeControl};
use morris::{Game, Position, Rules};

use crate::board::{Diagram, Scene};
use crate::language::{t, words};
use crate::ui::icon::icon;

/// The four games, each with a position that shows it off.
pub const GAMES: [(Rules, &str); 4] = [
    (Rules::Three, "L.D/.L./.D. L 1 1 0"),
    (Rules::Six, ".L./DL./..D./.LD/... L 3 3 0"),
    (Rules::Nine, "..D/LLL/.../.D..D./.L./.D./... L 4 4 0"),
    (Rules::Twelve, "L.D/LD./L../.D..L./..D/.LD/... L 6 6 0"),
];

#[component]
pub fn StartPage(
    choices: Choices,
    #[prop(optional)] unbeatable: Vec<Rules>,
    #[prop(optional)] game_id: Option<GameId>,
    #[prop(optional)] offline: bool,
) -> AnyView {
    let unbeatable = match unbeatable[..] {
        [] => None,
        [only] => Some(t!(UnbeatableIn, game = words::game(only))),
        _ => Some(t!(UnbeatableInBoth)),
    };
    let level = |level: Level| view! { <button class="button" name="opponent" value=level.name()>{words::level(level)}</button> };
    view! {
        <div class="intro">
            <h1>{t!(StartTitle)}</h1>
            <p>{t!(StartDetail)} " " <a href="/learn">{t!(StartLearn)}</a></p>
        </div>
        <form class="new-game" method="post" action="/new" data-creates="" data-offline=offline.then_some("")>
            // Enter in a form presses its first button. Outside a dialog, this one does nothing.
            <button class="visually-hidden" formmethod="dialog" tabindex="-1" aria-hidden="true"></button>
            {game_id.map(|id| view! { <input type="hidden" name="game_id" value=id.to_string() /> })}
            <fieldset class="games">
                <legend class="visually-hidden">{t!(ChooseGame)}</legend>
                {GAMES.map(|(rules, position)| game_card(rules, position, rules == choices.game))}
            </fieldset>
            <div class="ways">
                <button id="with-friend" data-needs-server="" class="way" class:primary=!offline disabled=offline name="opponent" value="friend">
                    {icon("link")} <span><strong>{t!(WithFriend)}</strong> <small>{if offline { t!(FriendNeedsConnection) } else { t!(WithFriendDetail) }}</small></span>
                </button>
                <div class="way" role="group" aria-labelledby="with-computer">
                    {icon("computer")} <span><strong id="with-computer">{t!(WithComputer)}</strong> {unbeatable.map(|text| view! { <small>{text}</small> })}</span>
                    <div class="levels">{[Level::Easy, Level::Medium, Level::Hard].map(level)}</div>
                </div>
                <button class="way" name="opponent" value="local">
                    {icon("people")} <span><strong>{t!(OnOneScreen)}</strong> <small>{t!(OnOneScreenDetail)}</small></span>
                </button>
            </div>
            {options(&choices)}
        </form>
    }
    .into_any()
}

/// A game at a position that is written in the source.
pub fn sample(rules: Rules, position: &str) -> Game {
    Game::new(Position::parse(rules, position).expect("the browser tests render every sample"))
}

fn game_card(rules: Rules, position: &str, chosen: bool) -> AnyView {
    view! {
        <label class="game-card">
            <input type="radio" name="game" value=rules.name() checked=chosen aria-label=words::game(rules) />
            <Diagram board=rules.board() scene=Scene::after(&sample(rules, position), 0) />
            <span>{t!(GameShortName, men = rules.men())}</span>
        </label>
    }
    .into_any()
}

fn options(choices: &Choices) -> AnyView {
    let switch = |name: &'static str, on: bool, label: String, detail: String| {
        view! {
            <label class=format!("switch option-{name}")>
                <span>{label} <small>{detail}</small></span>
                <input type="checkbox" role="switch" name=name value="true" checked=on />
            </label>
        }
    };
    let side = |(choice, value, label): (SideChoice, &'static str, String)| {
        view! { <label><input type="radio" name="side" value=value checked=choice == choices.side /> <span>{label}</span></label> }
    };
    let sides = [
        (SideChoice::Light, "light", t!(Light)),
        (SideChoice::Dark, "dark", t!(Dark)),
        (SideChoice::Random, "random", t!(RandomSide)),
    ];
    let preset = |preset: TimeControl| {
        view! { <option value=preset.seconds selected=preset.seconds == choices.clock>{words::time_control(preset)}</option> }
    };
    let (unusual, labels) = summary(choices);
    view! {
        <details class="options">
            <summary>{t!(Options)} <small data-labels=labels>{unusual}</small></summary>
            {switch("flying", choices.flying, t!(Flying), t!(FlyingDetail))}
            {switch("diagonals", choices.diagonals, t!(Diagonals), t!(DiagonalsDetail))}
            <fieldset class="segments">
                <legend>{t!(YourSide)}</legend>
                {sides.map(side)}
            </fieldset>
            <p class="eyebrow">{t!(FriendOptions)}</p>
            <label class="field">
                <span>{t!(Nickname)}</span>
                <input type="text" name="name" maxlength=NAME_LIMIT autocomplete="nickname" value=choices.name.clone() />
            </label>
            <label class="field">
                <span>{t!(Clock)}</span>
                <select name="clock">
                    <option value="0">{t!(NoClock)}</option>
                    {TimeControl::PRESETS.map(preset)}
                </select>
            </label>
            {switch("hints", choices.hints, t!(AllowHints), t!(AllowHintsDetail))}
        </details>
    }
    .into_any()
}

/// The options that differ from the usual ones, so that no remembered one comes as a surprise. Also returns
/// the words for every such `field=value` as JSON, with which `start.js` keeps the line up to date.
fn summary(choices: &Choices) -> (String, String) {
    let mut options = vec![
        (!choices.flying, "flying=".to_owned(), t!(NoFlying)),
        (choices.diagonals, "diagonals=true".into(), t!(Diagonals)),
        (choices.side == SideChoice::Dark, "side=dark".into(), t!(Dark)),
        (choices.side == SideChoice::Random, "side=random".into(), t!(RandomSide)),
    ];
    options.extend(TimeControl::PRESETS.map(|preset| {
        (choices.clock == preset.seconds, format!("clock={}", preset.seconds), words::time_control(preset))
    }));
    let line = options
        .iter()
        .filter(|(is_chosen, ..)| *is_chosen)
        .map(|(.., label)| format!(" · {label}"))
        .collect();
    let labels: Vec<_> = options.iter().map(|(_, field, label)| (field, label)).collect();
    (line, serde_json::to_string(&labels).unwrap_or_default())
}
