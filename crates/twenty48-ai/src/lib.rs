//! A fast and strong 2048 player, trainer, solver and reviewer.

pub mod general;
pub mod review;
pub mod solver;
