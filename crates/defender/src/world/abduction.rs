//! How a lander claims a person, takes hold, carries them up and mutates.

use super::World;
use crate::alien::Errand;
use crate::{Alien, AlienKind, Beam, Event, Fate, Fixed, Id, PersonState, Side, Timer, Vector};

/// How far below a lander's centre its captive hangs.
pub(super) const BEAM_LENGTH: Fixed = Fixed::units(60);
/// How far above that a lander flies until it is near its victim.
const APPROACH_HEIGHT: Fixed = Fixed::units(160);

impl World {
    /// While there is room for another abduction, the lander and person nearest to each other pair.
    pub(super) fn claim_people(&mut self) {
        let claims = || self.aliens.iter().filter_map(Alien::claim);
        if claims().count() >= self.tuning.abductions.at_once.at(self.grade).into() {
            return;
        }
        let idle = self.aliens.iter().enumerate().filter(|(_, alien)| {
            let ready = alien.errand == Errand::None && !alien.assembly.is_running();
            alien.kind == AlienKind::Lander && ready
        });
        let free = self.people.iter().filter(|person| {
            person.state == PersonState::Walking && claims().all(|claim| claim != person.id)
        });
        let pairs = idle.flat_map(|(index, lander)| {
            let distance = move |to| lander.position.to(to).x.abs();
            free.clone().map(move |person| (distance(person.position), index, person.id))
        });
        if let Some((_, index, person)) = pairs.min() {
            self.aliens[index].errand = Errand::Seeking(person);
        }
    }

    pub(super) fn seek(&mut self, lander: &mut Alien, id: Id, speed: Fixed) {
        let Some(person) = self.people.iter_mut().find(|person| person.id == id) else { return };
        let way = lander.position.to(person.position + Vector::downward(-BEAM_LENGTH));
        let glide = (way.x.abs() - speed).clamp(Fixed::ZERO, APPROACH_HEIGHT);
        lander.facing = Side::of(way.x);
        lander.advance(Vector { x: way.x.within(speed), y: (way.y - glide).within(speed) });
        if lander.velocity == way {
            let hold = self.tuning.abductions.hold.timer();
            lander.errand = Errand::Holding(Beam { person: id, hold });
            person.state = PersonState::Gripped;
            person.velocity = Vector::ZERO;
            self.events.push(Event::AbductionStarted { person: id, position: person.position });
        }
    }

    pub(super) fn hold(&mut self, lander: &mut Alien, mut beam: Beam) {
        let has_hold = beam.hold.tick();
        lander.errand = Errand::Holding(beam);
        let climb = self.tuning.abductions.climb.at(self.grade).per_tick();
        lander.advance(Vector::downward(if has_hold { -climb } else { Fixed::ZERO }));
        let captive = self.people.iter_mut().find(|person| person.id == beam.person);
        if let Some(person) = captive.filter(|_| has_hold) {
            person.state = PersonState::Lifted;
            person.move_to(lander.position + Vector::downward(BEAM_LENGTH));
        }
    }

    pub(super) fn mutate_escaped_landers(&mut self) {
        for index in 0..self.aliens.len() {
            let lander = &mut self.aliens[index];
            if let Some(beam) = lander.beam()
                && lander.position.y == lander.kind.size().ceiling()
                && let Some(victim) = self.people.iter().position(|person| person.id == beam.person)
            {
                mutate(lander, self.tuning.arrivals.assembly.timer());
                self.lose_person(victim, Fate::Mutated);
            }
        }
    }
}

/// A new mutant assembles like any other alien, since the ship is often right behind the lander.
pub(super) fn mutate(lander: &mut Alien, assembly: Timer) {
    let Alien { id, position, facing, reload, .. } = *lander;
    *lander = Alien { assembly, reload, ..Alien::new(id, AlienKind::Mutant, position, facing) };
}
