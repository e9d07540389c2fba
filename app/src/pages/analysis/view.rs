//! The board and its panel. The game comes from the address, and the searches run in the worker.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::protocol::{GameText, Job, Task};
use morris::study::Appraisal;
use morris::{Game, Move, Position};

use super::editor::Editor;
use crate::board::{Board, Controller, Intent, Scene, Suggestion};
use crate::browser::document::focus_soon;
use crate::browser::engine::{self, Unanswered};
use crate::browser::{address, api};
use crate::language::{t, words};
use crate::ui::controls::{button, buttons, link, live};
use crate::ui::study::{caution, evaluation, frame, heading, play_from, up_to};
use crate::ui::{LinkBox, MoveList, study_address};

const CANDIDATES: usize = 3;
/// A quick answer first, then better ones.
const PASSES_MILLIS: [u32; 3] = [60, 400, 1500];

#[derive(Clone, Copy)]
struct AnalysisState {
    game: RwSignal<Game>,
    /// How many of its plies are on the board.
    shown: RwSignal<usize>,
    /// The game up to there.
    current: Memo<Game>,
    controller: RwSignal<Controller>,
    complaint: RwSignal<Option<String>>,
    candidates: RwSignal<Vec<Appraisal>>,
}

#[component]
pub fn Analysis() -> AnyView {
    let (game, complaint) = study_address::read();
    let shown = RwSignal::new(address::parsed("ply").unwrap_or(usize::MAX).min(game.moves().len()));
    let (game, complaint) = (RwSignal::new(game), RwSignal::new(complaint));
    let current = Memo::new(move |_| up_to(&game.read(), shown.get()));
    let state = AnalysisState {
        game,
        shown,
        current,
        complaint,
        controller: RwSignal::default(),
        candidates: RwSignal::default(),
    };
    let is_editing = RwSignal::new(false);
    // Switching between the board and the editor removes the button that had the focus.
    Effect::watch(move || is_editing.get(), |_, _, _| focus_soon(".study h1"), false);
    let finish = Callback::new(move |start: Option<Position>| {
        if let Some(start) = start {
            game.set(Game::new(start));
            state.look_at(0);
        }
        is_editing.set(false);
    });
    live(move || match is_editing.get() {
        true => untrack(|| view! { <Editor position=*current.read().position() finish /> }.into_any()),
        false => untrack(|| state.view(is_editing)),
    })
}

impl AnalysisState {
    fn view(self, is_editing: RwSignal<bool>) -> AnyView {
        let (rules, is_sharing) = (self.game.read().position().rules(), RwSignal::new(false));
        Effect::new(move || address::replace(&self.address()));
        Effect::new(move || {
            self.candidates.set(Vec::new());
            spawn_local(self.appraise(self.current.get()));
        });
        let on_intent = Callback::new(move |intent| self.handle(intent));
        let board =
            view! { <Board rules scene=Memo::new(move |_| self.scene()) coordinates=true on_intent /> };
        let look_at = Callback::new(move |plies| self.look_at(plies));
        let actions = move || {
            let (game, current) = (self.game.read(), self.current.read());
            let mut actions = vec![
                button("button", t!(SetUp), move || is_editing.set(true)),
                button("button", t!(ShareAnalysis), move || {
                    is_sharing.set(true);
                    focus_soon(".link-box .primary");
                }),
            ];
            actions
                .extend(current.outcome().is_none().then(|| play_from(*current.position(), t!(PlayItOut))));
            actions.extend(
                (!game.moves().is_empty())
                    .then(|| link("button", t!(Review), study_address::write("/review", &game))),
            );
            buttons(actions)
        };
        let share = move || {
            let url = location().origin().unwrap_or_default() + &self.address();
            is_sharing
                .get()
                .then(|| view! { <LinkBox url message=t!(AnalysisTitle) on_loopback=false /> })
                .into_any()
        };
        let panel = vec![
            caution(self.complaint.into()),
            view! {
                <p class="eyebrow" id="candidates" tabindex="-1">{move || t!(BestMoves, name = words::side(self.current.read().position().turn()))}</p>
                {live(move || self.candidate_list())}
            }
            .into_any(),
            view! { <MoveList game=self.game shown=self.shown look_at /> }.into_any(),
            live(actions),
            live(share),
        ];
        frame("analysis", heading(t!(AnalysisTitle), move || self.situation()), board.into_any(), panel)
    }

    fn address(self) -> String {
        let (game, shown) = (self.game.read(), self.shown.get());
        study_address::write("/analysis", &game)
            + &if shown < game.moves().len() { format!("&ply={shown}") } else { String::new() }
    }

    async fn appraise(self, game: Game) {
        engine::cancel();
        let is_wanted = || self.current.try_with_untracked(|current| *current == game) == Some(true);
        let mut job = Job {
            task: Task::Appraise(CANDIDATES),
            game: GameText::of(&game),
            proved: Vec::new(),
            millis: 0,
        };
        for (pass, millis) in PASSES_MILLIS.into_iter().enumerate().take_while(|_| is_wanted()) {
            job.millis = millis;
            match engine::ask(&job).await {
                Ok(candidates) if is_wanted() => self.candidates.set(candidates),
                Err(cause) if cause != Unanswered::Cancelled => return self.complaint.set(cause.text()),
                _ => return,
            }
            // The server is asked after the first pass, so that a slow one does not hold up the first answer.
            if pass == 0 {
                job.proved = api::verdicts(&job.game, game.moves().len()).await.pop().unwrap_or_default();
            }
        }
    }

    fn situation(self) -> String {
        let game = self.current.read();
        let (position, controller) = (game.position(), self.controller.get());
        let turn = t!(TheirTurn, name = words::side(position.turn()));
        match (game.outcome(), position.in_hand(position.turn())) {
            (Some(outcome), _) => words::reason(outcome, position, words::side),
            _ if controller.awaiting_removal().is_some() => {
                controller.instruction(&game).text(position.rules())
            }
            (_, 0) => format!("{} · {turn}", words::rule_set(position.rules())),
            (_, count) => {
                format!("{} · {turn} · {}", words::rule_set(position.rules()), t!(InHand, count = count))
            }
        }
    }

    fn scene(self) -> Scene {
        let (game, controller) = (self.current.read(), self.controller.get());
        let suggest = |(rank, candidate): (usize, &Appraisal)| {
            let mv = game.position().board().read(candidate.mv).ok()?;
            Some(Suggestion {
                mv,
                label: evaluation(candidate),
                class: if rank == 0 { "best" } else { "other" },
            })
        };
        let candidates = self.candidates.read();
        let suggestions = candidates
            .iter()
            .enumerate()
            .filter(|_| controller.awaiting_removal().is_none())
            .filter_map(suggest);
        Scene { suggestions: suggestions.collect(), ..controller.scene(&game) }
    }

    fn candidate_list(self) -> AnyView {
        let rules = self.game.read_untracked().position().rules();
        let row = |candidate: &Appraisal| {
            let mv = rules.board().read(candidate.mv);
            let play = move |_| {
                let _ = mv.map(|mv| self.play(mv));
                focus_soon("#candidates");
            };
            view! {
                <button type="button" class:proved=candidate.why.verdict.is_some() on:click=play>
                    <strong>{candidate.mv.to_string()}</strong>
                    <span>{evaluation(candidate)}</span>
                    <small>{words::why(&candidate.why, rules)}</small>
                </button>
            }
        };
        let rows: Vec<_> = self.candidates.read().iter().map(row).collect();
        view! { <div class="candidates" role="group" aria-labelledby="candidates">{rows}</div> }.into_any()
    }

    fn handle(self, intent: Intent) {
        let mut controller = self.controller.get();
        let played = controller.handle(intent, &self.current.read());
        self.controller.set(controller);
        self.complaint
            .set(controller.rejection().map(|rejection| rejection.text(self.game.read().position().rules())));
        played.into_iter().for_each(|mv| self.play(mv));
    }

    /// Steps forward if `mv` is the game's next move. Any other move replaces the rest of the game.
    fn play(self, mv: Move) {
        let (shown, mut game) = (self.shown.get(), self.current.get());
        if self.game.read().moves().get(shown) != Some(&mv) {
            let Ok(()) = game.play(mv) else { return };
            self.game.set(game);
        }
        self.look_at(shown + 1);
    }

    fn look_at(self, plies: usize) {
        self.shown.set(plies.min(self.game.read().moves().len()));
        self.controller.set(Controller::default());
        self.complaint.set(None);
    }
}
