//! The rooms that are in memory. Each is owned by one task, which is the only thing that changes it.

#[cfg(test)]
mod chaos;
mod handle;
mod reply;
mod rooms;
mod series;
mod subscribers;
mod task;
mod upload;

pub use self::handle::{RoomHandle, Subscription};
pub use self::reply::SearchRequest;
pub use self::rooms::Rooms;
pub use self::subscribers::Subscribers;
