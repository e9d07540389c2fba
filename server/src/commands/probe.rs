use std::io::{self, Write};

use morris::{Position, Rules};

use super::data_folder::DataFolder;
use super::lines::lines;
use crate::tables::TableFolder;

#[derive(clap::Args)]
pub struct Options {
    /// The rule set, such as nine or twelve-noflying
    #[arg(long, default_value = "nine")]
    rules: Rules,
    #[command(flatten)]
    data: DataFolder,
}

/// Every line gets one answer, even a line that is no position.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = TableFolder::for_command(&options.data.path).open(&[options.rules.after_placing()]);
    let (mut out, mut invalid) = (io::stdout().lock(), 0);
    for line in lines() {
        let line = line?.map(|line| line.replace('\u{feff}', ""));
        let is_blank = line.as_ref().is_ok_and(|line| line.trim().is_empty());
        let position =
            line.map_err(anyhow::Error::from).and_then(|line| Ok(Position::parse(options.rules, &line)?));
        match position.map(|position| tables.probe(&position)) {
            Ok(Some(value)) => {
                let plies = value.plies().map(|plies| format!(" {plies}")).unwrap_or_default();
                writeln!(out, "{}{plies}", value.name())?;
            }
            Ok(None) => writeln!(out, "unknown (there is no table for this position)")?,
            Err(cause) => {
                writeln!(out, "unknown (invalid position: {cause})")?;
                invalid += usize::from(!is_blank);
            }
        }
    }
    anyhow::ensure!(invalid == 0, "{invalid} of the lines held no valid position");
    Ok(())
}
