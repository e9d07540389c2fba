//! Puts the solution of Nine to work: as the teacher of the evaluation, and as the judge of Hard.
//!
//!     cargo run --release -p morris-server --example solution -- DATA samples 20000000 FILE
//!     cargo run --release -p morris-server --example solution -- DATA errors 3000 WEIGHTS [SEED]
//!     cargo run --release -p morris-server --example solution -- DATA perfect 200
//!     cargo run --release -p morris-server --example solution -- DATA overruns 1000

mod errors;
mod games;
mod overruns;
mod perfect;
mod samples;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use morris::Rules;
use morris_server::tables::TableFolder;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [data, command, count, rest @ ..] = &arguments[..] else {
        bail!("see the top of this example's main.rs")
    };
    let tables = TableFolder::for_command(Path::new(data)).open(&[Rules::Nine]);
    ensure!(tables.is_unbeatable(Rules::Nine), "this needs `morris solve --rules nine --all`");
    match (command.as_str(), rest) {
        ("samples", [file]) => samples::write(&tables, count.parse()?, file),
        ("errors", [weights]) => errors::count(&tables, count.parse()?, weights, errors::SEED),
        ("errors", [weights, seed]) => errors::count(&tables, count.parse()?, weights, seed.parse()?),
        ("perfect", []) => perfect::play(tables, count.parse()?),
        ("overruns", []) => overruns::time(tables, count.parse()?),
        _ => bail!("the commands are samples, errors, perfect and overruns"),
    }
}
