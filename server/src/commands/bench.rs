//! `morris bench`: the search's speed, and a node count that changes only when the search does.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use morris::engine::{Engine, bench};

pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    let mut engine = Engine::new();
    let mut total = 0;
    let began = Instant::now();
    for position @ (rules, text, depth) in bench::POSITIONS {
        let nodes = bench::nodes(&mut engine, position);
        writeln!(out, "{:<14}{text:<40}depth {depth:<3}{nodes:>9}", rules.name())?;
        total += nodes;
    }
    writeln!(out, "{total} nodes {:.0} nps", total as f64 / began.elapsed().as_secs_f64())?;
    Ok(())
}
