//! The stars, the far hills and the ground.

use std::sync::LazyLock;

use defender::Terrain;
use egui::{Pos2, pos2};

use super::canvas::{Canvas, Pen};
use super::luck::Luck;
use super::moment::{Moment, units};
use super::{FIELD, WORLD};
use crate::views::defender::space;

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

/// The `y` of each corner of the far hills.
static HILLS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let (count, mut luck) = ((WORLD * HILL_PACE / HILL_SPACING) as u32, Luck::new(7));
    let corner = |index: u32| {
        let angle = std::f32::consts::TAU * index as f32 / count as f32;
        let ranges = 30.0 * (4.0 * angle).sin() + 18.0 * (7.0 * angle + 1.0).sin();
        598.0 + ranges + luck.between(-15.0, 15.0)
    };
    (0..count).map(corner).collect()
});

pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>) {
    stars(canvas, moment.scroll());
    if let Some(terrain) = moment.world.terrain() {
        hills(canvas, moment.scroll());
        ground(canvas, &skyline(moment, terrain, FIELD.width() / 2.0 + BLEED));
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
        let (period, mut luck) = (WORLD * pace, Luck::new(count));
        for _ in 0..count {
            let mut x = (luck.between(0.0, period) - scroll * pace).rem_euclid(period);
            let y = luck.between(FIELD.top(), HILL_FOOT);
            let colour = space::STAR.gamma_multiply(luck.between(0.3, 0.9));
            while x < FIELD.right() {
                canvas.dot(pos2(x, y), radius, colour);
                x += period;
            }
        }
    }
}

pub fn hills(canvas: &mut Canvas, scroll: f32) {
    let left = scroll * HILL_PACE;
    let corner_at = |x: f32| ((left + x) / HILL_SPACING).floor() as i32;
    let corner = |index: i32| {
        pos2(
            index as f32 * HILL_SPACING - left,
            HILLS[index.rem_euclid(HILLS.len() as i32) as usize],
        )
    };
    let corners = corner_at(-BLEED)..=corner_at(FIELD.right() + BLEED) + 1;
    canvas.land(&corners.map(corner).collect::<Vec<_>>(), HILL_FOOT, space::HILLS);
}

pub fn ground(canvas: &mut Canvas, skyline: &[Pos2]) {
    canvas.land(skyline, FIELD.bottom() + BLEED, space::SOIL);
    canvas.line(skyline, Pen::neon(space::GROUND, 2.0));
}
