//! The view, which is part of the rules: lasers end at its edge and aliens fire only inside it.

use crate::tuning::Framing;
use crate::{Fixed, Point, Ship, Side, VIEW_HEIGHT, VIEW_WIDTH, Vector};

/// How far the look-ahead view's centre is in front of the ship.
const LEAD: Fixed = Fixed::units(340);
/// The look-ahead view covers this fraction of its remaining way in a tick, so it settles gently.
const EASING: i32 = 24;

/// The part of the world that is on screen: [`VIEW_WIDTH`] by [`VIEW_HEIGHT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Camera {
    /// The place at the middle of the view. It only ever moves sideways.
    pub centre: Point,
}

impl Camera {
    /// The view of a ship that has just appeared.
    pub(crate) fn on(ship: &Ship, framing: Framing) -> Self {
        let lead = match framing {
            Framing::MiddleHalf => Fixed::ZERO,
            Framing::LookAhead { .. } => LEAD * ship.facing,
        };
        Self { centre: Point::new(ship.position.x + lead, VIEW_HEIGHT / 2) }
    }

    /// Where `point` is from the view's top left corner, by the shorter way round from its centre.
    pub fn project(self, point: Point) -> Vector {
        Vector { x: self.centre.to(point).x + VIEW_WIDTH / 2, y: point.y }
    }

    /// The side of the view that `point` lies beyond, or none if it is on screen.
    pub fn beyond(self, point: Point) -> Option<Side> {
        (!self.shows(point, Fixed::ZERO)).then(|| Side::of(self.centre.to(point).x))
    }

    /// Whether any of a thing of `width` at `point` is on screen.
    pub fn shows(self, point: Point, width: Fixed) -> bool {
        self.centre.to(point).x.abs() <= (VIEW_WIDTH + width) / 2
    }

    /// Follows a ship that has just moved.
    pub(crate) fn follow(&mut self, ship: &Ship, framing: Framing) {
        let offset = self.centre.to(ship.position).x;
        let wanted = match framing {
            Framing::MiddleHalf => offset.within(VIEW_WIDTH / 4),
            Framing::LookAhead { pan } => {
                let before = offset - ship.velocity.x;
                before + ((-LEAD * ship.facing - before) / EASING).within(pan.per_tick())
            }
        };
        self.centre = self.centre + Vector::level(offset - wanted);
    }
}
