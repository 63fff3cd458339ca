//! What every part of a world uses and none of them owns.

use std::sync::Arc;

use dice::Dice;

use super::scoreboard::Scoreboard;
use crate::id::Ids;
use crate::tuning::Difficulty;
use crate::{Event, Setup, Terrain, Tuning};

/// The figures that a game is played by, its luck, and the place where its parts report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Context {
    pub tuning: Arc<Tuning>,
    pub terrain: Arc<Terrain>,
    pub difficulty: Difficulty,
    /// Replays depend on the order in which these are rolled.
    pub dice: Dice,
    pub ids: Ids,
    /// What has happened in this tick.
    pub events: Vec<Event>,
    pub scoreboard: Scoreboard,
}

impl Context {
    pub fn new(setup: &Setup) -> Self {
        let tuning = setup.shared_tuning();
        let mut dice = Dice::new(setup.seed());
        Self {
            terrain: Arc::new(Terrain::new(&mut dice)),
            difficulty: Difficulty::new(setup.level(), &tuning.levels),
            dice,
            ids: Ids::default(),
            events: Vec::new(),
            scoreboard: Scoreboard::new(&tuning.stock),
            tuning,
        }
    }

    pub fn level(&self) -> u32 {
        self.difficulty.level()
    }

    pub fn enter_level(&mut self, level: u32) {
        self.difficulty = Difficulty::new(level, &self.tuning.levels);
        self.report(Event::LevelStarted { level });
    }

    /// Tells of an event, and pays whatever it is worth.
    pub fn report(&mut self, event: Event) {
        self.events.push(event);
        self.scoreboard.count(event, &self.tuning.stock, &mut self.events);
    }
}
