//! The board. A [`Board`] draws a [`Scene`] and reports each [`Intent`]; a [`Controller`] turns intents
//! into moves, and gives the next scene.

mod controller;
mod drawing;
mod gestures;
mod layout;
mod scene;
mod view;
mod wording;

pub use self::controller::{Controller, Instruction, Intent, Rejection};
pub use self::scene::{Label, Scene, Suggestion};
pub use self::view::{Board, Diagram};
