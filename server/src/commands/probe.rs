use std::io::{self, BufRead, Write};

use morris::{Position, Rules};

use super::data_folder::DataFolder;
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
    let tables = TableFolder::for_command(&options.data.path).open(&[options.rules]);
    let (mut out, mut invalid) = (io::stdout().lock(), 0);
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).replace('\u{feff}', "");
        match Position::parse(options.rules, &line).map(|position| tables.probe(&position)) {
            Ok(Some(value)) => {
                let plies = value.plies().map(|plies| format!(" {plies}")).unwrap_or_default();
                writeln!(out, "{}{plies}", value.name())?;
            }
            Ok(None) => writeln!(out, "unknown (there is no table for this position)")?,
            Err(cause) => {
                writeln!(out, "unknown (invalid position: {cause})")?;
                invalid += usize::from(!line.trim().is_empty());
            }
        }
    }
    anyhow::ensure!(invalid == 0, "{invalid} of the lines held no valid position");
    Ok(())
}
