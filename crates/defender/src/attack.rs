//! Attacks that are signalled before they come.

use crate::body::Body;
use crate::{Fixed, Point, Side, Size, Timer, Vector};

/// The angle between two shots of a fan, in degrees.
const FAN_STEP: i32 = 15;

/// A kind of signalled attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttackKind {
    /// The alien flies along a line, very fast.
    Dash,
    /// It takes a passenger from the ship, if that is still near.
    Snatch,
    /// It fires a spread of shots toward the ship.
    Fan,
    /// It fires shots all round.
    Ring,
    /// It burns a level band of sky.
    Ray,
    /// It launches swarmers.
    Launch,
}

/// An attack that is being signalled, or is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// What it is.
    pub kind: AttackKind,
    /// Nothing is harmed while this runs.
    pub warning: Timer,
    /// Runs after the warning, for as long as a dash or a ray lasts.
    pub strike: Timer,
    /// The way that a dash or the middle shot goes in a tick, or else the way to the target.
    pub way: Vector,
    /// The shots of a fan or a ring.
    pub shots: u16,
}

impl Attack {
    /// The size of a ray, which starts at the centre of its alien.
    pub const RAY: Size = Size::units(1800, 34);

    pub(crate) fn new(kind: AttackKind, warning: Timer, way: Vector) -> Self {
        Self { kind, warning, strike: Timer::default(), way, shots: 0 }
    }

    /// The side that it is aimed at.
    pub fn side(self) -> Side {
        Side::of(self.way.x)
    }

    /// The way that each of its shots will go in a tick.
    pub fn spokes(self) -> impl Iterator<Item = Vector> {
        let count = i32::from(self.shots);
        (0..count).map(move |index| match self.kind {
            AttackKind::Ring => self.way.turned(360 * index, count),
            _ => self.way.turned(FAN_STEP * (2 * index + 1 - count), 2),
        })
    }

    /// What is left to fly of a dash.
    pub fn dash_left(self) -> Vector {
        self.way * self.strike.left() as i32
    }

    /// The band that a ray from `origin` burns, or is about to.
    pub(crate) fn band(self, origin: Point) -> Option<Body> {
        let reach: Fixed = Self::RAY.width / 2 * self.side();
        (self.kind == AttackKind::Ray).then(|| Body {
            position: origin + Vector::level(reach),
            velocity: Vector::ZERO,
            size: Self::RAY,
        })
    }
}
