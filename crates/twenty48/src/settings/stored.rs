//! Reading settings from a file.
//!
//! Serde's own reader for a tagged enum first copies the whole object, however large, to find the
//! tag. Reading flat fields refuses a wrong one at once.

use serde::Deserialize;

use super::{Date, Mode, Settings, Start, TimeLimit, Walls};
use crate::{Size, Tile};

/// The fields of every mode.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    mode: Mode,
    target: Option<Tile>,
    size: Option<Size>,
    start: Option<Start>,
    limit: Option<TimeLimit>,
    walls: Option<Walls>,
    date: Option<Date>,
}

impl TryFrom<Stored> for Settings {
    type Error = String;

    fn try_from(mut stored: Stored) -> Result<Self, String> {
        let mode = stored.mode.name();
        let settings = stored.take().ok_or_else(|| format!("a setting of {mode} is missing"))?;
        match stored {
            Stored { size: None, start: None, limit: None, walls: None, date: None, .. } => {
                Ok(settings)
            }
            _ => Err(format!("a setting is given that {mode} does not have")),
        }
    }
}

impl Stored {
    /// Takes out the fields of the mode.
    fn take(&mut self) -> Option<Settings> {
        let Self { mode, target, size, start, limit, walls, date } = self;
        Some(match (*mode, *target) {
            (Mode::Custom, target) => Settings::Custom { start: start.take()?, target },
            (_, None) => return None,
            (Mode::Classic, Some(target)) => Settings::Classic { target },
            (Mode::TimeAttack, Some(target)) => {
                Settings::TimeAttack { limit: limit.take()?, size: size.take()?, target }
            }
            (Mode::Obstacles, Some(target)) => {
                Settings::Obstacles { walls: walls.take()?, size: size.take()?, target }
            }
            (Mode::Props, Some(target)) => Settings::Props { size: size.take()?, target },
            (Mode::Daily, Some(target)) => Settings::Daily { date: date.take()?, target },
        })
    }
}
