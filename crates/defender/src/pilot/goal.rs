//! What a pilot does next.

use super::sight::{Foe, Scene};
use crate::body::Body;
use crate::{Fixed, PersonState};

/// A hunter this near is dealt with before anything else.
const PRESSING: Fixed = Fixed::units(420);
/// A fall farther off than this would be over before the ship got there.
const CATCHABLE: Fixed = Fixed::units(1600);
/// How much nearer than it is an abductor seems, to a pilot who has noticed it.
const ABDUCTOR_PULL: Fixed = Fixed::units(3000);

/// Something for a pilot to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Attack(Body),
    Catch(Body),
    SetDown,
    Wait,
}

impl Goal {
    pub fn pick(scene: &Scene) -> Self {
        let distance = |body: &Body| {
            let way = scene.way_to(*body);
            way.x.abs() + way.y.abs() / 2
        };
        let hunters = scene.foes.iter().filter(|foe| foe.is_hunter()).map(|foe| foe.body);
        let hunter = hunters.min_by_key(distance).filter(|body| distance(body) < PRESSING);
        let faller = scene.people_who_are(PersonState::Falling).min_by_key(distance);
        let faller = faller.filter(|body| distance(body) < CATCHABLE);
        let passenger = scene.people_who_are(PersonState::Aboard).next();
        let prey = scene.foes.iter().min_by_key(|foe| distance(&foe.body) - pull(foe, scene));

        (hunter.map(Self::Attack))
            .or(faller.map(Self::Catch))
            .or(passenger.map(|_| Self::SetDown))
            .or(prey.map(|foe| Self::Attack(foe.body)))
            .unwrap_or(Self::Wait)
    }
}

/// A pilot who does not read the scanner answers the alarm only with nothing else on screen.
fn pull(foe: &Foe, scene: &Scene) -> Fixed {
    let distracted = || scene.foes.iter().any(|other| other.is_on_screen);
    let noticed = || scene.traits.reads_scanner || foe.is_on_screen || !distracted();
    if foe.is_abducting && noticed() { ABDUCTOR_PULL } else { Fixed::ZERO }
}
