//! A mothership's hull, which is dim and harmless, and the core that glows in the middle of it.

use std::f32::consts::TAU;

use defender::{Alien, Mothership, TICKS_PER_SECOND};
use egui::{Color32, Pos2, Vec2, vec2};
use ui_kit::theme::motion::ease_out;

use super::canvas::{Canvas, Pen};
use super::moment::{Moment, progress};
use super::space::{self, Planet};
use super::sprites::{Path, Pose, Sprite};

/// The right halves of the two hulls that do not spin, from top to bottom.
#[rustfmt::skip]
const HARROW: Path = &[[0.0, -92.0], [62.0, -84.0], [150.0, -140.0], [290.0, -168.0], [226.0, -92.0],
    [250.0, -70.0], [168.0, -26.0], [176.0, 6.0], [84.0, 52.0], [44.0, 128.0], [14.0, 196.0]];
#[rustfmt::skip]
const ANVIL: Path = &[[0.0, -208.0], [52.0, -208.0], [72.0, -140.0], [310.0, -140.0], [214.0, -58.0],
    [104.0, -24.0], [92.0, 56.0], [180.0, 146.0], [180.0, 204.0]];

/// How a hull is painted.
#[derive(Clone, Copy)]
struct Paint {
    plate: Color32,
    rim: Pen,
    seam: Pen,
    light: Color32,
}

/// Draws the hull of any mothership that is in view. It comes out of the distance as it arrives.
pub fn hull(canvas: &mut Canvas, moment: &Moment<'_>) {
    let world = moment.world;
    let (Some(mothership), Some(planet)) = (world.mothership(), Planet::of(world)) else { return };
    let centre = moment.follow(mothership.position, |old| Some(old.mothership()?.position));
    if !moment.field().expand(320.0).contains(centre) {
        return;
    }
    let (near, tint) = (ease_out(progress(mothership.arrival)), planet.landscape().ground);
    let paint = Paint {
        plate: space::PLATE.lerp_to_gamma(tint, 0.07).gamma_multiply(near),
        rim: Pen::neon(tint.gamma_multiply(0.55 * near), 2.0),
        seam: Pen::plain(tint.gamma_multiply(0.22 * near), 1.5),
        light: tint.gamma_multiply(near),
    };
    let pose = Pose::at(centre).scaled(near, near);
    let chase = moment.seconds.fract() as f32;
    match planet {
        Planet::Verdance => plates(canvas, pose, &whole(HARROW), paint, chase),
        Planet::Cinder => plates(canvas, pose, &whole(ANVIL), paint, chase),
        Planet::Rime => wheel(canvas, pose.turned(angle(mothership)), (175.0, 15, 34.0), paint),
        Planet::Umbra => {
            wheel(canvas, pose.turned(angle(mothership)), (195.0, 12, 84.0), paint);
            wheel(canvas, pose.turned(-2.0 * angle(mothership)), (112.0, 8, 30.0), paint);
        }
    }
    for part in world.aliens().iter().filter(|alien| alien.kind.is_part()) {
        let end = centre.lerp(moment.alien(part), near);
        canvas.line(
            &[centre, end],
            Pen::plain(paint.plate, 16.0).glowing(paint.light.gamma_multiply(0.3), 2.0),
        );
        // Power runs inward from each gun, which shows what keeps the core sealed.
        canvas.dot(end.lerp(centre, chase), 9.0, space::FORCE_FIELD.gamma_multiply(near));
    }
}

fn angle(mothership: &Mothership) -> f32 {
    (mothership.turned as f32 / TICKS_PER_SECOND as f32).to_radians()
}

/// An outline from its right `half`, which starts on the middle line.
fn whole(half: Path) -> Vec<[f32; 2]> {
    half.iter().copied().chain(half[1..].iter().rev().map(|&[x, y]| [-x, y])).collect()
}

/// A hull of plates that meet at the core, with lights that `chase` each other round its rim.
fn plates(canvas: &mut Canvas, pose: Pose, outline: &[[f32; 2]], paint: Paint, chase: f32) {
    let rim = pose.path(outline);
    canvas.fan(pose.centre, &rim, paint.plate.lerp_to_gamma(paint.light, 0.12), paint.plate);
    canvas.outline(&pose.scaled(0.74, 0.74).path(outline), paint.seam);
    canvas.outline(&rim, paint.rim);
    for (index, &corner) in rim.iter().enumerate() {
        canvas.line(&[pose.centre.lerp(corner, 0.3), corner], paint.seam);
        let lit = (index as f32 / 5.0 - chase).rem_euclid(1.0);
        canvas.dot(
            pose.centre.lerp(corner, 0.88),
            6.0,
            paint.light.gamma_multiply(0.2 + 0.6 * lit),
        );
    }
}

/// A ring of this radius, with so many teeth of this length.
fn wheel(canvas: &mut Canvas, pose: Pose, (radius, teeth, length): (f32, u32, f32), paint: Paint) {
    const HALF_BAND: f32 = 15.0;
    let at = |turn: f32, reach: f32| pose.point((Vec2::angled(TAU * turn) * reach).into());
    for tooth in 0..teeth {
        let turn = |part: f32| (tooth as f32 + part) / teeth as f32;
        let corners = [
            at(turn(0.15), radius),
            at(turn(0.62), radius + HALF_BAND + length),
            at(turn(0.85), radius),
        ];
        canvas.solid(&corners, paint.plate);
        canvas.line(&corners, paint.rim);
    }
    let scale = pose.centre.distance(at(0.0, 1.0));
    canvas.ring(
        pose.centre,
        Vec2::splat(radius * scale),
        Pen::plain(paint.plate, 2.0 * HALF_BAND * scale),
    );
    for (reach, pen) in [(radius + HALF_BAND, paint.rim), (radius - HALF_BAND, paint.seam)] {
        canvas.ring(pose.centre, Vec2::splat(reach * scale), pen);
    }
    for light in 0..2 * teeth {
        canvas.dot(
            at(light as f32 / (2 * teeth) as f32, radius),
            6.0,
            paint.light.gamma_multiply(0.7),
        );
    }
}

/// Draws a core: shuttered behind a force field while it is sealed, and then an eye on the ship.
pub fn core(canvas: &mut Canvas, moment: &Moment<'_>, core: &Alien, centre: Pos2) {
    let (sprite, pose) = (Sprite::of(core.kind), Pose::at(centre));
    sprite.draw(canvas, pose);
    let gaze = (moment.ship() - centre).normalized();
    if core.is_sealed() {
        let lids = pose.path(&[
            [-44.0, 0.0],
            [-22.0, -30.0],
            [22.0, -30.0],
            [44.0, 0.0],
            [22.0, 30.0],
            [-22.0, 30.0],
        ]);
        canvas.solid(&lids, space::PLATE);
        canvas.outline(&lids, Pen::plain(sprite.colour.gamma_multiply(0.5), 1.5));
        canvas.line(&pose.path(&[[-34.0, 0.0], [34.0, 0.0]]), Pen::neon(space::HAZARD, 3.0));
        let field = space::FORCE_FIELD.gamma_multiply(0.65 + 0.15 * moment.wave(0.8, core.id));
        canvas.ring(centre, vec2(80.0, 66.0), Pen::neon(field, 2.0));
    } else {
        let throb = moment.wave(space::PULSE_RATE, core.id);
        canvas.halo(centre, 84.0 + 8.0 * throb, space::HAZARD.gamma_multiply(0.55));
        canvas.globe(centre, 36.0, Vec2::ZERO, space::CORE, space::FLAME);
        canvas.disc(centre + gaze * 15.0, 13.0 + 1.5 * throb, space::SKY);
    }
}
