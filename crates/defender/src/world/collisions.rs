//! What lasers hit, and what hits the ship.

use super::World;
use crate::{Alien, AlienKind, Event, Fate, Laser, Loss, PersonState};

/// What is in a laser's path, by its place in the world's list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Alien(usize),
    Person(usize),
}

impl World {
    pub(super) fn strike_with_lasers(&mut self) {
        let mut lasers = std::mem::take(&mut self.lasers);
        lasers.retain(|laser| {
            let target = self.first_in_path(laser);
            match target {
                Some(Target::Alien(index)) => self.destroy_alien(index),
                Some(Target::Person(index)) => self.lose_person(index, Fate::Shot),
                None => {}
            }
            target.is_none()
        });
        self.lasers = lasers;
    }

    fn first_in_path(&self, laser: &Laser) -> Option<Target> {
        let aliens = self.aliens.iter().enumerate();
        let aliens = aliens.map(|(index, alien)| (alien.body(), Target::Alien(index)));
        let exposed = if self.tuning.gun.kills_people { &self.people[..] } else { &[] };
        let people = (exposed.iter().enumerate())
            .filter(|(_, person)| person.state != PersonState::Aboard)
            .map(|(index, person)| (person.body(), Target::Person(index)));
        (aliens.chain(people))
            .filter(|(body, _)| self.camera.shows(body.position, body.size.width))
            .filter_map(|(body, target)| Some((laser.meets(body)?, target)))
            .min()
            .map(|(_, target)| target)
    }

    pub(super) fn destroy_alien(&mut self, index: usize) {
        let alien = self.aliens.remove(index);
        let Alien { id, kind, position, velocity, .. } = alien;
        let points = self.tuning.breed(kind).points.into();
        self.tally.destroyed += 1;
        self.report(Event::AlienDestroyed { id, kind, position, velocity, points });
        if let Some(beam) = alien.beam() {
            self.release(beam.person);
        }
        if kind == AlienKind::Pod {
            self.burst(position);
        }
    }

    /// A shielded ship still destroys what it touches. Otherwise a mutant could sit on it and wait.
    pub(super) fn endanger_ship(&mut self) {
        if !self.ship.is_flying() {
            return;
        }
        let hull = self.ship.hull();
        let mut harm = None;
        for shot in self.shots.extract_if(.., |shot| hull.touches(shot.body())) {
            harm = Some(Loss::Shot(shot.source));
        }
        for _ in self.mines.extract_if(.., |mine| hull.touches(mine.body())) {
            harm = Some(Loss::Mine);
        }
        for index in (0..self.aliens.len()).rev() {
            let alien = &self.aliens[index];
            if !alien.assembly.is_running() && hull.touches(alien.body()) {
                harm = Some(Loss::Rammed(alien.kind));
                self.destroy_alien(index);
            }
        }
        if let Some(cause) = harm.filter(|_| !self.ship.shield.is_running()) {
            self.lose_ship(cause);
        }
    }
}
