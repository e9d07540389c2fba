//! The engine in the browser. It is a module of its own, so that no page waits for it.

use std::sync::OnceLock;

use morris::Rules;
use morris::engine::tuning::Network;
use morris::engine::{Engine, Request, bench};
use morris::protocol::{Job, Task};
use morris::study::Coach;
use serde_json::to_string as json;
use wasm_bindgen::prelude::*;

/// The evaluation networks for Six, Nine and Twelve, in that order.
static NETWORKS: OnceLock<[Network; 3]> = OnceLock::new();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Searcher(Engine);

#[wasm_bindgen]
impl Searcher {
    /// Takes the three files of weights.
    #[wasm_bindgen(constructor)]
    pub fn new(six: &[u8], nine: &[u8], twelve: &[u8]) -> Result<Searcher, JsError> {
        let weights = [six.try_into()?, nine.try_into()?, twelve.try_into()?];
        NETWORKS.get_or_init(|| weights.map(Network::new));
        Ok(Searcher(Engine::with_networks(network)))
    }

    /// Carries out a [`Job`]. Both it and the answer are JSON.
    pub fn answer(&mut self, job: &str) -> Result<String, JsError> {
        let Job { task, game, proved, millis } = serde_json::from_str(job)?;
        let mut game = game.replay()?;
        let clock = || -> Box<dyn Fn() -> bool> {
            let deadline = now() + f64::from(millis);
            Box::new(move || now() >= deadline)
        };
        let mut coach = Coach { engine: &mut self.0, proved: &proved, clock: &clock };
        Ok(match task {
            Task::Play { strength, seed } => {
                let best = coach.engine.best_move(&game, Request::at(strength, seed.into()), &clock());
                json(&best.map(|mv| game.position().board().write(mv)))?
            }
            Task::Appraise(count) => json(&coach.best(&game, count))?,
            Task::Review => {
                let played = game.moves().last().copied();
                game.truncate(game.moves().len().saturating_sub(1));
                json(&played.and_then(|mv| coach.review(&game, mv)))?
            }
        })
    }

    /// Runs the searches of `morris bench`, and returns their node count.
    pub fn bench(&mut self) -> u64 {
        bench::POSITIONS.into_iter().map(|position| bench::nodes(&mut self.0, position)).sum()
    }
}

fn network(rules: Rules) -> Option<&'static Network> {
    NETWORKS.get()?.iter().zip([6, 9, 12]).find(|&(_, men)| men == rules.men()).map(|(network, _)| network)
}
