//! Twincade's shell and screens, for any platform.
//!
//! This crate is internal. It has no thread, file or clock of its own: a [`Platform`] hands those in.
//! It decides no rule of either game.

mod appearance;
mod cue;
mod link;
mod locales;
mod opening;
mod screen;
mod screens;
mod shell;
mod views;

pub use appearance::Appearance;
pub use opening::{Launch, Opening, Platform, WrongOpening};
pub use shell::App;
