//! Twincade on a desktop: the command line, the window, and the desktop's side of every seam.
//!
//! This library is internal. It exists so that tests can open the app from a command line.

mod cli;
mod dialogs;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod jobs;
mod platform;
mod queue;
#[cfg(feature = "sound")]
mod speakers;
mod window;

pub use cli::{Call, CallError};
pub use window::run;
