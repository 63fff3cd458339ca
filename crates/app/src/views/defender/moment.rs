//! A game at the instant of a frame, which falls between two ticks.

use std::f64::consts::TAU;

use defender::{
    Alien, Camera, Fixed, Id, Person, Player, Point, Seat, Side, TICKS_PER_SECOND, Timer, World,
};
use egui::{Pos2, Rect, pos2};

use super::{Effects, FIELD};

/// The steps into which a tick is divided for blending.
const WHOLE: u32 = 4096;

/// Two successive worlds, how far the frame is from the one to the other, and whose view it is.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    before: &'a World,
    pub world: &'a World,
    pub effects: &'a Effects,
    pub player: &'a Player,
    part: u32,
    camera: Camera,
    /// Game time, which stands still in a pause and so stops every animation.
    pub seconds: f64,
}

impl<'a> Moment<'a> {
    pub fn new(before: &'a World, world: &'a World, effects: &'a Effects, part: f32) -> Self {
        let part = if before.tick() == world.tick() { 1.0 } else { part.clamp(0.0, 1.0) };
        let seconds = seconds_of(world.tick()) - f64::from(1.0 - part) * seconds_of(1);
        let (part, player) = ((part * WHOLE as f32) as u32, &world.players()[0]);
        Self { before, world, effects, player, part, camera: player.camera(), seconds }
            .seen_by(Seat::First)
    }

    /// The same moment in the view of `seat`, if that is taken.
    pub fn seen_by(self, seat: Seat) -> Self {
        let (Some(old), Some(player)) = (self.before.player(seat), self.world.player(seat)) else {
            return self;
        };
        let mut camera = player.camera();
        // A ship with a new id has jumped, however short the way, and the view with it.
        if old.ship().id == player.ship().id {
            camera.centre = old.camera().centre.blend(camera.centre, self.part, WHOLE);
        }
        Self { player, camera, ..self }
    }

    /// The playfield, in units of the view.
    pub fn field(&self) -> Rect {
        FIELD.with_max_x(units(self.camera.width))
    }

    /// Whether any of a thing at `place`, or of its fragments, can be in view.
    pub fn is_near_view(&self, place: Pos2) -> bool {
        self.field().expand(160.0).contains(place)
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

    /// Where the ship is whose view this is.
    pub fn ship(&self) -> Pos2 {
        self.ship_of(self.player)
    }

    pub fn ship_of(&self, player: &Player) -> Pos2 {
        let ship = player.ship();
        self.follow(ship.position, |old| {
            Some(old.player(player.seat())?.ship())
                .filter(|old| old.id == ship.id)
                .map(|old| old.position)
        })
    }

    pub fn alien(&self, alien: &Alien) -> Pos2 {
        self.follow(alien.position, |old| {
            let index = old.aliens().binary_search_by_key(&alien.id, |old| old.id).ok()?;
            Some(old.aliens()[index].position)
        })
    }

    pub fn person(&self, person: &Person) -> Pos2 {
        self.follow(person.position, |old| Some(old.person(person.id)?.position))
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
