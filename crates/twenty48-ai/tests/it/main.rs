//! The integration tests of the 2048 AI.

#![cfg(test)]

mod advisor;
mod batch;
mod coach;
mod endgames;
mod general;
mod model_files;
mod review;
mod solver;
mod trained;
mod training;
mod walls;
