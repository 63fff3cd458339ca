//! What a pilot does next.

use super::perception::{Belief, SeenAlien};
use crate::body::Body;
use crate::{Fixed, PersonState};

/// A hunter this near is dealt with before anything else.
const URGENT: Fixed = Fixed::units(420);
/// A fall farther off than this would be over before the ship got there.
const CATCHABLE: Fixed = Fixed::units(1600);
/// How much nearer than it is an abductor seems, to a pilot who has noticed it.
const ABDUCTOR_PRIORITY: Fixed = Fixed::units(3000);

/// Something for a pilot to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Attack(Body),
    Catch(Body),
    SetDown,
    Wait,
}

impl Goal {
    pub fn pick(belief: &Belief) -> Self {
        let distance = |body: &Body| {
            let way = belief.way_to(*body);
            way.x.abs() + way.y.abs() / 2
        };
        let hunters =
            belief.aliens.iter().filter(|alien| alien.is_hunter()).map(|alien| alien.body);
        let hunter = hunters.min_by_key(distance).filter(|body| distance(body) < URGENT);
        let faller = belief.people_who_are(PersonState::Falling).min_by_key(distance);
        let faller = faller.filter(|body| distance(body) < CATCHABLE);
        let passenger = belief.people_who_are(PersonState::Aboard).next();
        let target = belief
            .aliens
            .iter()
            .min_by_key(|alien| distance(&alien.body) - priority(alien, belief));

        (hunter.map(Self::Attack))
            .or(faller.map(Self::Catch))
            .or(passenger.map(|_| Self::SetDown))
            .or(target.map(|alien| Self::Attack(alien.body)))
            .unwrap_or(Self::Wait)
    }
}

/// A pilot who does not read the scanner answers the alarm only with nothing else on screen.
fn priority(alien: &SeenAlien, belief: &Belief) -> Fixed {
    let distracted = || belief.aliens.iter().any(|other| other.is_on_screen);
    let noticed = || belief.traits.reads_scanner || alien.is_on_screen || !distracted();
    if alien.is_abducting && noticed() { ABDUCTOR_PRIORITY } else { Fixed::ZERO }
}
