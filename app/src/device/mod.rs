//! Games that this browser keeps, so that they can be played without the server.

pub mod kept;
mod list;
mod page;

pub use list::Courier;
pub use page::OfflineGame;
