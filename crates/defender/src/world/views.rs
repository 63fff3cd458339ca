//! What can be read from a world.

use super::{Mothership, Player, World};
use crate::{
    Alert, Alien, Camera, Crew, Id, Laser, Loss, Medal, Medals, Mine, Mode, Multiplier, NextShip,
    Outcome, Person, Phase, Seat, Share, Ship, Shot, Tally, Terrain, Tuning, Wave,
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

    /// The ships left, those in play included.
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
        let (won, medals) = (self.has_won, self.medals());
        Outcome {
            score: self.score(),
            level: self.level(),
            ticks: self.tick,
            finished,
            won,
            medals,
        }
    }

    /// The first player's ship.
    pub fn ship(&self) -> &Ship {
        self.players[0].ship()
    }

    /// The first player's view.
    pub fn camera(&self) -> Camera {
        self.players[0].camera()
    }

    /// The ground, or none while the planet is destroyed.
    pub fn terrain(&self) -> Option<&Terrain> {
        (!self.field.population.is_planet_destroyed(self.tuning())).then_some(&self.cx.terrain)
    }

    /// The aliens in the world, in order of id.
    pub fn aliens(&self) -> &[Alien] {
        self.field.fleet.aliens()
    }

    /// Whether any part of any alien is in any player's view.
    pub fn is_alien_in_view(&self) -> bool {
        self.players.iter().any(|player| self.field.fleet.is_any_in_view(player.camera()))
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

    /// The people whom the first player carries.
    pub fn passengers(&self) -> impl Iterator<Item = &Person> {
        self.field.population.passengers(Seat::First)
    }

    /// The first player's lasers, in order of id.
    pub fn lasers(&self) -> &[Laser] {
        self.players[0].lasers()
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

    /// All that is to be pointed out to the first player now, the most urgent kind first.
    pub fn alerts(&self) -> Vec<Alert> {
        self.alerts_for(Seat::First)
    }

    /// The same for the player in `seat`.
    pub fn alerts_for(&self, seat: Seat) -> Vec<Alert> {
        self.player(seat).map(|player| Alert::all(self, player)).unwrap_or_default()
    }

    /// Who flies.
    pub fn crew(&self) -> Crew {
        self.crew
    }

    /// The one or two players, in order of seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player in `seat`, if it is taken.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    /// What the player in `seat` has done so far.
    pub fn share(&self, seat: Seat) -> Share {
        self.cx.scoreboard.share(seat)
    }

    /// Whether the pool has a ship that nobody is flying.
    pub fn has_spare_ship(&self) -> bool {
        super::ejection::has_spare_ship(&self.players, &self.cx)
    }

    /// Where the level is in the campaign, if the game is one.
    pub fn wave(&self) -> Option<Wave> {
        self.cx.wave()
    }

    /// The mothership, while there is one. Its parts are among the [aliens](Self::aliens).
    pub fn mothership(&self) -> Option<&Mothership> {
        self.field.mothership.as_ref()
    }

    /// The multiplier, if the game has one.
    pub fn multiplier(&self) -> Option<Multiplier> {
        self.tuning().campaign.as_ref().map(|_| self.cx.scoreboard.multiplier())
    }

    /// The medals won in this game.
    pub fn medals(&self) -> Medals {
        self.cx.scoreboard.medals()
    }

    /// Whether the level has been fought well enough for `medal` so far.
    pub fn deserves(&self, medal: Medal) -> bool {
        self.cx.scoreboard.deserves(medal, self.tuning())
    }

    /// The ticks until the level's par time has passed. A level with no medals has none.
    pub fn par_left(&self) -> Option<u32> {
        self.cx.scoreboard.par_left(self.tuning())
    }
}
