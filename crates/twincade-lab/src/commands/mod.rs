//! The commands, one module each.

mod check_save;
mod convert;
mod engine;
mod fly;
mod hint;
mod judging;
mod pack;
mod play;
mod puzzles;
mod review;
mod slide;
mod solve;
mod train;
mod train_judges;
mod verify;

use crate::failure::Failure;
use crate::output::Output;

/// What the caller asked for.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Slide boards given as JSON lines, adding no tile
    Slide(slide::Args),
    /// Judge one 2048 board
    Hint(hint::Args),
    /// Answer one board per input line, for bots
    Engine(engine::Args),
    /// Play 2048 by the AI or at random, and report the results
    Play(play::Args),
    /// Learn a network from nothing, with checkpoints
    Train(train::Args),
    /// Shrink a trained network for shipping
    Pack(pack::Args),
    /// Solve a small board exactly
    Solve(solve::Args),
    /// Grade the moves of a game of 2048, wherever it was played
    Review(review::Args),
    /// Make positions of 2048 that have one clear answer
    Puzzles(puzzles::Args),
    /// Learn the judges that grade moves for people
    TrainJudges(train_judges::Args),
    /// Play a replay of either game again and check its claimed result
    Verify(verify::Args),
    /// Write a game of 2048 in another format
    Convert(convert::Args),
    /// Fly Defender by autopilot
    Fly(fly::Args),
    /// Check a user's save, with the password from standard input
    CheckSave(check_save::Args),
}

impl Command {
    pub fn run(&self, output: &Output) -> Result<(), Failure> {
        match self {
            Self::Slide(args) => slide::run(args, output),
            Self::Hint(args) => hint::run(args, output),
            Self::Engine(args) => engine::run(args, output),
            Self::Play(args) => play::run(args, output),
            Self::Train(args) => train::run(args, output),
            Self::Pack(args) => pack::run(args, output),
            Self::Solve(args) => solve::run(args, output),
            Self::Review(args) => review::run(args, output),
            Self::Puzzles(args) => puzzles::run(args, output),
            Self::TrainJudges(args) => train_judges::run(args, output),
            Self::Verify(args) => verify::run(args, output),
            Self::Convert(args) => convert::run(args, output),
            Self::Fly(args) => fly::run(args, output),
            Self::CheckSave(args) => check_save::run(args, output),
        }
    }
}
