//! The stars, the far hills and the ground.

use std::f32::consts::TAU;

use defender::{Fixed, Phase, Point, Terrain};
use egui::{Color32, Pos2, Rect, lerp, pos2, vec2};

use super::canvas::{CLEAR, Canvas, Pen};
use super::effect_rng::noise;
use super::moment::{Moment, progress, seconds_of, units};
use super::space::{self, Landscape, Planet};
use super::{FIELD, WORLD, planets};

/// Scenery is drawn this far past the view, so that a shake shows no edge.
const BLEED: f32 = 64.0;
/// Each layer of stars: its pace beside the ground's, its stars, and their radius. A layer repeats
/// once for each turn of the planet, so the seam does not show.
const STARS: [(f32, u32, f32); 3] =
    [(1.0 / 12.0, 26, 1.5), (1.0 / 6.0, 40, 2.0), (1.0 / 3.0, 36, 2.6)];
const HILLS: Hills =
    Hills { layer: Layer { pace: 0.5, spacing: 64.0 }, valley: 712.0, foot: 712.0 };
/// The seconds in which a new planet comes out of the dark.
const WARP: f32 = 1.2;

/// What scenery depends on.
#[derive(Clone, Copy)]
pub struct Backdrop {
    pub field: Rect,
    /// How far round the planet the view is.
    pub scroll: f32,
    pub seconds: f32,
    /// 1 on each beat of the planet's pulse, falling to 0 before the next.
    pub beat: f32,
}

impl Backdrop {
    /// That of a still picture.
    pub fn still(scroll: f32) -> Self {
        Self { field: FIELD, scroll, seconds: 0.0, beat: 0.0 }
    }
}

/// Evenly spaced places that pass at `pace` times the ground's, and repeat once round the planet.
#[derive(Clone, Copy)]
pub struct Layer {
    pub pace: f32,
    pub spacing: f32,
}

impl Layer {
    fn count(self) -> i32 {
        (WORLD * self.pace / self.spacing) as i32
    }

    /// How far round the planet the place with `index` is, as an angle.
    pub fn turn(self, index: u32) -> f32 {
        TAU * index as f32 / self.count() as f32
    }

    /// The `x` and the index of each place in or next to the view, from left to right.
    pub fn places(self, backdrop: Backdrop) -> impl Iterator<Item = (f32, u32)> {
        let left = backdrop.scroll * self.pace;
        let at = |x: f32| ((left + x) / self.spacing).floor() as i32;
        (at(-BLEED)..=at(backdrop.field.right() + BLEED) + 1).map(move |place| {
            (place as f32 * self.spacing - left, place.rem_euclid(self.count()) as u32)
        })
    }
}

/// A range of hills. A software renderer pays for each pixel, so none is painted where it is hidden.
#[derive(Clone, Copy)]
pub struct Hills {
    pub layer: Layer,
    /// No valley of theirs is deeper, so what lies behind them ends here.
    pub valley: f32,
    /// The deepest valley of what stands in front.
    pub foot: f32,
}

impl Hills {
    /// Their `height` is a function of each place's turn and index.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        backdrop: Backdrop,
        colour: Color32,
        height: impl Fn(f32, u32) -> f32,
    ) {
        let corner = |(x, index)| pos2(x, height(self.layer.turn(index), index).min(self.valley));
        canvas.land(self.layer.places(backdrop).map(corner), self.foot, colour);
    }
}

pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>, reduced_motion: bool) {
    let (world, planet) = (moment.world, Planet::of(moment.world));
    let beat = planet.filter(|_| !reduced_motion).map_or(0.0, |planet| {
        (1.0 - (moment.seconds / seconds_of(2 * planet.step_ticks())).fract() as f32).powi(2)
    });
    let seconds = if reduced_motion { 0.0 } else { moment.seconds as f32 };
    let backdrop = Backdrop { field: moment.field(), scroll: moment.scroll(), seconds, beat };
    stars(canvas, backdrop);
    let Some(terrain) = world.terrain() else { return };
    if let Phase::Won(ending) = world.phase() {
        dawn(canvas, backdrop.field, progress(ending));
    }
    let land = Landscape::of_world(world);
    match planet {
        Some(planet) => planets::draw(canvas, backdrop, planet),
        None => hills(canvas, backdrop, land),
    }
    ground(canvas, &skyline(moment, terrain), land, beat);
    if let Phase::Briefing(briefing) = world.phase() {
        warp(canvas, backdrop.field, seconds_of(briefing.elapsed()) as f32 / WARP, reduced_motion);
    }
}

/// The corners of the ground in and next to the view, from left to right.
fn skyline(moment: &Moment<'_>, terrain: &Terrain) -> Vec<Pos2> {
    let (spacing, width) = (units(Terrain::SPACING), moment.field().width());
    let at = |x: f32| ((moment.scroll() - width / 2.0 + x) / spacing).floor() as i32;
    let corner = |index: i32| {
        let x: Fixed = Terrain::SPACING * index;
        moment.project(Point::new(x, terrain.ground(x)))
    };
    (at(-BLEED)..=at(width + BLEED) + 1).map(corner).collect()
}

pub fn stars(canvas: &mut Canvas, backdrop: Backdrop) {
    for &(pace, count, radius) in &STARS[usize::from(canvas.is_coarse())..] {
        let period = WORLD * pace;
        for index in count * count..count * (count + 1) {
            let mut x = (period * noise(index, 0) - backdrop.scroll * pace).rem_euclid(period);
            let y = lerp(FIELD.top()..=620.0, noise(index, 1));
            let colour = space::STAR.gamma_multiply(lerp(0.3..=0.9, noise(index, 2)));
            while x < backdrop.field.right() {
                canvas.dot(pos2(x, y), radius, colour);
                x += period;
            }
        }
    }
}

/// The far hills roll in some landscapes and are jagged in others.
pub fn hills(canvas: &mut Canvas, backdrop: Backdrop, land: Landscape) {
    let (ranges, roughness) =
        ((4 + land.number % 3) as f32, [15.0, 4.0, 34.0, 9.0][land.number as usize % 4]);
    HILLS.draw(canvas, backdrop, land.hills, |turn, index| {
        let swell = 30.0 * (ranges * turn).sin() + 18.0 * (7.0 * turn + 1.0).sin();
        613.0 + swell - 2.0 * roughness * noise(index, land.number)
    });
}

/// The line of the ground glows more on each `beat`.
pub fn ground(canvas: &mut Canvas, skyline: &[Pos2], land: Landscape, beat: f32) {
    canvas.land(skyline.iter().copied(), FIELD.bottom() + BLEED, land.soil);
    let glow = land.ground.gamma_multiply(0.3 + 0.15 * beat);
    canvas.line(skyline, Pen::plain(land.ground, 2.0).glowing(glow, 6.0 + 6.0 * beat));
}

/// The light that comes back as the ending gets `done`.
fn dawn(canvas: &mut Canvas, field: Rect, done: f32) {
    let light = space::DAWN.gamma_multiply((2.5 * done).min(1.0));
    canvas.gradient(field.expand2(vec2(BLEED, 0.0)), CLEAR, light);
}

/// The flight to a new planet, as stars that streak by and a dark that lifts.
fn warp(canvas: &mut Canvas, field: Rect, done: f32, reduced_motion: bool) {
    let left = 1.0 - done;
    if left <= 0.0 {
        return;
    }
    canvas.rect(field.expand(BLEED), space::SKY.gamma_multiply(left));
    for index in 0..if reduced_motion { 0 } else { 70 } {
        let x = (noise(index, 30) + left * left * lerp(1.0..=3.0, noise(index, 31))).fract();
        let head = field.lerp_inside(vec2(x, noise(index, 32)));
        canvas.streak(head + vec2(500.0 * left, 0.0), head, 2.5, space::STAR.gamma_multiply(left));
    }
}
