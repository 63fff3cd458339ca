//! How an alien claims a person, takes hold and carries them up.

use super::context::Context;
use super::population::Population;
use crate::alien::Abduction;
use crate::{Alien, AlienKind, Beam, Fixed, Id, Person, PersonState, Seat, Side, Timer, Vector};

/// How far below a lander's centre its captive hangs.
pub(super) const BEAM_LENGTH: Fixed = Fixed::units(60);
/// How far above that a lander flies until it is near its victim.
const APPROACH_HEIGHT: Fixed = Fixed::units(160);
/// How far to either side of its centre a hauler's two captives hang.
const HOOK: Fixed = Fixed::units(20);
/// A hauler goes this far for a second person.
const SECOND_TRIP: Fixed = Fixed::units(1300);
/// A snatcher can take a passenger who is this near.
pub(super) const SNATCH_RANGE: Fixed = Fixed::units(300);

/// While there is room for another abduction, the lander and person nearest to each other pair.
/// A hauler never waits for room.
pub(super) fn claim(aliens: &mut [Alien], people: &[Person], cx: &Context) {
    let claims = || aliens.iter().flat_map(Alien::claims);
    let has_room = claims().count() < cx.tuning.abductions.at_once.at(cx.difficulty).into();
    let idle = aliens.iter().enumerate().filter(|(_, alien)| {
        let ready = alien.abduction == Abduction::None && !alien.assembly.is_running();
        ready && (alien.kind == AlienKind::Hauler || (alien.kind == AlienKind::Lander && has_room))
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

/// A hauler that is about to lift its first captive goes for a second, if a free one is near.
pub(super) fn claim_second(aliens: &mut [Alien], people: &[Person]) {
    for index in 0..aliens.len() {
        let hauler = aliens[index];
        let is_due = |beam: &Beam| hauler.kind == AlienKind::Hauler && beam.hold.left() == 1;
        let Some(first) = hauler.beam().filter(is_due).filter(|_| hauler.cargo.is_none()) else {
            continue;
        };
        let is_claimed = |id| aliens.iter().flat_map(Alien::claims).any(|claim| claim == id);
        let free = people.iter().filter(|p| p.state == PersonState::Walking && !is_claimed(p.id));
        let nearest = free.map(|p| (hauler.position.to(p.position).x.abs(), p.id)).min();
        if let Some((_, second)) = nearest.filter(|&(distance, _)| distance <= SECOND_TRIP) {
            aliens[index].cargo = Some(first.person);
            aliens[index].abduction = Abduction::Seeking(second);
        }
    }
}

/// The way from `alien` to the person whom it is taking.
fn hook(alien: &Alien) -> Vector {
    let x = match (alien.kind, alien.cargo) {
        (AlienKind::Hauler, None) => -HOOK,
        (AlienKind::Hauler, Some(_)) => HOOK,
        _ => Fixed::ZERO,
    };
    Vector { x, y: BEAM_LENGTH }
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
    let way = (lander.position + hook(lander)).to(person.position);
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
        population.lift(beam.person, lander.position + hook(lander));
    }
}

/// Brings along the person whom a hauler took first.
pub(super) fn carry_cargo(hauler: &Alien, population: &mut Population) {
    if let Some(person) = hauler.cargo {
        population.lift(person, hauler.position + Vector { x: -HOOK, y: BEAM_LENGTH });
    }
}

/// A passenger of the ship in `seat` whom `snatcher` can reach.
pub(super) fn within_reach(snatcher: &Alien, seat: Seat, population: &Population) -> Option<Id> {
    let is_near = |person: &&Person| snatcher.position.to(person.position).length() <= SNATCH_RANGE;
    population.passengers(seat).find(is_near).map(|person| person.id)
}

/// Takes such a passenger, if there still is one.
pub(super) fn snatch(
    snatcher: &mut Alien,
    seat: Seat,
    population: &mut Population,
    cx: &mut Context,
) {
    if let Some(person) = within_reach(snatcher, seat, population) {
        snatcher.abduction = Abduction::Holding(Beam { person, hold: Timer::default() });
        population.snatch(person, cx);
    }
}
