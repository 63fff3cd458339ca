//! The view, which is part of the rules: lasers end at its edge and aliens fire only inside it.

use crate::tuning::Framing;
use crate::{Fixed, Point, Ship, Side, Tuning, VIEW_HEIGHT, VIEW_WIDTH, Vector};

/// How far the centre of a solo look-ahead view is in front of the ship.
const LEAD: Fixed = Fixed::units(340);
/// The look-ahead view covers this fraction of its remaining way in a tick, so it settles gently.
const EASING: i32 = 24;

/// The part of the world that is on screen, which is [`VIEW_HEIGHT`] high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Camera {
    /// The place at the middle of the view. It only ever moves sideways.
    pub centre: Point,
    /// [`VIEW_WIDTH`], unless two views share the window.
    pub width: Fixed,
}

impl Camera {
    /// The view of a ship that has just appeared.
    pub(crate) fn on(ship: &Ship, tuning: &Tuning) -> Self {
        let width = tuning.pairing.as_ref().map_or(VIEW_WIDTH, |pair| pair.view_width.length());
        let camera = Self { centre: Point::new(ship.position.x, VIEW_HEIGHT / 2), width };
        let lead = match tuning.framing {
            Framing::MiddleHalf => Fixed::ZERO,
            Framing::LookAhead { .. } => camera.widened(LEAD) * ship.facing,
        };
        Self { centre: camera.centre + Vector::level(lead), ..camera }
    }

    /// What takes up the same share of this view as `length` does of a solo one.
    fn widened(self, length: Fixed) -> Fixed {
        length.scaled(self.width.wide(), VIEW_WIDTH.wide())
    }

    /// Where `point` is from the view's top left corner, by the shorter way round from its centre.
    pub fn project(self, point: Point) -> Vector {
        Vector { x: self.centre.to(point).x + self.width / 2, y: point.y }
    }

    /// The side of the view that `point` lies beyond, or none if it is on screen.
    pub fn beyond(self, point: Point) -> Option<Side> {
        (!self.shows(point, Fixed::ZERO)).then(|| Side::of(self.centre.to(point).x))
    }

    /// Whether any of a thing of `width` at `point` is on screen.
    pub fn shows(self, point: Point, width: Fixed) -> bool {
        self.centre.to(point).x.abs() <= (self.width + width) / 2
    }

    /// Follows a ship that has just moved.
    pub(crate) fn follow(&mut self, ship: &Ship, framing: Framing) {
        let offset = self.centre.to(ship.position).x;
        let wanted = match framing {
            Framing::MiddleHalf => offset.within(self.width / 4),
            Framing::LookAhead { pan } => {
                let before = offset - ship.velocity.x;
                let (lead, pan) = (self.widened(LEAD), self.widened(pan.per_tick()));
                before + ((-lead * ship.facing - before) / EASING).within(pan)
            }
        };
        self.centre = self.centre + Vector::level(offset - wanted);
    }
}
