//! Twincade in a browser: this platform's side of every seam.
//!
//! One program runs both the page, as [`Twincade`], and its workers, as [`JobRunner`]. Whatever needs
//! a browser's interfaces is done by the scripts in `page/`, which `host.rs` declares.
#![cfg(target_arch = "wasm32")]

mod canvas;
mod files;
mod gamepad;
mod handle;
mod host;
mod jobs;
mod mirror;
mod platform;
mod store;
mod tasks;
mod touch;
mod waker;
mod worker;

pub use handle::Twincade;
pub use worker::{JobRunner, RunningJob};
