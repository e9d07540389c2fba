//! The two-minute tutorial, played on the real board.

mod lessons;

use std::time::Duration;

use leptos::prelude::*;
use morris::wire::GameId;
use morris::{Game, Move, Rules, Side};

use self::lessons::{LESSONS, Lesson};
use crate::board::{Board, Intent, Scene, Selection, Tap};
use crate::browser::is_second_click;
use crate::language::t;

const REPLY_PACE: Duration = Duration::from_millis(900);

/// How far the learner has got.
#[derive(Clone)]
struct Progress {
    index: usize,
    game: Game,
    selection: Selection,
    complaint: Option<String>,
    /// Shown after a wrong try.
    hint: Option<Move>,
}

impl Progress {
    fn at(index: usize) -> Progress {
        Progress {
            index,
            game: LESSONS[index].start(),
            selection: Selection::Nothing,
            complaint: None,
            hint: None,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn is_done(&self) -> bool {
        self.lesson().is_done(&self.game)
    }

    fn is_learners_turn(&self) -> bool {
        !self.is_done() && self.game.position().turn() == Side::Light
    }

    fn awaits_reply(&self) -> bool {
        !self.is_done() && !self.is_learners_turn()
    }

    fn handle(&mut self, intent: Intent) {
        if !self.is_learners_turn() {
            return;
        }
        self.complaint = None;
        match self.selection.then(intent, self.game.position()) {
            Tap::Select(selection) => self.selection = selection,
            Tap::Refuse(reason) => self.complaint = Some(reason),
            Tap::Play(mv) if self.lesson().accepts(&self.game, mv) => self.play(mv),
            Tap::Play(_) => {
                self.selection = Selection::Nothing;
                self.complaint = Some(t!(LessonTryAgain));
                self.hint = self.lesson().solution(&self.game).map(|mv| Move { take: None, ..mv });
            }
        }
    }

    fn reply(&mut self) {
        if let Some(mv) = self.lesson().reply(&self.game).filter(|_| self.awaits_reply()) {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        let _ = self.game.play(mv);
        (self.selection, self.hint) = (Selection::Nothing, None);
    }

    fn scene(&self) -> Scene {
        match self.is_learners_turn() {
            true => Scene { hint: self.hint, ..Scene::choosing(&self.game, self.selection) },
            false => Scene::after(&self.game, self.game.moves().len()),
        }
    }

    fn advice(&self) -> String {
        match &self.complaint {
            Some(complaint) => complaint.clone(),
            None if self.is_done() => self.lesson().praise.get(),
            None if self.selection.is_removing() => format!("{} {}", t!(Mill), t!(DoRemove)),
            None => self.lesson().task.get(),
        }
    }
}

#[component]
pub fn Tutorial(back_to: Option<GameId>) -> AnyView {
    let progress = RwSignal::new(Progress::at(0));
    let index = Memo::new(move |_| progress.read().index);
    let is_done = Memo::new(move |_| progress.read().is_done());
    let is_last = Memo::new(move |_| index.get() + 1 == LESSONS.len());
    let awaits_reply = Memo::new(move |_| progress.read().awaits_reply());
    let is_ready = RwSignal::new(false);
    Effect::new(move || is_ready.set(true));
    Effect::new(move || {
        if awaits_reply.get() {
            set_timeout(move || progress.update(Progress::reply), REPLY_PACE);
        }
    });

    // A board of its own for each lesson, so that men don't slide over from the one before.
    let board = move || {
        index.track();
        view! {
            <Board
                board=Rules::Nine.board()
                scene=Memo::new(move |_| progress.read().scene())
                coordinates=false
                on_intent=Callback::new(move |intent| progress.update(|progress| progress.handle(intent)))
            />
        }
    };
    let next = move |event| {
        if !is_second_click(&event) {
            progress.set(Progress::at((index.get() + 1) % LESSONS.len()));
        }
    };
    let next_label = move || match (is_last.get(), is_done.get()) {
        (true, _) => t!(LessonsAgain),
        (false, true) => t!(LessonNext),
        (false, false) => t!(LessonSkip),
    };
    let way_out = move || {
        match back_to {
        Some(id) => view! { <a class="button" class:primary=move || is_last.get() href=id.path()>{t!(BackToGame)}</a> }.into_any(),
        None => view! { <a class="button primary" hidden=move || !is_last.get() href="/">{t!(PlayNow)}</a> }.into_any(),
    }
    };
    view! {
        <div class="tutorial" data-ready=move || is_ready.get()>
            <div class="lesson" aria-live="polite">
                <p class="eyebrow">{move || t!(LessonCount, number = index.get() + 1, total = LESSONS.len())}</p>
                <h1>{move || LESSONS[index.get()].title.get()}</h1>
                <p class="advice" class:done=move || is_done.get()>{move || progress.read().advice()}</p>
            </div>
            {board}
            <div class="buttons">
                <button type="button" class="button" class:primary=move || is_done.get() && !is_last.get() on:click=next>{next_label}</button>
                {way_out()}
            </div>
        </div>
    }
    .into_any()
}
