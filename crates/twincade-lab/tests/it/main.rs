//! Runs the real program, as a script would.

#![cfg(test)]

mod calls;
mod check_save;
mod coach;
mod convert;
mod engine;
mod fly;
mod hint;
mod lab;
mod pack;
mod play;
mod review;
mod slide;
mod solve;
mod train;
mod verify;
