//! The tablebase on disk.

mod background;
mod build;
mod file;
mod folder;

pub use self::background::load_and_build;
pub use self::build::Builder;
pub use self::folder::TableFolder;
