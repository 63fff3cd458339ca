//! What every part of a world uses and none of them owns.

use std::sync::Arc;

use dice::Dice;

use super::scoreboard::Scoreboard;
use crate::id::Ids;
use crate::tuning::{Difficulty, Planet};
use crate::{AlienKind, Event, Fixed, Seat, Setup, Terrain, Timer, Tuning, Wave};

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

    /// Where the level is in the campaign, if the game is one.
    pub fn wave(&self) -> Option<Wave> {
        Some(self.tuning.campaign.as_ref()?.wave(self.level()))
    }

    /// How far an alien of `kind` flies in a tick on this level.
    pub fn speed_of(&self, kind: AlienKind) -> Fixed {
        self.tuning.breed(kind).speed.at(self.difficulty).per_tick()
    }

    /// The warning that an alien of `kind` gives on this level.
    pub fn warning_of(&self, kind: AlienKind) -> Timer {
        let special = self.tuning.special(kind);
        Timer::new(special.map_or(1, |special| special.warning.unhurried(self.difficulty).ticks()))
    }

    pub fn enter_level(&mut self, level: u32) {
        self.difficulty = Difficulty::new(level, &self.tuning.levels);
        self.report(Event::LevelStarted { level });
    }

    /// Lays the ground of the campaign's planet for this level.
    pub fn enter_planet(&mut self) {
        if let Some(planet) = planet_of(&self.tuning, self.difficulty.level()) {
            self.terrain = Arc::new(Terrain::with_relief(&planet.relief, &mut self.dice));
        }
    }

    /// Tells of an event, and pays whatever it is worth.
    pub fn report(&mut self, event: Event) {
        self.events.push(event);
        self.scoreboard.count(event, &self.tuning, &mut self.events);
    }

    /// The same, for an event that is the doing of the player in `seat`.
    pub fn report_for(&mut self, seat: Seat, event: Event) {
        self.scoreboard.credit(seat, event);
        self.report(event);
    }
}

/// The planet of `level`, if `tuning` is a campaign's.
pub(super) fn planet_of(tuning: &Tuning, level: u32) -> Option<&Planet> {
    let campaign = tuning.campaign.as_ref()?;
    campaign.planets.get(campaign.wave(level).planet)
}
