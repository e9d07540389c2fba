//! `morris solve`: says what the tables will cost, builds them, and checks them if asked.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use indicatif::{DecimalBytes, HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use morris::Rules;
use morris::tables::{Class, Counts, working_memory};
use sysinfo::System;

use super::data_folder::DataFolder;
use crate::tables::{Builder, TableFolder};

/// The memory that the program and its indexes take, whatever is being solved.
const FIXED_MEMORY: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The rule set, such as nine or twelve-noflying
    #[arg(long, default_value = "nine")]
    rules: Rules,
    /// The most men on the board, both sides together; Three and Six are always solved whole
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(6..=24))]
    men: u8,
    /// Solve the whole game, placing included
    #[arg(long, conflicts_with = "men")]
    all: bool,
    /// Then check every value against its moves, and print the counts
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(options: &Options) -> Result<()> {
    let (tables, rules) = (TableFolder::for_command(&options.data.path), options.rules);
    ensure!(
        rules.can_be_solved(),
        "there are no tables for {rules}: the solver knows only the common rules of mills, with the hands in step"
    );
    let classes = if options.all { Class::all(rules) } else { Class::up_to(rules, options.men) };
    let builder =
        Builder::new(&tables, rules, &classes, || eprintln!("Waiting for another program to finish."))?;

    match &builder.missing(&classes)[..] {
        [] => writeln!(io::stdout(), "The tables are all there.")?,
        missing => {
            let folder = tables.of(rules);
            state_needs(missing, fs4::available_space(&folder)?, free_memory())?;
            build(&builder, missing)?;
            writeln!(
                io::stdout(),
                "The tables are in {}. A server uses them from its next start.",
                folder.display()
            )?;
        }
    }
    if options.verify { verify(&builder, &classes) } else { Ok(()) }
}

/// The slots of a class and of the one that is solved with it.
fn slots_of_pair(class: &Class) -> u64 {
    class.slots() as u64 * if class.turned() == *class { 1 } else { 2 }
}

/// An estimate. In Nine, tables with distances compress to less than a half, and the others to a tenth.
fn disk_for_pair(class: &Class) -> u64 {
    slots_of_pair(class) / if class.has_distances() { 2 } else { 10 }
}

/// A slot of the moving phase takes about twice as long to solve as one with men in hand.
fn work_for_pair(class: &Class) -> u64 {
    slots_of_pair(class) * if class.is_placing() { 1 } else { 2 }
}

fn state_needs(missing: &[Class], free_disk: u64, free_memory: u64) -> Result<()> {
    let disk = missing.iter().map(disk_for_pair).sum();
    let memory = FIXED_MEMORY + missing.iter().copied().map(working_memory).max().unwrap_or(0);
    for (what, needed, free) in [("disk", disk, free_disk), ("memory", memory, free_memory)] {
        let need =
            format!("needs up to {} of {what}, and {} is free", DecimalBytes(needed), DecimalBytes(free));
        ensure!(needed <= free, "this {need}; choose fewer --men");
        writeln!(io::stdout(), "This {need}.")?;
    }
    Ok(())
}

/// The free memory, within a container's limit if there is one. If the system does not say, there is no limit.
fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let container = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [Some(system.available_memory()), container]
        .into_iter()
        .flatten()
        .filter(|&free| free > 0)
        .min()
        .unwrap_or(u64::MAX)
}

fn build(builder: &Builder, missing: &[Class]) -> Result<()> {
    let total = missing.iter().map(work_for_pair).sum();
    let (bar, mut done) = (progress_bar(total)?, 0);
    for class in missing {
        builder.build(*class, false)?;
        done += work_for_pair(class);
        bar.set_position(done);
        let left = HumanDuration(bar.elapsed().mul_f64((total - done) as f64 / done as f64));
        let (name, percent) = (class.to_string(), 100 * done / total);
        bar.suspend(|| writeln!(io::stdout(), "{name:>8} {percent:>3}%, about {left} to go"))?;
    }
    bar.finish_and_clear();
    let seconds = bar.elapsed().as_secs_f64();
    let total = missing.iter().map(slots_of_pair).sum();
    let speed = total as f64 / seconds / 1e6;
    Ok(writeln!(
        io::stdout(),
        "Solved {} slots in {seconds:.1} s, {speed:.1} million a second.",
        HumanCount(total)
    )?)
}

fn verify(builder: &Builder, classes: &[Class]) -> Result<()> {
    let bar = progress_bar(classes.iter().map(|class| class.slots() as u64).sum())?;
    let (began, mut all) = (Instant::now(), Counts::default());
    writeln!(io::stdout(), "{:>8}{:>12}{:>12}{:>12}{:>9}", "class", "win", "draw", "loss", "longest")?;
    for &class in classes {
        let counts @ Counts { wins, draws, losses, longest } = builder.verify(class)?;
        bar.inc(class.slots() as u64);
        let name = class.to_string();
        bar.suspend(|| writeln!(io::stdout(), "{name:>8}{wins:>12}{draws:>12}{losses:>12}{longest:>9}"))?;
        all = all.and(counts);
    }
    bar.finish_and_clear();
    let (positions, seconds) = (HumanCount(all.positions()), began.elapsed().as_secs_f64());
    Ok(writeln!(io::stdout(), "Verified {positions} positions in {seconds:.1} s.")?)
}

/// Drawn only on a terminal.
fn progress_bar(length: u64) -> Result<ProgressBar> {
    Ok(ProgressBar::new(length)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} to go")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_will_not_fit_is_refused() {
        let classes = Class::up_to(Rules::Nine, 8);
        let refusal = |disk, memory| state_needs(&classes, disk, memory).err().map(|error| error.to_string());
        assert_eq!(refusal(u64::MAX, u64::MAX), None);
        assert!(refusal(1_000_000, u64::MAX).unwrap().contains("of disk, and 1.00 MB is free"));
        assert!(refusal(u64::MAX, FIXED_MEMORY).unwrap().contains("of memory"));
    }
}
