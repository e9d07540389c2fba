//! The puzzles page. Progress stays in the browser.

mod attempt;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::puzzle::{Puzzle, Theme, Verdict};

use self::attempt::Attempt;
use crate::board::Board;
use crate::browser::{self, address, api, storage};
use crate::controls::{button, live, select};
use crate::language::t;
use crate::study::{self, buttons, frame, heading};
use crate::words;

/// The ids of the solved puzzles, each followed by a space. `app/scripts/page.js` knows it too.
const SOLVED: &str = "morris.puzzles";
const REPLY_PACE: Duration = Duration::from_millis(700);
/// A prime near 0.6 of the collection, so that the days run through all of it, easy and hard mixed.
const DAILY_STRIDE: usize = 149;

#[derive(Clone, Copy)]
struct Book {
    puzzles: StoredValue<Vec<Puzzle>>,
    index: RwSignal<usize>,
    theme: RwSignal<Option<Theme>>,
    solved: RwSignal<String>,
    attempt: RwSignal<Attempt>,
}

#[component]
pub fn Puzzles() -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(
        async move { loaded.set(Some(api::get::<Vec<Puzzle>>(&browser::asset("puzzles.json")).await)) },
    );
    live(move || match loaded.get() {
        None => ().into_any(),
        Some(Ok(puzzles)) if !puzzles.is_empty() => untrack(|| Book::open(puzzles).view()),
        Some(_) => view! { <p class="caution banner" role="alert">{t!(LoadFailed)}</p> }.into_any(),
    })
}

impl Book {
    fn open(puzzles: Vec<Puzzle>) -> Book {
        let asked_for =
            address::parameter("id").and_then(|id| puzzles.iter().position(|puzzle| puzzle.id == id));
        let book = Book {
            attempt: RwSignal::new(Attempt::at(&puzzles[0])),
            puzzles: StoredValue::new(puzzles),
            index: RwSignal::new(0),
            theme: RwSignal::new(None),
            solved: RwSignal::new(storage::get(SOLVED).unwrap_or_default()),
        };
        book.turn_to(asked_for.unwrap_or_else(|| book.next_from(0)));
        book
    }

    fn view(self) -> AnyView {
        let attempt = self.attempt;
        let verdict = Memo::new(move |_| attempt.read().verdict);
        Effect::new(move || match verdict.get() {
            Some(Verdict::Reply(_)) => set_timeout(move || attempt.update(Attempt::reply), REPLY_PACE),
            Some(Verdict::Solved) => untrack(|| self.note_solution()),
            _ => {}
        });
        // A board of its own for each puzzle, so that men don't slide over from the one before.
        let board = move || {
            let board = self.puzzles.read_value()[self.index.get()].rules.board();
            let on_intent = Callback::new(move |intent| attempt.update(|attempt| attempt.handle(intent)));
            view! { <Board board scene=Memo::new(move |_| attempt.read().scene()) coordinates=true on_intent /> }.into_any()
        };
        let analyse = move || {
            let link = || view! { <a class="button" href=study::address("/analysis", &attempt.read_untracked().game)>{t!(Analyse)}</a> };
            match verdict.get() {
                Some(Verdict::Solved) => link().into_any(),
                _ => button("button", t!(ShowMove), move || attempt.update(Attempt::give_move_away)),
            }
        };
        let themes = [t!(AllThemes)].into_iter().chain(Theme::ALL.map(words::theme)).collect();
        let choose_theme = move |choice: usize| {
            self.theme.set(choice.checked_sub(1).map(|index| Theme::ALL[index]));
            self.turn_to(self.next_from(0));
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
                    self.turn_to(self.next_from(self.index.get() + 1))
                }),
                button("button", t!(DailyPuzzle), move || self.turn_to(self.daily())),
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

    fn turn_to(self, index: usize) {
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
        browser::local_day() as usize * DAILY_STRIDE % self.puzzles.read_value().len()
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
        if attempt.is_solved() && !attempt.was_helped && !self.is_solved(&attempt.puzzle) {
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
