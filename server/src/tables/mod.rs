//! The tablebase on disk, and the opening book.

mod background;
mod blocks;
pub mod book;
mod build;
mod compressed;
mod first_format;
mod folder;

pub use self::background::load_and_build;
pub use self::build::Builder;
pub use self::folder::{Check, TableFolder};
