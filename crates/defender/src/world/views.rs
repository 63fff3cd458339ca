//! What can be read from a world.

use super::World;
use crate::{
    Alert, Alien, Camera, Id, Laser, Loss, Mine, Mode, NextShip, Outcome, Person, Phase, Ship,
    Shot, Tally, Terrain, Tuning,
};

impl World {
    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The table that the game is played by.
    pub fn tuning(&self) -> &Tuning {
        &self.cx.tuning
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
        self.cx.level()
    }

    /// The score, which can be negative.
    pub fn score(&self) -> i64 {
        self.cx.scoreboard.score()
    }

    /// The ships left, the one in play included.
    pub fn ships(&self) -> u32 {
        self.cx.scoreboard.ships()
    }

    /// The smart bombs left.
    pub fn bombs(&self) -> u32 {
        self.cx.scoreboard.bombs()
    }

    /// How near the next extra ship is, if the table gives any.
    pub fn next_ship(&self) -> Option<NextShip> {
        self.cx.scoreboard.next_ship(&self.tuning().stock)
    }

    /// The account of the level so far, which is final while the phase is [`Phase::Cleared`].
    pub fn tally(&self) -> Tally {
        self.cx.scoreboard.tally(self.field.population.count())
    }

    /// What cost the last ship, if any was lost.
    pub fn last_loss(&self) -> Option<Loss> {
        self.cx.scoreboard.last_loss()
    }

    /// The result so far.
    pub fn outcome(&self) -> Outcome {
        let finished = self.phase == Phase::Over;
        Outcome { score: self.score(), level: self.level(), ticks: self.tick, finished }
    }

    /// The player's ship.
    pub fn ship(&self) -> &Ship {
        self.player.ship()
    }

    /// The view.
    pub fn camera(&self) -> Camera {
        self.player.camera()
    }

    /// The ground, or none while the planet is destroyed.
    pub fn terrain(&self) -> Option<&Terrain> {
        (!self.field.population.is_planet_destroyed(self.tuning())).then_some(&self.cx.terrain)
    }

    /// The aliens in the world, in order of id.
    pub fn aliens(&self) -> &[Alien] {
        self.field.fleet.aliens()
    }

    /// Whether any part of any alien is on screen.
    pub fn is_alien_in_view(&self) -> bool {
        self.field.fleet.is_any_in_view(self.camera())
    }

    /// How many aliens stand between the player and the next level, those yet to arrive included.
    pub fn aliens_left(&self) -> u32 {
        self.reinforcements.aliens_left(&self.field.fleet)
    }

    /// Everyone who is alive, wherever they are, in order of id.
    pub fn people(&self) -> &[Person] {
        self.field.population.people()
    }

    /// The person with `id`, if they are alive.
    pub fn person(&self, id: Id) -> Option<&Person> {
        self.field.population.get(id)
    }

    /// The people whom the ship carries.
    pub fn passengers(&self) -> impl Iterator<Item = &Person> {
        self.field.population.passengers()
    }

    /// The ship's lasers, in order of id.
    pub fn lasers(&self) -> &[Laser] {
        self.player.gun.lasers()
    }

    /// The aliens' shots, in order of id.
    pub fn shots(&self) -> &[Shot] {
        self.field.fire.shots()
    }

    /// The bombers' mines, in order of id.
    pub fn mines(&self) -> &[Mine] {
        self.field.fire.mines()
    }

    /// Whether the last person has died, so that the level will start again if a ship is left.
    pub fn is_level_lost(&self) -> bool {
        self.field.population.is_level_lost(self.tuning())
    }

    /// All that is to be pointed out now, the most urgent kind first.
    pub fn alerts(&self) -> Vec<Alert> {
        Alert::all(self)
    }

    pub(crate) fn laser_hits(&self) -> u32 {
        self.player.gun.hits
    }
}
