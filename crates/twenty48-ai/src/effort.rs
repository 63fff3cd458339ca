//! The two ways to say how far the AI looks.

use std::fmt;

use crate::Strength;

/// The moves that a plain search looks ahead. One ply picks the move whose result the network likes
/// best, and each further ply averages over the new tile and picks again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Depth(u8);

impl Depth {
    /// The network's own opinion.
    pub const ONE: Self = Self(1);
    /// The deepest plain search. On an open board, one more ply would take gigabytes.
    pub const MAX: Self = Self(6);

    /// A depth from 1 up to [`Depth::MAX`].
    pub const fn new(plies: u8) -> Option<Self> {
        if plies >= 1 && plies <= Self::MAX.0 { Some(Self(plies)) } else { None }
    }

    /// The number of plies.
    pub const fn plies(self) -> u8 {
        self.0
    }
}

/// How the AI searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// A bounded amount of work, spent where it counts.
    Strength(Strength),
    /// Every line of play to one depth, for comparison with other programs. On a board that the
    /// network does not know, this is the strength that does about as much work.
    Depth(Depth),
}

impl Effort {
    /// About the most memory, in bytes, that one [`Advisor`](crate::Advisor) takes beside its model.
    pub fn memory_needed(self) -> u64 {
        let megabytes = match self {
            Self::Strength(Strength::Instant) | Self::Depth(Depth(..=4)) => 8,
            Self::Strength(Strength::Fast) => 16,
            Self::Strength(Strength::Strong) | Self::Depth(Depth(5)) => 32,
            Self::Strength(Strength::Max) | Self::Depth(_) => 256,
        };
        megabytes << 20
    }

    /// The strength for a board that the network does not know.
    pub(crate) fn strength(self) -> Strength {
        match self {
            Self::Strength(strength) => strength,
            Self::Depth(Depth(..=2)) => Strength::Instant,
            Self::Depth(Depth(3 | 4)) => Strength::Fast,
            Self::Depth(_) => Strength::Strong,
        }
    }
}

impl From<Strength> for Effort {
    fn from(strength: Strength) -> Self {
        Self::Strength(strength)
    }
}

impl From<Depth> for Effort {
    fn from(depth: Depth) -> Self {
        Self::Depth(depth)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strength(strength) => f.write_str(strength.name()),
            Self::Depth(depth) => write!(f, "depth {}", depth.0),
        }
    }
}
