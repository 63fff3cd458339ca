//! The keys that take a pilot to its goal.

use super::goal::Goal;
use super::perception::{Belief, Signal};
use crate::body::Body;
use crate::{Control, Controls, Fixed, Side, VIEW_HEIGHT, Vector};

/// How far from its target a pilot stops. It is within the least that the view shows ahead.
const STANDOFF: Fixed = Fixed::units(240);
/// A target nearer than this cannot be lined up on without ramming it.
const TOO_CLOSE: Fixed = Fixed::units(90);
/// How far ahead of moving things a pilot aims, in ticks.
const LEAD_TICKS: u32 = 14;
/// How far from a mothership's part it stops, which leaves room between the shots of a fan.
const BOMBARD_STANDOFF: Fixed = Fixed::units(460);
/// How far above or below a warden it passes.
const PASSING_ROOM: Fixed = Fixed::units(120);
/// How far from the middle of a signalled ray it waits.
const RAY_ROOM: Fixed = Fixed::units(60);
/// It passes under a warden that is higher than this, and over any other.
const MID_SKY: Fixed = Fixed::units(400);

pub(super) fn toward(goal: Goal, belief: &Belief) -> Controls {
    match goal {
        Goal::Attack(target) => attack(target, STANDOFF, belief),
        Goal::Bombard(part) => attack(part, BOMBARD_STANDOFF, belief),
        Goal::Flank(warden, shield) => flank(warden, shield, belief),
        Goal::Catch(person) => {
            let height = person.after(LEAD_TICKS).position.y;
            close_in(person, Fixed::ZERO, belief) | level_with(height, belief)
        }
        Goal::SetDown => level_with(VIEW_HEIGHT, belief).with(Control::Brake),
        Goal::Wait => Control::Brake.into(),
    }
}

pub(super) fn thrust(side: Side) -> Control {
    match side {
        Side::Left => Control::Left,
        Side::Right => Control::Right,
    }
}

fn attack(target: Body, standoff: Fixed, belief: &Belief) -> Controls {
    let way = belief.way_to(target);
    if way.x.abs() < TOO_CLOSE && way.y.abs() > target.size.height / 2 {
        let slip = belief.ship.velocity.x - target.velocity.x;
        return thrust(Side::of(slip * LEAD_TICKS as i32 - way.x)).into();
    }
    let height = target.after(LEAD_TICKS).position.y;
    close_in(target, standoff, belief) | level_with(height, belief)
}

/// Flies past a warden, once it is clear above or below it.
fn flank(warden: Body, shield: Side, belief: &Belief) -> Controls {
    let y = if warden.position.y < MID_SKY { PASSING_ROOM } else { -PASSING_ROOM };
    let behind = Body { position: warden.position + Vector { x: -STANDOFF * shield, y }, ..warden };
    let is_clear = belief.way_to(warden).y.abs() > PASSING_ROOM / 2;
    let onward = if is_clear {
        close_in(behind, Fixed::ZERO, belief)
    } else {
        close_in(warden, STANDOFF, belief)
    };
    onward | level_with(behind.position.y, belief)
}

/// Faces `target`, and flies at it no faster than lets the ship stop `standoff` short of it.
fn close_in(target: Body, standoff: Fixed, belief: &Belief) -> Controls {
    let way = belief.way_to(target).x;
    let side = Side::of(way);
    let speed = belief.ship.velocity.x * side;
    let push = belief.tuning.flight.acceleration.per_tick();
    let interval = belief.traits.decision_ticks as i32;

    // Braking from v takes v^2 / 2a. Allowing for v^2 / 1.5a leaves something in hand.
    let room = (way.abs() - standoff - speed * interval).max(Fixed::ZERO);
    let stoppable = Fixed::from_raw((room.wide() * push.wide() * 3 / 2).isqrt() as i32);
    let wanted = (stoppable + target.velocity.x * side).min(belief.traits.cruise.per_tick());

    if speed > wanted + push * interval {
        let turn = if belief.ship.facing == side { Controls::NONE } else { thrust(side).into() };
        turn.with(Control::Brake)
    } else if speed < wanted || belief.ship.facing != side {
        thrust(side).into()
    } else {
        Controls::NONE
    }
}

/// Climbs or dives to `height`, unless the shortest tap would end up farther from it.
fn level_with(height: Fixed, belief: &Belief) -> Controls {
    let tap = belief.tuning.flight.vertical_top.per_tick() * belief.traits.decision_ticks as i32;
    match clear_of_rays(height, belief) - belief.ship.position.y {
        way if way > tap / 2 => Control::Dive.into(),
        way if way < -tap / 2 => Control::Climb.into(),
        _ => Controls::NONE,
    }
}

/// Steering back into a ray's band would leave the dodge to the last moment, again and again.
fn clear_of_rays(height: Fixed, belief: &Belief) -> Fixed {
    let mut rays = belief.signals.iter().filter_map(Signal::ray_height);
    rays.find(|&ray| (ray - height).abs() < RAY_ROOM).map_or(height, |ray| {
        if belief.ship.position.y < ray { ray - RAY_ROOM } else { ray + RAY_ROOM }
    })
}
