//! The integration tests of the 2048 AI.

mod general;
mod review;
mod solver;
