//! What the server, the browser and the browser's worker send each other.
//!
//! The JSON is the public contract, described in `docs/api.md`. These Rust types are shared
//! between the project's own crates and are not part of it.
#![allow(missing_docs)]

mod game_text;
mod job;
mod message;
mod notification;
mod phrase;
mod refusal;
mod settings;
mod state;
mod text;
mod upload;

pub use game_text::GameText;
pub use job::{Job, Limit, Task};
pub use message::{Ack, Command, Envelope, Hint, MessageId, ToClient, ToServer};
pub use notification::Notification;
pub use phrase::{Phrase, Said};
pub use refusal::{Code, Refusal};
pub use settings::{DAY_SECONDS, DAYS_A_MOVE, GameId, NAME_LIMIT, Opponent, Policy, SideChoice, TimeControl};
pub use state::{Clock, FailedOffer, GameState, Offer, OfferEnd, OfferKind, Player, Series, Status, Viewer};
pub(crate) use text::IllegalMoveCode;
pub use upload::{Departure, Upload};
