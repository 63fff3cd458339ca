//! Flags that count something.

use std::fmt::Display;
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
pub fn any<T: Default + FromStr + PartialEq>(text: &str) -> Result<T, &'static str> {
    let digits = text.strip_prefix('+').unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    match text.parse() {
        Ok(count) if count != T::default() => Ok(count),
        Err(_) if is_number => Err("it is too large"),
        _ => Err("it must be a whole number, 1 or more"),
    }
}
