//! A fast and strong 2048 player, trainer, solver and reviewer.

pub mod general;
pub mod review;
pub mod solver;

mod cancel;
mod strength;

pub use cancel::Cancel;
pub use strength::Strength;
