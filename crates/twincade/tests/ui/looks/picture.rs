//! Draws the app's last frame without a graphics card.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use eframe::App;
use eframe::egui::epaint::{ClippedPrimitive, Primitive, Vertex, WHITE_UV};
use eframe::egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2};

use crate::driver::Driver;

/// Rows of red, green and blue bytes.
pub struct Picture {
    pub size: [usize; 2],
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// The window as the last frame left it.
    pub fn of(app: &Driver) -> Self {
        let (ctx, output) = (&app.harness.ctx, app.harness.output());
        let (scale, window) = (output.pixels_per_point, ctx.viewport_rect().size());
        let size = [window.x, window.y].map(|side| (side * scale).round() as usize);
        let [clear @ .., _] = app.harness.state().clear_color(&ctx.global_style().visuals);
        let clear = clear.map(|channel| (channel * 255.0).round() as u8);
        let mut picture = Self { size, pixels: vec![clear; size[0] * size[1]] };
        let meshes = ctx.tessellate(output.shapes.clone(), scale);
        #[expect(
            clippy::redundant_closure_for_method_calls,
            reason = "the method's path fixes a lifetime"
        )]
        let glyphs = ctx.fonts(|fonts| fonts.image());
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            for indices in mesh.indices.as_chunks::<3>().0 {
                let corners = indices.map(|index| mesh.vertices[index as usize]);
                let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
                picture.fill(corners, clip_rect * scale, &glyphs);
            }
        }
        picture
    }

    pub fn read(path: &Path) -> Result<Self, png::DecodingError> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        let size = [reader.info().width, reader.info().height].map(|side| side as usize);
        let mut pixels = vec![[0; 3]; size[0] * size[1]];
        reader.next_frame(pixels.as_flattened_mut())?;
        Ok(Self { size, pixels })
    }

    pub fn write(&self, path: &Path) {
        let [width, height] = self.size.map(|side| side as u32);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = BufWriter::new(File::create(path).unwrap());
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::Filter::Up);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    /// How many pixels differ from `other`'s by more than `slack` in a channel.
    pub fn differences(&self, other: &Self, slack: u8) -> usize {
        let differ = |(one, other): &(&[u8; 3], &[u8; 3])| {
            (0..3).any(|channel| one[channel].abs_diff(other[channel]) > slack)
        };
        self.pixels.iter().zip(&other.pixels).filter(differ).count()
    }

    /// Blends in each pixel whose centre lies in the triangle, row by row.
    fn fill(&mut self, mut corners: [Vertex; 3], clip: Rect, glyphs: &ColorImage) {
        corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
        let [top, middle, bottom] = corners.map(|corner| corner.pos);
        let [width, height] = self.size;
        let is_plain = |corner: &Vertex| corner.uv == WHITE_UV && corner.color == corners[0].color;
        let plain = corners.iter().all(is_plain).then_some(corners[0].color);
        for row in centres(top.y.max(clip.top()), bottom.y.min(clip.bottom()), height) {
            let y = row as f32 + 0.5;
            let cross = |from: Pos2, to: Pos2| from.lerp(to, (y - from.y) / (to.y - from.y)).x;
            let long = cross(top, bottom);
            let short = if y < middle.y { cross(top, middle) } else { cross(middle, bottom) };
            let (left, right) = (long.min(short), long.max(short));
            for column in centres(left.max(clip.left()), right.min(clip.right()), width) {
                let colour =
                    plain.unwrap_or_else(|| shade(&corners, pos2(column as f32 + 0.5, y), glyphs));
                let pixel = &mut self.pixels[row * width + column];
                let seen = Color32::from_rgb(pixel[0], pixel[1], pixel[2]).blend(colour);
                *pixel = [seen.r(), seen.g(), seen.b()];
            }
        }
    }
}

/// The pixels, of `count` in a line, whose centres are at least `from` and less than `to`.
fn centres(from: f32, to: f32, count: usize) -> std::ops::Range<usize> {
    (from - 0.5).ceil() as usize..((to - 0.5).ceil() as usize).min(count)
}

/// The colour of the triangle at `point`.
fn shade(corners: &[Vertex; 3], point: Pos2, glyphs: &ColorImage) -> Color32 {
    let [a, b, c] = corners.map(|corner| corner.pos - point);
    let areas = [b.rot90().dot(c), c.rot90().dot(a), a.rot90().dot(b)];
    let total: f32 = areas.iter().sum();
    let (mut colour, mut uv) = ([0.0; 4], Vec2::ZERO);
    for (corner, area) in corners.iter().zip(areas) {
        uv += corner.uv.to_vec2() * area / total;
        for (sum, channel) in colour.iter_mut().zip(corner.color.to_array()) {
            *sum += f32::from(channel) * area / total;
        }
    }
    let [red, green, blue, alpha] = colour.map(|channel| channel.round() as u8);
    let texel = |along: f32, count: usize| ((along * count as f32) as usize).min(count - 1);
    let glyph = glyphs[(texel(uv.x, glyphs.width()), texel(uv.y, glyphs.height()))];
    Color32::from_rgba_premultiplied(red, green, blue, alpha) * glyph
}
