//! Positions to try with the answer hidden: a game's own mistakes, and puzzles. Neither touches the
//! save or the history of games.

mod exercise;
pub mod lessons;
mod places;
pub mod puzzles;
mod remark;
mod task;
