//! A game at the instant of a frame, which falls between two ticks.

use std::f64::consts::TAU;

use defender::{Camera, Fixed, Id, Point, Side, TICKS_PER_SECOND, Timer, World};
use egui::{Pos2, pos2};

use super::Effects;

/// The steps into which a tick is divided for blending.
const WHOLE: u32 = 4096;

/// Two successive worlds, and how far the frame is from the one to the other.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    before: &'a World,
    pub world: &'a World,
    pub effects: &'a Effects,
    part: u32,
    camera: Camera,
    /// Game time, which stands still in a pause and so stops every animation.
    pub seconds: f64,
}

impl<'a> Moment<'a> {
    pub fn new(before: &'a World, world: &'a World, effects: &'a Effects, part: f32) -> Self {
        let part = if before.tick() == world.tick() { 1.0 } else { part.clamp(0.0, 1.0) };
        let seconds = seconds_of(world.tick()) - f64::from(1.0 - part) * seconds_of(1);
        let (part, mut camera) = ((part * WHOLE as f32) as u32, world.camera());
        // A ship with a new id has jumped, however short the way, and the view with it.
        if before.ship().id == world.ship().id {
            camera.centre = before.camera().centre.blend(camera.centre, part, WHOLE);
        }
        Self { before, world, effects, part, camera, seconds }
    }

    /// The same moment, seen from where the ship is `x` from the left of the view.
    pub fn with_ship_at(mut self, x: f32) -> Self {
        let shift = Fixed::from_raw(((self.ship().x - x) * Fixed::SCALE as f32) as i32);
        self.camera.centre = Point::new(self.camera.centre.x + shift, self.camera.centre.y);
        self
    }

    /// Where in the view something is that stays at `point`.
    pub fn project(&self, point: Point) -> Pos2 {
        let place = self.camera.project(point);
        pos2(units(place.x), units(place.y))
    }

    /// Where in the view something is that has moved to `point` from where `earlier` finds it.
    pub fn follow(&self, point: Point, earlier: impl FnOnce(&World) -> Option<Point>) -> Pos2 {
        self.project(earlier(self.before).map_or(point, |from| from.blend(point, self.part, WHOLE)))
    }

    pub fn ship(&self) -> Pos2 {
        let ship = self.world.ship();
        self.follow(ship.position, |old| (old.ship().id == ship.id).then(|| old.ship().position))
    }

    /// How far round the planet the middle of the view is.
    pub fn scroll(&self) -> f32 {
        units(self.camera.centre.x)
    }

    /// Swings between -1 and 1, `rate` times a second, out of step with the same for another `id`.
    pub fn wave(&self, rate: f32, id: Id) -> f32 {
        (self.seconds * f64::from(rate) * TAU + f64::from(id.number())).sin() as f32
    }
}

/// A length of the rules in units of the view.
pub const fn units(length: Fixed) -> f32 {
    length.raw() as f32 / Fixed::SCALE as f32
}

pub fn seconds_of(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// How far `timer` has run, from 0 to 1.
pub fn progress(timer: Timer) -> f32 {
    if timer.is_running() { timer.elapsed() as f32 / timer.length() as f32 } else { 1.0 }
}

/// 1 for right and -1 for left.
pub fn sign(side: Side) -> f32 {
    if side == Side::Left { -1.0 } else { 1.0 }
}
