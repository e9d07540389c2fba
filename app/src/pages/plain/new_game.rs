//! The fields that every form for a new game has. They need no script.

use leptos::prelude::*;
use morris::play::Choices;
use morris::protocol::{DAY_SECONDS, DAYS_A_MOVE, GameId, NAME_LIMIT, SideChoice, TimeControl};
use morris::{Game, Position, Rules};

use crate::board::{Diagram, Scene};
use crate::language::{t, words};

/// The four games, each with a position that shows it off.
pub const GAMES: [(Rules, &str); 4] = [
    (Rules::Three, "L.D/.L./.D. L 1 1 0"),
    (Rules::Six, ".L./DL./..D./.LD/... L 3 3 0"),
    (Rules::Nine, "..D/LLL/.../.D..D./.L./.D./... L 4 4 0"),
    (Rules::Twelve, "L.D/LD./L../.D..L./..D/.LD/... L 6 6 0"),
];

/// A game at a position that is written in the source.
pub fn sample(rules: Rules, position: &str) -> Game {
    Game::new(Position::parse(rules, position).expect("the browser tests render every sample"))
}

/// The form around `rest`, which has the buttons. Without `game_id` the page may be a copy that is the same for
/// everyone, and `start.js` fills in the browser's last choices.
pub fn form(choices: &Choices, game_id: Option<GameId>, rest: AnyView) -> AnyView {
    let sides = [
        ("light", t!(PlayLight), choices.side == SideChoice::Light),
        ("dark", t!(PlayDark), choices.side == SideChoice::Dark),
        ("random", t!(RandomSide), choices.side == SideChoice::Random),
    ];
    view! {
        <form id="new-game" class="new-game" method="post" action="/new" data-creates="" data-cached=game_id.is_none().then_some("")>
            {game_id.map(|id| view! { <input type="hidden" name="game_id" value=id.to_string() /> })}
            <fieldset class="games">
                <legend class="visually-hidden">{t!(ChooseGame)}</legend>
                {GAMES.map(|(rules, position)| game_card(rules, position, rules == choices.game))}
            </fieldset>
            <div class="options">
                {select("side", t!(YourSide), sides.map(|(value, label, chosen)| (value.to_owned(), label, chosen)).into())}
                {switch("flying", choices.flying, t!(Flying), t!(FlyingDetail))}
                {switch("diagonals", choices.diagonals, t!(Diagonals), t!(DiagonalsDetail))}
                <small class="about-diagonals">{t!(DiagonalsDetail)}</small>
            </div>
            {rest}
        </form>
    }
    .into_any()
}

/// Enter in a field presses its form's first button. This one must come first, and outside a dialog does nothing.
pub fn idle_button() -> AnyView {
    view! { <button class="visually-hidden" form="new-game" formmethod="dialog" tabindex="-1" aria-hidden="true"></button> }.into_any()
}

pub fn friend_options(choices: &Choices) -> AnyView {
    let preset = |preset: TimeControl| {
        (preset.seconds.to_string(), words::time_control(preset), u32::from(preset.seconds) == choices.clock)
    };
    let slow = |days: u8| {
        let seconds = u32::from(days) * DAY_SECONDS;
        (seconds.to_string(), t!(DaysAMove, count = days), seconds == choices.clock)
    };
    let clocks = [("0".to_owned(), t!(NoClock), false)]
        .into_iter()
        .chain(TimeControl::PRESETS.map(preset))
        .chain(DAYS_A_MOVE.map(slow));
    view! {
        <input
            type="text"
            name="name"
            maxlength=NAME_LIMIT
            autocomplete="nickname"
            aria-label=t!(Nickname)
            placeholder=t!(NicknameShort)
            value=choices.name.clone()
        />
        {select("clock", t!(Clock), clocks.collect())}
        {switch("hints", choices.hints, t!(AllowHints), t!(AllowHintsDetail))}
    }
    .into_any()
}

fn game_card(rules: Rules, position: &str, chosen: bool) -> AnyView {
    view! {
        <label class="game-card">
            <input type="radio" name="game" value=rules.name() checked=chosen aria-label=words::game(rules) data-men=rules.men() />
            <Diagram board=rules.board() scene=Scene::after(&sample(rules, position), 0) />
            <span>{t!(GameShortName, men = rules.men())}</span>
        </label>
    }
    .into_any()
}

fn switch(name: &'static str, on: bool, label: String, detail: String) -> AnyView {
    view! {
        <label class=format!("switch option-{name}") title=detail>
            <span>{label}</span>
            <input type="checkbox" role="switch" name=name value="true" checked=on />
        </label>
    }
    .into_any()
}

/// Each option is its value, its words, and whether it is chosen.
fn select(name: &'static str, label: String, options: Vec<(String, String, bool)>) -> AnyView {
    let option = |(value, words, chosen): (String, String, bool)| view! { <option value=value selected=chosen>{words}</option> };
    view! { <select name=name aria-label=label>{options.into_iter().map(option).collect_view()}</select> }
        .into_any()
}
