//! 2048's screens.

pub mod analysis;
pub mod play;
pub mod practice;
pub mod review;
pub mod start;
pub mod watch;
pub mod why;
