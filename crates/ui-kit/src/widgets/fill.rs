//! Rounded rectangles and discs that are cheap to fill without a fast graphics card.
//!
//! egui fills one with a fan of triangles from a corner, most of them slivers as long as its
//! diagonal. Pixels are shaded in blocks, so those slivers cost more than the rectangle itself.
//! Here each corner has a small fan of its own, and six triangles fill the middle. The straight
//! edges lie between pixels, so they need no slivers to smooth them either.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use egui::emath::{GuiRounding, Rot2};
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Stroke, TextureHandle, TextureId,
    TextureOptions, Vec2,
};

/// The straight pieces that make one corner.
const STEPS: u32 = 6;
/// The points of a whole outline.
const AROUND: u32 = 4 * (STEPS + 1);

/// From this area, in square points, a change of texture saves more than it costs.
const LARGE_AREA: f32 = 12_000.0;

/// The way out of the rectangle at each point of its outline.
static OUTWARD: LazyLock<[Vec2; AROUND as usize]> = LazyLock::new(|| {
    std::array::from_fn(|point| {
        let (corner, step) = (point as u32 / (STEPS + 1), point as u32 % (STEPS + 1));
        Vec2::angled((corner as f32 + step as f32 / STEPS as f32) * FRAC_PI_2)
    })
});

/// Fills `rect`, with its corners rounded by `radius` and its edge smoothed.
pub fn fill_rounded(painter: &Painter, rect: Rect, radius: f32, colour: Color32) {
    if colour != Color32::TRANSPARENT && rect.is_positive() {
        let scale = painter.pixels_per_point();
        add_plain(painter, mesh(rect.round_to_pixels(scale), radius, 0.5 / scale, colour));
    }
}

/// Paints a mesh that has only colours. A large one gets a texture of its own: egui takes its white
/// from among the glyphs, and blending four of their pixels is a quarter of a software renderer's work.
pub fn add_plain(painter: &Painter, mut mesh: Mesh) {
    if mesh.calc_bounds().area() >= LARGE_AREA {
        mesh.texture_id = white_pixel(painter.ctx());
    }
    painter.add(mesh);
}

fn white_pixel(ctx: &Context) -> TextureId {
    let key = Id::unique("plain texture");
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(key)).unwrap_or_else(|| {
        let white = ColorImage::filled([1, 1], Color32::WHITE);
        let texture = ctx.load_texture("plain", white, TextureOptions::NEAREST);
        ctx.data_mut(|data| data.insert_temp(key, texture.clone()));
        texture
    });
    texture.id()
}

/// Fills a disc and draws its `rim`, with a quarter of the points that egui would take.
pub fn fill_disc(painter: &Painter, centre: Pos2, radius: f32, fill: Color32, rim: Stroke) {
    let pixel = 1.0 / painter.pixels_per_point();
    let (inner, outer) = (radius + pixel / 2.0, radius + rim.width.max(pixel) - pixel / 2.0);
    let rings = [
        (inner - pixel, fill),
        (inner, rim.color),
        (outer, rim.color),
        (outer + pixel, Color32::TRANSPARENT),
    ];
    // So many sides stray from a circle by a sixth of a pixel.
    let sides = (5.5 * (radius / pixel).sqrt()).clamp(8.0, 128.0) as u32;
    let (mut mesh, turn) = (Mesh::default(), Rot2::from_angle(TAU / sides as f32));
    mesh.reserve_vertices(4 * sides as usize + 1);
    mesh.reserve_triangles(7 * sides as usize);
    let mut outward = Vec2::X;
    for side in 0..sides {
        for (reach, colour) in rings {
            mesh.colored_vertex(centre + outward * reach, colour);
        }
        outward = turn * outward;
        let (this, next) = (4 * side, 4 * ((side + 1) % sides));
        mesh.add_triangle(4 * sides, this, next);
        for ring in 0..3 {
            mesh.add_triangle(this + ring, this + ring + 1, next + ring);
            mesh.add_triangle(this + ring + 1, next + ring + 1, next + ring);
        }
    }
    mesh.colored_vertex(centre, fill);
    painter.add(mesh);
}

/// A corner fades from `blur` inside the outline to `blur` outside it.
fn mesh(rect: Rect, radius: f32, blur: f32, colour: Color32) -> Mesh {
    let radius = radius.min(rect.size().min_elem() / 2.0).max(blur);
    let core = rect.shrink(radius);
    let centres = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
    let mut mesh = Mesh::default();
    mesh.reserve_vertices(2 * AROUND as usize);
    mesh.reserve_triangles(3 * AROUND as usize);
    for (point, &outward) in (0..).zip(&*OUTWARD) {
        let (corner, step) = (point / (STEPS + 1), point % (STEPS + 1));
        let blur = if step % STEPS == 0 { 0.0 } else { blur };
        let centre = centres[corner as usize];
        mesh.colored_vertex(centre + outward * (radius - blur), colour);
        mesh.colored_vertex(centre + outward * (radius + blur), Color32::TRANSPARENT);

        let (this, next) = (2 * point, 2 * point + 2);
        if step < STEPS {
            mesh.add_triangle(this, this + 1, next + 1);
            mesh.add_triangle(this, next + 1, next);
        }
        if (1..STEPS).contains(&step) {
            mesh.add_triangle(this - 2 * step, this, next);
        }
    }
    // Three bands, one under another, fill what lies between the ends of the corners.
    let end = |index: u32| 2 * (index / 2 * (STEPS + 1) + index % 2 * STEPS);
    for band in [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]] {
        let [first, second, third, fourth] = band.map(end);
        mesh.add_triangle(first, second, third);
        mesh.add_triangle(first, third, fourth);
    }
    mesh
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn the_triangles_cover_the_rounded_rectangle_once() {
        let mesh =
            mesh(Rect::from_min_size(Pos2::ZERO, vec2(200.0, 50.0)), 12.0, 0.0, Color32::RED);
        let area = |indices: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[indices[corner] as usize].pos);
            (b - a).rot90().dot(c - a).abs() / 2.0
        };
        let covered: f32 = mesh.indices.chunks(3).map(area).sum();
        let expected = 200.0 * 50.0 - (4.0 - std::f32::consts::PI) * 12.0 * 12.0;
        assert!((covered - expected).abs() < 6.0, "{covered}");
    }
}
