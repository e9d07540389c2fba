//! The `morris` program: the site, and the engine on the command line.

mod club;
mod commands;
mod computer;
mod http;
mod identity;
mod live;
mod push;
mod room;
#[cfg(test)]
mod simulation;
mod store;
/// Public for the tests and the example `solution`.
#[doc(hidden)]
pub mod tables;
mod telemetry;
mod time;

pub use commands::run;
