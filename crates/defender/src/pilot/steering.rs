//! The keys that take a pilot to its goal.

use super::goal::Goal;
use super::sight::Scene;
use crate::body::Body;
use crate::{Control, Controls, Fixed, Side, VIEW_HEIGHT};

/// How far from its prey a pilot stops. It is within the least that the view shows ahead.
const STANDOFF: Fixed = Fixed::units(240);
/// Prey nearer than this cannot be lined up on without ramming it.
const TOO_CLOSE: Fixed = Fixed::units(90);
/// How far ahead of moving things a pilot aims, in ticks.
const LEAD_TICKS: u32 = 14;

pub(super) fn toward(goal: Goal, scene: &Scene) -> Controls {
    match goal {
        Goal::Attack(prey) => attack(prey, scene),
        Goal::Catch(person) => {
            let height = person.after(LEAD_TICKS).position.y;
            close_in(person, Fixed::ZERO, scene) | level_with(height, scene)
        }
        Goal::SetDown => level_with(VIEW_HEIGHT, scene).with(Control::Brake),
        Goal::Wait => Control::Brake.into(),
    }
}

pub(super) fn thrust(side: Side) -> Control {
    match side {
        Side::Left => Control::Left,
        Side::Right => Control::Right,
    }
}

fn attack(prey: Body, scene: &Scene) -> Controls {
    let way = scene.way_to(prey);
    if way.x.abs() < TOO_CLOSE && way.y.abs() > prey.size.height / 2 {
        let slip = scene.ship.velocity.x - prey.velocity.x;
        return thrust(Side::of(slip * LEAD_TICKS as i32 - way.x)).into();
    }
    let height = prey.after(LEAD_TICKS).position.y;
    close_in(prey, STANDOFF, scene) | level_with(height, scene)
}

/// Faces `target`, and flies at it no faster than lets the ship stop `standoff` short of it.
fn close_in(target: Body, standoff: Fixed, scene: &Scene) -> Controls {
    let way = scene.way_to(target).x;
    let side = Side::of(way);
    let speed = scene.ship.velocity.x * side;
    let push = scene.tuning.flight.acceleration.per_tick();
    let glance = scene.traits.glance_ticks as i32;

    // Braking from v takes v^2 / 2a. Allowing for v^2 / 1.5a leaves something in hand.
    let room = (way.abs() - standoff - speed * glance).max(Fixed::ZERO);
    let stoppable = Fixed::from_raw((room.wide() * push.wide() * 3 / 2).isqrt() as i32);
    let wanted = (stoppable + target.velocity.x * side).min(scene.traits.cruise.per_tick());

    if speed > wanted + push * glance {
        let turn = if scene.ship.facing == side { Controls::NONE } else { thrust(side).into() };
        turn.with(Control::Brake)
    } else if speed < wanted || scene.ship.facing != side {
        thrust(side).into()
    } else {
        Controls::NONE
    }
}

/// Climbs or dives to `height`, unless the shortest tap would end up farther from it.
fn level_with(height: Fixed, scene: &Scene) -> Controls {
    let tap = scene.tuning.flight.vertical_top.per_tick() * scene.traits.glance_ticks as i32;
    match height - scene.ship.position.y {
        way if way > tap / 2 => Control::Dive.into(),
        way if way < -tap / 2 => Control::Climb.into(),
        _ => Controls::NONE,
    }
}
