//! The pages whose main part is an island.

use leptos::prelude::*;
use leptos_meta::Script;
use morris::protocol::{ClubId, GameId, Status};
use morris::study::Exercise;
use morris_session::game::GamePage;

use super::early_input::early_move;
use super::head::Head;
use super::{PageContext, stand_ins};
use crate::language::{course_text, facts, t, words};
use crate::pages::islands::{GameIsland, Stored, StoredIsland, Study, StudyIsland};
use crate::ui::study::plain_lesson_address;

const CLASS: &str = "board-page";
/// The downloads of texts that an island needs.
const GAME_TEXTS: &str = "play";
const STUDY_TEXTS: &str = "play study";

/// The club for which the viewer plays a game.
pub struct PlaysFor {
    pub club: ClubId,
    /// Whether the club has it as the viewer's running game. Its end then leads back to the club.
    pub is_running: bool,
}

pub fn game(page: GamePage, plays_for: Option<PlaysFor>) -> AnyView {
    let (game, rules) = (words::rule_set(page.state.rules), page.state.rules);
    let is_invitation = page.state.status == Status::Waiting && !page.only_watching;
    let title = if is_invitation { t!(InviteMessage, game = game) } else { game };
    let head =
        Head { description: words::summary(rules), rules, ..Head::new("board-page hears-early", title) };
    // These hold the first paint back, so that no tap goes unheard and the Join button never flashes up.
    let script =
        |name| view! { <Script type_="module" blocking="render" src=PageContext::get().asset(name) /> };
    let scripts = (script("early.js"), is_invitation.then(|| script("private-link.js")));
    let club = plays_for.map(|PlaysFor { club, is_running }| {
        view! { <div hidden data-plays-for=club.to_string() data-is-running=is_running.then_some("")></div> }
    });
    // The tab of a live game has no seek to follow, and so loads no code for that.
    let is_live =
        page.state.status == Status::Playing && page.state.clock.is_some() && page.state.you.side.is_some();
    let stranger =
        page.state.aliases().filter(|_| is_live).map(|_| view! { <div hidden data-faces-stranger=""></div> });
    (scripts, early_move(&page), club, stranger, around(head, GAME_TEXTS, view! { <GameIsland page /> }))
        .into_any()
}

/// The service worker shows this in place of any game while the server is out of reach.
pub fn offline_game() -> AnyView {
    around(Head::new(CLASS, t!(SiteTitle)), GAME_TEXTS, view! { <StoredIsland part=Stored::OfflineGame /> })
}

pub fn tutorial(back_to: Option<GameId>) -> AnyView {
    let head = study_head(t!(TutorialTitle)).public("/learn", t!(TutorialDescription));
    around(
        head,
        STUDY_TEXTS,
        (view! { <StudyIsland page=Study::Tutorial { back_to } /> }, stand_ins::tutorial()),
    )
}

pub fn course() -> AnyView {
    study(
        Head::for_learning("course-page", t!(Course)).public("/course", t!(CourseDescription)),
        Study::Course,
    )
}

/// The copy of this page that serves offline is for no lesson, and the wasm then reads the address.
pub fn lesson(named: Option<(&str, &[Exercise])>) -> AnyView {
    let Some((id, exercises)) = named else { return study(study_head(t!(Course)), Study::Lesson) };
    let head = study_head(facts([course_text(id), t!(Course)]))
        .public(&plain_lesson_address(id), course_text(&format!("{id}-text")));
    around(
        head,
        STUDY_TEXTS,
        (view! { <StudyIsland page=Study::Lesson /> }, stand_ins::lesson(id, exercises)),
    )
}

pub fn drills() -> AnyView {
    study(study_head(t!(DrillsTitle)), Study::Drills)
}

pub fn puzzles() -> AnyView {
    study(study_head(t!(Puzzles)).public("/puzzles", t!(PuzzlesDescription)), Study::Puzzles)
}

pub fn analysis() -> AnyView {
    study(study_head(t!(AnalysisTitle)).public("/analysis", t!(AnalysisDescription)), Study::Analysis)
}

pub fn review() -> AnyView {
    study(study_head(t!(Review)), Study::Review)
}

/// Without a start address in its manifest, an app opens at the address that it was installed from. That is how a
/// private link gets into an iPhone's installed app, which shares no cookie with Safari.
pub fn transfer(is_for_installing: bool) -> AnyView {
    let head = Head::part(CLASS, t!(TransferClaimTitle));
    let manifest = if is_for_installing { "/app/transfer.webmanifest" } else { head.manifest };
    around(Head { manifest, ..head }, STUDY_TEXTS, view! { <StoredIsland part=Stored::Transfer /> })
}

fn study_head(title: String) -> Head {
    Head::for_learning(CLASS, title)
}

fn study(head: Head, page: Study) -> AnyView {
    around(head, STUDY_TEXTS, view! { <StudyIsland page /> })
}

fn around(head: Head, texts: &'static str, island: impl IntoAny) -> AnyView {
    // A browser that translates a page replaces its text nodes, and the wasm could then not update them.
    view! {
        {head.view()}
        <main id="main" translate="no" data-texts=texts data-loading="">
            {island.into_any()}
        </main>
        <noscript>
            <p class="caution banner">{t!(NeedsScript)}</p>
        </noscript>
        <p class="caution banner" id="load-failed" role="alert" data-if-not-loaded="" hidden>
            {t!(LoadFailed)}
        </p>
    }
    .into_any()
}
