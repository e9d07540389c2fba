//! Plays the engine against itself, and labels each position with a training target.

use fastrand::Rng;
use morris::engine::tuning::{Features, LOGIT, engine_with};
use morris::engine::{Engine, Request, Score, Strength};
use morris::{Game, Move, Rules, Switches};

use crate::model::Model;

/// A game opens with up to this many random plies.
const RANDOM_OPENING: usize = 8;
/// One later move in this many is random, so that the network also meets lopsided positions.
const BLUNDER_ONE_IN: u32 = 40;
/// A game is given up after this many plies without a mill, since little more is learnt from it.
const MOST_QUIET_PLIES: u16 = 30;
/// The λ of TD(λ): how much a label depends on the rest of the game, and not on the position's own search.
const LAMBDA: f32 = 0.75;
/// A result is multiplied by this for each ply that it lies ahead, so that the network learns to make
/// progress.
const DISCOUNT: f32 = 0.996;
/// A game counts as decided once two turns in a row see prospects beyond this.
const DECIDED: f32 = 0.85;

/// How the games are played.
#[derive(Clone, Copy)]
pub struct Style {
    /// The nodes for each move.
    pub nodes: u64,
    /// One game in this many goes on when it is decided. A network that can already finish a game learns more from a new one.
    pub played_out_one_in: u32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub features: Features,
    /// The mover's prospects, from -1 for a loss to 1 for a win.
    pub target: f32,
}

struct Turn {
    features: Features,
    /// The search's score, from -1 to 1. `None` for an only move, which is not searched.
    evaluation: Option<f32>,
    /// Whether the move played was a random one, so that what followed says nothing of this position.
    was_random: bool,
}

/// At least `count` samples, from games under `common` rules and sometimes without flying.
pub fn samples(model: &Model, common: Rules, count: usize, style: Style, rng: &mut Rng) -> Vec<Sample> {
    let without_flying = Rules::new(common.variant(), Switches { flying: false, ..Switches::COMMON });
    let rule_sets =
        if without_flying == common { vec![common] } else { vec![common, common, without_flying] };
    let (mut engine, mut samples) = (engine_with(model.network()), Vec::new());
    while samples.len() < count {
        let rules = rule_sets[rng.usize(..rule_sets.len())];
        samples.extend(play(&mut engine, rules, style, rng));
    }
    samples
}

fn play(engine: &mut Engine, rules: Rules, style: Style, rng: &mut Rng) -> Vec<Sample> {
    let mut game = Game::new(rules.start());
    let opening = rng.usize(1..=RANDOM_OPENING);
    let is_played_out = rng.u32(..style.played_out_one_in) == 0;
    let mut turns = Vec::new();
    while game.outcome().is_none()
        && game.position().quiet_plies() < MOST_QUIET_PLIES
        && (is_played_out || !is_decided(&turns))
    {
        let request = Request::new(Strength::HARD, rng.u64(..)).nodes(style.nodes);
        let (best, evaluation) = think(engine, &game, request);
        let random = turns.len() < opening || rng.u32(..BLUNDER_ONE_IN) == 0;
        let mv = if random { rng.choice(game.legal_moves()).unwrap_or(best) } else { best };
        turns.push(Turn { features: Features::of(game.position()), evaluation, was_random: mv != best });
        game.play(mv).expect("the move is legal");
    }
    let result = game.outcome().map(|outcome| if outcome.winner.is_some() { -1.0 } else { 0.0 });
    label(&turns, result)
}

fn is_decided(turns: &[Turn]) -> bool {
    let is_clear = |turn: &Turn| turn.evaluation.is_some_and(|prospects| prospects.abs() > DECIDED);
    turns.last_chunk::<2>().is_some_and(|last| last.iter().all(is_clear))
}

fn think(engine: &mut Engine, game: &Game, request: Request) -> (Move, Option<f32>) {
    let mut evaluation = None;
    let best =
        engine.search(game, request, &|| false, &mut |report| evaluation = Some(prospects(report.score)));
    (best.expect("the game goes on"), evaluation)
}

fn prospects(score: Score) -> f32 {
    match score {
        Score::Estimate(value) => (value as f32 / LOGIT as f32 / 2.0).tanh(),
        Score::Win(plies) => DISCOUNT.powi(plies.into()),
        Score::Loss(plies) => -DISCOUNT.powi(plies.into()),
        _ => unreachable!("self-play uses nothing but the search"),
    }
}

/// Labels the turns from last to first. `result` is the final position's value for its side to move, if the
/// game was finished.
fn label(turns: &[Turn], result: Option<f32>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next = result;
    for turn in turns.iter().rev() {
        let sequel = next.filter(|_| !turn.was_random).map(|value| -DISCOUNT * value);
        next = match (turn.evaluation, sequel) {
            (Some(evaluation), Some(sequel)) => Some(evaluation + LAMBDA * (sequel - evaluation)),
            (evaluation, sequel) => evaluation.or(sequel),
        };
        samples.extend(next.map(|target| Sample { features: turn.features, target }));
    }
    samples
}
