//! 2048's screens.

pub mod play;
pub mod review;
pub mod start;
pub mod watch;
