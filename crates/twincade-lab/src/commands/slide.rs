//! `slide`: the rules of a move, as a service for scripts.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use twenty48::{Board, Direction, DirectionError, ReadError};

use crate::failure::Failure;
use crate::input;
use crate::output::Output;

/// Room for the longest board with each of its bytes escaped, and for keys that are ignored.
const LONGEST_LINE: usize = 16 * Board::MAX_INPUT_BYTES;

const EXAMPLES: &str = r#"Example:
  $ echo '{"board": "2 2 4/0 # 4", "move": "left"}' | twincade-lab slide
  {"after":"4 4 0/0 # 4","gained":4,"moved":true,"stuck":false}

A line that cannot be read is answered with {"error": ...}, and the next is still served."#;

/// `slide` takes everything from standard input.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

/// One line of input.
#[derive(Deserialize)]
#[serde(expecting = "an object with `board` and `move`")]
struct Question {
    /// A text, or the lists or saved game that a text could hold.
    board: Value,
    #[serde(rename = "move")]
    direction: String,
}

/// What the move does, before any tile is added.
#[derive(Serialize)]
struct Answer {
    after: Board,
    gained: u128,
    moved: bool,
    stuck: bool,
}

/// Why a line has no answer.
#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error("the line is over 1 MiB")]
    TooLong,
    #[error("the line is not JSON with `board` and `move`: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Board(#[from] ReadError),
    #[error(transparent)]
    Move(#[from] DirectionError),
}

pub fn run(_args: &Args, output: &Output) -> Result<(), Failure> {
    input::for_each_line(LONGEST_LINE, |line| match answer(line) {
        Ok(answer) => output.json_line(&answer),
        Err(error) => output.json_line(&serde_json::json!({ "error": error.to_string() })),
    })
}

fn answer(line: &[u8]) -> Result<Answer, BadLine> {
    if line.len() > LONGEST_LINE {
        return Err(BadLine::TooLong);
    }
    let question: Question = serde_json::from_slice(line)?;
    let board = match question.board {
        Value::String(text) => Board::read(&text)?,
        other => Board::read(&other.to_string())?,
    };
    let slide = board.slide(question.direction.parse::<Direction>()?);
    Ok(Answer {
        after: slide.map_or(board, |slide| slide.board),
        gained: slide.map_or(0, |slide| slide.gained),
        moved: slide.is_some(),
        stuck: board.is_stuck(),
    })
}
