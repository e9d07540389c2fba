use std::io::Write;
use std::time::Instant;

use anyhow::Context;
use morris::{Position, Rules, perft};

#[derive(clap::Args)]
pub struct Options {
    /// The rule set, such as nine or twelve-noflying
    #[arg(long, default_value = "nine")]
    rules: Rules,
    /// The length of the sequences, in plies
    #[arg(long)]
    depth: u8,
    /// The position text to count from, instead of the empty board
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let position = match &options.position {
        Some(text) => Position::parse(options.rules, text).context("invalid position")?,
        None => options.rules.start(),
    };
    let began = Instant::now();
    let count = perft(&position, options.depth);
    let seconds = began.elapsed().as_secs_f64();
    eprintln!("{seconds:.3} s, {:.0} million sequences a second", count as f64 / seconds / 1e6);
    Ok(writeln!(std::io::stdout(), "{count}")?)
}
