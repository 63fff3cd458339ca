//! Soft-edged and glowing shapes, gathered into one mesh.
//!
//! A line and its glow are bands of one ribbon, so no pixel is painted twice: a software renderer
//! pays for each.

use std::f32::consts::TAU;

use egui::emath::{Rot2, TSTransform};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};
use ui_kit::widgets::add_plain;

pub const CLEAR: Color32 = Color32::TRANSPARENT;
/// How far a sharp corner may stick out past the width of its line.
const LONGEST_POINT: f32 = 2.5;
/// A glow of fewer pixels is drawn as a bolder line, which looks alike and has half the triangles.
const FAINTEST_GLOW: f32 = 3.5;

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

/// The colours across a line, by distance from its middle.
struct Bands {
    items: [(f32, Color32); 6],
    count: usize,
}

impl Bands {
    fn all(&self) -> &[(f32, Color32)] {
        &self.items[..self.count]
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
        if !self.mesh.is_empty() {
            self.mesh.transform(self.to_screen);
            add_plain(painter, std::mem::take(&mut self.mesh));
        }
    }

    /// Whether it is drawn so small that the faintest details would be lost.
    pub fn is_coarse(&self) -> bool {
        self.pixel > 1.5
    }

    pub fn line(&mut self, points: &[Pos2], pen: Pen) {
        self.ribbon(points, false, pen);
    }

    pub fn outline(&mut self, points: &[Pos2], pen: Pen) {
        self.ribbon(points, true, pen);
    }

    pub fn ring(&mut self, centre: Pos2, radii: Vec2, pen: Pen) {
        let (bands, start, mut rows) = (self.bands(pen), self.mesh.vertices.len() as u32, 0);
        // A thin line shows its corners sooner than a disc does.
        for way in around(2.0 * radii.max_elem() / self.pixel) {
            for &(offset, colour) in bands.all() {
                self.vertex(centre + way * (radii + Vec2::splat(offset)).max(Vec2::ZERO), colour);
            }
            rows += 1;
        }
        self.weave(start, bands.count as u32, rows, true);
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
        if !self.is_coarse() {
            self.outline(points, Pen::plain(colour, self.pixel));
        }
    }

    pub fn rect(&mut self, rect: Rect, colour: Color32) {
        self.mesh.add_colored_rect(rect, colour);
    }

    /// A rectangle that shades from its `top` to its `bottom`.
    pub fn gradient(&mut self, rect: Rect, top: Color32, bottom: Color32) {
        let start = self.vertex(rect.left_top(), top);
        self.vertex(rect.right_top(), top);
        self.vertex(rect.left_bottom(), bottom);
        self.vertex(rect.right_bottom(), bottom);
        self.weave(start, 2, 2, false);
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Color32) {
        self.rect(rect, colour.gamma_multiply(0.22));
        self.rect(rect.with_max_x(rect.left() + rect.width() * share), colour);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        self.globe(centre, radius, Vec2::ZERO, colour, colour);
    }

    /// A disc that shades to its `rim` from a spot that is `lit`, so many radii `off` its centre.
    pub fn globe(&mut self, centre: Pos2, radius: f32, off: Vec2, lit: Color32, rim: Color32) {
        let (hub, inner) =
            (self.vertex(centre + off * radius, lit), (radius - self.pixel / 2.0).max(0.1));
        let ways = around(radius / self.pixel);
        let rows = ways.len() as u32;
        for (row, way) in (0..).zip(ways) {
            let corner = self.vertex(centre + way * inner, rim);
            self.vertex(centre + way * (inner + self.pixel), CLEAR);
            self.mesh.add_triangle(hub, corner, hub + 1 + (row + 1) % rows * 2);
        }
        self.weave(hub + 1, 2, rows, true);
    }

    /// Light that fades from `centre` to nothing. Its rim cannot be seen, so it needs few corners.
    pub fn halo(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let (hub, ways) = (self.vertex(centre, colour), around(radius / 4.0));
        let count = ways.len() as u32;
        for (index, way) in (0..).zip(ways) {
            self.vertex(centre + way * radius, CLEAR);
            self.mesh.add_triangle(hub, hub + 1 + index, hub + 1 + (index + 1) % count);
        }
    }

    /// Light that hangs from `rise` above a `hem`, along which it is brightest.
    pub fn curtain(&mut self, hem: impl Iterator<Item = (Pos2, Color32)>, rise: Vec2) {
        let (start, mut rows) = (self.mesh.vertices.len() as u32, 0);
        for (point, colour) in hem {
            self.vertex(point + rise, CLEAR);
            self.vertex(point, colour);
            self.vertex(point - rise * 0.14, CLEAR);
            rows += 1;
        }
        self.weave(start, 3, rows, false);
    }

    /// A point of light, as cheap as one can be that does not flicker as it moves.
    pub fn dot(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let radius = radius.max(1.5 * self.pixel);
        let rim = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| centre + way * radius);
        self.fan(centre, &rim, colour, CLEAR);
    }

    /// A streak of two triangles that is brightest at its head.
    pub fn streak(&mut self, tail: Pos2, head: Pos2, width: f32, colour: Color32) {
        let side = unit_and_length(head - tail).0.rot90() * width.max(self.pixel);
        let shoulder = tail.lerp(head, 0.75);
        let first = self.vertex(head, colour);
        self.vertex(tail, colour.gamma_multiply(0.25));
        for wing in [shoulder + side, shoulder - side] {
            let wing = self.vertex(wing, CLEAR);
            self.mesh.add_triangle(first, first + 1, wing);
        }
    }

    /// Fills from a skyline down to `bottom`.
    pub fn land(&mut self, skyline: impl Iterator<Item = Pos2>, bottom: f32, colour: Color32) {
        let (start, mut rows) = (self.mesh.vertices.len() as u32, 0);
        for point in skyline {
            rows += 1;
            self.vertex(point - vec2(0.0, self.pixel), CLEAR);
            self.vertex(point, colour);
            self.vertex(Pos2::new(point.x, bottom), colour);
        }
        self.weave(start, 3, rows, false);
    }

    fn ribbon(&mut self, points: &[Pos2], closed: bool, pen: Pen) {
        let (Some(&first), Some(&last), count @ 2..) =
            (points.first(), points.last(), points.len())
        else {
            return;
        };
        let (bands, start) = (self.bands(pen), self.mesh.vertices.len() as u32);
        let bands = bands.all();
        self.mesh.reserve_vertices((count + 2) * bands.len());
        // The ends of a thin line are too small to show that they are not smoothed.
        let has_caps = !closed && bands[0].0.abs() > 2.0 * self.pixel;
        if has_caps {
            self.cap(first, unit_and_length(first - points[1]).0, -1.0, bands);
        }
        let normal = |from: Pos2, to: Pos2| unit_and_length(to - from).0.rot90();
        let mut before = if closed { normal(last, first) } else { normal(first, points[1]) };
        for (index, &point) in points.iter().enumerate() {
            let next = points.get(index + 1).or(closed.then_some(&first));
            let after = next.map_or(before, |&next| normal(point, next));
            let mitre = (std::mem::replace(&mut before, after) + after) / 2.0;
            let (across, length) = unit_and_length(mitre);
            let stretch = 1.0 / length.max(0.01);
            for &(offset, colour) in bands {
                let reach = (offset.abs() * stretch).min(offset.abs() + LONGEST_POINT);
                self.vertex(point + across * reach.copysign(offset), colour);
            }
        }
        if has_caps {
            self.cap(last, unit_and_length(last - points[count - 2]).0, 1.0, bands);
        }
        self.weave(start, bands.len() as u32, count as u32 + if has_caps { 2 } else { 0 }, closed);
    }

    fn bands(&self, pen: Pen) -> Bands {
        let core = (pen.width - self.pixel).max(0.0) / 2.0;
        let edge = core + self.pixel;
        let half: &[_] = match pen.glow {
            Some((_, reach)) if reach < FAINTEST_GLOW * self.pixel => {
                &[(core, pen.colour), (edge + reach / 6.0, CLEAR)]
            }
            Some((glow, reach)) => &[(core, pen.colour), (edge, glow), (edge + reach, CLEAR)],
            None => &[(core, pen.colour), (edge, CLEAR)],
        };
        let mirrored = half.iter().rev().map(|&(offset, colour)| (-offset, colour));
        let mut bands = Bands { items: [(0.0, CLEAR); 6], count: 0 };
        for band in mirrored.chain(half.iter().copied().skip(usize::from(core == 0.0))) {
            bands.items[bands.count] = band;
            bands.count += 1;
        }
        bands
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
        let strips = rows.saturating_sub(u32::from(!closed));
        self.mesh.indices.reserve((6 * strips * (across - 1)) as usize);
        for row in 0..strips {
            let (this, next) = (start + row * across, start + (row + 1) % rows * across);
            for (this, next) in (0..across - 1).map(|band| (this + band, next + band)) {
                self.mesh.indices.extend_from_slice(&[
                    this,
                    this + 1,
                    next,
                    this + 1,
                    next + 1,
                    next,
                ]);
            }
        }
    }

    fn vertex(&mut self, point: Pos2, colour: Color32) -> u32 {
        self.mesh.colored_vertex(point, colour);
        self.mesh.vertices.len() as u32 - 1
    }
}

/// Directions all round, as many as a circle of `radius` pixels needs to look round.
fn around(radius: f32) -> impl ExactSizeIterator<Item = Vec2> {
    let count = (4.0 * radius.sqrt()).clamp(7.0, 64.0) as u32;
    let (step, mut way) = (Rot2::from_angle(TAU / count as f32), Vec2::X);
    (0..count).map(move |_| {
        way = step * way;
        way
    })
}

/// `Vec2::length` guards against overflow, which WebAssembly has no instruction for.
fn unit_and_length(way: Vec2) -> (Vec2, f32) {
    let length = way.length_sq().sqrt();
    (if length > 0.0 { way / length } else { way }, length)
}
