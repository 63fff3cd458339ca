//! The units of the tuning table, and values that change with the level.

use serde::{Deserialize, Serialize};

use super::Levels;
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

/// A value that goes in even steps from level 1 to the table's peak level, and then stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp<T> {
    /// The value on level 1.
    pub first: T,
    /// The value from the peak level on.
    pub peak: T,
}

impl<T: Copy + From<u16> + Into<u16>> Ramp<T> {
    pub(crate) fn at(self, difficulty: Difficulty) -> T {
        let (first, peak) = (i32::from(self.first.into()), i32::from(self.peak.into()));
        T::from((first + (peak - first) * difficulty.step / difficulty.steps) as u16)
    }
}

/// A level, and how far up the ramps it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    level: u32,
    step: i32,
    steps: i32,
}

impl Difficulty {
    pub fn new(level: u32, levels: &Levels) -> Self {
        let peak = levels.peak;
        Self { level, step: level.min(peak.into()) as i32 - 1, steps: i32::from(peak) - 1 }
    }

    pub fn level(self) -> u32 {
        self.level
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
