//! The tables of the shipped modes, one file for each version of the rules.
//!
//! A hall of fame ranks the games of one table, so a table that has been released never changes.

mod campaign;
mod rules_1;
mod rules_2;

use super::{Millis, PerLevel, Ramp, Speed, Tuning};
use crate::{Crew, Mode, SetupError};

impl Tuning {
    /// The table that `mode` ships with for one player, under the newest rules.
    pub fn of(mode: Mode) -> Self {
        rules_2::table(mode, Crew::Solo)
    }

    /// The table that `mode` shipped with for `crew` under the rules of `version`.
    pub(crate) fn of_rules(mode: Mode, crew: Crew, version: u32) -> Result<Self, SetupError> {
        match (version, mode, crew) {
            (1, Mode::Standard, Crew::Solo) => Ok(rules_1::standard()),
            (1, Mode::Arcade, Crew::Solo) => Ok(rules_1::arcade()),
            (1, ..) => Err(SetupError::LaterGame(version)),
            (2, ..) => Ok(rules_2::table(mode, crew)),
            _ => Err(SetupError::Rules(version)),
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
            !self.specials.is_empty(),
            self.campaign.is_some(),
            self.pairing.is_some(),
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
