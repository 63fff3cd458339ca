//! The aliens and the people together, and what the fate of one means for the others.

use std::cmp::Reverse;

use super::alien_fire::AlienFire;
use super::context::Context;
use super::fleet::Fleet;
use super::player::Player;
use super::population::Population;
use crate::{Alien, AlienKind, Event, Fate, Fixed, Point, Terrain, Vector, WORLD_WIDTH};

/// The number of places, evenly spread round the world, at which a ship can appear.
const SHIP_PLACES: i32 = 48;

/// Everything in the world that is not a player's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Battlefield {
    pub fleet: Fleet,
    pub fire: AlienFire,
    pub population: Population,
}

impl Battlefield {
    /// Moves everything for a tick. The aliens chase `player`, and fire within that player's view.
    pub fn advance(&mut self, player: &Player, cx: &mut Context) {
        self.population.advance(cx);
        self.fleet.advance(player, &mut self.population, &mut self.fire, cx);
        while let Some(victim) = self.fleet.mutate_escaped_lander(&cx.tuning) {
            if let Some(index) = self.population.index_of(victim) {
                self.lose_person(index, Fate::Mutated, cx);
            }
        }
        self.fire.advance(player.camera());
    }

    pub fn destroy_alien(&mut self, index: usize, cx: &mut Context) {
        let alien = self.fleet.remove(index);
        let Alien { id, kind, position, velocity, .. } = alien;
        let points = cx.scoreboard.price_alien(kind, self.population.count(), &cx.tuning);
        cx.report(Event::AlienDestroyed { id, kind, position, velocity, points });
        if let Some(beam) = alien.beam() {
            self.population.release(beam.person, cx);
        }
        if kind == AlienKind::Pod {
            self.fleet.burst_pod(position, cx);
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
    pub fn halt(&mut self, terrain: &Terrain) {
        self.population.return_passengers(terrain);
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
