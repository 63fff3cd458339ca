//! The state of a game, and the order of what happens in a tick.

mod abduction;
mod aliens;
mod arrivals;
mod collisions;
mod flight;
mod gunnery;
mod levels;
mod people;
mod score;
#[cfg(test)]
mod tests;
mod views;

use std::sync::Arc;

use dice::Dice;

use crate::controls::Input;
use crate::id::Ids;
use crate::tuning::Grade;
use crate::{
    Alien, Camera, Controls, Event, Laser, Loss, MAX_TICKS, Mine, Mode, Person, Phase, Setup, Ship,
    Shot, Side, Tally, Terrain, Timer, Tuning,
};

/// A game of Defender at one instant. A clone plays on exactly as the original would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    mode: Mode,
    tuning: Arc<Tuning>,
    terrain: Arc<Terrain>,
    dice: Dice,
    ids: Ids,
    tick: u32,
    input: Input,
    events: Vec<Event>,

    phase: Phase,
    tally: Tally,
    grade: Grade,
    score: i64,
    /// The highest score so far, so that no prize is earned twice.
    best_score: i64,
    levels_cleared: u32,
    ships: u32,
    bombs: u32,
    last_loss: Option<Loss>,

    ship: Ship,
    camera: Camera,
    aliens: Vec<Alien>,
    people: Vec<Person>,
    lasers: Vec<Laser>,
    shots: Vec<Shot>,
    mines: Vec<Mine>,

    landers_to_come: u32,
    next_squad: Timer,
    next_baiter: Timer,
}

impl World {
    /// The game at its start. The first step reports that its level has started.
    pub fn new(setup: &Setup) -> Self {
        let mut world = Self::empty(setup);
        world.start_level(setup.level());
        world
    }

    /// Plays one tick with `controls` held, and returns what happened in it.
    pub fn step(&mut self, controls: Controls) -> Vec<Event> {
        if self.phase == Phase::Over {
            return Vec::new();
        }
        self.tick += 1;
        self.input = self.input.followed_by(controls);
        match self.phase {
            Phase::Playing => self.play(),
            Phase::ShipLost(pause) => self.mourn(pause),
            Phase::Cleared(pause) => self.celebrate(pause),
            Phase::Over => {}
        }
        if self.tick == MAX_TICKS && self.phase != Phase::Over {
            self.end_game();
        }
        std::mem::take(&mut self.events)
    }

    /// Everything moves before anything collides, since the collision tests sweep back over the
    /// tick. Lasers strike before the ship can be hurt, so a dead heat goes to the player.
    fn play(&mut self) {
        self.tally.ticks += 1;
        self.fly_ship();
        self.work_gun();
        self.work_bombs();
        self.work_hyperspace();
        if self.phase != Phase::Playing {
            return;
        }
        self.send_squads();
        self.send_baiters();
        self.move_people();
        self.move_aliens();
        self.move_shots();
        self.strike_with_lasers();
        self.catch_people();
        self.land_people();
        self.endanger_ship();
        self.judge_level();
    }

    /// A world with a ship and nothing else.
    fn empty(setup: &Setup) -> Self {
        let tuning = setup.shared_tuning();
        let mut dice = Dice::new(setup.seed());
        let mut ids = Ids::default();
        let ship = Ship::new(ids.fresh(), flight::START, Side::Right);
        Self {
            mode: setup.mode(),
            terrain: Arc::new(Terrain::new(&mut dice)),
            dice,
            ids,
            tick: 0,
            input: Input::default(),
            events: Vec::new(),
            phase: Phase::Playing,
            tally: Tally::default(),
            grade: Grade::new(setup.level(), tuning.levels.peak),
            score: 0,
            best_score: 0,
            levels_cleared: 0,
            ships: tuning.stock.ships.into(),
            bombs: tuning.stock.bombs.into(),
            last_loss: None,
            ship,
            camera: Camera::on(&ship, tuning.framing),
            aliens: Vec::new(),
            people: Vec::new(),
            lasers: Vec::new(),
            shots: Vec::new(),
            mines: Vec::new(),
            landers_to_come: 0,
            next_squad: Timer::default(),
            next_baiter: Timer::default(),
            tuning,
        }
    }
}
