//! What the campaign adds to a game's account: planets, the multiplier, rewards and medals.

use serde::{Deserialize, Serialize};

use crate::Timer;
use crate::tuning::Chain;

/// Where a level is in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// Its planet's place in the table, from 0.
    pub planet: usize,
    /// Its place on that planet, from 0.
    pub index: u32,
    /// Whether it is the planet's last, which ends with the mothership.
    pub has_mothership: bool,
    /// Whether clearing it wins the game.
    pub is_last: bool,
}

/// What kills and rescues are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Multiplier {
    /// From 1.
    pub factor: u16,
    /// The kills in quick succession toward the next step.
    pub kills: u16,
    /// The next kill must come while this runs, or they count from nought again.
    pub window: Timer,
}

impl Default for Multiplier {
    fn default() -> Self {
        Self { factor: 1, kills: 0, window: Timer::default() }
    }
}

impl Multiplier {
    pub(crate) fn tick(&mut self) {
        if self.window.tick() {
            self.kills = 0;
        }
    }

    /// Counts a kill, and tells whether that raised the factor.
    pub(crate) fn count_kill(&mut self, chain: &Chain) -> bool {
        if self.factor >= chain.most {
            return false;
        }
        self.window = chain.window.timer();
        self.kills = (self.kills + 1) % chain.kills_per_step;
        self.factor += u16::from(self.kills == 0);
        self.kills == 0
    }
}

/// What a landing gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reward {
    /// A broader and quicker laser, until the ship is lost.
    Gun,
    /// A few seconds in which nothing hurts the ship.
    Shield,
    /// A smart bomb.
    Bomb,
}

impl Reward {
    /// Every reward, in the order in which they are given.
    pub const ALL: &[Self] = &[Self::Gun, Self::Shield, Self::Bomb];
}

/// One of the three honours of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medal {
    /// Nobody died.
    EveryoneAlive,
    /// No ship was lost.
    NoShipLost,
    /// It was cleared within its par time.
    UnderPar,
}

impl Medal {
    /// All three.
    pub const ALL: [Self; 3] = [Self::EveryoneAlive, Self::NoShipLost, Self::UnderPar];
}

/// The medals of each wave, from one game or gathered from many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals(u64);

impl Medals {
    /// Later levels have no room in the set.
    pub const LEVELS: u32 = 21;

    /// Reads what [`Self::bits`] gave.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Three bits for each level, lowest first, in the order of [`Medal::ALL`].
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Whether `medal` was won on `level`.
    pub fn has(self, level: u32, medal: Medal) -> bool {
        self.0 & Self::bit(level, medal) != 0
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// These and `medal` for `level`.
    pub fn with(self, level: u32, medal: Medal) -> Self {
        Self(self.0 | Self::bit(level, medal))
    }

    fn bit(level: u32, medal: Medal) -> u64 {
        if (1..=Self::LEVELS).contains(&level) { 1 << (3 * (level - 1) + medal as u32) } else { 0 }
    }
}

impl std::ops::BitOr for Medals {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
