//! How each kind of alien flies.

use super::context::Context;
use super::player::Player;
use super::population::Population;
use crate::{Alien, AlienKind, Fixed, Ship, Side, Timer, Vector};

/// The middle of the sky, and how far above and below it drifting aliens wander.
const MID_SKY: Fixed = Fixed::units(370);
const WANDER: Fixed = Fixed::units(190);
/// How far above or below the ship a distant chaser aims.
const WEAVE: Fixed = Fixed::units(130);
/// How far a swarmer flies past the ship before it turns.
const OVERSHOOT: Fixed = Fixed::units(260);
/// A chaser's vertical speed is the height still to go over this many ticks, so it does not swing.
const SETTLING_TICKS: i32 = 20;
/// How far from the ship a lancer or a snatcher keeps, in front of it and behind it. Both are within
/// what the view shows there.
const IN_FRONT: Fixed = Fixed::units(440);
const BEHIND: Fixed = Fixed::units(230);
/// How far above or below the line of fire they keep.
const OFF_LINE: Fixed = Fixed::units(150);
/// A snatcher that is after a passenger stays lower than this, so that there is time to stop it.
const SNATCH_CEILING: Fixed = Fixed::units(330);

/// How quickly a kind of alien changes course, in ticks.
struct Handling {
    /// What it takes to reach its speed.
    inertia: i32,
    /// How long it keeps to one height, on average.
    height_kept: i32,
}

fn handling(kind: AlienKind) -> Handling {
    match kind {
        AlienKind::Lander | AlienKind::Bomber | AlienKind::Hauler | AlienKind::Warden => {
            Handling { inertia: 40, height_kept: 300 }
        }
        AlienKind::Pod
        | AlienKind::Turret
        | AlienKind::Cannon
        | AlienKind::Hangar
        | AlienKind::Core => Handling { inertia: 60, height_kept: 600 },
        AlienKind::Mutant => Handling { inertia: 50, height_kept: 50 },
        AlienKind::Baiter => Handling { inertia: 24, height_kept: 90 },
        AlienKind::Swarmer => Handling { inertia: 40, height_kept: 40 },
        AlienKind::Lancer | AlienKind::Snatcher => Handling { inertia: 12, height_kept: 240 },
    }
}

/// Flies an alien that is abducting nobody for a tick.
pub(super) fn steer(
    alien: &mut Alien,
    speed: Fixed,
    player: &Player,
    population: &Population,
    cx: &mut Context,
) {
    let Handling { inertia, height_kept } = handling(alien.kind);
    if alien.next_bias.tick() {
        alien.height_bias = cx.dice.between(-1000, 1000);
        alien.next_bias = Timer::new(cx.dice.between(height_kept / 2, height_kept * 3 / 2) as u32);
    }
    let ship = player.ship();
    if let (AlienKind::Lander, Some(gathering)) = (alien.kind, &cx.tuning.arrivals.gathering) {
        turn_back(alien, ship, gathering.range.length());
    }
    let wanted = match alien.kind {
        AlienKind::Mutant => chase(alien, ship, speed, Fixed::ZERO),
        AlienKind::Swarmer => chase(alien, ship, speed, OVERSHOOT),
        AlienKind::Baiter => outpace(alien, ship, speed),
        AlienKind::Warden => advance_behind_shield(alien, ship, speed, cx),
        AlienKind::Snatcher if population.passengers(player.seat()).next().is_some() => {
            let height = (ship.position.y + OFF_LINE / 3).max(SNATCH_CEILING);
            keep_station(alien, ship, speed, BEHIND * 2 / 3, height)
        }
        AlienKind::Lancer | AlienKind::Snatcher => shadow(alien, ship, speed),
        _ => drift(alien, speed),
    };
    let push = speed / inertia;
    let Vector { x, y } = alien.velocity;
    alien.advance(Vector { x: x.toward(wanted.x, push), y: y.toward(wanted.y, push) });
}

/// Holds its heading, and wanders up and down.
fn drift(alien: &Alien, speed: Fixed) -> Vector {
    let rise = MID_SKY + alien.height_offset(WANDER) - alien.position.y;
    Vector { x: speed * alien.facing, y: (rise / SETTLING_TICKS).within(speed / 2) }
}

/// Turns round once the ship is more than `overshoot` behind.
fn turn_back(alien: &mut Alien, ship: &Ship, overshoot: Fixed) {
    if alien.position.to(ship.position).x * alien.facing < -overshoot {
        alien.facing = alien.facing.opposite();
    }
}

/// Heads for the ship, and flies past it by `overshoot`. It weaves less as it closes in, which
/// brings it into the line of fire before it strikes.
fn chase(alien: &mut Alien, ship: &Ship, speed: Fixed, overshoot: Fixed) -> Vector {
    turn_back(alien, ship, overshoot);
    let way = alien.position.to(ship.position);
    let weave = alien.height_offset(WEAVE.min(way.x.abs() / 2 + overshoot / 4));
    Vector { x: speed * alien.facing, y: ((way.y + weave) / SETTLING_TICKS).within(speed * 2 / 3) }
}

/// Chases at `speed` more than the ship flees at, so that there is no getting away.
fn outpace(alien: &mut Alien, ship: &Ship, speed: Fixed) -> Vector {
    let wanted = chase(alien, ship, speed, OVERSHOOT);
    let fleeing = Side::of(ship.velocity.x) == alien.facing;
    Vector { x: if fleeing { wanted.x + ship.velocity.x } else { wanted.x }, ..wanted }
}

/// Bears down on the ship. Once that is behind it, it holds its course until it has turned.
fn advance_behind_shield(alien: &mut Alien, ship: &Ship, speed: Fixed, cx: &Context) -> Vector {
    let way = alien.position.to(ship.position);
    if way.x * alien.facing >= Fixed::ZERO {
        alien.turning = None;
        let haste = if way.x.abs() > IN_FRONT * 2 { 3 } else { 1 };
        return Vector {
            x: speed * haste * alien.facing,
            y: (way.y / SETTLING_TICKS).within(speed / 2),
        };
    }
    if alien.turning.get_or_insert_with(|| cx.warning_of(alien.kind)).tick() {
        (alien.facing, alien.turning) = (alien.facing.opposite(), None);
    }
    Vector::level(speed / 2 * alien.facing)
}

/// Stays in view of the ship, and out of its line of fire.
fn shadow(alien: &mut Alien, ship: &Ship, speed: Fixed) -> Vector {
    let is_in_front = Side::of(ship.position.to(alien.position).x) == ship.facing;
    let off_line = OFF_LINE * if alien.height_bias < 0 { -1 } else { 1 };
    let height = (ship.position.y + off_line).clamp(MID_SKY - WANDER, MID_SKY + WANDER);
    keep_station(alien, ship, speed, if is_in_front { IN_FRONT } else { BEHIND }, height)
}

/// Flies to `height`, and to `gap` from the ship on the side where it already is.
fn keep_station(alien: &mut Alien, ship: &Ship, speed: Fixed, gap: Fixed, height: Fixed) -> Vector {
    let way = alien.position.to(ship.position).x;
    alien.facing = Side::of(way);
    Vector {
        x: ((way - gap * alien.facing) / SETTLING_TICKS).within(speed),
        y: ((height - alien.position.y) / SETTLING_TICKS).within(speed / 3),
    }
}
