//! Reading one line of the engine protocol.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use morris::Rules;
use morris::engine::Level;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetRules(Rules),
    SetLevel(Level),
    /// `None` draws a new seed for every search.
    SetSeed(Option<u64>),
    /// The words after `position`, which only make sense once the rules are known.
    Position(Vec<String>),
    Go(Limits),
    Stop,
    Quit,
}

/// A search ends at the first of these that it reaches.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
}

impl Command {
    pub fn parse(line: &str) -> Result<Command> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["uci"] => Command::Uci,
            ["isready"] => Command::IsReady,
            ["ucinewgame"] => Command::NewGame,
            ["setoption", "name", name, "value", value] => option(name, value)?,
            ["setoption", ..] => bail!("an option is set with setoption name NAME value VALUE"),
            ["position", ref rest @ ..] => Command::Position(rest.iter().map(|&word| word.into()).collect()),
            ["go", ref rest @ ..] => Command::Go(limits(rest)?),
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            _ => bail!("unknown command: {:.40}", words.join(" ")),
        })
    }
}

fn option(name: &str, value: &str) -> Result<Command> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "rules" => Command::SetRules(value.parse()?),
        "level" => Command::SetLevel(value.parse()?),
        "seed" if value == "random" => Command::SetSeed(None),
        "seed" => Command::SetSeed(Some(number("Seed", Some(value))?)),
        _ => bail!("unknown option {name:.40}; choose from Rules, Level, Seed"),
    })
}

fn limits(words: &[&str]) -> Result<Limits> {
    let mut limits = Limits::default();
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        match name {
            "movetime" => limits.time = Some(Duration::from_millis(number(name, words.next())?)),
            "depth" => limits.depth = Some(number(name, words.next())?.try_into().unwrap_or(u8::MAX)),
            "nodes" => limits.nodes = Some(number(name, words.next())?),
            "infinite" => {}
            _ => bail!("unknown limit {name:.40}; choose from movetime, depth, nodes, infinite"),
        }
    }
    Ok(limits)
}

fn number(name: &str, text: Option<&str>) -> Result<u64> {
    text.and_then(|text| text.parse().ok()).with_context(|| format!("{name} takes a whole number below 2^64"))
}
