//! How people walk, fall, are rescued and die.

use super::World;
use super::abduction::mutate;
use crate::alien::Errand;
use crate::{
    AlienKind, Event, Fate, Fixed, Id, Person, PersonState, Side, TICKS_PER_SECOND, Timer, Vector,
    WORLD_WIDTH,
};

/// How far below the ship's centre a passenger hangs, and how far apart several do.
const SLING: Fixed = Fixed::units(24);
const SEAT_WIDTH: Fixed = Fixed::units(14);
/// The least and the most ticks for which a walker keeps going one way.
const STROLL: (i32, i32) = (2 * TICKS_PER_SECOND as i32, 8 * TICKS_PER_SECOND as i32);

impl World {
    /// Replaces the people by `count` new ones, each somewhere in an equal share of the world.
    pub(super) fn populate(&mut self, count: u32) {
        self.people.clear();
        for index in 0..count {
            let within = Fixed::random(&mut self.dice, Fixed::ZERO, WORLD_WIDTH);
            let x = WORLD_WIDTH.scaled(index.into(), count.into()) + within / count as i32;
            self.people.push(Person::new(self.ids.fresh(), x, Side::Right, &self.terrain));
        }
    }

    pub(super) fn move_people(&mut self) {
        let pace = self.tuning.people.walk.per_tick();
        for person in self.people.iter_mut().filter(|person| person.state == PersonState::Walking) {
            if person.wait.tick() {
                person.facing = Side::random(&mut self.dice);
                person.wait = Timer::new(self.dice.between(STROLL.0, STROLL.1) as u32);
            }
            let x = person.position.x + pace * person.facing;
            person.move_to(Person::standing_at(x, &self.terrain));
        }
        self.drop_fallers();
    }

    pub(super) fn drop_fallers(&mut self) {
        let gravity = self.tuning.people.gravity.per_tick();
        let terminal = self.tuning.people.terminal_speed.per_tick();
        for person in self.people.iter_mut().filter(|person| person.state == PersonState::Falling) {
            if person.wait.tick() {
                person.velocity.y = person.velocity.y.toward(terminal, gravity);
                person.position = person.position + person.velocity;
            }
        }
    }

    /// Lets go of someone whose lander has been destroyed.
    pub(super) fn release(&mut self, id: Id) {
        let Some(person) = self.people.iter_mut().find(|person| person.id == id) else { return };
        if person.state == PersonState::Gripped {
            person.stand(&self.terrain);
            return;
        }
        person.state = PersonState::Falling;
        person.velocity = Vector::ZERO;
        person.wait = self.tuning.people.hang.timer();
        person.dropped_at = person.position.y;
        self.events.push(Event::PersonDropped { person: id, position: person.position });
    }

    pub(super) fn catch_people(&mut self) {
        if !self.ship.is_flying() {
            return;
        }
        for index in 0..self.people.len() {
            let person = &mut self.people[index];
            if person.state == PersonState::Falling && self.ship.reach().touches(person.body()) {
                person.state = PersonState::Aboard;
                let Person { id, position, .. } = *person;
                let points = self.tuning.points.caught.into();
                self.report(Event::PersonCaught { person: id, position, points });
            }
        }
        self.carry_passengers();
    }

    fn carry_passengers(&mut self) {
        let last_seat = self.passengers().count() as i32 - 1;
        let aboard = self.people.iter_mut().filter(|person| person.state == PersonState::Aboard);
        for (seat, person) in (0..).zip(aboard) {
            let x = SEAT_WIDTH * (2 * seat - last_seat) / 2;
            person.position = self.ship.position + Vector { x, y: SLING };
            person.velocity = self.ship.velocity;
        }
    }

    /// Settles what becomes of everyone who has come down to the ground.
    pub(super) fn land_people(&mut self) {
        for index in (0..self.people.len()).rev() {
            let person = &self.people[index];
            match person.state {
                PersonState::Aboard if person.is_down(&self.terrain) => self.set_down(index),
                PersonState::Falling if person.is_down(&self.terrain) => self.end_fall(index),
                _ => {}
            }
        }
    }

    pub(super) fn set_down(&mut self, index: usize) {
        self.people[index].stand(&self.terrain);
        let Person { id, position, .. } = self.people[index];
        self.tally.saved += 1;
        let points = self.tuning.points.saved.into();
        self.report(Event::PersonSaved { person: id, position, points });
    }

    fn end_fall(&mut self, index: usize) {
        let dropped_at = self.people[index].dropped_at;
        self.people[index].stand(&self.terrain);
        let Person { id, position, .. } = self.people[index];
        if position.y - dropped_at < self.tuning.people.safe_fall.length() {
            let points = self.tuning.points.landed.into();
            self.report(Event::PersonLanded { person: id, position, points });
        } else {
            self.lose_person(index, Fate::Fell);
        }
    }

    pub(super) fn return_passengers(&mut self) {
        for person in self.people.iter_mut().filter(|person| person.state == PersonState::Aboard) {
            person.stand(&self.terrain);
        }
    }

    pub(super) fn lose_person(&mut self, index: usize, fate: Fate) {
        let Person { id, position, .. } = self.people.remove(index);
        let points = if fate == Fate::Mutated { -i32::from(self.tuning.points.mutated) } else { 0 };
        self.report(Event::PersonLost { person: id, position, fate, points });
        for lander in self.aliens.iter_mut().filter(|alien| alien.claim() == Some(id)) {
            lander.errand = Errand::None;
        }
        if self.is_level_lost() {
            self.events.push(Event::LevelLost);
        } else if self.is_planet_destroyed() {
            self.events.push(Event::PlanetExploded);
            for lander in self.aliens.iter_mut().filter(|alien| alien.kind == AlienKind::Lander) {
                mutate(lander, self.tuning.arrivals.assembly.timer());
            }
        }
    }

    pub(super) fn is_anyone_falling(&self) -> bool {
        self.people.iter().any(|person| person.state == PersonState::Falling)
    }
}
