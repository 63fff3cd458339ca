//! The app's icon: a gold tile with the ship flying across it.
//!
//! This crate is internal to Twincade. It stands alone so that packing the browser build needs no egui.

use std::fmt::Write;

use ecolor::{Color32, Rgba};
use emath::{Pos2, Rect, pos2};

/// The side of the square that the shapes are drawn in.
const SIDE: f32 = 64.0;
const NIGHT: Color32 = Color32::from_rgb(0x0e, 0x10, 0x20);
const GOLD: Color32 = Color32::from_rgb(0xff, 0xd2, 0x3f);
const FLAME: Color32 = Color32::from_rgb(0xff, 0x6b, 0x7a);

/// One filled shape.
enum Part {
    Rounded(Rect, f32),
    /// Corners in clockwise order.
    Triangle([Pos2; 3]),
}

/// From the back to the front.
fn parts() -> [(Part, Color32); 5] {
    let rounded = |from: [f32; 2], to: [f32; 2], radius| {
        Part::Rounded(Rect::from_min_max(from.into(), to.into()), radius)
    };
    [
        (rounded([0.0, 0.0], [64.0, 64.0], 14.0), NIGHT),
        (rounded([7.0, 7.0], [57.0, 57.0], 9.0), GOLD),
        (Part::Triangle([pos2(17.0, 28.0), pos2(53.0, 37.0), pos2(17.0, 43.0)]), NIGHT),
        (Part::Triangle([pos2(17.0, 18.0), pos2(32.0, 36.0), pos2(17.0, 36.0)]), NIGHT),
        (Part::Triangle([pos2(8.5, 36.0), pos2(15.5, 32.0), pos2(15.5, 40.0)]), FLAME),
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

/// The icon at `side` pixels each way: rows from the top, of red, green, blue and alpha bytes.
pub fn bitmap(side: u32) -> Vec<u8> {
    let (parts, scale) = (parts(), side as f32 / SIDE);
    let pixel = |index: u32| {
        let point = pos2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5) / scale;
        let colour = parts.iter().fold(Rgba::TRANSPARENT, |below, (part, colour)| {
            below.blend(Rgba::from(*colour) * (0.5 - scale * part.distance(point)).clamp(0.0, 1.0))
        });
        colour.to_srgba_unmultiplied()
    };
    (0..side * side).flat_map(pixel).collect()
}

/// The icon as an SVG file.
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
