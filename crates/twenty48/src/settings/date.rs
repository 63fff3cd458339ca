//! The day of a Daily game.

use std::{fmt, str::FromStr};

use crate::as_text::serde_as_text;

/// A day of the UTC calendar. Written and stored as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// A day that is not in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date such as 2026-01-31")]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// The first day of 1970, for when the clock cannot tell.
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    /// The `day` of `month`, both counted from 1, in a `year` up to 9999.
    pub const fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + leap as u8,
            _ => 0,
        };
        if year <= 9999 && day >= 1 && day <= days {
            Ok(Self { year, month, day })
        } else {
            Err(DateError)
        }
    }

    /// The seed that everyone plays on this day: its digits, such as 20260131.
    pub const fn seed(self) -> u64 {
        self.year as u64 * 10_000 + self.month as u64 * 100 + self.day as u64
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let parts = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
        };
        parts().map_or(Err(DateError), |(year, month, day)| Self::new(year, month, day))
    }
}

serde_as_text!(Date);
