//! The document around every page, and the pages that need no wasm.

mod game_list;
mod head;
mod import;
mod rules;
mod start;

use leptos::nonce::use_nonce;
use leptos::prelude::*;
use morris::Rules;
use morris::wire::{Code, GameId};

use self::game_list::GameList;
use self::import::ImportPage;
pub use self::import::{ImportForm, ImportStep};
use self::rules::RulesPage;
use self::start::StartPage;
use crate::interactive::Interactive;
use crate::language::{Text, t};
use crate::{Choices, GamePage, Language, ListedGame, words};

#[derive(Clone)]
pub enum Page {
    Start {
        choices: Choices,
        games: Vec<ListedGame>,
        just_hidden: Option<GameId>,
        unbeatable: Vec<Rules>,
    },
    Game(Box<GamePage>),
    Rules {
        back_to: Option<GameId>,
    },
    Tutorial {
        back_to: Option<GameId>,
    },
    Puzzles,
    Analysis,
    Review,
    Import(Box<ImportForm>),
    /// These two are what the service worker shows in place of the start screen and of a game.
    OfflineStart,
    OfflineGame,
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
    let (class, main) = match page {
        Page::Start { choices, games, just_hidden, unbeatable } => {
            let start =
                view! { <StartPage choices unbeatable /> {courier(false)} <GameList games just_hidden /> };
            ("start-page", plain(start.into_any()))
        }
        Page::OfflineStart => {
            let start = view! { <StartPage choices=Choices::first_visit() offline=true /> {courier(true)} };
            ("start-page", plain(start.into_any()))
        }
        Page::Rules { back_to } => ("rules-page", plain(view! { <RulesPage back_to /> }.into_any())),
        Page::Import(form) => ("import-page", plain(view! { <ImportPage form=*form /> }.into_any())),
        // A game that was begun offline is not found until it has been delivered.
        Page::Problem(code @ Code::NotFound) => {
            ("problem-page", plain((problem(code), courier(false)).into_any()))
        }
        Page::Problem(code) => ("problem-page", plain(problem(code))),
        Page::Game(page) => hydrated(Interactive::Game(page)),
        Page::Tutorial { back_to } => hydrated(Interactive::Tutorial { back_to }),
        Page::Puzzles => hydrated(Interactive::Puzzles),
        Page::Analysis => hydrated(Interactive::Analysis),
        Page::Review => hydrated(Interactive::Review),
        Page::OfflineGame => hydrated(Interactive::OfflineGame),
    };
    view! {
        <!DOCTYPE html>
        <html lang=surroundings.language.code()>
            <head>{head}</head>
            <body class=class data-assets=surroundings.assets>
                <div class="sprite" aria-hidden="true" inner_html=include_str!("sprite.svg")></div>
                <header class="masthead">
                    <a class="brand" href="/">{crate::icon::icon("logo")} {t!(SiteName)}</a>
                    <nav>
                        <a href=help_link("/learn", &surroundings)>{t!(Learn)}</a>
                        <a href="/puzzles">{t!(Puzzles)}</a>
                        <a href=help_link("/rules", &surroundings)>{t!(Rules)}</a>
                    </nav>
                </header>
                {main}
                <footer>
                    <div>
                        <a href="/puzzles">{t!(Puzzles)}</a>
                        <a href="/analysis">{t!(AnalysisTitle)}</a>
                        <a href="/import">{t!(Import)}</a>
                    </div>
                    {language_switch(&surroundings)}
                </footer>
                <script nonce=use_nonce() inner_html=include_str!("../../scripts/page.js")></script>
            </body>
        </html>
    }
    .into_any()
}

fn plain(content: AnyView) -> AnyView {
    view! { <main id="main">{content}</main> }.into_any()
}

/// The body's class, and its main part.
fn hydrated(interactive: Interactive) -> (&'static str, AnyView) {
    let data = json(&interactive);
    let main = view! {
        <main id="main" data-interactive=data>{interactive.view()}</main>
        <noscript><p class="caution banner">{t!(NeedsScript)}</p></noscript>
        <p class="caution banner" id="load-failed" role="alert" hidden>{t!(LoadFailed)}</p>
    };
    ("board-page", main.into_any())
}

/// Unless the page is offline, its wasm is loaded only if there is something to deliver.
fn courier(offline: bool) -> AnyView {
    let courier = Interactive::Courier { offline };
    let data = json(&courier);
    view! { <div id=(!offline).then_some("courier") data-interactive=data>{courier.view()}</div> }.into_any()
}

fn json(interactive: &Interactive) -> String {
    serde_json::to_string(interactive).unwrap_or_default()
}

/// The service worker's script, for the release that has these `files` in the folder `assets`.
pub fn service_worker(assets: &str, files: &[&str]) -> String {
    let script = include_str!("../../scripts/service-worker.js");
    format!("const ASSETS = {assets:?};\nconst FILES = {files:?};\n{script}")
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
        <section class="card lone">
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
