//! The app's icon: a gold tile with the ship flying across it.

use std::fmt::Write;

use eframe::egui::{Color32, IconData, Pos2, Rect, Rgba, pos2};
use ui_kit::theme::Palette;

/// The side of the square that the shapes are drawn in, and of the bitmap.
const SIDE: u16 = 64;

/// One filled shape.
enum Part {
    Rounded(Rect, f32),
    /// Corners in clockwise order.
    Triangle([Pos2; 3]),
}

/// From the back to the front.
fn parts() -> [(Part, Color32); 5] {
    let colours = Palette::DARK;
    let rounded = |from: [f32; 2], to: [f32; 2], radius| {
        Part::Rounded(Rect::from_min_max(from.into(), to.into()), radius)
    };
    [
        (rounded([0.0, 0.0], [64.0, 64.0], 14.0), colours.background),
        (rounded([7.0, 7.0], [57.0, 57.0], 9.0), colours.action),
        (
            Part::Triangle([pos2(17.0, 28.0), pos2(53.0, 37.0), pos2(17.0, 43.0)]),
            colours.background,
        ),
        (
            Part::Triangle([pos2(17.0, 18.0), pos2(32.0, 36.0), pos2(17.0, 36.0)]),
            colours.background,
        ),
        (Part::Triangle([pos2(8.5, 36.0), pos2(15.5, 32.0), pos2(15.5, 40.0)]), colours.danger),
    ]
}

impl Part {
    /// How far `point` lies outside the shape; negative within it.
    fn distance(&self, point: Pos2) -> f32 {
        match self {
            Self::Rounded(rect, radius) => rect.shrink(*radius).distance_to_pos(point) - radius,
            Self::Triangle(corners) => {
                let past_edge = |index: usize| {
                    let edge = corners[(index + 1) % 3] - corners[index];
                    edge.normalized().rot90().dot(point - corners[index])
                };
                past_edge(0).max(past_edge(1)).max(past_edge(2))
            }
        }
    }
}

pub fn bitmap() -> IconData {
    let parts = parts();
    let pixel = |index: u16| {
        let point = pos2(f32::from(index % SIDE) + 0.5, f32::from(index / SIDE) + 0.5);
        let colour = parts.iter().fold(Rgba::TRANSPARENT, |below, (part, colour)| {
            below.blend(Rgba::from(*colour) * (0.5 - part.distance(point)).clamp(0.0, 1.0))
        });
        colour.to_srgba_unmultiplied()
    };
    IconData {
        rgba: (0..SIDE * SIDE).flat_map(pixel).collect(),
        width: SIDE.into(),
        height: SIDE.into(),
    }
}

pub fn svg() -> String {
    let mut svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {SIDE} {SIDE}'>\n");
    for (part, colour) in parts() {
        let shape = match part {
            Part::Rounded(rect, radius) => {
                let (Pos2 { x, y }, width, height) = (rect.min, rect.width(), rect.height());
                format!("rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'")
            }
            Part::Triangle(corners) => {
                format!(
                    "polygon points='{}'",
                    corners.map(|Pos2 { x, y }| format!("{x},{y}")).join(" ")
                )
            }
        };
        let _ = writeln!(svg, "<{shape} fill='{}'/>", &colour.to_hex()[..7]);
    }
    svg + "</svg>\n"
}
