//! All that the rules move. What matters most to the player is drawn last, so nothing hides it.

use defender::{Alien, AlienKind, Engine, Laser, Person, PersonState, Ship, Shot};
use egui::{Pos2, vec2};
use ui_kit::theme::motion;

use super::canvas::{Canvas, Pen};
use super::effect_rng::EffectRng;
use super::moment::{Moment, progress, sign, units};
use super::sprites::{Pose, Sprite};
use super::{is_near_view, sprites};
use crate::views::defender::space;

/// How far apart an alien's fragments are when it starts to assemble, in widths of the alien.
const SCATTER: f32 = 3.0;
const LONGEST_TRAIL: f32 = 300.0;

pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>, reduced_motion: bool) {
    let world = moment.world;
    world.lasers().iter().for_each(|each| laser(canvas, moment, each));
    world.aliens().iter().for_each(|each| alien(canvas, moment, each));
    world.people().iter().for_each(|each| person(canvas, moment, each));
    for mine in world.mines() {
        let pose = Pose::at(moment.project(mine.position)).turned(0.5 * moment.wave(0.5, mine.id));
        if is_near_view(pose.centre) {
            sprites::mine(canvas, pose);
        }
    }
    if world.ship().is_flying() {
        ship(canvas, moment, world.ship(), reduced_motion);
    }
    world.shots().iter().for_each(|each| shot(canvas, moment, each));
}

fn alien(canvas: &mut Canvas, moment: &Moment<'_>, alien: &Alien) {
    let centre = moment.follow(alien.position, |old| {
        old.aliens().iter().find(|old| old.id == alien.id).map(|old| old.position)
    });
    if !is_near_view(centre) {
        return;
    }
    let (sprite, pose) = (Sprite::of(alien.kind), Pose::at(centre));
    if alien.assembly.is_running() {
        let done = progress(alien.assembly);
        let spread =
            SCATTER * units(alien.kind.size().width) * (1.0 - motion::ease_out(done * 0.9));
        canvas.halo(centre, 28.0, sprite.colour.gamma_multiply(0.35 * done));
        return sprite.draw_apart(canvas, pose, spread, 0.5 + 0.5 * done, alien.id.number());
    }
    if let Some(beam) = alien.beam()
        && let Some(held) = moment.world.person(beam.person)
    {
        let feet = place_of(moment, held).y + units(Person::SIZE.height) / 2.0;
        let bottom = centre.y + (feet - centre.y) * (0.3 + 2.0 * progress(beam.hold)).min(1.0);
        sprites::beam(canvas, centre, bottom, (moment.seconds * 0.9).fract() as f32);
    }
    let wave = |rate| moment.wave(rate, alien.id);
    let pose = match alien.kind {
        AlienKind::Mutant => pose.turned(0.22 * wave(2.3)),
        AlienKind::Pod => pose.turned((moment.seconds * 0.8 % std::f64::consts::TAU) as f32),
        AlienKind::Swarmer => pose.scaled(sign(alien.facing), 1.0 + 0.15 * wave(2.5)),
        _ => pose.turned(0.05 * wave(0.7)),
    };
    sprite.draw(canvas, pose);
    if let Some(aim) = alien.aim() {
        // A ring that closes on the alien tells when it will fire, by shape as well as colour.
        let radius = 26.0 + 30.0 * (1.0 - progress(aim));
        canvas.ring(centre, vec2(radius, radius), Pen::neon(space::HAZARD, 2.5));
    }
}

fn place_of(moment: &Moment<'_>, person: &Person) -> Pos2 {
    moment.follow(person.position, |old| old.person(person.id).map(|old| old.position))
}

fn person(canvas: &mut Canvas, moment: &Moment<'_>, person: &Person) {
    let centre = place_of(moment, person);
    let is_in_hyperspace = person.state == PersonState::Aboard && !moment.world.ship().is_flying();
    if !is_near_view(centre) || is_in_hyperspace {
        return;
    }
    let wave = |rate| moment.wave(rate, person.id);
    let (stride, reach) = match person.state {
        PersonState::Walking => (wave(1.3), -0.35 + 0.15 * wave(1.3)),
        PersonState::Aboard => (-0.5, 1.0),
        _ => (wave(2.8), 0.6 + 0.4 * wave(2.5)),
    };
    if person.state == PersonState::Falling {
        let radius = 25.0 + 2.0 * wave(space::PULSE_RATE);
        canvas.ring(centre, vec2(radius, radius), Pen::neon(space::INK.accent, 1.5));
    }
    sprites::person(canvas, centre, stride, reach);
}

fn ship(canvas: &mut Canvas, moment: &Moment<'_>, ship: &Ship, reduced_motion: bool) {
    let (centre, facing) = (moment.ship(), sign(ship.facing));
    let pitch = 0.03 * units(ship.velocity.y) * facing;
    let pose = Pose::at(centre).scaled(facing, 1.0).turned(pitch);
    let flicker =
        if reduced_motion { 0.0 } else { moment.wave(11.0, ship.id) + moment.wave(17.0, ship.id) };
    // The brake pushes against the motion, so its flame points the way that the ship is going.
    let brakes_at_nose = ship.engine == Engine::Brake && units(ship.velocity.x) * facing > 0.0;
    let (nozzle, way) = if brakes_at_nose { ([31.0, 1.5], -1.0) } else { ([-29.0, 0.0], 1.0) };
    let jet = Pose::at(pose.point(nozzle)).scaled(facing * way, 1.0).turned(pitch);
    match ship.engine {
        Engine::Thrust => sprites::flame(canvas, jet, 40.0 + 4.0 * flicker),
        Engine::Brake => sprites::flame(canvas, jet, 22.0 + 2.0 * flicker),
        _ => canvas.halo(jet.centre, 9.0, space::FLAME.gamma_multiply(0.7)),
    }
    sprites::ship(canvas, pose);
    if ship.shield.is_running() {
        let strength = (3.0 * (1.0 - progress(ship.shield))).min(1.0);
        canvas.ring(
            centre,
            vec2(46.0, 28.0),
            Pen::neon(space::CANOPY.gamma_multiply(strength), 1.5),
        );
    }
}

fn laser(canvas: &mut Canvas, moment: &Moment<'_>, laser: &Laser) {
    let end = |pick: fn(&Laser) -> defender::Point| {
        moment
            .follow(pick(laser), |old| old.lasers().iter().find(|old| old.id == laser.id).map(pick))
    };
    let (tail, head, way) =
        (end(|laser| laser.tail), end(|laser| laser.head), sign(laser.direction));
    let colour = space::LASERS[laser.id.number() as usize % space::LASERS.len()];
    // The trail is the beam breaking up behind itself, and never reaches back past the gun.
    let room =
        ((tail.x - moment.ship().x) * way - units(Ship::SIZE.width) / 2.0).min(LONGEST_TRAIL);
    let (mut rng, mut behind) = (EffectRng::new(laser.id.number()), 4.0);
    while behind < room {
        let until = (behind + rng.between(14.0, 46.0)).min(room);
        let faded = colour.gamma_multiply(0.75 * (1.0 - behind / LONGEST_TRAIL));
        canvas.streak(tail - vec2(way * until, 0.0), tail - vec2(way * behind, 0.0), 2.2, faded);
        behind = until + rng.between(3.0, 8.0 + behind * 0.08);
    }
    sprites::laser(canvas, tail, head, colour);
}

fn shot(canvas: &mut Canvas, moment: &Moment<'_>, shot: &Shot) {
    let centre = moment.follow(shot.position, |old| {
        old.shots().iter().find(|old| old.id == shot.id).map(|old| old.position)
    });
    // A leading shot keeps pace with the ship, so its tail follows its motion as seen from there.
    let seen =
        if shot.leads { shot.velocity - moment.world.ship().velocity } else { shot.velocity };
    let heading = vec2(units(seen.x), units(seen.y)).normalized();
    if shot.leads {
        canvas.ring(centre, vec2(10.0, 10.0), Pen::plain(space::HAZARD, 1.5));
    }
    canvas.streak(centre - heading * 26.0, centre, 4.0, space::HAZARD);
    sprites::shot(canvas, centre);
}
