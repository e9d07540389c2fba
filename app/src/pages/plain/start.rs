//! The parts of the start screen. `app/scripts/page/progress.js` fills in what only the browser knows.

use leptos::prelude::*;
use morris::Rules;
use morris::engine::{Level, Strength};
use morris::play::Choices;
use morris::protocol::GameId;

use super::new_game;
use crate::language::{t, words};
use crate::ui::icon::{emblem, icon};

pub fn welcome() -> AnyView {
    view! {
        <div class="intro">
            <h1>{t!(StartTitle)}</h1>
            <p>{t!(StartDetail)} " " <a href="/learn">{t!(StartLearn)}</a></p>
        </div>
    }
    .into_any()
}

/// A button for each step, of which the script shows the one that the player's results suggest.
pub fn next_opponent(choices: &Choices) -> AnyView {
    let suggestion = |step: Strength| {
        view! {
            <button class="way" form="new-game" name="strength" value=step.to_string() hidden=step != Level::Easy.strength()>
                {emblem(step)}
                <span>
                    <small>{t!(NextOpponent)}</small>
                    <strong>{words::computer(step)}</strong>
                    <small data-chosen-game="">{words::game(choices.game)}</small>
                </span>
                <b>{t!(Play)}</b>
            </button>
        }
    };
    let first_step = Level::Easy.strength().to_string();
    view! { <div class="next-opponent" data-first-step=first_step>{Strength::all().map(suggestion).collect_view()}</div> }.into_any()
}

pub fn daily_puzzle() -> AnyView {
    view! {
        <a class="way daily" href="/puzzles?daily=1">
            {icon("puzzle")}
            <span>
                <strong>{t!(DailyPuzzle)}</strong>
                <small data-streak=t!(Streak, days = "#")>{t!(DailyDetail)}</small>
            </span>
            <b data-solved-today="" hidden>{t!(SolvedToday)}</b>
        </a>
    }
    .into_any()
}

/// `game_id` is `None` on the copy that is shown offline.
pub fn ways_to_play(choices: &Choices, unbeatable: &[Rules], game_id: Option<GameId>) -> AnyView {
    let offline = game_id.is_none();
    let claim = |&rules: &Rules| {
        view! {
            <small data-only-for=Choices::query_for(rules) hidden=rules != choices.rules()>{t!(UnbeatableIn, game = words::game(rules))}</small>
        }
    };
    let level = |level: Level| view! { <button class="button" name="opponent" value=level.name()>{words::level(level)}</button> };
    let ways = view! {
        <div class="ways">
            <div class="way" role="group" aria-labelledby="with-computer">
                {icon("computer")}
                <span><strong id="with-computer">{t!(WithComputer)}</strong> {unbeatable.iter().map(claim).collect_view()}</span>
                <div class="levels">
                    {[Level::Easy, Level::Medium, Level::Hard].map(level)}
                    <a class="button plain" href="/opponents">{t!(AllOpponents, count = Strength::TOP.number())}</a>
                </div>
            </div>
            <div class="way with-friend" role="group" aria-label=t!(FriendOptions)>
                {new_game::friend_options(choices)}
                <button id="with-friend" data-needs-server="" class="button" class:primary=!offline disabled=offline name="opponent" value="friend">
                    <span>{t!(WithFriend)} {offline.then(|| view! { <small>{t!(FriendNeedsConnection)}</small> })}</span>
                </button>
            </div>
            <button class="way" name="opponent" value="local">
                {icon("people")} <span><strong>{t!(OnOneScreen)}</strong> <small>{t!(OnOneScreenDetail)}</small></span>
            </button>
        </div>
    };
    new_game::form(choices, game_id, ways.into_any())
}
