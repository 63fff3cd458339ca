//! The flags that choose a coach, for `hint`, `engine`, `review` and `puzzles`.

use std::path::PathBuf;

use twenty48_ai::coach::{Coach, Judges};
use twenty48_ai::{Level, Model};

use crate::failure::Failure;
use crate::input;

/// Which judges to ask.
#[derive(clap::Args)]
pub struct JudgesFile {
    /// Judges made by train-judges, to use in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    judges: Option<PathBuf>,
}

impl JudgesFile {
    pub fn coach(&self, model: &Model, level: Level) -> Result<Coach, Failure> {
        let Some(path) = &self.judges else {
            return Ok(Coach::new(model, &Judges::built_in(), level));
        };
        let judges = Judges::from_bytes(&input::read(path, Judges::MAX_BYTES)?);
        Ok(Coach::new(
            model,
            &judges.map_err(|error| Failure::about(input::name_of(path), error))?,
            level,
        ))
    }
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    Level::from_name(text).ok_or("a level is one of beginner, intermediate, expert and ai")
}
