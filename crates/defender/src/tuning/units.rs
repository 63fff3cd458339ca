//! The units of the tuning table, and values that change with the level.

use serde::{Deserialize, Serialize};

use super::Levels;
use super::limits::{SPEED, WAIT};
use crate::{Fixed, TICKS_PER_SECOND, Timer};

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u16);

        impl From<u16> for $name {
            fn from(number: u16) -> Self {
                Self(number)
            }
        }

        impl From<$name> for u16 {
            fn from(value: $name) -> Self {
                value.0
            }
        }
    };
}

unit! {
    /// A length in units.
    Distance
}
unit! {
    /// Units a second.
    Speed
}
unit! {
    /// Units a second, each second.
    Acceleration
}
unit! {
    /// Milliseconds, which the rules round to the nearest tick.
    Millis
}

impl Distance {
    pub(crate) fn length(self) -> Fixed {
        Fixed::units(self.0.into())
    }
}

impl Speed {
    pub(crate) fn per_tick(self) -> Fixed {
        Fixed::from_raw(i32::from(self.0) * TICKS_PER_SECOND as i32)
    }
}

impl Acceleration {
    pub(crate) fn per_tick(self) -> Fixed {
        Fixed::from_raw(self.0.into())
    }
}

impl Millis {
    pub(crate) fn ticks(self) -> u32 {
        (u32::from(self.0) * TICKS_PER_SECOND + 500) / 1000
    }

    pub(crate) fn timer(self) -> Timer {
        Timer::new(self.ticks())
    }
}

/// A value that goes in even steps from level 1 to the table's peak level. Past that, a speed or
/// a wait goes on as the table's [`Endless`](super::Endless) says, and anything else stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp<T> {
    /// The value on level 1.
    pub first: T,
    /// The value on the peak level.
    pub peak: T,
}

impl Ramp<u16> {
    pub(crate) fn at(self, difficulty: Difficulty) -> u16 {
        difficulty.between(self.first, self.peak) as u16
    }
}

impl Ramp<Speed> {
    pub(crate) fn at(self, difficulty: Difficulty) -> Speed {
        let speed = difficulty.between(self.first.0, self.peak.0) * difficulty.pace / 1000;
        Speed(speed.min((*SPEED.end()).into()) as u16)
    }
}

impl Ramp<Millis> {
    /// The value with no haste past the peak, for a warning that must stay long enough to act on.
    pub(crate) fn unhurried(self, difficulty: Difficulty) -> Millis {
        Millis(difficulty.between(self.first.0, self.peak.0) as u16)
    }

    pub(crate) fn at(self, difficulty: Difficulty) -> Millis {
        let wait = difficulty.between(self.first.0, self.peak.0);
        Millis((wait * 1000 / difficulty.pace).max(wait.min((*WAIT.start()).into())) as u16)
    }
}

/// A level, and how far up the ramps it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    level: u32,
    step: i64,
    steps: i64,
    /// How fast it goes, in thousandths of what the ramps give.
    pace: i64,
}

impl Difficulty {
    pub fn new(level: u32, levels: &Levels) -> Self {
        let (steps, taken) = (i64::from(levels.peak) - 1, i64::from(level) - 1);
        let haste = levels.endless.as_ref().map_or(0, |endless| i64::from(endless.haste_per_mille));
        Self { level, step: taken.min(steps), steps, pace: 1000 + haste * (taken - steps).max(0) }
    }

    pub fn level(self) -> u32 {
        self.level
    }

    fn between(self, first: u16, peak: u16) -> i64 {
        let (first, peak) = (i64::from(first), i64::from(peak));
        first + (peak - first) * self.step / self.steps
    }
}

/// A value for each level from 1. Later levels repeat the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerLevel<T>(pub Vec<T>);

impl<T: Copy> PerLevel<T> {
    /// Validation has made sure that the list is not empty.
    pub(crate) fn at(&self, level: u32) -> T {
        self.0[(level as usize).min(self.0.len()) - 1]
    }
}
