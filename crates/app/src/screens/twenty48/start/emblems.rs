//! A small picture for each mode, so that cards with like boards are told apart at a glance.

use egui::{Painter, Rect, Shape, Stroke, vec2};
use twenty48::Mode;

use crate::views::twenty48::TileColours;

/// A line through points within a square from -1 to 1.
type Line = &'static [[f32; 2]];

const FRAME: Line = &[[0.0, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9], [-0.9, -0.9], [0.0, -0.9]];
const GRID: &[Line] = &[FRAME, &[[0.0, -0.9], [0.0, 0.9]], &[[-0.9, 0.0], [0.9, 0.0]]];
const PENCIL: &[Line] = &[
    &[[-0.8, 0.3], [0.45, -0.95], [0.95, -0.45], [-0.3, 0.8], [-0.9, 0.9], [-0.8, 0.3]],
    &[[0.1, -0.6], [0.6, -0.1]],
];
const HOURGLASS: &[Line] = &[
    &[[-0.6, -0.95], [-0.6, -0.55], [0.6, 0.55], [0.6, 0.95]],
    &[[0.6, -0.95], [0.6, -0.55], [-0.6, 0.55], [-0.6, 0.95]],
    &[[-0.85, -0.95], [0.85, -0.95]],
    &[[-0.85, 0.95], [0.85, 0.95]],
];
const BRICKS: &[Line] = &[
    FRAME,
    &[[-0.9, -0.3], [0.9, -0.3]],
    &[[-0.9, 0.3], [0.9, 0.3]],
    &[[0.3, -0.9], [0.3, -0.3]],
    &[[-0.3, -0.3], [-0.3, 0.3]],
    &[[0.3, 0.3], [0.3, 0.9]],
];
const HAMMER: &[Line] = &[
    &[[0.1, -0.1], [-0.45, -0.65], [-0.05, -1.05], [1.05, 0.05], [0.65, 0.45], [0.1, -0.1]],
    &[[-0.05, -0.25], [-1.0, 0.7], [-0.7, 1.0], [0.25, 0.05]],
];
const CALENDAR: &[Line] = &[
    &[[0.0, -0.7], [0.9, -0.7], [0.9, 0.9], [-0.9, 0.9], [-0.9, -0.7], [0.0, -0.7]],
    &[[-0.45, -1.05], [-0.45, -0.4]],
    &[[0.45, -1.05], [0.45, -0.4]],
    &[[-0.4, 0.2], [-0.1, 0.5], [0.45, -0.05]],
];

/// Paints the emblem of `mode` in the middle of `room`, in the colours of one of the tiles.
pub fn paint(painter: &Painter, room: Rect, mode: Mode) {
    let (lines, exponent) = match mode {
        Mode::Custom => (PENCIL, 12),
        Mode::TimeAttack => (HOURGLASS, 5),
        Mode::Obstacles => (BRICKS, 9),
        Mode::Props => (HAMMER, 7),
        Mode::Daily => (CALENDAR, 14),
        _ => (GRID, 3),
    };
    let (colours, side) = (TileColours::of(exponent), room.size().min_elem());
    let tile = Rect::from_center_size(room.center(), vec2(side, side));
    painter.rect_filled(tile, side * 0.22, colours.fill);
    for line in lines {
        let points = line.iter().map(|&[x, y]| tile.center() + vec2(x, y) * side * 0.27);
        painter.add(Shape::line(points.collect(), Stroke::new(side * 0.055, colours.text)));
    }
}
