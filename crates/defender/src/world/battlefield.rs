//! The aliens and the people together, and what the fate of one means for the others.

use std::cmp::Reverse;
use std::sync::Arc;

use super::alien_fire::AlienFire;
use super::context::{Context, planet_of};
use super::fleet::Fleet;
use super::mothership::Mothership;
use super::player::Player;
use super::population::Population;
use crate::{Alien, AlienKind, Event, Fate, Fixed, Point, Seat, Vector, WORLD_WIDTH};

/// The number of places, evenly spread round the world, at which a ship can appear.
const SHIP_PLACES: i32 = 48;

/// Everything in the world that is not a player's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Battlefield {
    pub fleet: Fleet,
    pub fire: AlienFire,
    pub population: Population,
    pub mothership: Option<Mothership>,
}

impl Battlefield {
    /// Moves everything for a tick. Each alien goes for the nearest player, and fires within their
    /// view.
    pub fn advance(&mut self, players: &[Player], cx: &mut Context) {
        self.population.advance(cx);
        self.fleet.advance(players, &mut self.population, &mut self.fire, cx);
        if let Some(mothership) = &mut self.mothership
            && let Some(planet) = planet_of(&Arc::clone(&cx.tuning), cx.level())
        {
            mothership.advance(&planet.mothership, players, (&mut self.fleet, &mut self.fire), cx);
        }
        while let Some(victims) = self.fleet.mutate_escaped_lander(&cx.tuning) {
            for victim in victims {
                if let Some(index) = self.population.index_of(victim) {
                    self.lose_person(index, Fate::Mutated, cx);
                }
            }
        }
        self.fire.advance(players);
    }

    /// Has the player in `seat` land so many `hits` on an alien, at `position`.
    pub fn hit_alien(
        &mut self,
        index: usize,
        hits: u16,
        position: Point,
        seat: Seat,
        cx: &mut Context,
    ) {
        if self.fleet.harm(index, hits) {
            let Alien { id, kind, .. } = self.fleet.aliens()[index];
            cx.report(Event::AlienHit { id, kind, position });
        } else {
            self.destroy_alien(index, seat, cx);
        }
    }

    pub fn destroy_alien(&mut self, index: usize, seat: Seat, cx: &mut Context) {
        let alien = self.fleet.remove(index);
        let Alien { id, kind, position, velocity, .. } = alien;
        let points = cx.scoreboard.price_alien(kind, self.population.count(), &cx.tuning);
        cx.report_for(seat, Event::AlienDestroyed { id, kind, position, velocity, points });
        alien.beams().for_each(|beam| self.population.release(beam.person, cx));
        if kind == AlienKind::Pod {
            self.fleet.burst_pod(position, cx);
        }
        if kind == AlienKind::Core {
            self.mothership = None;
            self.fire.clear();
            while let Some(last) = self.fleet.aliens().len().checked_sub(1) {
                self.destroy_alien(last, seat, cx);
            }
        }
    }

    /// Settles what becomes of everyone who has come down to the ground.
    pub fn land_people(&mut self, cx: &mut Context) {
        for index in (0..self.population.people().len()).rev() {
            if let Some(fate) = self.population.land(index, cx) {
                self.lose_person(index, fate, cx);
            }
        }
    }

    pub fn lose_person(&mut self, index: usize, fate: Fate, cx: &mut Context) {
        let person = self.population.lose(index, fate, cx);
        self.fleet.drop_claims_on(person);
        if self.population.is_level_lost(&cx.tuning) {
            cx.report(Event::LevelLost);
        } else if self.population.is_planet_destroyed(&cx.tuning) {
            cx.report(Event::PlanetExploded);
            self.fleet.mutate_all_landers(&cx.tuning);
        }
    }

    /// Brings the fight to a stop, for a ship that has been lost.
    pub fn halt(&mut self) {
        self.fire.clear_shots();
        self.fleet.halt();
    }

    /// Leaves nothing but people on the ground, for a level that has been won.
    pub fn clear(&mut self, cx: &mut Context) {
        self.population.set_down_passengers(cx);
        self.fleet.clear();
        self.fire.clear();
    }

    /// The place nearest to `wanted` with no alien or mine within `clearance` to either side, or
    /// failing that the one with most room.
    pub fn clear_place(&self, wanted: Point, clearance: Fixed) -> Point {
        let room = |place: Point| {
            let aliens = self.fleet.aliens().iter().map(|alien| alien.position);
            let hazards = aliens.chain(self.fire.mines().iter().map(|mine| mine.position));
            hazards.map(|hazard| place.to(hazard).x.abs()).fold(clearance, Fixed::min)
        };
        (0..SHIP_PLACES)
            .map(|index| wanted + Vector::level(WORLD_WIDTH / SHIP_PLACES * index))
            .min_by_key(|&place| (Reverse(room(place)), wanted.to(place).x.abs()))
            .unwrap_or(wanted)
    }
}
