//! When a pilot fires and bombs.

use super::sight::Scene;
use crate::body::Body;
use crate::{Control, Controls, Fixed, PersonState};

/// With this many hunters on screen, a smart bomb is well spent.
const CROWD: usize = 4;
/// How far above or below the gun a person may be and still walk or fall into a laser.
const DANGER_TO_PEOPLE: Fixed = Fixed::units(26);

/// The weapons to use. A bomb goes off on a press, so its key is let go if it is `held`.
pub(super) fn pull(scene: &Scene, is_safe: bool, held: Controls) -> Controls {
    let fire = wants_fire(scene).then_some(Control::Fire);
    let bomb = !held.holds(Control::Bomb) && wants_bomb(scene, is_safe);
    fire.into_iter().chain(bomb.then_some(Control::Bomb)).collect()
}

fn wants_fire(scene: &Scene) -> bool {
    let in_line = |body: Body, tolerance: Fixed| {
        let way = scene.way_to(body);
        way.x * scene.ship.facing > Fixed::ZERO && way.y.abs() < tolerance && scene.shows(body)
    };
    let endangers = |&(state, body): &(PersonState, Body)| {
        state != PersonState::Aboard && in_line(body, DANGER_TO_PEOPLE)
    };
    let is_careful = scene.traits.minds_people && scene.tuning.gun.kills_people;
    scene.foes.iter().any(|foe| in_line(foe.body, scene.traits.spray))
        && !(is_careful && scene.people.iter().any(endangers))
}

fn wants_bomb(scene: &Scene, is_safe: bool) -> bool {
    let hunters = scene.foes.iter().filter(|foe| foe.is_hunter() && scene.shows(foe.body)).count();
    scene.bombs > 0 && (hunters >= CROWD || (hunters > 0 && !is_safe))
}
