//! The people whom the player defends.

use crate::body::Body;
use crate::{Fixed, Id, Point, Seat, Side, Size, Terrain, Timer, Vector};

/// Someone who is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    /// Each level's people have new ids.
    pub id: Id,
    /// Their centre, half their height above their feet.
    pub position: Point,
    /// The way that they moved in the last tick.
    pub velocity: Vector,
    /// The way that they walk.
    pub facing: Side,
    /// What is happening to them.
    pub state: PersonState,
    /// Whose ship they hang under, while they are aboard.
    pub carrier: Option<Seat>,
    /// How long they will last there, if they cannot for ever.
    pub endurance: Option<Timer>,
    /// Until a walker may turn round, or until someone who was dropped starts to fall.
    pub(crate) wait: Timer,
    /// The `y` at which they were last dropped.
    pub(crate) dropped_at: Fixed,
    /// Whether they have fallen from a ship since they last stood on the ground.
    pub(crate) was_spilled: bool,
}

/// What is happening to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PersonState {
    /// On the ground and free.
    Walking,
    /// On the ground, with a lander taking hold.
    Gripped,
    /// Being carried up by a lander.
    Lifted,
    /// In the air, with nobody holding them.
    Falling,
    /// Hanging under the ship.
    Aboard,
}

impl Person {
    /// The size to draw them.
    pub const SIZE: Size = Size::units(14, 28);

    pub(crate) fn new(id: Id, x: Fixed, facing: Side, terrain: &Terrain) -> Self {
        Self {
            id,
            position: Self::standing_at(x, terrain),
            velocity: Vector::ZERO,
            facing,
            state: PersonState::Walking,
            carrier: None,
            endurance: None,
            wait: Timer::default(),
            dropped_at: Fixed::ZERO,
            was_spilled: false,
        }
    }

    /// The position of someone who stands on the ground at `x`.
    pub(crate) fn standing_at(x: Fixed, terrain: &Terrain) -> Point {
        Point::new(x, terrain.ground(x) - Self::SIZE.height / 2)
    }

    pub(crate) fn is_down(&self, terrain: &Terrain) -> bool {
        self.position.y >= Self::standing_at(self.position.x, terrain).y
    }

    /// Puts them on their feet on the ground below.
    pub(crate) fn stand(&mut self, terrain: &Terrain) {
        *self = Self::new(self.id, self.position.x, self.facing, terrain);
    }

    /// Puts them in a `state` other than aboard.
    pub(crate) fn leave_for(&mut self, state: PersonState) {
        (self.state, self.carrier, self.endurance) = (state, None, None);
    }

    pub(crate) fn move_to(&mut self, position: Point) {
        self.velocity = self.position.to(position);
        self.position = position;
    }

    pub(crate) fn body(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, size: Self::SIZE }
    }
}
