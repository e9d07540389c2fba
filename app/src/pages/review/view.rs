//! The board and its panel. The game comes from the address, and the searches run in the worker.

use leptos::prelude::*;
use leptos::task::spawn_local;
use morris::protocol::{GameId, GameText, Job, Task};
use morris::study::{Annotation, Grade, turning_point};
use morris::{Game, Side};

use super::graph::graph;
use crate::board::{Diagram, Scene, Suggestion};
use crate::browser::{address, api, engine};
use crate::language::{Text, t, words};
use crate::ui::controls::{button, buttons, link, live};
use crate::ui::study::{caution, evaluation, frame, heading, play_from, up_to};
use crate::ui::{MoveList, study_address};

/// The time to search for the best move. If another was played, that one gets the same time.
const SEARCH_MILLIS: u32 = 90;

#[derive(Clone, Copy)]
struct ReviewState {
    game: RwSignal<Game>,
    /// One for each move, as far as the review has got.
    annotations: RwSignal<Vec<Annotation>>,
    /// How many plies are on the board; `None` until the player chooses.
    chosen: RwSignal<Option<usize>>,
    complaint: RwSignal<Option<String>>,
    /// The side of whoever came here from their own game.
    player: Option<Side>,
}

#[component]
pub fn Review() -> AnyView {
    let (game, complaint) = study_address::read();
    let (rules, total) = (game.position().rules(), game.moves().len());
    let (game, complaint) = (RwSignal::new(game), RwSignal::new(complaint));
    let state = ReviewState {
        game,
        complaint,
        player: address::parsed("side"),
        annotations: RwSignal::default(),
        chosen: RwSignal::default(),
    };
    spawn_local(state.annotate(game.get_untracked()));

    let shown = Memo::new(move |_| state.shown());
    let scene = Memo::new(move |_| state.scene(shown.get()));
    let remark = Memo::new(move |_| (shown.get(), state.annotation(shown.get()), state.is_done()));
    let look_at = Callback::new(move |plies: usize| state.chosen.set(Some(plies.min(total))));
    let marks = Signal::derive(move || state.annotations.read().iter().map(mark).collect());
    let board = move || {
        view! { <Diagram rules scene=scene.get() label=t!(ReviewBoard) coordinates=true /> }.into_any()
    };
    let progress = move || state.annotations.read().len();

    let next_mistake = move || _ = state.next_mistake(shown.get()).inspect(|index| look_at.run(index + 1));
    let has_mistakes = Memo::new(move |_| state.next_mistake(0).is_some());
    let analysis = move || format!("{}&ply={}", study_address::write("/analysis", &game.read()), shown.get());
    let mut actions = vec![
        live(move || {
            has_mistakes.get().then(|| button("button primary", t!(NextMistake), next_mistake)).into_any()
        }),
        live(move || link("button", t!(Analyse), analysis())),
    ];
    actions.extend(address::parsed("game").map(|id: GameId| link("button", t!(BackToGame), id.path())));
    let panel = vec![
        caution(complaint.into()),
        buttons(actions),
        view! {
            <progress aria-label=t!(Review) max=total value=progress hidden=move || state.is_done()></progress>
            {live(move || graph(&game.read(), &state.annotations.read(), shown.get(), look_at))}
            <div class="remark" aria-live="polite">{live(move || remark.with(|&(plies, ..)| untrack(|| state.remark(plies))))}</div>
            <MoveList game shown look_at marks />
        }
        .into_any(),
    ];
    frame("review", heading(t!(Review), move || state.summary()), live(board), panel)
}

fn mark(annotation: &Annotation) -> &'static str {
    match annotation.grade() {
        Some(Grade::Blunder) => "??",
        Some(Grade::Mistake) => "?",
        None => "",
    }
}

impl ReviewState {
    async fn annotate(self, game: Game) {
        let mut proved = api::verdicts(&GameText::of(&game), 0).await.into_iter();
        for plies in 1..=game.moves().len() {
            let (game, proved) = (GameText::of(&up_to(&game, plies)), proved.next().unwrap_or_default());
            match engine::ask(&Job { task: Task::Review, game, proved, millis: SEARCH_MILLIS }).await {
                Ok(annotation) => self.annotations.write().push(annotation),
                Err(cause) => return self.complaint.set(cause.text()),
            }
        }
    }

    fn is_done(self) -> bool {
        self.annotations.read().len() == self.game.read().moves().len()
    }

    /// How many plies the board shows. Unless the player has chosen, it goes to the turning point at the end.
    fn shown(self) -> usize {
        let turning_point = turning_point(&self.annotations.read()).filter(|_| self.is_done());
        self.chosen.get().or(turning_point.map(|index| index + 1)).unwrap_or(self.game.read().moves().len())
    }

    /// The annotation of ply number `plies`, counted from 1.
    fn annotation(self, plies: usize) -> Option<Annotation> {
        self.annotations.read().get(plies.checked_sub(1)?).cloned()
    }

    /// The indices of the mistakes that `side` made.
    fn mistakes_by(self, side: Side) -> Vec<usize> {
        let (game, annotations) = (self.game.read(), self.annotations.read());
        let is_one =
            |&index: &usize| annotations[index].better.is_some() && game.positions()[index].turn() == side;
        (0..annotations.len()).filter(is_one).collect()
    }

    /// The index of the next mistake after `plies`, starting over at the end. It is one of the player's own,
    /// unless they made none.
    fn next_mistake(self, plies: usize) -> Option<usize> {
        let own = self.player.map(|side| self.mistakes_by(side)).filter(|own| !own.is_empty());
        let mistakes = own.unwrap_or_else(|| Side::BOTH.map(|side| self.mistakes_by(side)).concat());
        mistakes.into_iter().min_by_key(|&index| (index < plies, index))
    }

    fn summary(self) -> String {
        let annotations = self.annotations.read();
        if !self.is_done() {
            return t!(ReviewProgress, done = annotations.len(), total = self.game.read().moves().len());
        }
        let tally = |side| {
            let (all, name) = (self.mistakes_by(side), words::side(side));
            let blunders =
                all.iter().filter(|&&index| annotations[index].grade() == Some(Grade::Blunder)).count();
            let name = if self.player == Some(side) { t!(NameIsYou, name = name) } else { name };
            t!(ReviewSummary, name = name, mistakes = all.len() - blunders, blunders = blunders)
        };
        Side::BOTH.map(tally).join("\n")
    }

    /// A mistake is shown on the board before it, beside the better move.
    fn scene(self, plies: usize) -> Scene {
        let game = self.game.read();
        let Some(ref annotation @ Annotation { better: Some(ref better), .. }) = self.annotation(plies)
        else {
            return Scene::after(&game, plies);
        };
        let played =
            Suggestion { mv: game.moves()[plies - 1], label: mark(annotation).to_owned(), class: "mistake" };
        // The board before the move, with one mark for that move and one for the better one.
        let (men, hint) = (Scene::after(&game, plies - 1).men, game.position().board().read(better.mv).ok());
        Scene { men, hint, suggestions: vec![played], ..Scene::default() }
    }

    fn remark(self, plies: usize) -> AnyView {
        let Some(annotation) = self.annotation(plies) else {
            return view! { <p>{t!(ReviewLegend)}</p> }.into_any();
        };
        let (before, played) = (self.game.read().positions()[plies - 1], &annotation.played);
        let title = match annotation.grade() {
            Some(Grade::Blunder) => Text::IsBlunder,
            Some(Grade::Mistake) => Text::IsMistake,
            None => Text::IsSound,
        };
        let name = words::side(before.turn());
        let title = title.with(&[("name", name.clone().into()), ("played", played.mv.to_string().into())]);
        let is_turning_point = self.is_done() && turning_point(&self.annotations.read()) == Some(plies - 1);
        let basis = if annotation.is_proved() { t!(Proved) } else { t!(Estimated) };
        let prospects = match played.why.verdict {
            Some(_) => t!(ProvedProspects, name = name, percent = played.percent),
            None => t!(EstimatedProspects, name = name, percent = played.percent),
        };
        let better = annotation.better.as_ref().map(|better| {
            let advice = format!(
                "{} {}",
                t!(BetterWas, better = better.mv.to_string(), worth = evaluation(better)),
                words::why(&better.why, before.rules())
            );
            view! { <p class="better">{advice}</p> {play_from(before, t!(TryAgain))} }
        });
        view! {
            <p class="eyebrow">{if is_turning_point { format!("{} · {basis}", t!(TurningPoint)) } else { basis }}</p>
            <p><strong>{title}</strong> " " {prospects}</p>
            {better}
        }
        .into_any()
    }
}
