//! Small pictures, drawn from coordinates.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

/// A picture that stands for a word on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// An arrow up.
    Up,
    /// An arrow down.
    Down,
    /// An arrow left.
    Left,
    /// An arrow right.
    Right,
    /// A triangle.
    Play,
    /// Two bars.
    Pause,
    /// A plus sign.
    Plus,
    /// A minus sign.
    Minus,
}

/// Points within a square from -1 to 1.
type Outline = &'static [[f32; 2]];

impl Icon {
    /// Draws the icon about `size` points across.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let stroke = Stroke::new((size * 0.13).max(2.0), colour);
        for outline in self.outlines() {
            let points: Vec<_> =
                outline.iter().map(|&[x, y]| centre + vec2(x, y) * size / 2.0).collect();
            if self == Self::Play {
                painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
                continue;
            }
            for line in points.windows(2) {
                painter.line_segment([line[0], line[1]], stroke);
            }
            for point in points {
                painter.circle_filled(point, stroke.width / 2.0, colour);
            }
        }
    }

    fn outlines(self) -> &'static [Outline] {
        match self {
            Self::Up => &[&[[-0.9, 0.5], [0.0, -0.5], [0.9, 0.5]]],
            Self::Down => &[&[[-0.9, -0.5], [0.0, 0.5], [0.9, -0.5]]],
            Self::Left => &[&[[0.5, -0.9], [-0.5, 0.0], [0.5, 0.9]]],
            Self::Right => &[&[[-0.5, -0.9], [0.5, 0.0], [-0.5, 0.9]]],
            Self::Play => &[&[[-0.6, -0.9], [0.9, 0.0], [-0.6, 0.9]]],
            Self::Pause => &[&[[-0.4, -0.75], [-0.4, 0.75]], &[[0.4, -0.75], [0.4, 0.75]]],
            Self::Plus => &[&[[-0.7, 0.0], [0.7, 0.0]], &[[0.0, -0.7], [0.0, 0.7]]],
            Self::Minus => &[&[[-0.7, 0.0], [0.7, 0.0]]],
        }
    }
}
