//! The stars, the far hills and the ground.

use defender::Terrain;
use egui::{Pos2, pos2};

use super::canvas::{Canvas, Pen};
use super::effect_rng::EffectRng;
use super::moment::{Moment, units};
use super::{FIELD, WORLD};
use crate::views::defender::space::{self, Landscape};

/// Scenery is drawn this far past the view, so that a shake shows no edge.
const BLEED: f32 = 64.0;
/// Each layer of stars: its pace beside the ground's, its stars, and their radius. A layer repeats
/// once for each turn of the planet, so the seam does not show.
const STARS: [(f32, u32, f32); 3] =
    [(1.0 / 12.0, 26, 1.5), (1.0 / 6.0, 40, 2.0), (1.0 / 3.0, 36, 2.6)];
const HILL_PACE: f32 = 0.5;
const HILL_SPACING: f32 = 64.0;
/// No valley is deeper, so the hills need not be painted below it.
const HILL_FOOT: f32 = 696.0;

pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>) {
    stars(canvas, moment.scroll());
    if let Some(terrain) = moment.world.terrain() {
        let land = Landscape::of(moment.world.level());
        hills(canvas, moment.scroll(), land);
        ground(canvas, &skyline(moment, terrain, FIELD.width() / 2.0 + BLEED), land);
    }
}

/// The corners of the ground within `reach` of the middle of the view, from left to right.
pub fn skyline(moment: &Moment<'_>, terrain: &Terrain, reach: f32) -> Vec<Pos2> {
    let mut corners: Vec<_> = terrain.corners().map(|corner| moment.project(corner)).collect();
    corners.retain(|corner| (corner.x - FIELD.center().x).abs() <= reach + units(Terrain::SPACING));
    corners.sort_by(|one, other| one.x.total_cmp(&other.x));
    corners
}

pub fn stars(canvas: &mut Canvas, scroll: f32) {
    for (pace, count, radius) in STARS {
        let (period, mut rng) = (WORLD * pace, EffectRng::new(count));
        for _ in 0..count {
            let mut x = (rng.between(0.0, period) - scroll * pace).rem_euclid(period);
            let y = rng.between(FIELD.top(), HILL_FOOT);
            let colour = space::STAR.gamma_multiply(rng.between(0.3, 0.9));
            while x < FIELD.right() {
                canvas.dot(pos2(x, y), radius, colour);
                x += period;
            }
        }
    }
}

pub fn hills(canvas: &mut Canvas, scroll: f32, land: Landscape) {
    let (left, heights) = (scroll * HILL_PACE, hill_heights(land));
    let corner_at = |x: f32| ((left + x) / HILL_SPACING).floor() as i32;
    let corner = |index: i32| {
        let height = heights[index.rem_euclid(heights.len() as i32) as usize];
        pos2(index as f32 * HILL_SPACING - left, height)
    };
    let corners = corner_at(-BLEED)..=corner_at(FIELD.right() + BLEED) + 1;
    canvas.land(&corners.map(corner).collect::<Vec<_>>(), HILL_FOOT, land.hills);
}

/// The `y` of each corner of the far hills, which roll in some landscapes and are jagged in others.
fn hill_heights(land: Landscape) -> Vec<f32> {
    let (count, mut rng) =
        ((WORLD * HILL_PACE / HILL_SPACING) as u32, EffectRng::new(7 + land.number));
    let (ranges, roughness) =
        ((4 + land.number % 3) as f32, [15.0, 4.0, 34.0, 9.0][land.number as usize % 4]);
    let corner = |index: u32| {
        let angle = std::f32::consts::TAU * index as f32 / count as f32;
        let swell = 30.0 * (ranges * angle).sin() + 18.0 * (7.0 * angle + 1.0).sin();
        613.0 - roughness + swell + rng.between(-roughness, roughness)
    };
    (0..count).map(corner).collect()
}

pub fn ground(canvas: &mut Canvas, skyline: &[Pos2], land: Landscape) {
    canvas.land(skyline, FIELD.bottom() + BLEED, land.soil);
    canvas.line(skyline, Pen::neon(land.ground, 2.0));
}
