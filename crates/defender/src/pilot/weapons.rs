//! When a pilot fires and bombs.

use super::evasion::Course;
use super::perception::Belief;
use super::steering::thrust;
use crate::body::Body;
use crate::{Control, Controls, Fixed, PersonState};

/// With this many hunters on screen, a smart bomb is well spent.
const CROWD: usize = 4;
/// How far above or below the gun a person may be and still walk or fall into a laser.
const DANGER_TO_PEOPLE: Fixed = Fixed::units(32);

/// What is this far off screen may be on it before a laser gets there.
const ANTICIPATION: Fixed = Fixed::units(250);

/// About how long a laser takes to cross the view.
const LASER_TICKS: u32 = 40;

/// The weapons to use. A bomb goes off on a press, so its key is let go if it is `held`.
pub(super) fn choose(belief: &Belief, course: Course, held: Controls) -> Controls {
    let turns = course.controls.holds(thrust(belief.ship.facing.opposite()));
    let fire = (!turns && wants_fire(belief)).then_some(Control::Fire);
    let bomb = !held.holds(Control::Bomb) && wants_bomb(belief, course.is_safe);
    fire.into_iter().chain(bomb.then_some(Control::Bomb)).collect()
}

fn wants_fire(belief: &Belief) -> bool {
    let in_line = |body: Body, tolerance: Fixed| {
        let way = belief.way_to(body);
        let in_range = belief.camera.shows(body.position, ANTICIPATION * 2);
        way.x * belief.ship.facing > Fixed::ZERO && way.y.abs() < tolerance && in_range
    };
    let mut targets =
        belief.aliens.iter().filter(|alien| in_line(alien.body, belief.traits.fire_tolerance));
    if !(belief.traits.minds_people && belief.tuning.gun.kills_people) {
        return targets.next().is_some();
    }
    let is_at_risk = |&(state, body): &(PersonState, Body)| {
        let is_on_screen = belief.camera.shows(body.position, body.size.width);
        let doubt = if is_on_screen { Fixed::ZERO } else { belief.traits.scanner_error.y };
        let crosses = |ticks| in_line(body.after(ticks), DANGER_TO_PEOPLE + doubt);
        state != PersonState::Aboard && (crosses(0) || crosses(LASER_TICKS))
    };
    targets.any(|alien| alien.is_on_screen) && !belief.people.iter().any(is_at_risk)
}

fn wants_bomb(belief: &Belief, is_safe: bool) -> bool {
    let hunters =
        belief.aliens.iter().filter(|alien| alien.is_hunter() && alien.is_on_screen).count();
    belief.bombs > 0 && !belief.is_wingman && (hunters >= CROWD || (hunters > 0 && !is_safe))
}
