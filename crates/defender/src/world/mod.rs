//! The state of a game, and the order of what happens in a tick.
//!
//! The world decides only when things happen. What happens is up to the part that owns them:
//!
//! | Part | Owns |
//! |---|---|
//! | [`Player`] | A ship, its camera, its input and its lasers |
//! | [`Battlefield`] | The aliens, their shots and the people, and what these do to each other |
//! | [`Reinforcements`] | The aliens that have yet to arrive |
//! | [`Context`] | What all of them use: the table, the dice, the events and the scoreboard |
//!
//! No part holds a player or reads the world. One that needs a player is handed one.

mod abduction;
mod alien_fire;
mod battlefield;
mod collisions;
mod context;
mod fleet;
mod gun;
mod player;
mod population;
mod reinforcements;
mod scoreboard;
mod steering;
#[cfg(test)]
mod tests;
mod views;

use self::battlefield::Battlefield;
use self::context::Context;
use self::player::Player;
use self::reinforcements::Reinforcements;
use crate::{Controls, Event, Loss, MAX_TICKS, Mode, Phase, Setup, Timer};

/// A game of Defender at one instant. A clone plays on exactly as the original would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    mode: Mode,
    tick: u32,
    phase: Phase,
    player: Player,
    field: Battlefield,
    reinforcements: Reinforcements,
    cx: Context,
}

impl World {
    /// The game at its start. The first step reports that its level has started.
    pub fn new(setup: &Setup) -> Self {
        let mut cx = Context::new(setup);
        let mut world = Self {
            mode: setup.mode(),
            tick: 0,
            phase: Phase::Playing,
            player: Player::new(&mut cx),
            field: Battlefield::default(),
            reinforcements: Reinforcements::default(),
            cx,
        };
        world.start_level(setup.level());
        world
    }

    /// Plays one tick with `controls` held, and returns what happened in it.
    pub fn step(&mut self, controls: Controls) -> Vec<Event> {
        if self.phase == Phase::Over {
            return Vec::new();
        }
        self.tick += 1;
        self.player.hold(controls);
        match self.phase {
            Phase::Playing => self.step_playing(),
            Phase::ShipLost(pause) => self.step_ship_lost(pause),
            Phase::Cleared(pause) => self.step_cleared(pause),
            Phase::Over => {}
        }
        if self.tick == MAX_TICKS && self.phase != Phase::Over {
            self.end_game();
        }
        std::mem::take(&mut self.cx.events)
    }

    /// Everything moves before anything collides, since the collision tests sweep back over the
    /// tick. Lasers strike before the ship can be hurt, so a dead heat goes to the player.
    fn step_playing(&mut self) {
        let Self { player, field, reinforcements, cx, .. } = self;
        cx.scoreboard.count_tick();
        player.fly_and_fire(cx);
        collisions::detonate_bomb(player, field, cx);
        if let Some(cause) = player.step_hyperspace(field, cx) {
            return self.lose_ship(cause);
        }
        reinforcements.step(player, field, cx);
        field.advance(player, cx);
        collisions::strike_with_lasers(player, field, cx);
        field.population.catch_and_carry(player.ship(), cx);
        field.land_people(cx);
        match collisions::hit_ship(player, field, cx) {
            Some(cause) => self.lose_ship(cause),
            None => self.end_level_if_decided(),
        }
    }

    /// A tick of the pause after a lost ship. Falls end within it, so that ramming the lander that
    /// carries the last person costs one ship and not two.
    fn step_ship_lost(&mut self, mut pause: Timer) {
        self.field.population.fall(&self.cx.tuning);
        self.field.land_people(&mut self.cx);
        if !pause.tick() || self.field.population.is_anyone_falling() {
            self.phase = Phase::ShipLost(pause);
        } else if self.ships() == 0 {
            self.end_game();
        } else {
            self.resume();
        }
    }

    /// A tick of the pause after a cleared level, in which nothing can go wrong.
    fn step_cleared(&mut self, mut pause: Timer) {
        self.player.fly_and_fire(&mut self.cx);
        self.field.population.advance(&mut self.cx);
        if pause.tick() {
            self.player.gun.clear_lasers();
            self.start_level(self.level() + 1);
        } else {
            self.phase = Phase::Cleared(pause);
        }
    }

    fn start_level(&mut self, level: u32) {
        let Self { player, field, reinforcements, cx, .. } = self;
        cx.enter_level(level);
        field.population.renew(self.tick == 0, cx);
        field.fleet.clear();
        reinforcements.start_level(player, &mut field.fleet, cx);
        cx.scoreboard.start_tally(level, reinforcements.landers(), field.population.count());
        self.phase = Phase::Playing;
    }

    /// Losing comes before winning.
    fn end_level_if_decided(&mut self) {
        let is_settled = !self.field.population.is_anyone_falling() && self.ship().is_flying();
        if self.is_level_lost() {
            self.lose_ship(Loss::PeopleLost);
        } else if is_settled && self.aliens_left() == 0 {
            self.clear_level();
        }
    }

    fn clear_level(&mut self) {
        self.field.clear(&mut self.cx);
        let Context { scoreboard, tuning, events, .. } = &mut self.cx;
        scoreboard.pay_for_level(self.field.population.count(), tuning, events);
        self.cx.events.push(Event::LevelCleared { tally: self.tally() });
        self.phase = Phase::Cleared(self.cx.tuning.levels.tally_pause.timer());
    }

    fn lose_ship(&mut self, cause: Loss) {
        self.player.lose_ship(cause, &mut self.cx);
        self.field.halt(&self.cx.terrain);
        self.phase = Phase::ShipLost(self.cx.tuning.levels.loss_pause.timer());
    }

    /// Plays on with the next ship.
    fn resume(&mut self) {
        self.field.fire.clear();
        self.reinforcements.call_off_baiters(&mut self.field.fleet, &self.cx);
        if self.is_level_lost() {
            self.start_level(self.level());
        }
        self.player.launch_next_ship(&self.field, &mut self.cx);
        self.phase = Phase::Playing;
    }

    fn end_game(&mut self) {
        self.cx.report(Event::GameOver);
        self.phase = Phase::Over;
    }
}
