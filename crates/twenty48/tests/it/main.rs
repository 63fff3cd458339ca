//! The rules of 2048, through the crate's public items.

#![cfg(test)]

mod analysis_board;
mod board;
mod clock;
mod endings;
mod given;
mod helpers;
mod modes;
mod properties;
mod props;
mod ranking;
mod reader;
mod transcript;
mod undo;
mod values;
