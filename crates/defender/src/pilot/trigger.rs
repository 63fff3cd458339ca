//! When a pilot fires and bombs.

use super::evasion::Course;
use super::sight::Scene;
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
pub(super) fn pull(scene: &Scene, course: Course, held: Controls) -> Controls {
    let turns = course.controls.holds(thrust(scene.ship.facing.opposite()));
    let fire = (!turns && wants_fire(scene)).then_some(Control::Fire);
    let bomb = !held.holds(Control::Bomb) && wants_bomb(scene, course.is_safe);
    fire.into_iter().chain(bomb.then_some(Control::Bomb)).collect()
}

fn wants_fire(scene: &Scene) -> bool {
    let in_line = |body: Body, tolerance: Fixed| {
        let way = scene.way_to(body);
        let in_range = scene.camera.shows(body.position, ANTICIPATION * 2);
        way.x * scene.ship.facing > Fixed::ZERO && way.y.abs() < tolerance && in_range
    };
    let mut targets = scene.foes.iter().filter(|foe| in_line(foe.body, scene.traits.spray));
    if !(scene.traits.minds_people && scene.tuning.gun.kills_people) {
        return targets.next().is_some();
    }
    let is_at_risk = |&(state, body): &(PersonState, Body)| {
        let is_on_screen = scene.camera.shows(body.position, body.size.width);
        let doubt = if is_on_screen { Fixed::ZERO } else { scene.traits.scanner_error.y };
        let crosses = |ticks| in_line(body.after(ticks), DANGER_TO_PEOPLE + doubt);
        state != PersonState::Aboard && (crosses(0) || crosses(LASER_TICKS))
    };
    targets.any(|foe| foe.is_on_screen) && !scene.people.iter().any(is_at_risk)
}

fn wants_bomb(scene: &Scene, is_safe: bool) -> bool {
    let hunters = scene.foes.iter().filter(|foe| foe.is_hunter() && foe.is_on_screen).count();
    scene.bombs > 0 && (hunters >= CROWD || (hunters > 0 && !is_safe))
}
