//! The tables of the shipped modes, one file for each version of the rules.
//!
//! A hall of fame ranks the games of one table, so a table that has been released never changes.

mod rules_1;
mod rules_2;

use super::{Millis, PerLevel, Ramp, Speed, Tuning};
use crate::Mode;

impl Tuning {
    /// The table that `mode` ships with, under the newest rules.
    pub fn of(mode: Mode) -> Self {
        rules_2::table(mode)
    }

    /// The table that `mode` shipped with under the rules of `version`, if there are such rules.
    pub(crate) fn of_rules(mode: Mode, version: u32) -> Option<Self> {
        match version {
            1 => Some(rules_1::table(mode)),
            2 => Some(rules_2::table(mode)),
            _ => None,
        }
    }

    /// The first version of the rules that knows every part of this table.
    pub(crate) fn least_rules(&self) -> u32 {
        let parts_of_2 = [
            self.stock.thinning.is_some(),
            self.levels.opening.is_some(),
            self.levels.endless.is_some(),
            self.arrivals.gathering.is_some(),
            self.shots.leading.is_some(),
            self.baiting.as_ref().is_some_and(|baiting| baiting.paid_from_bonus),
        ];
        if parts_of_2.contains(&true) { 2 } else { 1 }
    }
}

const fn speeds(first: u16, peak: u16) -> Ramp<Speed> {
    Ramp { first: Speed(first), peak: Speed(peak) }
}

const fn times(first: u16, peak: u16) -> Ramp<Millis> {
    Ramp { first: Millis(first), peak: Millis(peak) }
}

fn each<T: Copy>(values: &[T]) -> PerLevel<T> {
    PerLevel(values.to_vec())
}
