//! Flags that count something.

use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

/// Reads a whole number from 1 to `most`.
pub fn up_to<T>(most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + Display + From<u8> + FromStr + PartialOrd,
{
    move |text| {
        let count = text.parse().ok().filter(|count| (T::from(1)..=most).contains(count));
        count.ok_or_else(|| format!("it must be a whole number from 1 to {most}"))
    }
}

/// Reads a whole number above 0, for which there is no limit that anyone would meet.
pub fn any<T>(text: &str) -> Result<T, &'static str>
where
    T: Default + FromStr<Err = ParseIntError> + PartialEq,
{
    match text.parse::<T>() {
        Ok(count) if count != T::default() => Ok(count),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err("it is too large"),
        _ => Err("it must be a whole number, 1 or more"),
    }
}
