//! Starting, winning and losing levels, and the pauses between.

use super::World;
use super::arrivals::Range;
use crate::tuning::Grade;
use crate::{AlienKind, Event, Loss, PersonState, Phase, Tally, Timer};

impl World {
    pub(super) fn start_level(&mut self, level: u32) {
        self.events.push(Event::LevelStarted { level });
        let people = self.renew_people(level);
        let landers = self.tuning.levels.landers.at(level).into();
        self.tally = Tally { level, landers, people, ..Tally::default() };
        self.grade = Grade::new(level, self.tuning.levels.peak);
        self.phase = Phase::Playing;
        self.landers_to_come = landers;
        self.aliens.clear();
        self.call_off_baiters();
        self.send(AlienKind::Bomber, self.tuning.levels.bombers.at(level).into(), Range::Anywhere);
        for _ in 0..self.tuning.levels.pods.at(level) {
            self.send(AlienKind::Pod, 1, Range::Anywhere);
        }
    }

    /// Puts out the people for `level`, and counts them.
    fn renew_people(&mut self, level: u32) -> u32 {
        let levels = &self.tuning.levels;
        let is_first = self.tick == 0;
        let restores = |every: u16| level.is_multiple_of(every.into());
        if is_first || levels.planet_restored_every.is_none_or(restores) {
            if self.is_planet_destroyed() && !is_first {
                self.events.push(Event::PlanetRestored);
            }
            self.populate(levels.people.at(level).into());
        }
        self.people.len() as u32
    }

    /// Ends the level if it is lost or won. Losing comes first, and costs no second ship.
    pub(super) fn judge_level(&mut self) {
        if self.phase != Phase::Playing {
            return;
        }
        if self.is_level_lost() {
            self.lose_ship(Loss::PeopleLost);
        } else if self.aliens_left() == 0 && !self.is_anyone_falling() && self.ship.is_flying() {
            self.clear_level();
        }
    }

    fn clear_level(&mut self) {
        for index in 0..self.people.len() {
            if self.people[index].state == PersonState::Aboard {
                self.set_down(index);
            }
        }
        self.aliens.clear();
        self.shots.clear();
        self.mines.clear();
        self.levels_cleared += 1;
        let earns_ship = |every: u16| self.levels_cleared.is_multiple_of(every.into());
        if self.tuning.stock.levels_per_ship.is_some_and(earns_ship) {
            self.gain_ship();
        }
        let each = self.tuning.points.survivor.at(self.level());
        self.tally.bonus = i32::from(each) * self.people.len() as i32;
        self.pay(self.tally.bonus);
        self.events.push(Event::LevelCleared { tally: self.tally() });
        self.phase = Phase::Cleared(self.tuning.levels.tally_pause.timer());
    }

    /// A tick of the pause after a cleared level, in which nothing can go wrong.
    pub(super) fn celebrate(&mut self, mut pause: Timer) {
        self.fly_ship();
        self.work_gun();
        self.move_people();
        if pause.tick() {
            self.lasers.clear();
            self.start_level(self.level() + 1);
        } else {
            self.phase = Phase::Cleared(pause);
        }
    }

    /// A tick of the pause after a lost ship. Falls end within it, so that ramming the lander that
    /// carries the last person costs one ship and not two.
    pub(super) fn mourn(&mut self, mut pause: Timer) {
        self.drop_fallers();
        self.land_people();
        if !pause.tick() || self.is_anyone_falling() {
            self.phase = Phase::ShipLost(pause);
        } else if self.ships == 0 {
            self.end_game();
        } else {
            self.resume();
        }
    }

    fn resume(&mut self) {
        self.mines.clear();
        self.call_off_baiters();
        if self.is_level_lost() {
            self.start_level(self.level());
        }
        self.phase = Phase::Playing;
        self.launch_next_ship();
    }

    pub(super) fn end_game(&mut self) {
        self.phase = Phase::Over;
        self.events.push(Event::GameOver);
    }
}
