//! Records out and in: the same game, or a refusal that says where and why.

mod encodings;
mod forms;
mod fuzz;
mod positions;
mod refusals;
mod round_trip;
mod several;
mod support;
mod trees;
mod variants;
