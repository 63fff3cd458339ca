//! Places and directions on a world that wraps around.

use std::ops::{Add, Mul, Sub};

use dice::Dice;

use crate::Fixed;

/// The way round the planet.
pub const WORLD_WIDTH: Fixed = Fixed::units(7680);
/// The width of a solo view, whatever the window's. [`Camera::width`](crate::Camera) tells any view's.
pub const VIEW_WIDTH: Fixed = Fixed::units(1280);
/// The height of the view, whose bottom is also the playfield's.
pub const VIEW_HEIGHT: Fixed = Fixed::units(720);
/// Where the playfield starts. The strip above it is for the scanner and the score.
pub const PLAYFIELD_TOP: Fixed = Fixed::units(120);

/// Nothing flies this far in a tick, so whatever moved farther has jumped.
const JUMP: Fixed = Fixed::units(100);

/// A place in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Rightward, from 0 up to [`WORLD_WIDTH`], where it wraps.
    pub x: Fixed,
    /// Downward from the top of the view.
    pub y: Fixed,
}

impl Point {
    /// The place at `x`, wrapped into the world, and `y`.
    pub fn new(x: Fixed, y: Fixed) -> Self {
        Self { x: wrap(x), y }
    }

    /// The way from here to `other`, by the shorter way round.
    pub fn to(self, other: Self) -> Vector {
        Vector { x: shorter_way(self.x, other.x), y: other.y - self.y }
    }

    /// The place `part / whole` of the way from here to `next`, for drawing between two ticks.
    /// It goes the shorter way round, and never across a jump: then it is `next` at once.
    pub fn blend(self, next: Self, part: u32, whole: u32) -> Self {
        let way = self.to(next);
        if part >= whole || way.x.abs().max(way.y.abs()) > JUMP {
            return next;
        }
        let share = |length: Fixed| length.scaled(part.into(), whole.into());
        self + Vector { x: share(way.x), y: share(way.y) }
    }
}

impl Add<Vector> for Point {
    type Output = Self;
    fn add(self, way: Vector) -> Self {
        Self::new(self.x + way.x, self.y + way.y)
    }
}

/// A way from one place to another, or a velocity: the way gone in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    /// Rightward.
    pub x: Fixed,
    /// Downward.
    pub y: Fixed,
}

impl Vector {
    /// No way at all.
    pub const ZERO: Self = Self { x: Fixed::ZERO, y: Fixed::ZERO };

    pub(crate) fn level(x: Fixed) -> Self {
        Self { x, y: Fixed::ZERO }
    }

    pub(crate) fn downward(y: Fixed) -> Self {
        Self { x: Fixed::ZERO, y }
    }

    pub(crate) fn length(self) -> Fixed {
        Fixed::from_raw((self.x.wide().pow(2) + self.y.wide().pow(2)).isqrt() as i32)
    }

    /// The same direction, `length` long.
    pub(crate) fn resized(self, length: Fixed) -> Self {
        let own = self.length().wide();
        Self { x: length.scaled(self.x.wide(), own), y: length.scaled(self.y.wide(), own) }
    }

    /// Turned clockwise by `degrees / parts` degrees.
    pub(crate) fn turned(self, degrees: i32, parts: i32) -> Self {
        let angle = i64::from(degrees) * HALF_TURN / (180 * i64::from(parts.max(1)));
        let [sin, cos] = [angle, angle + HALF_TURN / 2].map(sine);
        let mixed =
            |one: Fixed, other: Fixed| one.scaled(cos, SINE_ONE) + other.scaled(sin, SINE_ONE);
        Self { x: mixed(self.x, -self.y), y: mixed(self.y, self.x) }
    }

    /// Turned by an angle whose tangent is `slope` thousandths, and a little longer for it.
    pub(crate) fn skewed(self, slope: i32) -> Self {
        let share = |length: Fixed| length.scaled(slope.into(), 1000);
        Self { x: self.x - share(self.y), y: self.y + share(self.x) }
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<i32> for Vector {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// The extent of a thing, whose position is always its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// From left to right.
    pub width: Fixed,
    /// From top to bottom.
    pub height: Fixed,
}

impl Size {
    pub(crate) const fn units(width: i32, height: i32) -> Self {
        Self { width: Fixed::units(width), height: Fixed::units(height) }
    }

    /// The least `y` at which a thing of this size is wholly in the playfield.
    pub(crate) fn ceiling(self) -> Fixed {
        PLAYFIELD_TOP + self.height / 2
    }

    /// The greatest such `y`.
    pub(crate) fn floor(self) -> Fixed {
        VIEW_HEIGHT - self.height / 2
    }

    /// As much of the downward `step` from `y` as keeps a thing of this size in the playfield.
    pub(crate) fn confine(self, y: Fixed, step: Fixed) -> Fixed {
        (y + step).clamp(self.ceiling(), self.floor()) - y
    }
}

/// Left or right: a way to face, or an edge of the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward lesser `x`.
    Left,
    /// Toward greater `x`.
    Right,
}

impl Side {
    /// The other side.
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The side that a signed length points to. Nought counts as right.
    pub(crate) fn of(length: Fixed) -> Self {
        if length < Fixed::ZERO { Self::Left } else { Self::Right }
    }

    pub(crate) fn random(dice: &mut Dice) -> Self {
        if dice.chance(1, 2) { Self::Left } else { Self::Right }
    }
}

/// Points a length to a side, or measures how far a rightward length goes to that side.
impl Mul<Side> for Fixed {
    type Output = Self;
    fn mul(self, side: Side) -> Self {
        match side {
            Side::Left => -self,
            Side::Right => self,
        }
    }
}

/// Half a turn in the units that [`sine`] takes, and 1 in those that it gives.
const HALF_TURN: i64 = 180 * 120;
const SINE_ONE: i64 = 1 << 16;

/// Bhaskara's ratio of two quadratics, which is off by less than 0.002.
fn sine(angle: i64) -> i64 {
    let within = angle.rem_euclid(HALF_TURN);
    let product = within * (HALF_TURN - within);
    let size = 16 * product * SINE_ONE / (5 * HALF_TURN * HALF_TURN - 4 * product);
    if angle.rem_euclid(2 * HALF_TURN) < HALF_TURN { size } else { -size }
}

fn wrap(x: Fixed) -> Fixed {
    Fixed::from_raw(x.raw().rem_euclid(WORLD_WIDTH.raw()))
}

fn shorter_way(from: Fixed, to: Fixed) -> Fixed {
    wrap(to - from + WORLD_WIDTH / 2) - WORLD_WIDTH / 2
}
