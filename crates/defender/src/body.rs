//! Swept collision tests.

use crate::{Fixed, Point, Size, Vector};

/// A box that has just moved by `velocity` and is now at `position`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub position: Point,
    pub velocity: Vector,
    pub size: Size,
}

impl Body {
    /// The same body after `ticks` more of the same motion.
    pub fn after(self, ticks: u32) -> Self {
        Self { position: self.position + self.velocity * ticks as i32, ..self }
    }

    /// Whether the two overlapped at any instant of the last tick, however fast they moved.
    pub fn touches(self, other: Self) -> bool {
        // Seen from this body, the other's centre drew a line, and they met if it crosses a box
        // of both sizes. A line misses a box only along x, along y, or along its own normal.
        let reach_x = (self.size.width + other.size.width) / 2;
        let reach_y = (self.size.height + other.size.height) / 2;
        let end = self.position.to(other.position);
        let moved = other.velocity - self.velocity;
        let start = end - moved;
        spans(start.x, end.x, reach_x)
            && spans(start.y, end.y, reach_y)
            && (end.x.wide() * moved.y.wide() - end.y.wide() * moved.x.wide()).abs()
                <= reach_x.wide() * moved.y.wide().abs() + reach_y.wide() * moved.x.wide().abs()
    }
}

/// Whether the stretch from `start` to `end` comes within `reach` of nought.
fn spans(start: Fixed, end: Fixed, reach: Fixed) -> bool {
    start.min(end) <= reach && start.max(end) >= -reach
}
