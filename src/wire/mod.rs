//! What the server and the browser say to each other.
//!
//! The JSON is the public contract, described in `docs/api.md`. These Rust types are shared
//! between the project's own crates and are not part of it.
#![allow(missing_docs)]

mod command;
mod refusal;
mod settings;
mod solo;
mod state;
mod study;
mod text;

pub use command::{Command, Incoming, Outgoing};
pub use refusal::{Code, Refusal};
pub use settings::{GameId, NAME_LIMIT, Opponent, SideChoice, TimeControl};
pub use solo::{Departure, Upload};
pub use state::{Clock, GameState, Offer, OfferKind, Player, Score, Status, Viewer};
pub use study::{Annotation, Appraisal, GameText, Hint, Job, Proved, Task, Why};
