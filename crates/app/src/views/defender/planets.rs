//! The skies and skylines of the campaign's planets. All of it is dim, for the sake of what flies in
//! front of it.

#![expect(clippy::unreadable_literal, reason = "colours are written 0xRRGGBB")]

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Vec2, lerp, pos2, vec2};
use ui_kit::theme::rgb;

use super::canvas::{CLEAR, Canvas, Pen};
use super::effect_rng::noise;
use super::scenery::{Backdrop, Hills, Layer};
use super::space::{Landscape, Planet};

const FAR: Layer = Layer { pace: 0.25, spacing: 48.0 };
const FAR_HILLS: Hills = Hills { layer: FAR, valley: 612.0, foot: NEAR_HILLS.valley };
const NEAR_HILLS: Hills =
    Hills { layer: Layer { pace: 0.5, spacing: 64.0 }, valley: 646.0, foot: 694.0 };
/// The places of the trees, spires and shards that stand on the near hills.
const LANDMARKS: Layer = Layer { pace: 0.5, spacing: 192.0 };
/// Above this `y` the horizon's glow has faded into the sky.
const GLOW_TOP: f32 = 430.0;

/// Draws what lies between the stars and the ground.
pub fn draw(canvas: &mut Canvas, backdrop: Backdrop, planet: Planet) {
    let land = planet.landscape();
    let horizon =
        backdrop.field.with_min_y(GLOW_TOP).with_max_y(FAR_HILLS.valley).expand2(vec2(16.0, 0.0));
    canvas.gradient(horizon, CLEAR, planet.glow().gamma_multiply(0.8));
    let heavens = pos2(backdrop.field.width() * 0.7, 300.0);
    match planet {
        Planet::Verdance => verdance(canvas, backdrop, land, heavens),
        Planet::Cinder => cinder(canvas, backdrop, land, heavens),
        Planet::Rime => rime(canvas, backdrop, land, heavens),
        Planet::Umbra => umbra(canvas, backdrop, land, heavens),
    }
}

/// The colour of the far hills, which the glow behind them has paled.
fn hazy(land: Landscape, planet: Planet) -> Color32 {
    land.hills.lerp_to_gamma(planet.glow(), 0.45)
}

/// Rolling woods of giant mushrooms, under a ringed world.
fn verdance(canvas: &mut Canvas, backdrop: Backdrop, land: Landscape, heavens: Pos2) {
    let rings = |canvas: &mut Canvas, from: f32| {
        for (radius, width) in [(178.0, 9.0), (204.0, 4.0)] {
            let arc = arc(heavens, vec2(radius, radius * 0.2), -0.3, from..from + PI);
            canvas.line(&arc, Pen::plain(rgb(0x17494A), width));
        }
    };
    rings(canvas, PI);
    canvas.globe(heavens, 104.0, vec2(-0.5, -0.4), rgb(0x155054), rgb(0x082428));
    for (down, width) in [(-48.0_f32, 7.0), (-14.0, 12.0), (34.0, 6.0)] {
        let half = (100.0 * 100.0 - down * down).sqrt();
        let centre = heavens + Vec2::angled(PI / 2.0 - 0.3) * down;
        let band = arc(centre, vec2(half, half * 0.16), -0.3, 0.0..PI);
        canvas.line(&band, Pen::plain(Color32::from_black_alpha(46), width));
    }
    rings(canvas, 0.0);
    let roll = |turn: f32, _| 560.0 + 26.0 * (3.0 * turn).sin() + 14.0 * (7.0 * turn).sin();
    FAR_HILLS.draw(canvas, backdrop, hazy(land, Planet::Verdance), roll);
    for (x, index) in LANDMARKS.places(backdrop) {
        let top = pos2(x + 120.0 * noise(index, 1), lerp(500.0..=585.0, noise(index, 2)));
        let radius = lerp(26.0..=58.0, noise(index, 3));
        canvas.line(&[top, pos2(top.x + 7.0, 660.0)], Pen::plain(land.hills, radius * 0.24));
        canvas.solid(&arc(top, vec2(radius, radius * 0.55), 0.0, PI..TAU), land.hills);
        let gills = land.ground.gamma_multiply(0.14 + 0.14 * backdrop.beat);
        canvas.streak(top - vec2(radius, 0.0), top + vec2(radius, 0.0), 2.5, gills);
    }
    NEAR_HILLS.draw(canvas, backdrop, land.hills, |turn, _| 620.0 + 16.0 * (9.0 * turn).sin());
    weather(canvas, backdrop, rgb(0xB8FFD0), vec2(6.0, -14.0));
}

/// Volcanoes under a swollen sun.
fn cinder(canvas: &mut Canvas, backdrop: Backdrop, land: Landscape, heavens: Pos2) {
    let sun = heavens + vec2(0.0, 150.0);
    canvas.globe(sun, 190.0, vec2(0.0, 0.6), rgb(0x58200C), rgb(0x3A0F0C));
    canvas.line(
        &arc(sun, Vec2::splat(190.0), 0.0, PI * 0.8..PI * 2.2),
        Pen::neon(rgb(0x7A2A12), 2.0),
    );
    for (down, height) in [(-20.0_f32, 3.0), (14.0, 6.0), (52.0, 9.0), (94.0, 12.0)] {
        let half = (196.0 * 196.0 - down * down).sqrt();
        let slat = Rect::from_center_size(sun + vec2(0.0, down), vec2(2.0 * half, height));
        canvas.rect(slat, land.sky.gamma_multiply(0.6));
    }
    let cone = |index: u32| {
        [600.0, 560.0, 505.0, 452.0, 456.0, 515.0, 570.0, 596.0, 584.0, 604.0][index as usize % 10]
    };
    let peak = |_, index: u32| cone(index) + 60.0 * noise(index / 10, 4) + 8.0 * noise(index, 5);
    FAR_HILLS.draw(canvas, backdrop, rgb(0x220B0A), peak);
    for (x, index) in FAR.places(backdrop).filter(|(_, index)| index % 10 == 3) {
        let crater = pos2(x + FAR.spacing / 2.0, peak(0.0, index) + 3.0);
        let lava = land.ground.gamma_multiply(0.3 + 0.15 * backdrop.beat);
        canvas.halo(crater, 54.0, lava);
        let flow = [[-8.0, 0.0], [-16.0, 28.0], [-6.0, 52.0], [-26.0, 96.0]];
        canvas.line(&flow.map(|way| crater + Vec2::from(way)), Pen::plain(lava, 2.5));
    }
    NEAR_HILLS.draw(canvas, backdrop, land.hills, |_, index| 596.0 + 50.0 * noise(index, 6));
    weather(canvas, backdrop, rgb(0xFFA050), vec2(-24.0, -46.0));
}

/// Spires of ice under an aurora.
fn rime(canvas: &mut Canvas, backdrop: Backdrop, land: Landscape, heavens: Pos2) {
    canvas.globe(heavens + vec2(90.0, -70.0), 44.0, vec2(0.5, -0.4), rgb(0x2B4468), land.sky);
    canvas.globe(heavens + vec2(190.0, -10.0), 15.0, vec2(0.5, -0.4), rgb(0x2B4468), land.sky);
    for (height, colour, shift) in [(335.0, rgb(0x0C4A40), 0.0), (275.0, rgb(0x23205A), 2.0)] {
        let fold = |(x, index): (f32, u32)| {
            let (turn, time) = (FAR.turn(index), backdrop.seconds);
            let y = 34.0 * (2.0 * turn + shift + time * 0.3).sin()
                + 16.0 * (5.0 * turn - time * 0.5).sin();
            let light =
                0.55 + 0.3 * (3.0 * turn + time * 0.7 + shift).sin() + 0.15 * noise(index, 7);
            (pos2(x, height + y), colour.gamma_multiply(light))
        };
        canvas.curtain(FAR.places(backdrop).map(fold), vec2(22.0, -115.0));
    }
    FAR_HILLS.draw(canvas, backdrop, hazy(land, Planet::Rime), |_, index| {
        560.0 + 44.0 * noise(index, 8) - if index % 3 == 0 { 46.0 } else { 0.0 }
    });
    for (x, index) in LANDMARKS.places(backdrop) {
        let (x, half) = (x + 120.0 * noise(index, 9), lerp(16.0..=34.0, noise(index, 10)));
        let tip = pos2(x + 36.0 * noise(index, 11) - 18.0, lerp(450.0..=570.0, noise(index, 12)));
        canvas.solid(&[tip, pos2(x + 4.0, 660.0), pos2(x - half, 660.0)], land.hills);
        canvas.solid(&[tip, pos2(x + half, 660.0), pos2(x + 4.0, 660.0)], rgb(0x173A62));
        canvas.dot(tip, 5.0, land.ground.gamma_multiply(0.3 + 0.4 * backdrop.beat));
    }
    NEAR_HILLS.draw(canvas, backdrop, land.hills, |_, index| 618.0 + 22.0 * noise(index / 2, 13));
    weather(canvas, backdrop, rgb(0xD8ECFF), vec2(-30.0, 52.0));
}

/// A world that is coming apart, under a black sun.
fn umbra(canvas: &mut Canvas, backdrop: Backdrop, land: Landscape, heavens: Pos2) {
    let corona = rgb(0x6A2C9C).gamma_multiply(0.6 + 0.15 * backdrop.beat);
    let disc = |from: f32| arc(heavens, vec2(250.0, 26.0), 0.2, from..from + PI);
    canvas
        .line(&disc(PI), Pen::plain(rgb(0x5C2A80), 3.0).glowing(corona.gamma_multiply(0.5), 12.0));
    canvas.ring(heavens, Vec2::splat(92.0), Pen::plain(rgb(0xA070D8), 2.5).glowing(corona, 60.0));
    canvas.disc(heavens, 90.0, rgb(0x020106));
    canvas
        .line(&disc(0.0), Pen::plain(rgb(0x8050B0), 3.0).glowing(corona.gamma_multiply(0.5), 12.0));
    FAR_HILLS.draw(canvas, backdrop, hazy(land, Planet::Umbra), |_, index| {
        530.0 + 80.0 * noise(index / 2, 14)
    });
    for (x, index) in LANDMARKS.places(backdrop) {
        let bob = 7.0 * (backdrop.seconds * 0.6 + index as f32).sin();
        let centre =
            pos2(x + 120.0 * noise(index, 15), lerp(440.0..=560.0, noise(index, 16)) + bob);
        let size = lerp(18.0..=46.0, noise(index, 17));
        let shard =
            [[-1.0, -0.3], [-0.3, -0.55], [0.9, -0.4], [0.55, 0.3], [0.05, 1.5], [-0.5, 0.45]];
        let shard = shard.map(|way| centre + Vec2::from(way) * size);
        canvas.solid(&shard, land.hills);
        canvas.line(&shard[..3], Pen::plain(land.ground.gamma_multiply(0.25), 1.5));
    }
    NEAR_HILLS.draw(canvas, backdrop, land.hills, |_, index| 600.0 + 44.0 * noise(index, 18));
    weather(canvas, backdrop, rgb(0xD8A8FF), vec2(40.0, -20.0));
}

/// Part of an ellipse that is tilted by `tilt`. Angles go clockwise from the right.
fn arc(centre: Pos2, radii: Vec2, tilt: f32, angles: std::ops::Range<f32>) -> Vec<Pos2> {
    let (steps, tilt) = ((radii.x.sqrt() * 1.6) as u32, egui::emath::Rot2::from_angle(tilt));
    let angle = |step: u32| lerp(angles.start..=angles.end, step as f32 / steps as f32);
    (0..=steps).map(|step| centre + tilt * (Vec2::angled(angle(step)) * radii)).collect()
}

/// Spores, embers, snow or dust, which drift by `wind` in a second.
fn weather(canvas: &mut Canvas, backdrop: Backdrop, colour: Color32, wind: Vec2) {
    /// It repeats after this far, which fits the way round the planet at its pace.
    const PERIOD: f32 = 1920.0;
    const PACE: f32 = 0.75;
    let field = backdrop.field;
    for index in 0..if canvas.is_coarse() { 24 } else { 48 } {
        let drift = wind * backdrop.seconds * lerp(0.5..=1.3, noise(index, 20));
        let x = (PERIOD * noise(index, 21) + drift.x - backdrop.scroll * PACE).rem_euclid(PERIOD);
        let y =
            field.top() + (field.height() * noise(index, 22) + drift.y).rem_euclid(field.height());
        for x in [x, x + PERIOD].into_iter().filter(|&x| x < field.right()) {
            canvas.dot(pos2(x, y), 3.0, colour.gamma_multiply(lerp(0.15..=0.5, noise(index, 23))));
        }
    }
}
