//! `engine`: advice as a service for bots.

use twenty48::Board;

use super::hint::{Asking, Hint};
use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = r#"Example:
  $ echo '2 4/8 0' | twincade-lab engine --strength fast
  {"board":"2 4/8 0","best":"down","values":{"down":...,"right":...}}

A line that cannot be read is answered with {"error": ...}, and the next is still served."#;

/// How hard to think. The boards come from standard input.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    asking: Asking,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let mut asked = args.asking.asked()?;
    input::for_each_line(Board::MAX_INPUT_BYTES, |line| match Board::read_bytes(line) {
        Ok(board) => output.json_line(&Hint::new(board, &mut asked)),
        Err(error) => output.json_line(&serde_json::json!({ "error": error.to_string() })),
    })
}
