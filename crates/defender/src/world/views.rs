//! What can be read from a world.

use super::World;
use crate::{
    Alien, Camera, Id, Laser, Loss, Mine, Mode, Outcome, Person, PersonState, Phase, Ship, Shot,
    Tally, Terrain, Tuning,
};

impl World {
    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The table that the game is played by.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The steps taken so far.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The stage that the game is in.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.tally.level
    }

    /// The score, which can be negative.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The ships left, the one in play included.
    pub fn ships(&self) -> u32 {
        self.ships
    }

    /// The smart bombs left.
    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    /// The account of the level so far, which is final while the phase is [`Phase::Cleared`].
    pub fn tally(&self) -> Tally {
        Tally { survivors: self.people.len() as u32, ..self.tally }
    }

    /// What cost the last ship, if any was lost.
    pub fn last_loss(&self) -> Option<Loss> {
        self.last_loss
    }

    /// The result so far.
    pub fn outcome(&self) -> Outcome {
        let finished = self.phase == Phase::Over;
        Outcome { score: self.score, level: self.level(), ticks: self.tick, finished }
    }

    /// The player's ship.
    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// The view.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// The ground, or none while the planet is destroyed.
    pub fn terrain(&self) -> Option<&Terrain> {
        (!self.is_planet_destroyed()).then_some(&self.terrain)
    }

    /// The aliens in the world, in order of id.
    pub fn aliens(&self) -> &[Alien] {
        &self.aliens
    }

    /// How many aliens stand between the player and the next level, those yet to arrive included.
    pub fn aliens_left(&self) -> u32 {
        let here = self.aliens.iter().filter(|alien| alien.kind.must_be_destroyed()).count();
        here as u32 + self.landers_to_come
    }

    /// Everyone who is alive, wherever they are, in order of id.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// The person with `id`, if they are alive.
    pub fn person(&self, id: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The people whom the ship carries.
    pub fn passengers(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.state == PersonState::Aboard)
    }

    /// The ship's lasers, in order of id.
    pub fn lasers(&self) -> &[Laser] {
        &self.lasers
    }

    /// The aliens' shots, in order of id.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The bombers' mines, in order of id.
    pub fn mines(&self) -> &[Mine] {
        &self.mines
    }

    /// Whether the last person has died, so that the level will start again if a ship is left.
    pub fn is_level_lost(&self) -> bool {
        self.people.is_empty() && self.tuning.levels.planet_restored_every.is_none()
    }

    pub(super) fn is_planet_destroyed(&self) -> bool {
        self.people.is_empty() && self.tuning.levels.planet_restored_every.is_some()
    }
}
