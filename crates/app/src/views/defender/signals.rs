//! The warnings of attacks. Each shows where the harm will be, and by its shape how soon.

use defender::{Alien, Attack, AttackKind, Vector};
use egui::{Pos2, Rect, Vec2, vec2};

use super::canvas::{CLEAR, Canvas, Pen};
use super::moment::{Moment, progress, sign, units};
use super::space::{self, HAZARD};

/// The length of the lines that show where shots will go.
const SPOKE: f32 = 300.0;
/// The distance between two marks of a dotted line.
const PITCH: f32 = 34.0;

/// Draws any attack of `alien`, which is at `centre` and may be out of view.
pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>, alien: &Alien, centre: Pos2) {
    if let Some(aim) = alien.aim() {
        closing_ring(canvas, centre, 26.0, progress(aim));
    }
    let Some(attack) = alien.attack() else { return };
    let (done, is_warning) = (progress(attack.warning), attack.warning.is_running());
    match attack.kind {
        AttackKind::Ray => ray(canvas, attack, centre),
        AttackKind::Dash if is_warning => {
            dotted(canvas, centre, centre + way(attack.dash_left()), done);
        }
        AttackKind::Dash => {
            canvas.streak(centre - way(attack.way) * 22.0, centre, 16.0, space::LANCER);
        }
        AttackKind::Snatch => {
            let passengers = moment.world.people().iter().filter(|person| person.carrier.is_some());
            let places = passengers.map(|person| moment.person(person));
            if let Some(prey) =
                places.min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)))
            {
                canvas.line(&[centre, centre.lerp(prey, done)], Pen::neon(space::SNATCHER, 2.0));
                closing_ring(canvas, prey, 16.0, done);
            }
        }
        _ => attack
            .spokes()
            .for_each(|spoke| shot_line(canvas, centre, way(spoke).normalized(), done)),
    }
    if is_warning {
        closing_ring(canvas, centre, units(alien.kind.size().width) / 2.0 + 6.0, done);
    }
}

fn way(vector: Vector) -> Vec2 {
    vec2(units(vector.x), units(vector.y))
}

/// A ring that closes to `radius` as the warning gets `done`.
fn closing_ring(canvas: &mut Canvas, centre: Pos2, radius: f32, done: f32) {
    canvas.ring(centre, Vec2::splat(radius + 30.0 * (1.0 - done)), Pen::neon(HAZARD, 2.5));
}

fn shot_line(canvas: &mut Canvas, centre: Pos2, way: Vec2, done: f32) {
    let tip = centre + way * (70.0 + SPOKE * done);
    canvas.streak(tip, centre + way * 30.0, 3.0, HAZARD.gamma_multiply(0.5 + 0.5 * done));
    canvas.dot(tip, 6.0, HAZARD);
}

/// A line of arrowheads, which light up from `start` to `end`.
fn dotted(canvas: &mut Canvas, start: Pos2, end: Pos2, done: f32) {
    let (along, marks) = ((end - start).normalized(), (start.distance(end) / PITCH) as u32);
    canvas.line(&[start, end], Pen::plain(HAZARD.gamma_multiply(0.13), 28.0));
    for mark in 1..=marks {
        let tip = start + along * PITCH * mark as f32;
        let colour =
            HAZARD.gamma_multiply(if mark as f32 <= done * marks as f32 { 1.0 } else { 0.45 });
        let wing = |side: f32| tip - along * 9.0 + along.rot90() * 8.0 * side;
        canvas.line(&[wing(-1.0), tip, wing(1.0)], Pen::plain(colour, 2.5));
    }
}

/// The band is outlined, fills from its middle, and then burns.
fn ray(canvas: &mut Canvas, attack: Attack, centre: Pos2) {
    let (length, half) = (units(Attack::RAY.width), units(Attack::RAY.height) / 2.0);
    let end = centre + vec2(length * sign(attack.side()), 0.0);
    let band = |half: f32| Rect::from_two_pos(centre, end).expand2(vec2(0.0, half));
    if attack.warning.is_running() {
        canvas.rect(band(half), HAZARD.gamma_multiply(0.12));
        canvas.rect(band(half * progress(attack.warning)), HAZARD.gamma_multiply(0.25));
        for edge in [vec2(0.0, -half), vec2(0.0, half)] {
            canvas.line(&[centre + edge, end + edge], Pen::plain(HAZARD, 1.5));
        }
        return;
    }
    let glow = HAZARD.gamma_multiply(0.5);
    canvas.gradient(band(half + 22.0).with_max_y(centre.y - half), CLEAR, glow);
    canvas.gradient(band(half + 22.0).with_min_y(centre.y + half), glow, CLEAR);
    canvas.rect(band(half), HAZARD);
    canvas.rect(band(half * 0.7 * (1.0 - progress(attack.strike).powi(3))), space::CORE);
    canvas.halo(centre, 64.0, space::CORE);
}
