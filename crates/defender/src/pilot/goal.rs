//! What a pilot does next.

use super::perception::{Belief, SeenAlien};
use crate::body::Body;
use crate::{Fixed, PersonState, ShipState, Side};

/// A hunter this near is dealt with before anything else.
const URGENT: Fixed = Fixed::units(420);
/// A fall farther off than this would be over before the ship got there.
const CATCHABLE: Fixed = Fixed::units(1600);
/// How much nearer than it is an abductor seems, to a pilot who has noticed it.
const ABDUCTOR_PRIORITY: Fixed = Fixed::units(3000);
/// A falling partner is worth a longer flight, since a parachute is slow.
const PARTNER_CATCHABLE: Fixed = Fixed::units(3000);
/// How much farther than it is an alien seems that the partner is nearer to.
const PARTNERS_OWN: Fixed = Fixed::units(900);

/// Something for a pilot to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Attack(Body),
    /// The same from farther off, for a part of a mothership.
    Bombard(Body),
    /// Get behind a shield that covers this side.
    Flank(Body, Side),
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
        let rescuable = |state| belief.people_who_are(state).filter(|_| belief.traits.rescues);
        let faller = rescuable(PersonState::Falling).min_by_key(distance);
        let faller =
            faller.filter(|body| distance(body) < CATCHABLE && !is_partners(*body, belief));
        let partner =
            belief.partner.filter(|ship| ship.state == ShipState::Ejected).map(|ship| ship.pilot());
        let targets = belief.aliens.iter().filter(|alien| !alien.is_sealed);
        let target = targets.min_by_key(|alien| {
            distance(&alien.body) - priority(alien, belief) + detour(alien, belief)
        });

        (hunter.map(Self::Attack))
            .or(partner.filter(|body| distance(body) < PARTNER_CATCHABLE).map(Self::Catch))
            .or(faller.map(Self::Catch))
            .or(rescuable(PersonState::Aboard).next().map(|_| Self::SetDown))
            .or(target.map(|alien| Self::against(alien, belief)))
            .unwrap_or(Self::Wait)
    }

    fn against(alien: &SeenAlien, belief: &Belief) -> Self {
        match alien.shield {
            Some(side) if side != Side::of(belief.way_to(alien.body).x) => {
                Self::Flank(alien.body, side)
            }
            _ if alien.kind.is_part() => Self::Bombard(alien.body),
            _ => Self::Attack(alien.body),
        }
    }
}

/// Whether a partner is flying nearer to `body`, and can be left to it. A wingman counts on nobody.
fn is_partners(body: Body, belief: &Belief) -> bool {
    belief.partner.is_some_and(|partner| {
        let is_nearer = partner.position.to(body.position).x.abs() < belief.way_to(body).x.abs();
        partner.is_flying() && is_nearer && !belief.is_wingman
    })
}

/// Equals share out the aliens, and a wingman prefers those near its player.
fn detour(alien: &SeenAlien, belief: &Belief) -> Fixed {
    match belief.partner {
        Some(player) if belief.is_wingman => player.position.to(alien.body.position).x.abs(),
        _ if is_partners(alien.body, belief) => PARTNERS_OWN,
        _ => Fixed::ZERO,
    }
}

/// A pilot who does not read the scanner answers the alarm only with nothing else on screen.
fn priority(alien: &SeenAlien, belief: &Belief) -> Fixed {
    let distracted = || belief.aliens.iter().any(|other| other.is_on_screen);
    let noticed = || belief.traits.reads_scanner || alien.is_on_screen || !distracted();
    if alien.is_abducting && noticed() { ABDUCTOR_PRIORITY } else { Fixed::ZERO }
}
