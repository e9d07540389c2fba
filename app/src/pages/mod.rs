//! The document around every page, and the pages that need no wasm.

mod choices;
mod game_list;
mod head;
mod rules;
mod start;

use leptos::nonce::use_nonce;
use leptos::prelude::*;
use morris::wire::{Code, GameId};

pub use self::choices::Choices;
pub use self::game_list::ListedGame;
use self::rules::RulesPage;
use self::start::StartPage;
use crate::interactive::Interactive;
use crate::language::{Text, t};
use crate::{GamePage, Language, words};

#[derive(Clone)]
pub enum Page {
    Start { choices: Choices, games: Vec<ListedGame>, just_hidden: Option<GameId> },
    Game(Box<GamePage>),
    Rules { back_to: Option<GameId> },
    Tutorial { back_to: Option<GameId> },
    Problem(Code),
}

/// What a page needs to know of its request.
#[derive(Clone)]
pub struct Surroundings {
    pub language: Language,
    pub origin: String,
    /// The page's own path and query.
    pub address: String,
    /// The path of the folder with this release's wasm, styles and pictures.
    pub assets: &'static str,
}

/// The whole HTML document.
pub fn document(surroundings: Surroundings, page: Page) -> AnyView {
    provide_context(surroundings.language);
    let head = head::head(&surroundings, &page);
    let (class, main, script) = match page {
        Page::Start { choices, games, just_hidden } => {
            ("start-page", plain(view! { <StartPage choices games just_hidden /> }.into_any()), None)
        }
        Page::Rules { back_to } => ("rules-page", plain(view! { <RulesPage back_to /> }.into_any()), None),
        Page::Problem(code) => ("problem-page", plain(problem(code)), None),
        Page::Game(page) => ("board-page", hydrated(Interactive::Game(page)), Some(loader(&surroundings))),
        Page::Tutorial { back_to } => {
            ("board-page", hydrated(Interactive::Tutorial { back_to }), Some(loader(&surroundings)))
        }
    };
    view! {
        <!DOCTYPE html>
        <html lang=surroundings.language.code()>
            <head>{head}</head>
            <body class=class>
                <div class="sprite" aria-hidden="true" inner_html=include_str!("sprite.svg")></div>
                <header class="masthead">
                    <a class="brand" href="/">{crate::icon::icon("logo")} {t!(SiteName)}</a>
                    <nav>
                        <a href=help_link("/learn", &surroundings)>{t!(Learn)}</a>
                        <a href=help_link("/rules", &surroundings)>{t!(Rules)}</a>
                    </nav>
                </header>
                {main}
                <footer>{language_switch(&surroundings)}</footer>
                {script}
            </body>
        </html>
    }
    .into_any()
}

fn plain(content: AnyView) -> AnyView {
    view! { <main id="main">{content}</main> }.into_any()
}

fn hydrated(interactive: Interactive) -> AnyView {
    let data = serde_json::to_string(&interactive).unwrap_or_default();
    view! { <main id="main" data-interactive=data>{interactive.view()}</main> }.into_any()
}

fn loader(surroundings: &Surroundings) -> AnyView {
    let script = include_str!("loader.js").replace("ASSETS", surroundings.assets);
    view! {
        <noscript><p class="caution banner">{t!(NeedsScript)}</p></noscript>
        <p class="caution banner" id="load-failed" role="alert" hidden>{t!(LoadFailed)}</p>
        <script nonce=use_nonce() inner_html=script></script>
    }
    .into_any()
}

/// A link to a help page that leads back to the game this page is, or leads back to.
fn help_link(path: &str, surroundings: &Surroundings) -> String {
    let game = surroundings.address.split(['/', '?', '=', '&']).find_map(|part| part.parse::<GameId>().ok());
    game.map_or(path.to_owned(), |id| format!("{path}?game={id}"))
}

fn language_switch(surroundings: &Surroundings) -> AnyView {
    let choice = |language: Language| {
        let is_current = (language == surroundings.language).then_some("true");
        view! {
            <button name="language" value=language.code() lang=language.code() aria-current=is_current>
                {language.say(Text::LanguageName, &[])}
            </button>
        }
    };
    view! {
        <form class="languages" method="post" action="/language">
            <input type="hidden" name="back" value=surroundings.address.clone() />
            {Language::ALL.map(choice)}
        </form>
    }
    .into_any()
}

fn problem(code: Code) -> AnyView {
    view! {
        <section class="card">
            <h1>{problem_title(code)}</h1>
            <p>{words::refusal(code)}</p>
            <a class="button primary" href="/">{t!(ToStart)}</a>
        </section>
    }
    .into_any()
}

fn problem_title(code: Code) -> String {
    match code {
        Code::NotFound => t!(ProblemNotFound),
        Code::Expired => t!(ProblemExpired),
        _ => t!(Problem),
    }
}
