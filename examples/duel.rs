//! Plays two programs that speak the engine protocol against each other, and scores the first.
//!
//!     cargo run --release -p morris --example duel -- nine 400 "nodes 10000" "./new engine" "./old engine"
//!
//! Each random opening is played once with either colour. With `nodes` or `depth`, the same command
//! plays the same games.

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use fastrand::Rng;
use morris::{Game, Rules, Side};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Enough random plies to unbalance many of the games, since level games between equal engines are nearly all
/// drawn.
const RANDOM_PLIES: usize = 4;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, games, limit, first, second] = &arguments[..] else {
        return Err("usage: duel RULES GAMES LIMIT FIRST_COMMAND SECOND_COMMAND".into());
    };
    let (rules, games): (Rules, u64) = (rules.parse()?, games.parse()?);
    let mut players = [Player::start(first, rules)?, Player::start(second, rules)?];

    let mut points = Vec::new();
    for seed in 0..games.div_ceil(2).max(1) {
        for side in Side::BOTH {
            players.iter_mut().try_for_each(|player| player.new_game(seed))?;
            points.push(play(opening(rules, seed)?, &mut players, side, limit)?);
        }
    }
    println!("{}", summary(&points));
    Ok(())
}

fn opening(rules: Rules, seed: u64) -> Result<Game> {
    let (mut game, mut rng) = (Game::new(rules.start()), Rng::with_seed(seed));
    for _ in 0..RANDOM_PLIES {
        game.play(rng.choice(game.legal_moves()).ok_or("the opening ended the game")?)?;
    }
    Ok(game)
}

/// Finishes `game` with the first player on `side`, and returns that player's points.
fn play(mut game: Game, players: &mut [Player; 2], side: Side, limit: &str) -> Result<f64> {
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner.map_or(0.5, |winner| f64::from(winner == side)));
        }
        let mover = &mut players[usize::from(game.position().turn() != side)];
        game.play_written(mover.best_move(&game, limit)?.parse()?)?;
    }
}

/// The score with its 95% margin. The margin is computed over pairs of games, because the two share an
/// opening and are not independent.
fn summary(points: &[f64]) -> String {
    let count = |result| points.iter().filter(|&&points| points == result).count();
    let pairs: Vec<f64> = points.chunks(2).map(|pair| 50.0 * (pair[0] + pair[1])).collect();
    let length = pairs.len() as f64;
    let score = pairs.iter().sum::<f64>() / length;
    let variance = pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / length;
    let margin = 1.96 * (variance / length).sqrt();
    format!("+{} ={} -{} score {score:.1}% ± {margin:.1}", count(1.0), count(0.5), count(0.0))
}

struct Player {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Player {
    fn start(command: &str, rules: Rules) -> Result<Player> {
        let mut words = command.split_whitespace();
        let program = words.next().ok_or("a player's command is empty")?;
        let mut process =
            Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().ok_or("no output")?);
        let mut player = Player { process, answers };
        player.send(format!("setoption name Rules value {rules}\n"))?;
        Ok(player)
    }

    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.send(format!("ucinewgame\nsetoption name Seed value {seed}\n"))
    }

    fn best_move(&mut self, game: &Game, limit: &str) -> Result<String> {
        let board = game.position().board();
        let moves: Vec<String> = game.moves().iter().map(|&mv| board.write(mv).to_string()).collect();
        self.send(format!("position startpos moves {}\ngo {limit}\n", moves.join(" ")))?;
        for line in self.answers.by_ref().lines() {
            let line = line?;
            if let Some(best) = line.strip_prefix("bestmove ") {
                return Ok(best.to_owned());
            }
            if line.starts_with("info string error") {
                return Err(line.into());
            }
        }
        Err("a player exited".into())
    }

    fn send(&mut self, lines: String) -> Result<()> {
        Ok(self.process.stdin.as_mut().ok_or("no input")?.write_all(lines.as_bytes())?)
    }
}
