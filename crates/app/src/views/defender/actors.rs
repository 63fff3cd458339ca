//! All that the rules move. What matters most to the player is drawn last, so nothing hides it.

use defender::{
    Alien, AlienKind, Engine, Laser, Person, PersonState, Player, Ship, ShipState, Shot,
};
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ui_kit::theme::motion;

use super::canvas::{Canvas, Pen};
use super::effect_rng::EffectRng;
use super::moment::{Moment, progress, sign, units};
use super::sprites::{Pose, Sprite};
use super::{mothership, signals, space, sprites};

/// How far apart an alien's fragments are when it starts to assemble, in widths of the alien.
const SCATTER: f32 = 3.0;
const LONGEST_TRAIL: f32 = 300.0;

pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>, reduced_motion: bool) {
    let world = moment.world;
    for player in world.players() {
        player.lasers().iter().for_each(|each| laser(canvas, moment, player, each));
    }
    for each in world.aliens() {
        let centre = moment.alien(each);
        if moment.is_near_view(centre) {
            alien(canvas, moment, each, centre);
        }
        signals::draw(canvas, moment, each, centre);
    }
    world.people().iter().for_each(|each| person(canvas, moment, each));
    for mine in world.mines() {
        let pose = Pose::at(moment.project(mine.position));
        if moment.is_near_view(pose.centre) {
            sprites::mine(canvas, pose.turned(0.5 * moment.wave(0.5, mine.id)));
        }
    }
    for player in world.players().iter().filter(|it| moment.is_near_view(moment.ship_of(it))) {
        match player.ship().state {
            ShipState::Flying => ship(canvas, moment, player, reduced_motion),
            ShipState::Ejected => {
                let sway = 0.18 * moment.wave(0.7, player.ship().id);
                sprites::parachute(
                    canvas,
                    Pose::at(moment.ship_of(player)).turned(sway),
                    player.seat(),
                );
            }
            _ => {}
        }
    }
    world.shots().iter().for_each(|each| shot(canvas, moment, each));
}

fn alien(canvas: &mut Canvas, moment: &Moment<'_>, alien: &Alien, centre: Pos2) {
    let (sprite, size) = (Sprite::of(alien.kind), alien.kind.size());
    if alien.assembly.is_running() {
        let done = progress(alien.assembly);
        let spread = SCATTER * units(size.width) * (1.0 - motion::ease_out(done * 0.9));
        canvas.halo(centre, 0.7 * units(size.width), sprite.colour.gamma_multiply(0.35 * done));
        return sprite.draw_apart(
            canvas,
            Pose::at(centre),
            spread,
            0.5 + 0.5 * done,
            alien.id.number(),
        );
    }
    for beam in alien.beams() {
        let Some(held) = moment.world.person(beam.person) else { continue };
        let feet = moment.person(held) + vec2(0.0, units(Person::SIZE.height) / 2.0);
        let bottom = centre.lerp(feet, (0.3 + 2.0 * progress(beam.hold)).min(1.0));
        sprites::beam(canvas, centre, bottom, sprite.colour, (moment.seconds * 0.9).fract() as f32);
    }
    match alien.kind {
        AlienKind::Core => return mothership::core(canvas, moment, alien, centre),
        AlienKind::Warden => shield(canvas, alien, centre),
        _ => {}
    }
    sprite.draw(canvas, pose_of(alien, centre, moment));
    if alien.hits_left < alien.hits {
        let bar = Rect::from_center_size(
            centre - vec2(0.0, units(size.height) / 2.0 + 11.0),
            vec2(40.0, 4.0),
        );
        canvas.meter(bar, f32::from(alien.hits_left) / f32::from(alien.hits), sprite.colour);
    }
}

fn pose_of(alien: &Alien, centre: Pos2, moment: &Moment<'_>) -> Pose {
    let (pose, wave) = (Pose::at(centre), |rate| moment.wave(rate, alien.id));
    let aimed = alien.attack().map(|attack| vec2(units(attack.way.x), units(attack.way.y)).angle());
    match alien.kind {
        AlienKind::Mutant => pose.turned(0.22 * wave(2.3)),
        AlienKind::Pod => pose.turned((moment.seconds * 0.8 % std::f64::consts::TAU) as f32),
        AlienKind::Swarmer | AlienKind::Snatcher => {
            pose.scaled(sign(alien.facing), 1.0 + 0.15 * wave(2.5))
        }
        AlienKind::Lancer => {
            aimed.map_or(pose.scaled(sign(alien.facing), 1.0), |angle| pose.turned(angle))
        }
        AlienKind::Turret => pose.turned(aimed.unwrap_or_else(|| (moment.ship() - centre).angle())),
        AlienKind::Warden => pose.scaled(sign(alien.facing), 1.0),
        AlienKind::Cannon | AlienKind::Hangar => {
            let side =
                alien.attack().map_or((moment.ship().x - centre.x).signum(), |it| sign(it.side()));
            pose.scaled(side, 1.0)
        }
        _ => pose.turned(0.05 * wave(0.7)),
    }
}

/// A warden's shield. As the warden gets ready to turn, a ghost of it grows on the other side.
fn shield(canvas: &mut Canvas, warden: &Alien, centre: Pos2) {
    let pose = Pose::at(centre).scaled(sign(warden.facing), 1.0);
    sprites::shield(canvas, pose, 1.0);
    if let Some(turning) = warden.turning() {
        sprites::shield(canvas, pose.scaled(-1.0, progress(turning)), 0.35);
    }
}

fn person(canvas: &mut Canvas, moment: &Moment<'_>, person: &Person) {
    let centre = moment.person(person);
    let carrier = person.carrier.and_then(|seat| moment.world.player(seat));
    if !moment.is_near_view(centre) || carrier.is_some_and(|player| !player.ship().is_flying()) {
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
    if let Some(left) = person.endurance.map(|endurance| 1.0 - progress(endurance)) {
        let colour = if left < 0.35 { space::INK.danger } else { space::INK.good };
        canvas.meter(
            Rect::from_center_size(centre + vec2(0.0, 22.0), vec2(13.0, 5.0)),
            left,
            colour,
        );
    }
    sprites::person(canvas, centre, stride, reach);
}

fn ship(canvas: &mut Canvas, moment: &Moment<'_>, player: &Player, reduced_motion: bool) {
    let (ship, centre) = (player.ship(), moment.ship_of(player));
    let facing = sign(ship.facing);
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
    sprites::ship(canvas, pose, player.seat());
    if ship.shield.is_running() {
        let strength = (3.0 * (1.0 - progress(ship.shield))).min(1.0);
        canvas.ring(
            centre,
            vec2(46.0, 28.0),
            Pen::neon(space::CANOPY.gamma_multiply(strength), 1.5),
        );
    }
}

fn laser(canvas: &mut Canvas, moment: &Moment<'_>, player: &Player, laser: &Laser) {
    let end = |pick: fn(&Laser) -> defender::Point| {
        moment.follow(pick(laser), |old| {
            old.player(player.seat())?.lasers().iter().find(|old| old.id == laser.id).map(pick)
        })
    };
    let (tail, head, way) = (end(|it| it.tail), end(|it| it.head), sign(laser.direction));
    // The partner's can lie across the far side of the planet, with an end to either side.
    if !moment.is_near_view(tail) {
        return;
    }
    let colours = space::LASERS[player.seat().index()];
    let colour = colours[laser.id.number() as usize % colours.len()];
    let room = (tail.x - moment.ship_of(player).x) * way - units(Ship::SIZE.width) / 2.0;
    trail(canvas, tail, -way * room.clamp(0.0, LONGEST_TRAIL), colour, laser.id.number());
    let (grade, gap) = (f32::from(laser.grade), units(Laser::GRADE_THICKNESS));
    for line in 0..=laser.grade {
        let shift = vec2(0.0, (f32::from(line) - grade / 2.0) * gap);
        sprites::laser(canvas, tail + shift, head + shift, colour);
    }
}

/// The beam breaking up behind itself, as far as `reach` to the right of its `tail`.
fn trail(canvas: &mut Canvas, tail: Pos2, reach: f32, colour: Color32, seed: u32) {
    let (mut rng, mut behind, back) = (EffectRng::new(seed), 4.0, Vec2::X * reach.signum());
    while behind < reach.abs() {
        let until = (behind + rng.between(14.0, 46.0)).min(reach.abs());
        let faded = colour.gamma_multiply(0.75 * (1.0 - behind / LONGEST_TRAIL));
        canvas.streak(tail + back * until, tail + back * behind, 2.2, faded);
        behind = until + rng.between(3.0, 8.0 + behind * 0.08);
    }
}

fn shot(canvas: &mut Canvas, moment: &Moment<'_>, shot: &Shot) {
    let centre = moment.follow(shot.position, |old| {
        old.shots().iter().find(|old| old.id == shot.id).map(|old| old.position)
    });
    if !moment.is_near_view(centre) {
        return;
    }
    // A leading shot keeps pace with the ship, so its tail follows its motion as seen from there.
    let seen =
        if shot.leads { shot.velocity - moment.player.ship().velocity } else { shot.velocity };
    let heading = vec2(units(seen.x), units(seen.y)).normalized();
    if shot.leads {
        canvas.ring(centre, vec2(10.0, 10.0), Pen::plain(space::HAZARD, 1.5));
    }
    canvas.streak(centre - heading * 26.0, centre, 4.0, space::HAZARD);
    sprites::shot(canvas, centre);
}
