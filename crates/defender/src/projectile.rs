//! Lasers, alien shots and mines.

use crate::body::Body;
use crate::{AlienKind, Camera, Fixed, Id, Point, Ship, Side, Size, Timer, Vector};

/// One beam from the ship's gun. All of it is deadly, from tail to head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laser {
    /// Its id.
    pub id: Id,
    /// Its front end, which stops at the view's edge.
    pub head: Point,
    /// Its back end.
    pub tail: Point,
    /// The way that it was fired.
    pub direction: Side,
    /// From 0 to [`Self::BEST_GRADE`]. Each grade is broader.
    pub grade: u8,
    velocity: Fixed,
    /// How much of its length has yet to leave the gun.
    unfired: Fixed,
}

impl Laser {
    /// The grade of a gun that cannot be improved.
    pub const BEST_GRADE: u8 = 2;
    /// What each grade adds to its thickness.
    pub const GRADE_THICKNESS: Fixed = Fixed::units(12);
    const LENGTH: Fixed = Fixed::units(160);
    const THICKNESS: Fixed = Fixed::units(6);

    /// A beam that leaves the ship's nose at `speed` more than the ship's own.
    pub(crate) fn new(id: Id, ship: &Ship, speed: Fixed, grade: u8) -> Self {
        let nose = ship.position + Vector::level(Ship::SIZE.width / 2 * ship.facing);
        let velocity = ship.velocity.x + speed * ship.facing;
        Self {
            id,
            head: nose,
            tail: nose,
            direction: ship.facing,
            grade,
            velocity,
            unfired: Self::LENGTH,
        }
    }

    /// Flies for a tick, and tells whether any of it is left in view.
    pub(crate) fn advance(&mut self, speed: Fixed, camera: Camera) -> bool {
        let growth = speed.min(self.unfired);
        self.unfired = self.unfired - growth;
        self.tail = self.tail + Vector::level(self.velocity - growth * self.direction);
        let room = |end: Point| camera.width / 2 - camera.centre.to(end).x * self.direction;
        let step = (self.velocity * self.direction).min(room(self.head));
        self.head = self.head + Vector::level(step * self.direction);
        room(self.tail) > Fixed::ZERO
    }

    /// How far along its path it meets `target`, if it does.
    pub(crate) fn meets(&self, target: Body) -> Option<Fixed> {
        let length = self.tail.to(self.head).x;
        let height = Self::THICKNESS + Self::GRADE_THICKNESS * i32::from(self.grade);
        let beam = Body {
            position: self.tail + Vector::level(length / 2),
            velocity: Vector::level(self.velocity),
            size: Size { width: length.abs(), height },
        };
        let distance = self.tail.to(target.position).x * self.direction - target.size.width / 2;
        beam.touches(target).then_some(distance)
    }
}

/// A shot fired by an alien. It flies straight and ends when it leaves the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// Its id.
    pub id: Id,
    /// Its centre.
    pub position: Point,
    /// The way that it moves in a tick.
    pub velocity: Vector,
    /// The kind of alien that fired it.
    pub source: AlienKind,
    /// Whether it was aimed where the ship would be, and not where it was.
    pub leads: bool,
}

impl Shot {
    /// The size to draw it.
    pub const SIZE: Size = Size::units(8, 8);

    pub(crate) fn body(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, size: Self::SIZE }
    }
}

/// A bomber's mine. It stays where it was laid, and cannot be shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mine {
    /// Its id.
    pub id: Id,
    /// Its centre.
    pub position: Point,
    /// It is gone when this runs out.
    pub life: Timer,
}

impl Mine {
    /// The size to draw it.
    pub const SIZE: Size = Size::units(14, 14);

    pub(crate) fn body(&self) -> Body {
        Body { position: self.position, velocity: Vector::ZERO, size: Self::SIZE }
    }
}
