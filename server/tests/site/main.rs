//! The built binary, with real SQLite and real sockets.

mod api;
mod commands;
mod computer;
mod damage;
mod durability;
mod forms;
mod guards;
mod operator;
mod pages;
mod records;
mod released_data;
mod seats;
mod support;
mod tables;
mod uploads;
