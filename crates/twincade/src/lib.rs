//! Twincade's window: screens, input, drawing and sound. It decides no rule of either game.
//!
//! This library is internal. It exists so that tests can drive the whole [`App`], handing it a
//! command line and [`Surroundings`] of their own.

mod accounts;
mod app;
mod cli;
mod game_2048;
mod game_defender;
mod gamepad;
mod history;
mod home;
mod keys;
mod launch;
mod layout;
mod screen;
mod settings;
mod sound;
mod store;
mod text;
mod theme;
mod widgets;
mod window;

pub use app::App;
pub use cli::Call;
pub use gamepad::{PadAxis, PadButton, PadEvent, PadFeed};
pub use launch::{Launch, LaunchError, Surroundings};
pub use text::Language;
pub use window::run;
