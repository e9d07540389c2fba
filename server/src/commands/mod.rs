//! The command line.

mod bench;
mod data_folder;
mod delete;
mod engine;
mod perft;
mod probe;
mod serve;
mod solve;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use self::data_folder::DataFolder;

/// Three, Six, Nine and Twelve Men's Morris. With no command, serves the site.
#[derive(Parser)]
#[command(name = "morris", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve(serve::Options),
    /// Count the move sequences of a given length
    Perft(perft::Options),
    /// Speak the engine protocol on standard input and output
    Engine {
        /// Use the tables in this data folder
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Search fixed positions to a fixed depth, and print the speed
    Bench,
    /// Build the tables with which Hard plays perfectly
    Solve(solve::Options),
    /// Look up position texts from standard input, one a line, in the tables
    Probe(probe::Options),
    /// Copy the database, safely even while the site runs
    Backup {
        #[command(flatten)]
        data: DataFolder,
        /// The new file to write
        file: PathBuf,
    },
    /// Erase a game, even while the site runs
    Delete {
        #[command(flatten)]
        data: DataFolder,
        /// The game's id or address
        game: String,
    },
}

/// Does what the process's arguments ask.
pub fn run() -> anyhow::Result<()> {
    let line = CommandLine::parse();
    match line.command.unwrap_or(Command::Serve(line.serve)) {
        Command::Serve(options) => block_on(serve::run(options)),
        Command::Perft(options) => perft::run(&options),
        Command::Engine { data } => engine::run(data.as_deref()),
        Command::Solve(options) => solve::run(&options),
        Command::Probe(options) => probe::run(&options),
        Command::Bench => bench::run(),
        Command::Backup { data, file } => block_on(crate::store::back_up(&data.path, &file)),
        Command::Delete { data, game } => block_on(delete::run(&data.path, &game)),
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(work)
}
