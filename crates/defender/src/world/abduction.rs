//! How a lander claims a person, takes hold and carries them up.

use super::context::Context;
use super::population::Population;
use crate::alien::Abduction;
use crate::{Alien, AlienKind, Beam, Fixed, Id, Person, PersonState, Side, Vector};

/// How far below a lander's centre its captive hangs.
pub(super) const BEAM_LENGTH: Fixed = Fixed::units(60);
/// How far above that a lander flies until it is near its victim.
const APPROACH_HEIGHT: Fixed = Fixed::units(160);

/// While there is room for another abduction, the lander and person nearest to each other pair.
pub(super) fn claim(aliens: &mut [Alien], people: &[Person], cx: &Context) {
    let claims = || aliens.iter().filter_map(Alien::claim);
    if claims().count() >= cx.tuning.abductions.at_once.at(cx.difficulty).into() {
        return;
    }
    let idle = aliens.iter().enumerate().filter(|(_, alien)| {
        let ready = alien.abduction == Abduction::None && !alien.assembly.is_running();
        alien.kind == AlienKind::Lander && ready
    });
    let free = people.iter().filter(|person| {
        person.state == PersonState::Walking && claims().all(|claim| claim != person.id)
    });
    let pairs = idle.flat_map(|(index, lander)| {
        let distance = move |to| lander.position.to(to).x.abs();
        free.clone().map(move |person| (distance(person.position), index, person.id))
    });
    if let Some((_, index, person)) = pairs.min() {
        aliens[index].abduction = Abduction::Seeking(person);
    }
}

/// Flies toward the person with `id`, and takes hold on getting there.
pub(super) fn seek(
    lander: &mut Alien,
    id: Id,
    speed: Fixed,
    population: &mut Population,
    cx: &mut Context,
) {
    let Some(person) = population.get(id) else { return };
    let way = lander.position.to(person.position + Vector::downward(-BEAM_LENGTH));
    let glide = (way.x.abs() - speed).clamp(Fixed::ZERO, APPROACH_HEIGHT);
    lander.facing = Side::of(way.x);
    lander.advance(Vector { x: way.x.within(speed), y: (way.y - glide).within(speed) });
    if lander.velocity == way {
        let hold = cx.tuning.abductions.hold.timer();
        lander.abduction = Abduction::Holding(Beam { person: id, hold });
        population.grip(id, cx);
    }
}

/// Hovers until the beam has hold, and then climbs with its captive.
pub(super) fn lift(lander: &mut Alien, mut beam: Beam, population: &mut Population, cx: &Context) {
    let has_hold = beam.hold.tick();
    lander.abduction = Abduction::Holding(beam);
    let climb = cx.tuning.abductions.climb.at(cx.difficulty).per_tick();
    lander.advance(Vector::downward(if has_hold { -climb } else { Fixed::ZERO }));
    if has_hold {
        population.lift(beam.person, lander.position + Vector::downward(BEAM_LENGTH));
    }
}
