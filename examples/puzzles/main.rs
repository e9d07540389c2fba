//! Mines the puzzles from self-play and the tablebases.
//!
//!     cargo run --release -p morris --example puzzles -- [SEED]
//!
//! Nothing depends on the clock, so the same seed writes the same `public/puzzles.json`.

mod collection;
mod draws;
mod sources;
mod tactics;
mod tree;

use std::error::Error;

use fastrand::Rng;
use morris::Rules;
use morris::engine::Engine;

use collection::Collection;
use draws::Draws;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/puzzles.json");
const RULE_SETS: [Rules; 6] = [Rules::Nine, Rules::Six, Rules::Nine, Rules::Nine, Rules::Twelve, Rules::Nine];
/// Mining ends sooner if the collection is complete.
const MOST_GAMES: usize = 4_000;

fn main() -> Result<(), Box<dyn Error>> {
    let seed =
        std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse()).map_err(|_| "usage: puzzles [SEED]")?;
    let mut rng = Rng::with_seed(seed);
    let (mut engine, draws) = (Engine::new(), Draws::new());
    let mut collection = Collection::default();

    let mut games = 0;
    while games < MOST_GAMES && !collection.is_complete() {
        let rules = RULE_SETS[games % RULE_SETS.len()];
        let played = sources::self_play(&mut engine, rules, &mut rng);
        for positions in [played, sources::endings(rules, &mut rng)] {
            // The positions of a game are much alike, so it gives one puzzle at most.
            let found = positions.iter().find_map(|position| {
                draws
                    .find(position, &collection)
                    .or_else(|| tactics::find(position, &mut engine, &collection))
            });
            if let Some(puzzle) = found {
                collection.add(puzzle);
            }
        }
        games += 1;
    }

    println!("{games} games\n{collection}");
    Ok(std::fs::write(FILE, collection.into_json()?)?)
}
