//! Lengths in fixed point.

use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::TICKS_PER_SECOND;

/// A length, or a length per tick. A unit is one pixel of a 1280x720 view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i32);

impl Fixed {
    /// Raw steps in a unit. It is the tick rate squared, so that a whole number of units a second,
    /// or a second squared, is a whole number of steps a tick and nothing is lost to rounding.
    pub const SCALE: i32 = (TICKS_PER_SECOND * TICKS_PER_SECOND) as i32;
    /// No length.
    pub const ZERO: Self = Self(0);

    /// A length of whole units.
    pub const fn units(units: i32) -> Self {
        Self(units * Self::SCALE)
    }

    /// A length of raw steps.
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    /// The length in raw steps. Divide by [`Self::SCALE`] to draw it.
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// The length without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// `part / whole` of this length, with no overflow on the way.
    pub(crate) fn scaled(self, part: i64, whole: i64) -> Self {
        Self((self.wide() * part / whole.max(1)) as i32)
    }

    /// This length, cut to `limit` either way.
    pub(crate) fn within(self, limit: Self) -> Self {
        self.clamp(-limit, limit)
    }

    /// This length, moved toward `goal` by `step` at most.
    pub(crate) fn toward(self, goal: Self, step: Self) -> Self {
        self + (goal - self).within(step)
    }

    /// The raw steps, with room to multiply two lengths.
    pub(crate) fn wide(self) -> i64 {
        i64::from(self.0)
    }

    /// A random length from `low` to `high`.
    pub(crate) fn random(dice: &mut dice::Dice, low: Self, high: Self) -> Self {
        Self(dice.between(low.0, high.0))
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}
