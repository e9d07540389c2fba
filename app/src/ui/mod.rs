//! Components that several pages share.

pub mod controls;
mod game_row;
pub mod icon;
mod link_box;
mod move_list;
pub mod study;
pub mod study_address;

pub use self::game_row::{game_row, game_rows};
pub use self::link_box::{LinkBox, copy_button};
pub use self::move_list::MoveList;
