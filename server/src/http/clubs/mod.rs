//! The routes of clubs.

pub mod api;
pub mod exports;
pub mod forms;
pub mod pages;
mod requests;
pub mod socket;
