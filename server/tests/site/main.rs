//! The built binary, with real SQLite and real sockets.

mod api;
mod book;
mod clubs;
mod commands;
mod computer;
mod damage;
mod durability;
mod forms;
mod guards;
mod operator;
mod pages;
mod push;
mod push_service;
mod records;
mod released_data;
mod seats;
mod slow_games;
mod support;
mod tables;
mod uploads;
