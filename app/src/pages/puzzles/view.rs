//! The page, and the choice of the next puzzle.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::study::puzzle::{Feedback, Puzzle, Theme};

use super::attempt::Attempt;
use crate::board::Board;
use crate::browser::document::asset;
use crate::browser::progress::SOLVED;
use crate::browser::{address, api, clock, progress, storage};
use crate::language::{t, words};
use crate::ui::controls::{button, buttons, link, live, select};
use crate::ui::study::{frame, heading};
use crate::ui::study_address;

const REPLY_PACE: Duration = Duration::from_millis(700);
/// Each day's puzzle is this far on from the day before's. It is a prime, so every puzzle gets its day, and
/// about 0.6 of the collection, so easy and hard ones alternate.
const DAILY_STRIDE: usize = 149;

#[derive(Clone, Copy)]
struct Collection {
    puzzles: StoredValue<Vec<Puzzle>>,
    index: RwSignal<usize>,
    theme: RwSignal<Option<Theme>>,
    solved: RwSignal<String>,
    attempt: RwSignal<Attempt>,
    /// The day of the daily puzzle. One that was opened before midnight still counts for its own day.
    day: RwSignal<u32>,
    streak: RwSignal<u32>,
}

#[component]
pub fn Puzzles() -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { loaded.set(Some(api::get::<Vec<Puzzle>>(&asset("puzzles.json")).await)) });
    live(move || match loaded.get() {
        None => ().into_any(),
        Some(Ok(puzzles)) if !puzzles.is_empty() => untrack(|| Collection::open(puzzles).view()),
        Some(_) => view! { <p class="caution banner" role="alert">{t!(LoadFailed)}</p> }.into_any(),
    })
}

impl Collection {
    fn open(puzzles: Vec<Puzzle>) -> Collection {
        let asked_for =
            address::parameter("id").and_then(|id| puzzles.iter().position(|puzzle| puzzle.id == id));
        let collection = Collection {
            attempt: RwSignal::new(Attempt::at(&puzzles[0])),
            puzzles: StoredValue::new(puzzles),
            index: RwSignal::new(0),
            theme: RwSignal::new(None),
            solved: RwSignal::new(storage::get(SOLVED).unwrap_or_default()),
            day: RwSignal::new(clock::local_day()),
            streak: RwSignal::new(progress::streak(clock::local_day())),
        };
        let asked_for = asked_for.or(address::parameter("daily").map(|_| collection.daily()));
        collection.go_to(asked_for.unwrap_or_else(|| collection.next_from(0)));
        collection
    }

    fn view(self) -> AnyView {
        let attempt = self.attempt;
        let feedback = Memo::new(move |_| attempt.read().feedback);
        Effect::new(move || match feedback.get() {
            Some(Feedback::Reply(_)) => set_timeout(move || attempt.update(Attempt::reply), REPLY_PACE),
            Some(Feedback::Solved) => untrack(|| self.note_solution()),
            _ => {}
        });
        // A board of its own for each puzzle, so that men don't slide over from the one before.
        let board = move || {
            let rules = self.puzzles.read_value()[self.index.get()].rules;
            let on_intent = Callback::new(move |intent| attempt.update(|attempt| attempt.handle(intent)));
            view! { <Board rules scene=Memo::new(move |_| attempt.read().scene()) coordinates=true on_intent /> }.into_any()
        };
        let analyse = move || match feedback.get() {
            Some(Feedback::Solved) => {
                link("button", t!(Analyse), study_address::write("/analysis", &attempt.read_untracked().game))
            }
            _ => button("button", t!(ShowMove), move || attempt.update(Attempt::reveal_move)),
        };
        let themes = [t!(AllThemes)].into_iter().chain(Theme::ALL.map(words::theme)).collect();
        let choose_theme = move |choice: usize| {
            self.theme.set(choice.checked_sub(1).map(|index| Theme::ALL[index]));
            self.go_to(self.next_from(0));
        };
        let panel = vec![
            view! {
                <div class=move || format!("prompt {}", attempt.read().advice().1) aria-live="polite">
                    <p class="headline">{move || attempt.read().task()}</p>
                    <p class="detail">{move || attempt.read().advice().0}</p>
                </div>
                <p class="gloss" hidden=move || attempt.read().gloss().is_none()>{move || attempt.read().gloss()}</p>
            }
            .into_any(),
            buttons(vec![
                live(analyse),
                button("button next", t!(NextPuzzle), move || {
                    self.go_to(self.next_from(self.index.get() + 1))
                }),
                button("button", t!(DailyPuzzle), move || {
 self.day.set(clock::local_day());
 self.go_to(self.daily())
 }),
            ]),
            select(
                t!(Theme),
                themes,
                move || self.theme.get().map_or(0, |theme| theme as usize + 1),
                choose_theme,
            ),
            view! { <p class="tally">{move || self.tally()}</p> }.into_any(),
        ];
        frame("puzzles", heading(t!(Puzzles), move || self.caption()), live(board), panel)
    }

    fn go_to(self, index: usize) {
        let attempt = Attempt::at(&self.puzzles.read_value()[index]);
        address::replace(&format!("/puzzles?id={}", attempt.puzzle.id));
        self.attempt.set(attempt);
        self.index.set(index);
    }

    /// The easiest unsolved puzzle of the theme from `first` on, or any of the theme once all are solved.
    fn next_from(self, first: usize) -> usize {
        let puzzles = self.puzzles.read_value();
        let onward = (first..puzzles.len()).chain(0..first);
        let mut of_theme = onward.filter(|&index| self.is_of_theme(&puzzles[index]));
        of_theme.clone().find(|&index| !self.is_solved(&puzzles[index])).or(of_theme.next()).unwrap_or(0)
    }

    fn daily(self) -> usize {
        self.day.get() as usize * DAILY_STRIDE % self.puzzles.read_value().len()
    }

    fn is_of_theme(self, puzzle: &Puzzle) -> bool {
        self.theme.get().is_none_or(|theme| theme == puzzle.theme)
    }

    fn is_solved(self, puzzle: &Puzzle) -> bool {
        self.solved.read().split(' ').any(|id| id == puzzle.id)
    }

    fn note_solution(self) {
        // Another tab may have solved some meanwhile.
        storage::get(SOLVED).inspect(|stored| self.solved.set(stored.clone()));
        let attempt = self.attempt.read();
        if !attempt.is_solved() || attempt.was_helped {
            return;
        }
        if self.index.get() == self.daily() {
            progress::note_daily_puzzle(self.day.get());
            self.streak.set(progress::streak(self.day.get()));
        }
        if !self.is_solved(&attempt.puzzle) {
            self.solved.update(|solved| *solved += &format!("{} ", attempt.puzzle.id));
            storage::set(SOLVED, &self.solved.read());
        }
    }

    fn caption(self) -> String {
        let (index, attempt) = (self.index.get(), self.attempt.read());
        let (puzzle, position) = (&attempt.puzzle, attempt.game.position());
        let name = if index == self.daily() { t!(DailyPuzzle) } else { t!(PuzzleNumber, number = index + 1) };
        let mut parts = vec![name, words::rule_set(puzzle.rules), t!(Difficulty, level = puzzle.difficulty)];
        let in_hand = position.in_hand(position.turn());
        parts.extend((in_hand > 0).then(|| t!(InHand, count = in_hand)));
        parts.extend(self.is_solved(puzzle).then(|| t!(AlreadySolved)));
        parts.extend(
            (index == self.daily() && self.streak.get() > 0).then(|| t!(Streak, days = self.streak.get())),
        );
        parts.join(" · ")
    }

    fn tally(self) -> String {
        let puzzles = self.puzzles.read_value();
        let of_theme = puzzles.iter().filter(|puzzle| self.is_of_theme(puzzle));
        t!(
            PuzzleTally,
            total = of_theme.clone().count(),
            solved = of_theme.filter(|puzzle| self.is_solved(puzzle)).count()
        )
    }
}
