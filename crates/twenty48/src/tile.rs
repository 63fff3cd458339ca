//! Tiles.

use std::{fmt, num::IntErrorKind, str::FromStr};

use crate::as_text::serde_as_text;

/// A power of two from 2 up, held as its exponent. Written and stored as its value: `2048`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(crate) u8);

/// Why a number or a text is not a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// The text is not a whole number.
    #[error("not a whole number")]
    NotANumber,
    /// The number is not one of 2, 4, 8 and so on.
    #[error("not one of 2, 4, 8, 16 and so on")]
    NotAPowerOfTwo,
    /// The number is above [`Tile::MAX`].
    #[error("larger than 2 to the power of {}", Tile::MAX.0)]
    TooLarge,
}

impl Tile {
    /// The usual new tile.
    pub const TWO: Self = Self(1);
    /// The rarer new tile.
    pub const FOUR: Self = Self(2);
    /// The tile that names the game.
    pub const CLASSIC_TARGET: Self = Self(11);
    /// The largest tile that can be given from outside, 2^100. Play on 8x8 ends at 2^65, and even a
    /// board filled with this one merges and scores far inside a `u128`.
    pub const MAX: Self = Self(100);

    /// The tile worth 2 to the power of `exponent`, from 2 up to [`Tile::MAX`].
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        if exponent >= 1 && exponent <= Self::MAX.0 { Some(Self(exponent)) } else { None }
    }

    /// The tile that shows `value`.
    pub const fn from_value(value: u128) -> Result<Self, TileError> {
        if value > Self::MAX.value() {
            Err(TileError::TooLarge)
        } else if value < 2 || !value.is_power_of_two() {
            Err(TileError::NotAPowerOfTwo)
        } else {
            Ok(Self(value.trailing_zeros() as u8))
        }
    }

    /// 1 for a 2, 11 for 2048.
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.0
    }

    /// The number on the tile.
    #[inline]
    pub const fn value(self) -> u128 {
        1 << self.0
    }

    /// The tile of twice the value, up to [`Tile::MAX`].
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.0 + 1)
    }

    /// The tile of half the value, down to 2.
    pub const fn halved(self) -> Option<Self> {
        Self::from_exponent(self.0 - 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.value(), f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}

impl FromStr for Tile {
    type Err = TileError;

    /// Reads `16384`, or `16K` for the same tile.
    fn from_str(text: &str) -> Result<Self, TileError> {
        let (digits, unit) = match text.strip_suffix(['k', 'K']) {
            Some(digits) => (digits, 1024),
            None => (text, 1),
        };
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(TileError::NotANumber);
        }
        match digits.parse::<u128>() {
            Ok(number) => Self::from_value(number.saturating_mul(unit)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(TileError::TooLarge),
            Err(_) => Err(TileError::NotANumber),
        }
    }
}

serde_as_text!(Tile);
