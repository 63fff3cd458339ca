//! How good a pilot is.

use std::fmt;
use std::str::FromStr;

use crate::tuning::Speed;
use crate::{Fixed, Vector};

/// How well an [`Autopilot`](super::Autopilot) flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Touches nothing.
    Idle,
    /// Reacts in about 300 ms and aims loosely. The difficulty curve is measured with it.
    Novice,
    /// Dodges, rescues and hunts.
    Ace,
}

/// No skill has the given name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pilot must be idle, novice or ace")]
pub struct UnknownSkill;

/// The strengths and failings of a pilot.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a habit that a pilot has or lacks")]
pub(super) struct Traits {
    /// The ticks between two decisions, for which the keys stay as they are.
    pub decision_ticks: u32,
    /// How old a snapshot is when it is acted on. The wait for the next decision comes on top.
    pub reaction_ticks: u32,
    /// How far off it may be about the place of something on screen.
    pub screen_error: Vector,
    /// The same for something that only the scanner shows.
    pub scanner_error: Vector,
    /// How far above or below the gun an alien may be for it to fire.
    pub fire_tolerance: Fixed,
    /// The fastest that it dares to fly.
    pub cruise: Speed,
    /// How many ticks ahead it sees a collision coming.
    pub foresight: u32,
    /// The room that it leaves round a hazard.
    pub margin: Fixed,
    /// It overlooks one shot or mine in this many.
    pub overlooks_one_in: Option<u32>,
    /// Whether it also dodges by thrusting and braking, and not only up and down.
    pub dodges_sideways: bool,
    /// Whether it holds its fire when a laser would kill someone.
    pub minds_people: bool,
    /// Whether it leaves a fight to stop an abduction that only the scanner shows.
    pub reads_scanner: bool,
    /// Whether it catches people and sets them down.
    pub rescues: bool,
}

const NOVICE: Traits = Traits {
    decision_ticks: 12,
    reaction_ticks: 36,
    screen_error: Vector { x: Fixed::units(90), y: Fixed::units(40) },
    scanner_error: Vector { x: Fixed::units(400), y: Fixed::units(160) },
    fire_tolerance: Fixed::units(120),
    cruise: Speed(520),
    foresight: 60,
    margin: Fixed::units(10),
    overlooks_one_in: Some(4),
    dodges_sideways: false,
    minds_people: false,
    reads_scanner: false,
    rescues: true,
};

const ACE: Traits = Traits {
    decision_ticks: 4,
    reaction_ticks: 4,
    screen_error: Vector::ZERO,
    scanner_error: Vector { x: Fixed::units(60), y: Fixed::units(50) },
    fire_tolerance: Fixed::units(60),
    cruise: Speed(1000),
    foresight: 72,
    margin: Fixed::units(16),
    overlooks_one_in: None,
    dodges_sideways: true,
    minds_people: true,
    reads_scanner: true,
    rescues: true,
};

impl Skill {
    /// Every skill, the weakest first.
    pub const ALL: &[Self] = &[Self::Idle, Self::Novice, Self::Ace];

    /// Its name on command lines.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Novice => "novice",
            Self::Ace => "ace",
        }
    }

    pub(super) fn traits(self) -> Option<Traits> {
        match self {
            Self::Idle => None,
            Self::Novice => Some(NOVICE),
            Self::Ace => Some(ACE),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Skill {
    type Err = UnknownSkill;
    fn from_str(name: &str) -> Result<Self, UnknownSkill> {
        Self::ALL.iter().copied().find(|skill| skill.name() == name).ok_or(UnknownSkill)
    }
}
