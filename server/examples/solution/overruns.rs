//! Times Hard's moves with all the tables, to see how far any goes past its time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use morris::Rules;
use morris::engine::{Engine, Request, Strength};
use morris::tables::Tablebase;
use morris_server::hard;

use crate::games;

const TIME: Duration = Duration::from_millis(100);
const STEPS: [u64; 3] = [4, 7, 10];

/// Each position is from a game of its own, so that little of what it needs is in memory.
pub fn time(tables: Arc<Tablebase>, positions: usize) -> anyhow::Result<()> {
    let (mut hard, mut rng, mut times) = (hard::engine(tables), Rng::with_seed(4), Vec::new());
    let mut players = Engine::new();
    while times.len() < positions {
        let mut game = games::play(&mut players, Rules::Nine, &STEPS, &mut rng);
        game.truncate(rng.usize(..game.moves().len()));
        let began = Instant::now();
        hard.best_move(&game, Request::new(Strength::HARD, rng.u64(..)), &|| began.elapsed() >= TIME);
        times.push((began.elapsed(), game.position().to_string()));
    }
    times.sort();
    for (time, position) in times.iter().rev().take(5) {
        println!("{time:.1?} of {TIME:?} in {position}");
    }
    Ok(())
}
