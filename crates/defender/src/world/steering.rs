//! How each kind of alien flies.

use super::context::Context;
use super::player::Player;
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

/// How quickly a kind of alien changes course, in ticks.
struct Handling {
    /// What it takes to reach its speed.
    inertia: i32,
    /// How long it keeps to one height, on average.
    height_kept: i32,
}

fn handling(kind: AlienKind) -> Handling {
    match kind {
        AlienKind::Lander | AlienKind::Bomber => Handling { inertia: 40, height_kept: 300 },
        AlienKind::Pod => Handling { inertia: 60, height_kept: 600 },
        AlienKind::Mutant => Handling { inertia: 50, height_kept: 50 },
        AlienKind::Baiter => Handling { inertia: 24, height_kept: 90 },
        AlienKind::Swarmer => Handling { inertia: 40, height_kept: 40 },
    }
}

/// Flies an alien that is abducting nobody for a tick.
pub(super) fn steer(alien: &mut Alien, speed: Fixed, player: &Player, cx: &mut Context) {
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
        AlienKind::Lander | AlienKind::Bomber | AlienKind::Pod => drift(alien, speed),
        AlienKind::Mutant => chase(alien, ship, speed, Fixed::ZERO),
        AlienKind::Swarmer => chase(alien, ship, speed, OVERSHOOT),
        AlienKind::Baiter => outpace(alien, ship, speed),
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
