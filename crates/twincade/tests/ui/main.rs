//! Drives the whole app as a player would, finding things by what screen readers hear.

#![cfg(test)]

mod accounts;
mod architecture;
mod coaching;
mod defender;
mod driver;
mod history;
mod links;
mod looks;
mod monkey;
mod outside;
mod play_2048;
mod program;
mod ranking;
mod review_2048;
mod shell;
mod start_2048;
