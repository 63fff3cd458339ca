//! Who flies: one player, two, or one with a wingman.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::debrief::percent_of;
use crate::{Event, SetupError};

/// One of the two places at the controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// The only one in a solo game.
    #[default]
    First,
    /// The partner's or the wingman's.
    Second,
}

impl Seat {
    /// Both seats.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// Its place in any list that has an item for each seat.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The partner's seat.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Who is at the controls. Scores are compared only between games of one crew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Crew {
    /// One player.
    #[default]
    Solo,
    /// Two players, with a wide view each.
    Pair,
    /// A pair whose second seat is an autopilot's. The last ship is always the player's.
    Wingman,
    /// The same with views of the usual size, for a screen that has room for only one.
    SingleViewWingman,
}

impl Crew {
    /// Every crew.
    pub const ALL: &[Self] = &[Self::Solo, Self::Pair, Self::Wingman, Self::SingleViewWingman];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Pair => "pair",
            Self::Wingman => "wingman",
            Self::SingleViewWingman => "single-view-wingman",
        }
    }

    /// The seats that are taken.
    pub fn seats(self) -> &'static [Seat] {
        if self.is_solo() { &[Seat::First] } else { &Seat::ALL }
    }

    /// Whether there is one ship.
    pub fn is_solo(&self) -> bool {
        *self == Self::Solo
    }

    /// Whether an autopilot has the second seat.
    pub fn has_wingman(self) -> bool {
        matches!(self, Self::Wingman | Self::SingleViewWingman)
    }

    /// Whether two views are shown, one above the other.
    pub fn has_two_views(self) -> bool {
        matches!(self, Self::Pair | Self::Wingman)
    }
}

impl FromStr for Crew {
    type Err = SetupError;
    fn from_str(name: &str) -> Result<Self, SetupError> {
        Self::ALL.iter().copied().find(|crew| crew.name() == name).ok_or(SetupError::UnknownCrew)
    }
}

/// One player's part in a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The points for their kills and rescues. Bonuses and penalties are nobody's.
    pub points: i64,
    /// Aliens destroyed.
    pub destroyed: u32,
    /// People set down.
    pub rescued: u32,
    /// The times that they caught their partner.
    pub pilots_caught: u32,
    /// Ships lost.
    pub ships_lost: u32,
    /// Lasers fired.
    pub lasers_fired: u32,
    /// Those of them that harmed an alien.
    pub laser_hits: u32,
}

impl Share {
    /// The share of their lasers that harmed an alien, to the nearest percent, if they fired any.
    pub fn accuracy_percent(&self) -> Option<u32> {
        percent_of(self.laser_hits, self.lasers_fired)
    }

    pub(crate) fn count(&mut self, event: Event) {
        self.points += i64::from(event.points());
        match event {
            Event::AlienDestroyed { .. } => self.destroyed += 1,
            Event::PersonSaved { .. } => self.rescued += 1,
            Event::PilotCaught { .. } => self.pilots_caught += 1,
            Event::ShipLost { .. } => self.ships_lost += 1,
            Event::LaserFired { .. } => self.lasers_fired += 1,
            _ => {}
        }
    }
}
