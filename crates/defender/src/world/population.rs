//! How people walk, are lifted, fall, are rescued and die.

use super::context::Context;
use crate::{
    Event, Fate, Fixed, Id, Person, PersonState, Point, Seat, Ship, Side, TICKS_PER_SECOND,
    Terrain, Timer, Tuning, Vector, WORLD_WIDTH,
};

/// How far below the ship's centre a passenger hangs, and how far apart several do.
const SEAT_DEPTH: Fixed = Fixed::units(24);
const SEAT_WIDTH: Fixed = Fixed::units(14);
/// The farthest that a beam moves someone in a tick, which only a snatched passenger needs.
const REEL: Fixed = Fixed::units(20);
/// The least and the most ticks for which a walker keeps going one way.
const WALK_TICKS: (i32, i32) = (2 * TICKS_PER_SECOND as i32, 8 * TICKS_PER_SECOND as i32);

/// Everyone who is alive, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Population {
    people: Vec<Person>,
}

impl Population {
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn count(&self) -> u32 {
        self.people.len() as u32
    }

    pub fn index_of(&self, id: Id) -> Option<usize> {
        self.people.iter().position(|person| person.id == id)
    }

    pub fn get(&self, id: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// Those aboard the ship in `seat`.
    pub fn passengers(&self, seat: Seat) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(move |person| person.carrier == Some(seat))
    }

    pub fn is_anyone_aboard(&self) -> bool {
        self.people.iter().any(|person| person.carrier.is_some())
    }

    pub fn is_anyone_falling(&self) -> bool {
        self.people.iter().any(|person| person.state == PersonState::Falling)
    }

    pub fn is_level_lost(&self, tuning: &Tuning) -> bool {
        self.people.is_empty() && tuning.levels.planet_restored_every.is_none()
    }

    pub fn is_planet_destroyed(&self, tuning: &Tuning) -> bool {
        self.people.is_empty() && tuning.levels.planet_restored_every.is_some()
    }

    /// Puts out new people if the level that is starting has any, each somewhere in an equal share
    /// of the world.
    pub fn renew(&mut self, is_first_level: bool, cx: &mut Context) {
        let restores = |every: u16| cx.level().is_multiple_of(every.into());
        if !is_first_level && !cx.tuning.levels.planet_restored_every.is_none_or(restores) {
            return;
        }
        if !is_first_level && self.is_planet_destroyed(&cx.tuning) {
            cx.report(Event::PlanetRestored);
        }
        self.people.clear();
        let count = cx.tuning.levels.people.at(cx.level());
        for index in 0..count {
            let within = Fixed::random(&mut cx.dice, Fixed::ZERO, WORLD_WIDTH);
            let x = WORLD_WIDTH.scaled(index.into(), count.into()) + within / i32::from(count);
            self.people.push(Person::new(cx.ids.fresh(), x, Side::Right, &cx.terrain));
        }
    }

    /// Lets people walk and fall for a tick.
    pub fn advance(&mut self, cx: &mut Context) {
        let pace = cx.tuning.people.walk.per_tick();
        for person in self.who_are(PersonState::Walking) {
            if person.wait.tick() {
                person.facing = Side::random(&mut cx.dice);
                person.wait = Timer::new(cx.dice.between(WALK_TICKS.0, WALK_TICKS.1) as u32);
            }
            let x = person.position.x + pace * person.facing;
            person.move_to(Person::standing_at(x, &cx.terrain));
        }
        self.fall(&cx.tuning);
    }

    pub fn fall(&mut self, tuning: &Tuning) {
        let gravity = tuning.people.gravity.per_tick();
        let terminal = tuning.people.terminal_speed.per_tick();
        for person in self.who_are(PersonState::Falling) {
            if person.wait.tick() {
                person.velocity.y = person.velocity.y.toward(terminal, gravity);
                person.position = person.position + person.velocity;
            }
        }
    }

    /// Holds someone still, for a lander that has begun to take hold.
    pub fn grip(&mut self, id: Id, cx: &mut Context) {
        let Some(person) = self.get_mut(id) else { return };
        person.state = PersonState::Gripped;
        person.velocity = Vector::ZERO;
        cx.report(Event::AbductionStarted { person: id, position: person.position });
    }

    /// Moves someone whom a lander is carrying.
    pub fn lift(&mut self, id: Id, position: Point) {
        let Some(person) = self.get_mut(id) else { return };
        person.state = PersonState::Lifted;
        let Vector { x, y } = person.position.to(position);
        person.move_to(person.position + Vector { x: x.within(REEL), y: y.within(REEL) });
    }

    /// Takes a passenger off their ship, for a snatcher to lift.
    pub fn snatch(&mut self, id: Id, cx: &mut Context) {
        let Some(person) = self.get_mut(id) else { return };
        person.leave_for(PersonState::Lifted);
        cx.report(Event::PersonSnatched { person: id, position: person.position });
    }

    /// Lets go of someone whose lander or ship has been destroyed.
    pub fn release(&mut self, id: Id, cx: &mut Context) {
        let Some(person) = self.get_mut(id) else { return };
        if person.state == PersonState::Gripped {
            return person.stand(&cx.terrain);
        }
        person.leave_for(PersonState::Falling);
        person.velocity = Vector::ZERO;
        person.wait = cx.tuning.people.hang.timer();
        person.dropped_at = person.position.y;
        cx.report(Event::PersonDropped { person: id, position: person.position });
    }

    /// Takes aboard whoever is falling within reach of `ship`, and moves its passengers with it.
    pub fn catch_and_carry(&mut self, seat: Seat, ship: &Ship, cx: &mut Context) {
        if !ship.is_flying() {
            return;
        }
        let mut aboard = self.passengers(seat).count() as i32;
        for person in self.who_are(PersonState::Falling) {
            if ship.reach().touches(person.body()) {
                aboard += 1;
                take_aboard(person, seat, aboard, cx);
            }
        }
        for (place, person) in (0..).zip(self.aboard(seat)) {
            let x = SEAT_WIDTH * (2 * place + 1 - aboard) / 2;
            person.position = ship.position + Vector { x, y: SEAT_DEPTH };
            person.velocity = ship.velocity;
        }
    }

    /// Puts someone who has come down to the ground on their feet, and tells if that or the cold
    /// kills them.
    pub fn land(&mut self, index: usize, cx: &mut Context) -> Option<Fate> {
        let person = &mut self.people[index];
        match person.state {
            PersonState::Aboard if person.is_down(&cx.terrain) => set_down(person, cx),
            PersonState::Aboard if person.endurance.as_mut().is_some_and(Timer::tick) => {
                return Some(Fate::Froze);
            }
            PersonState::Falling if person.is_down(&cx.terrain) => return end_fall(person, cx),
            _ => {}
        }
        None
    }

    /// Puts every passenger on the ground, for a level that has been won. In the campaign only a
    /// real landing pays.
    pub fn set_down_passengers(&mut self, cx: &mut Context) {
        for person in self.who_are(PersonState::Aboard) {
            if cx.tuning.campaign.is_some() {
                person.stand(&cx.terrain);
            } else {
                set_down(person, cx);
            }
        }
    }

    /// Puts the passengers of the ship in `seat` on the ground, unpaid.
    pub fn return_passengers(&mut self, seat: Seat, terrain: &Terrain) {
        self.aboard(seat).for_each(|person| person.stand(terrain));
    }

    /// The same for a ship that has been brought down. In the campaign they fall instead.
    pub fn spill_passengers(&mut self, seat: Seat, cx: &mut Context) {
        if cx.tuning.campaign.is_none() {
            return self.return_passengers(seat, &cx.terrain);
        }
        self.aboard(seat).for_each(|person| person.was_spilled = true);
        let passengers: Vec<Id> = self.passengers(seat).map(|person| person.id).collect();
        for id in passengers {
            self.release(id, cx);
        }
    }

    /// Takes away someone who has died, and tells who it was.
    pub fn lose(&mut self, index: usize, fate: Fate, cx: &mut Context) -> Id {
        let Person { id, position, .. } = self.people.remove(index);
        let points = if fate == Fate::Mutated { -i32::from(cx.tuning.points.mutated) } else { 0 };
        cx.report(Event::PersonLost { person: id, position, fate, points });
        id
    }

    fn get_mut(&mut self, id: Id) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    fn aboard(&mut self, seat: Seat) -> impl Iterator<Item = &mut Person> {
        self.people.iter_mut().filter(move |person| person.carrier == Some(seat))
    }

    fn who_are(&mut self, state: PersonState) -> impl Iterator<Item = &mut Person> {
        self.people.iter_mut().filter(move |person| person.state == state)
    }

    #[cfg(test)]
    pub fn people_mut(&mut self) -> &mut Vec<Person> {
        &mut self.people
    }
}

/// With this person the ship in `seat` has so many `aboard`.
fn take_aboard(person: &mut Person, seat: Seat, aboard: i32, cx: &mut Context) {
    let rescue = cx.tuning.campaign.as_ref().map(|campaign| &campaign.rescue);
    (person.state, person.carrier) = (PersonState::Aboard, Some(seat));
    person.endurance = rescue.map(|rescue| rescue.endurance.timer());
    // A pair could otherwise crash and catch each other's passengers for ever, at no cost.
    let times = if person.was_spilled { 0 } else { rescue.map_or(1, |_| aboard) };
    let points = cx.scoreboard.multiplied(cx.tuning.points.caught) * times;
    cx.report_for(
        seat,
        Event::PersonCaught { person: person.id, position: person.position, points },
    );
}

fn set_down(person: &mut Person, cx: &mut Context) {
    let (seat, points) =
        (person.carrier.unwrap_or_default(), cx.scoreboard.multiplied(cx.tuning.points.saved));
    person.stand(&cx.terrain);
    cx.report_for(
        seat,
        Event::PersonSaved { person: person.id, position: person.position, points },
    );
}

fn end_fall(person: &mut Person, cx: &mut Context) -> Option<Fate> {
    let dropped_at = person.dropped_at;
    person.stand(&cx.terrain);
    if person.position.y - dropped_at >= cx.tuning.people.safe_fall.length() {
        return Some(Fate::Fell);
    }
    let points = cx.tuning.points.landed.into();
    cx.report(Event::PersonLanded { person: person.id, position: person.position, points });
    None
}
