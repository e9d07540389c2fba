use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
pub struct DataFolder {
    /// The folder that holds the database and the tables
    #[arg(long = "data", env = "MORRIS_DATA", value_name = "DIR", default_value = "data")]
    pub path: PathBuf,
}
