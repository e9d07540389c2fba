//! `morris bench`: the search's speed, and a node count that changes only when the search does.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use morris::engine::{Engine, Level, Request};
use morris::{Game, Position, Rules};

/// Every board and every phase, each with a depth that gives it a fair share of the time.
const POSITIONS: [(Rules, &str, u8); 10] = [
    (Rules::Nine, ".../.../.../....../.../.../... L 9 9 0", 16),
    (Rules::Nine, ".../.LD/.../.D..L./.../DL./... L 6 6 0", 16),
    (Rules::Nine, "L.D/DLD/.L./LD.DLD/..L/DLD/.L. L 0 0 0", 22),
    (Rules::Nine, "..D/.LD/L../.D..L./D.L/.LD/.D. D 0 0 0", 18),
    (Rules::Nine, "L../.D./..D/.L..D./.../DL./.D. L 0 0 0", 14),
    (Rules::Nine, "L../..D/.../....L./D../.L./..D L 0 0 0", 18),
    (Rules::NineNoFlying, "L../.D./..D/.L..D./L../DL./.D. L 0 0 0", 22),
    (Rules::Twelve, ".../LLD/.../.D..../.../D.L/... L 9 9 0", 18),
    (Rules::Six, ".../.L./.D../.../... L 5 5 0", 20),
    (Rules::Three, ".../.../... L 3 3 0", 16),
];

pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    let mut engine = Engine::new();
    let mut total = 0;
    let began = Instant::now();
    for (rules, text, depth) in POSITIONS {
        let game = Game::new(Position::parse(rules, text)?);
        let request = Request::new(Level::Hard, 0).depth(depth);
        let mut nodes = 0;
        engine.search(&game, request, &|| false, &mut |report| nodes = report.nodes);
        writeln!(out, "{:<14}{text:<40}depth {depth:<3}{nodes:>9}", rules.name())?;
        total += nodes;
    }
    writeln!(out, "{total} nodes {:.0} nps", total as f64 / began.elapsed().as_secs_f64())?;
    Ok(())
}
