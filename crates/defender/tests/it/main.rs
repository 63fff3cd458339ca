//! Whole games, through the public interface. The single rules are tested in `src/world/tests`.

#![cfg(test)]

mod debrief;
mod geometry;
mod pairs;
mod pilots;
mod players;
mod properties;
mod recorded;
mod recording;
mod setup;
mod strategies;
