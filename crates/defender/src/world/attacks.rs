//! How a signalled attack is aimed, and what it does when its warning ends.

use super::alien_fire::AlienFire;
use super::context::Context;
use crate::{Alien, Attack, AttackKind, Event, Fixed, Ship, Side, Timer, Vector};

/// A dash is this many times as fast as its alien otherwise flies,
const DASH_FACTOR: i32 = 4;
/// but goes no farther than this in a tick,
const FASTEST_DASH: Fixed = Fixed::units(11);
/// and ends this far past the place where the ship was.
const OVERRUN: Fixed = Fixed::units(320);
/// How long a ray burns, in ticks.
const RAY_TICKS: u32 = 80;

/// Has `alien` signal an attack on `ship`, with so many `shots` if it is a fan or a ring.
pub(super) fn signal(
    alien: &mut Alien,
    kind: AttackKind,
    shots: u16,
    ship: &Ship,
    cx: &mut Context,
) {
    let way = alien.position.to(ship.position);
    let attack = Attack::new(kind, cx.warning_of(alien.kind), way);
    alien.facing = Side::of(way.x);
    alien.attack = Some(match kind {
        AttackKind::Dash => dash(attack, alien, cx),
        AttackKind::Ray => Attack { strike: Timer::new(RAY_TICKS), ..attack },
        AttackKind::Fan | AttackKind::Ring => Attack { way: shot_toward(way, cx), shots, ..attack },
        AttackKind::Launch | AttackKind::Snatch => attack,
    });
    cx.report(Event::AttackSignalled { id: alien.id, kind, position: alien.position });
}

/// The line is cut short of the playfield's edge, so that the alien flies just what it drew.
fn dash(attack: Attack, alien: &Alien, cx: &Context) -> Attack {
    let speed = (cx.speed_of(alien.kind) * DASH_FACTOR).min(FASTEST_DASH);
    let way = attack.way.resized(speed);
    let ticks = (attack.way.length() + OVERRUN).raw() / speed.raw();
    let rise = alien.kind.size().confine(alien.position.y, way.y * ticks);
    let ticks = rise.raw().checked_div(way.y.raw()).unwrap_or(ticks);
    Attack { way, strike: Timer::new(ticks as u32), ..attack }
}

/// A shot that had no direction would never leave the view.
fn shot_toward(way: Vector, cx: &Context) -> Vector {
    let way = if way == Vector::ZERO { Vector::level(Fixed::units(1)) } else { way };
    way.resized(cx.tuning.shots.speed.at(cx.difficulty).per_tick())
}

/// Goes on with the attack of `alien` for a tick, and tells its kind at the moment that it strikes.
///
/// Shots follow the ship for the first half of the warning. The second half is for dodging.
pub(super) fn advance(
    alien: &mut Alien,
    ship: &Ship,
    fire: &mut AlienFire,
    cx: &mut Context,
) -> Option<AttackKind> {
    let attack = alien.attack.as_mut()?;
    if !attack.warning.is_running() {
        alien.attack.take_if(|attack| attack.strike.tick());
        return None;
    }
    if attack.shots > 0 && attack.warning.elapsed() < attack.warning.left() && ship.is_flying() {
        attack.way = shot_toward(alien.position.to(ship.position), cx);
    }
    if !attack.warning.tick() {
        return None;
    }
    let attack = *attack;
    attack.spokes().for_each(|way| fire.add_shot(alien, way, cx));
    alien.attack.take_if(|attack| !attack.strike.is_running());
    cx.report(Event::AttackStruck { kind: attack.kind, position: alien.position });
    Some(attack.kind)
}
