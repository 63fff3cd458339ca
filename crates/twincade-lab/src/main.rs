//! Twincade in the terminal. The command line is public; this crate's code is internal.

mod commands;
mod count;
mod failure;
mod input;
mod memory;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  twincade-lab play --watch                      Watch the AI play 2048
  twincade-lab play --games 100 --strength fast  Measure its strength
  echo '2 2 0 0/0 4 4 8/0 0 0 0/2 0 0 2' | twincade-lab hint -
  twincade-lab solve --size 2x3                  Solve a small board exactly
  twincade-lab fly --games 20 --pilot ace        Fly Defender by autopilot

Exit status: 0 success, 1 a refused file or a failed check, 2 a wrong call.";

/// Twincade in the terminal: play, train, solve, review and verify, with no display.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Call {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text for people
    #[arg(long, global = true)]
    json: bool,
}

fn main() -> ExitCode {
    let call = Call::parse();
    let output = Output::new(call.json);
    match call.command.run(&output) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => output.fail(&failure),
    }
}
