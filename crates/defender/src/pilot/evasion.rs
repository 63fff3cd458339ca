//! Keeping out of harm's way, by trying manoeuvres out in the mind.

use super::perception::Belief;
use super::steering::thrust;
use crate::body::Body;
use crate::controls::Input;
use crate::{Control, Controls, Fixed, Side, Size, VIEW_WIDTH};

/// The ticks of a manoeuvre that are tested for a collision in one sweep.
const STRIDE: u32 = 6;

/// The keys that a pilot settles on, and whether it expects to live.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub controls: Controls,
    pub is_safe: bool,
}

/// The `wanted` keys if they are safe, or else the nearest thing to them that is.
pub(super) fn safest(wanted: Controls, belief: &Belief) -> Course {
    let aliens = belief.aliens.iter().map(|alien| alien.body);
    let near = |body: &Body| belief.way_to(*body).x.abs() < VIEW_WIDTH * 2 / 3;
    let hazards: Vec<Body> =
        aliens.chain(belief.projectiles.iter().copied()).filter(near).collect();

    let mut best = (wanted, 0);
    for controls in manoeuvres(wanted, belief) {
        match impact(controls, &hazards, belief) {
            None => return Course { controls, is_safe: true },
            Some(ticks) if ticks > best.1 => best = (controls, ticks),
            Some(_) => {}
        }
    }
    Course { controls: best.0, is_safe: best.1 > belief.traits.foresight / 3 }
}

/// What the pilot can do, in the order in which it would rather.
fn manoeuvres(wanted: Controls, belief: &Belief) -> impl Iterator<Item = Controls> {
    let only = |keys: &[Control]| keys.iter().copied().filter(|&key| wanted.holds(key)).collect();
    let level: Controls = only(&[Control::Left, Control::Right, Control::Brake]);
    let vertical: Controls = only(&[Control::Climb, Control::Dive]);

    // Carrying on the way that it already dodges keeps a pilot from dithering.
    let [onward, back] = match belief.ship.velocity.y {
        speed if speed > Fixed::ZERO => [Control::Dive, Control::Climb],
        _ => [Control::Climb, Control::Dive],
    };
    let verticals = [vertical, Controls::NONE, onward.into(), back.into()];
    let ahead = Side::of(belief.ship.velocity.x);
    let levels =
        [level, Control::Brake.into(), thrust(ahead).into(), thrust(ahead.opposite()).into()];
    let known = if belief.traits.dodges_sideways { levels.len() } else { 1 };
    levels.into_iter().take(known).flat_map(move |level| verticals.map(|vertical| level | vertical))
}

/// The ticks until something hits a ship that holds `controls`, if the pilot can see that far.
fn impact(controls: Controls, hazards: &[Body], belief: &Belief) -> Option<u32> {
    if hazards.is_empty() && belief.signals.is_empty() {
        return None;
    }
    let mut ship = belief.ship;
    let shielded_for = ship.shield.left();
    let Size { width, height } = ship.hull().size;
    let margin = belief.traits.margin * 2;
    let size = Size { width: width + margin, height: height + margin };
    (STRIDE..=belief.traits.foresight).step_by(STRIDE as usize).find(|&ticks| {
        let start = ship.position;
        for _ in 0..STRIDE {
            ship.fly(Input { held: controls, pressed: Controls::NONE }, &belief.tuning.flight);
        }
        let swept = Body { position: ship.position, velocity: start.to(ship.position), size };
        let hits = |hazard: Body| {
            swept.touches(Body { velocity: hazard.velocity * STRIDE as i32, ..hazard })
        };
        let signalled = belief.signals.iter().filter_map(|signal| signal.after(ticks, STRIDE));
        ticks > shielded_for
            && hazards.iter().map(|hazard| hazard.after(ticks)).chain(signalled).any(hits)
    })
}
