//! Soft-edged and glowing shapes, gathered into one mesh.
//!
//! A line and its glow are bands of one ribbon, so no pixel is painted twice: a software renderer
//! pays for each.

use std::f32::consts::TAU;

use egui::emath::{Rot2, TSTransform};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

const CLEAR: Color32 = Color32::TRANSPARENT;
/// How far a sharp corner may stick out past the width of its line.
const LONGEST_POINT: f32 = 2.5;

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    colour: Color32,
    width: f32,
    /// The glow's colour next to the line, and how far it reaches.
    glow: Option<(Color32, f32)>,
}

impl Pen {
    pub fn plain(colour: Color32, width: f32) -> Self {
        Self { colour, width, glow: None }
    }

    /// A line that glows in its own colour.
    pub fn neon(colour: Color32, width: f32) -> Self {
        Self::plain(colour, width).glowing(colour.gamma_multiply(0.3), 6.0)
    }

    pub fn glowing(self, colour: Color32, reach: f32) -> Self {
        Self { glow: Some((colour, reach)), ..self }
    }
}

/// A drawing in units of its own, which [`Self::paint`] puts on the screen.
pub struct Canvas {
    mesh: Mesh,
    to_screen: TSTransform,
    /// The size of a pixel, over which edges fade.
    pixel: f32,
}

impl Canvas {
    pub fn new(painter: &Painter, to_screen: TSTransform) -> Self {
        let pixel = 1.0 / (to_screen.scaling * painter.pixels_per_point()).max(0.01);
        Self { mesh: Mesh::default(), to_screen, pixel }
    }

    /// A canvas whose origin is at `origin` on the screen.
    pub fn at(painter: &Painter, origin: Pos2, scale: f32) -> Self {
        Self::new(painter, TSTransform::new(origin.to_vec2(), scale))
    }

    /// Paints what has been drawn, and leaves the canvas empty.
    pub fn paint(&mut self, painter: &Painter) {
        self.mesh.transform(self.to_screen);
        painter.add(std::mem::take(&mut self.mesh));
    }

    pub fn line(&mut self, points: &[Pos2], pen: Pen) {
        self.ribbon(points, false, pen);
    }

    pub fn outline(&mut self, points: &[Pos2], pen: Pen) {
        self.ribbon(points, true, pen);
    }

    pub fn ring(&mut self, centre: Pos2, radii: Vec2, pen: Pen) {
        // A thin line shows its corners sooner than a disc does.
        let ways = around(2.0 * radii.max_elem() / self.pixel);
        let points: Vec<_> = ways.map(|way| centre + way * radii).collect();
        self.outline(&points, pen);
    }

    /// Fills a shape all of which can be seen from `centre`, shading from there to its rim.
    pub fn fan(&mut self, centre: Pos2, rim: &[Pos2], inner: Color32, outer: Color32) {
        let hub = self.vertex(centre, inner);
        let count = rim.len() as u32;
        for (index, &point) in (0..).zip(rim) {
            self.vertex(point, outer);
            self.mesh.add_triangle(hub, hub + 1 + index, hub + 1 + (index + 1) % count);
        }
    }

    /// A convex shape of one colour.
    pub fn solid(&mut self, points: &[Pos2], colour: Color32) {
        self.fan(points[0], &points[1..], colour, colour);
        self.outline(points, Pen::plain(colour, self.pixel));
    }

    pub fn rect(&mut self, rect: Rect, colour: Color32) {
        self.mesh.add_colored_rect(rect, colour);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let radius = (radius - self.pixel / 2.0).max(0.1);
        self.solid(&around(radius).map(|way| centre + way * radius).collect::<Vec<_>>(), colour);
    }

    /// Light that fades from `centre` to nothing.
    pub fn halo(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let rim: Vec<_> = around(radius).map(|way| centre + way * radius).collect();
        self.fan(centre, &rim, colour, CLEAR);
    }

    /// A point of light, as cheap as one can be that does not flicker as it moves.
    pub fn dot(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let radius = radius.max(1.5 * self.pixel);
        let rim = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| centre + way * radius);
        self.fan(centre, &rim, colour, CLEAR);
    }

    /// A streak of two triangles that is brightest at its head.
    pub fn streak(&mut self, tail: Pos2, head: Pos2, width: f32, colour: Color32) {
        let side = (head - tail).normalized().rot90() * width.max(self.pixel);
        let shoulder = tail.lerp(head, 0.75);
        let first = self.vertex(head, colour);
        self.vertex(tail, colour.gamma_multiply(0.25));
        for wing in [shoulder + side, shoulder - side] {
            let wing = self.vertex(wing, CLEAR);
            self.mesh.add_triangle(first, first + 1, wing);
        }
    }

    /// Fills from a skyline down to `bottom`.
    pub fn land(&mut self, skyline: &[Pos2], bottom: f32, colour: Color32) {
        let start = self.mesh.vertices.len() as u32;
        for &point in skyline {
            self.vertex(point - vec2(0.0, self.pixel), CLEAR);
            self.vertex(point, colour);
            self.vertex(Pos2::new(point.x, bottom), colour);
        }
        self.weave(start, 3, skyline.len() as u32, false);
    }

    fn ribbon(&mut self, points: &[Pos2], closed: bool, pen: Pen) {
        let (Some(&first), Some(&last), count @ 2..) =
            (points.first(), points.last(), points.len())
        else {
            return;
        };
        let (all_bands, used) = self.bands(pen);
        let (bands, start) = (&all_bands[..used], self.mesh.vertices.len() as u32);
        self.mesh.reserve_vertices((count + 2) * used);
        if !closed {
            self.cap(first, (first - points[1]).normalized(), -1.0, bands);
        }
        let normal = |from: Pos2, to: Pos2| unit_and_length(to - from).0.rot90();
        let mut before = if closed { normal(last, first) } else { normal(first, points[1]) };
        for (index, &point) in points.iter().enumerate() {
            let next = points.get(index + 1).copied().or(closed.then_some(first));
            let after = next.map_or(before, |next| normal(point, next));
            let (across, length) = unit_and_length((before + after) / 2.0);
            let stretch = 1.0 / length.max(0.01);
            before = after;
            for &(offset, colour) in bands {
                let reach = (offset.abs() * stretch).min(offset.abs() + LONGEST_POINT);
                self.vertex(point + across * reach.copysign(offset), colour);
            }
        }
        if !closed {
            self.cap(last, (last - points[count - 2]).normalized(), 1.0, bands);
        }
        self.weave(start, bands.len() as u32, count as u32 + if closed { 0 } else { 2 }, closed);
    }

    /// The colours across a line, by distance from its middle, and how many of them there are.
    fn bands(&self, pen: Pen) -> ([(f32, Color32); 6], usize) {
        let core = (pen.width - self.pixel).max(0.0) / 2.0;
        let edge = core + self.pixel;
        let half: &[_] = match pen.glow {
            Some((glow, reach)) => &[(core, pen.colour), (edge, glow), (edge + reach, CLEAR)],
            None => &[(core, pen.colour), (edge, CLEAR)],
        };
        let mirrored = half.iter().rev().map(|&(offset, colour)| (-offset, colour));
        let (mut bands, shared) = ([(0.0, CLEAR); 6], usize::from(core == 0.0));
        let across = mirrored.chain(half[shared..].iter().copied());
        bands.iter_mut().zip(across).for_each(|(slot, band)| *slot = band);
        (bands, 2 * half.len() - shared)
    }

    /// Fades a line out just past its `end`. `way` is 1 at its last point and -1 at its first.
    fn cap(&mut self, end: Pos2, outward: Vec2, way: f32, bands: &[(f32, Color32)]) {
        let tip = end + outward * (bands[0].0.abs() * 0.4).max(self.pixel);
        for &(offset, _) in bands {
            self.vertex(tip + outward.rot90() * way * offset * 0.6, CLEAR);
        }
    }

    /// Joins `rows` of `across` vertices each, which begin at `start`, into a surface.
    fn weave(&mut self, start: u32, across: u32, rows: u32, closed: bool) {
        self.mesh.reserve_triangles((2 * rows * (across - 1)) as usize);
        for row in 0..rows.saturating_sub(u32::from(!closed)) {
            let (this, next) = (start + row * across, start + (row + 1) % rows * across);
            for (this, next) in (this..this + across - 1).zip(next..) {
                let triangles = [this, this + 1, next, this + 1, next + 1, next];
                self.mesh.indices.extend_from_slice(&triangles);
            }
        }
    }

    fn vertex(&mut self, point: Pos2, colour: Color32) -> u32 {
        self.mesh.colored_vertex(point, colour);
        self.mesh.vertices.len() as u32 - 1
    }
}

/// Directions all round, as many as a circle of `radius` needs to look round.
fn around(radius: f32) -> impl Iterator<Item = Vec2> {
    let count = (4.5 * radius.sqrt()).clamp(7.0, 64.0) as u32;
    let (turn, mut next) = (Rot2::from_angle(TAU / count as f32), Vec2::X);
    (0..count).map(move |_| {
        let turned = turn * next;
        std::mem::replace(&mut next, turned)
    })
}

/// `Vec2::length` guards against overflow, which WebAssembly has no instruction for.
fn unit_and_length(way: Vec2) -> (Vec2, f32) {
    let length = way.length_sq().sqrt();
    (if length > 0.0 { way / length } else { way }, length)
}
