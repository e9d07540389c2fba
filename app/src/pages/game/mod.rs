//! `/game/ID`: the game screen, for all three ways to play and for spectators.
//!
//! These are views only. They read the [`Session`](crate::session::Session), and send it what the player does.

mod actions;
mod dialog;
mod invitation;
mod notices;
mod panels;
mod player_bar;
mod prompt;
mod record;
mod screen;
mod wording;

pub use self::screen::GameScreen;
