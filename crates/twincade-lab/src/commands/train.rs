//! `train`.

use crate::failure::Failure;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _output: &Output) -> Result<(), Failure> {
    Err(Failure::refused("this command is not built yet"))
}
