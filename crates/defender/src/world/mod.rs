//! The state of a game, and the order of what happens in a tick.
//!
//! The world decides only when things happen. What happens is up to the part that owns them:
//!
//! | Part | Owns |
//! |---|---|
//! | [`Player`] | A ship, its camera, its input and its lasers. There are one or two |
//! | [`Battlefield`] | The aliens, any [`Mothership`], their shots and the people, and what these do to each other |
//! | [`Reinforcements`] | The aliens that have yet to arrive |
//! | [`Context`] | What all of them use: the table, the dice, the events and the scoreboard |
//!
//! No part holds a player or reads the world. One that needs the players is handed them.

mod abduction;
mod alien_fire;
mod attacks;
mod battlefield;
mod collisions;
mod context;
mod ejection;
mod fleet;
mod gun;
mod mothership;
mod player;
mod population;
mod reinforcements;
mod rewards;
mod scoreboard;
mod steering;
#[cfg(test)]
mod tests;
mod views;

use self::battlefield::Battlefield;
use self::context::Context;
pub use self::mothership::Mothership;
pub use self::player::Player;
use self::reinforcements::Reinforcements;
use crate::{Controls, Crew, Event, Loss, MAX_TICKS, Mode, Phase, Seat, Setup, ShipState, Timer};

/// A game of Defender at one instant. A clone plays on exactly as the original would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    mode: Mode,
    crew: Crew,
    tick: u32,
    phase: Phase,
    /// One for each of the crew's seats.
    players: Vec<Player>,
    field: Battlefield,
    reinforcements: Reinforcements,
    /// The ticks for which a level with no aliens left has waited for a landing.
    landing_wait: u32,
    has_won: bool,
    cx: Context,
}

impl World {
    /// The game at its start. The first step reports that its level has started.
    pub fn new(setup: &Setup) -> Self {
        let (mut cx, crew) = (Context::new(setup), setup.crew());
        let mut world = Self {
            mode: setup.mode(),
            crew,
            tick: 0,
            phase: Phase::Playing,
            players: crew.seats().iter().map(|&seat| Player::new(seat, &mut cx)).collect(),
            field: Battlefield::default(),
            reinforcements: Reinforcements::default(),
            landing_wait: 0,
            has_won: false,
            cx,
        };
        world.start_level(setup.level());
        world
    }

    /// Plays one tick with `controls` held by the first player, and returns what happened in it.
    pub fn step(&mut self, controls: Controls) -> Vec<Event> {
        self.step_both([controls, Controls::NONE])
    }

    /// The same with the controls of each seat. A solo game has no use for the second's.
    pub fn step_both(&mut self, controls: [Controls; 2]) -> Vec<Event> {
        if self.phase == Phase::Over {
            return Vec::new();
        }
        self.tick += 1;
        self.players.iter_mut().zip(controls).for_each(|(player, held)| player.hold(held));
        match self.phase {
            Phase::Playing => self.step_playing(),
            Phase::ShipLost(pause) => self.step_ship_lost(pause),
            Phase::Cleared(_) | Phase::Briefing(_) | Phase::Won(_) => self.step_at_peace(),
            Phase::Over => {}
        }
        if self.tick == MAX_TICKS && self.phase != Phase::Over {
            self.end_game();
        }
        std::mem::take(&mut self.cx.events)
    }

    /// Everything moves before anything collides, since the collision tests sweep back over the
    /// tick. Lasers strike before a ship can be hurt, so a dead heat goes to the player.
    fn step_playing(&mut self) {
        self.cx.scoreboard.count_tick();
        self.for_each_ship(|player, field, cx| {
            player.fly_and_fire(cx);
            collisions::detonate_bomb(player, field, cx);
            player.step_hyperspace(field, cx)
        });
        if self.phase != Phase::Playing {
            return;
        }
        let Self { crew, players, field, reinforcements, cx, .. } = self;
        reinforcements.step(players, field, cx);
        field.advance(players, cx);
        for player in players.iter_mut() {
            collisions::strike_with_lasers(player, field, cx);
            field.population.catch_and_carry(player.seat(), player.ship(), cx);
        }
        field.land_people(cx);
        ejection::advance(*crew, players, field, cx);
        self.for_each_ship(|player, field, cx| {
            player.collect_reward(cx);
            collisions::hit_ship(player, field, cx)
        });
        if self.phase == Phase::Playing {
            self.end_level_if_decided();
        }
    }

    /// Does `work` for each player while the fight lasts, and brings down any ship that it says to.
    fn for_each_ship(
        &mut self,
        work: impl Fn(&mut Player, &mut Battlefield, &mut Context) -> Option<Loss>,
    ) {
        for &seat in self.crew.seats() {
            if self.phase == Phase::Playing
                && let Some(cause) =
                    work(&mut self.players[seat.index()], &mut self.field, &mut self.cx)
            {
                self.bring_down(seat, cause);
            }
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

    /// A tick of a pause in which the ships fly and nothing can go wrong.
    fn step_at_peace(&mut self) {
        let Self { crew, players, field, cx, phase, .. } = self;
        for player in players.iter_mut() {
            player.fly_and_fire(cx);
        }
        field.population.advance(cx);
        ejection::advance(*crew, players, field, cx);
        let (Phase::Cleared(pause) | Phase::Briefing(pause) | Phase::Won(pause)) = phase else {
            return;
        };
        if !pause.tick() {
            return;
        }
        for player in players {
            player.gun.clear_lasers();
        }
        match self.phase {
            Phase::Briefing(_) => self.phase = Phase::Playing,
            Phase::Won(_) => self.end_game(),
            _ if self.wave().is_some_and(|wave| wave.is_last) => self.win(),
            _ => self.start_level(self.level() + 1),
        }
    }

    fn start_level(&mut self, level: u32) {
        let Self { players, field, reinforcements, cx, .. } = self;
        let (is_first, is_again) = (self.tick == 0, self.tick > 0 && level == cx.level());
        cx.enter_level(level);
        let reaches_planet = !is_again && cx.wave().is_some_and(|wave| wave.index == 0);
        if is_first || reaches_planet {
            cx.enter_planet();
        }
        field.population.renew(is_first, cx);
        field.fleet.clear();
        field.mothership = None;
        reinforcements.start_level(players, &mut field.fleet, cx);
        cx.scoreboard.start_tally(level, reinforcements.landers(), field.population.count());
        let campaign = cx.tuning.campaign.as_ref().filter(|_| reaches_planet);
        self.phase =
            campaign.map_or(Phase::Playing, |campaign| Phase::Briefing(campaign.briefing.timer()));
        self.landing_wait = 0;
    }

    /// Losing comes before winning.
    fn end_level_if_decided(&mut self) {
        let is_away = |player: &Player| {
            matches!(player.ship().state, ShipState::Hyperspace(_) | ShipState::Ejected)
        };
        let is_settled =
            !self.field.population.is_anyone_falling() && !self.players.iter().any(is_away);
        if self.is_level_lost() {
            self.lose_level();
        } else if is_settled && self.aliens_left() == 0 && !self.wait_for_landing() {
            self.clear_level();
        }
    }

    /// Only a real landing pays in the campaign, so whoever was caught last gets the time for one.
    fn wait_for_landing(&mut self) -> bool {
        let grace =
            self.cx.tuning.campaign.as_ref().map_or(0, |campaign| campaign.rescue.grace.ticks());
        self.landing_wait += 1;
        self.field.population.is_anyone_aboard() && self.landing_wait <= grace
    }

    fn clear_level(&mut self) {
        self.field.clear(&mut self.cx);
        let Context { scoreboard, tuning, events, .. } = &mut self.cx;
        scoreboard.pay_for_level(self.field.population.count(), tuning, events);
        self.cx.events.push(Event::LevelCleared { tally: self.tally() });
        self.phase = Phase::Cleared(self.cx.tuning.levels.tally_pause.timer());
    }

    fn win(&mut self) {
        let Some(campaign) = &self.cx.tuning.campaign else { return };
        let points = (self.ships() as i32).saturating_mul(campaign.ship_bonus.into());
        (self.phase, self.has_won) = (Phase::Won(campaign.ending.timer()), true);
        self.cx.report(Event::CampaignWon { points });
    }

    /// The pilot ejects if a partner could catch them. Otherwise the ship is lost, with that of any
    /// pilot who is falling, and the fight stops.
    fn bring_down(&mut self, seat: Seat, cause: Loss) {
        if ejection::can_be_caught(seat, &self.players, &self.cx) {
            self.players[seat.index()].eject(cause, &mut self.cx);
        } else {
            self.players.iter_mut().for_each(|player| player.give_up_fall(&mut self.cx));
            self.players[seat.index()].lose_ship(cause, &mut self.cx);
            self.halt();
        }
        self.field.population.spill_passengers(seat, &mut self.cx);
    }

    /// The last person's death costs one ship, however many are in play.
    fn lose_level(&mut self) {
        let payer = self.players.iter().position(|player| player.ship().is_flying()).unwrap_or(0);
        self.players[payer].lose_ship(Loss::PeopleLost, &mut self.cx);
        self.players.iter_mut().for_each(|player| player.stand_down(&mut self.cx));
        self.halt();
    }

    fn halt(&mut self) {
        self.field.halt();
        self.phase = Phase::ShipLost(self.cx.tuning.levels.loss_pause.timer());
    }

    /// Plays on with a new ship for each player, as far as the pool goes.
    fn resume(&mut self) {
        self.field.fire.clear();
        self.reinforcements.call_off_baiters(&mut self.field.fleet, &self.cx);
        if self.is_level_lost() {
            self.start_level(self.level());
        }
        let ships = self.ships() as usize;
        for player in self.players.iter_mut().take(ships) {
            player.launch_next_ship(&self.field, &mut self.cx);
        }
        self.phase = Phase::Playing;
    }

    fn end_game(&mut self) {
        self.cx.report(Event::GameOver);
        self.phase = Phase::Over;
    }
}
