//! What happened in a game, and what can be learnt from it.

mod advice;

pub use advice::{Advice, Lesson};

use crate::{Event, Fate, Fixed, Loss, World};

/// The account of a whole game, gathered tick by tick.
///
/// ```
/// use defender::{Controls, Debrief, Mode, Phase, Setup, World};
///
/// let mut world = World::new(&Setup::new(Mode::Standard, 1));
/// let mut debrief = Debrief::default();
/// while world.phase() != Phase::Over {
///     let events = world.step(Controls::NONE);
///     debrief.note(&events, &world);
/// }
/// assert_eq!(debrief.ships_lost.len(), 3);
/// assert_eq!(debrief.advice().map(|advice| advice.level), Some(1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Debrief {
    /// Each level that was reached, in order.
    pub levels: Vec<LevelSummary>,
    /// Each time that someone was set down.
    pub rescues: Vec<When>,
    /// Each person who died.
    pub people_lost: Vec<PersonLoss>,
    /// Each ship that was lost.
    pub ships_lost: Vec<ShipLoss>,
    /// The lasers fired.
    pub lasers_fired: u32,
    /// Those of them that destroyed an alien.
    pub laser_hits: u32,
    /// The ship's speed in the last tick, since a lost ship has none.
    speed: Fixed,
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct When {
    /// The [`World::tick`] at its end.
    pub tick: u32,
    /// The level.
    pub level: u32,
}

/// How one level went, over all attempts at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelSummary {
    /// Where it began.
    pub start: When,
    /// The landers that it began with.
    pub landers: u32,
    /// The people that it began with.
    pub people: u32,
    /// One, and one more each time that it was lost and began again.
    pub attempts: u32,
    /// The ticks from its start until it was cleared or the game ended.
    pub ticks: u32,
    /// The people set down in it.
    pub rescues: u32,
    /// The ships lost in it.
    pub ships_lost: u32,
    /// Whether it was cleared.
    pub cleared: bool,
}

/// Someone's death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PersonLoss {
    /// When it was.
    pub when: When,
    /// How they died.
    pub fate: Fate,
}

/// The loss of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShipLoss {
    /// When it was.
    pub when: When,
    /// What cost it.
    pub cause: Loss,
    /// Whether it was flying at over half its top speed.
    pub was_fast: bool,
    /// The smart bombs that were in stock.
    pub bombs: u32,
}

impl Debrief {
    /// Takes account of a step. Call it after every one, with what that returned.
    pub fn note(&mut self, events: &[Event], world: &World) {
        let when = When { tick: world.tick(), level: world.level() };
        if let Some(level) = self.levels.last_mut().filter(|level| !level.cleared) {
            level.ticks = when.tick - level.start.tick;
        }
        for &event in events {
            self.note_in_game(event, when, world);
            self.note_in_level(event, when, world);
        }
        self.laser_hits = world.laser_hits();
        self.speed = world.ship().velocity.x.abs();
    }

    /// The share of lasers that destroyed an alien, to the nearest percent, if any was fired.
    pub fn accuracy_percent(&self) -> Option<u32> {
        let (hits, fired) = (u64::from(self.laser_hits), u64::from(self.lasers_fired));
        (100 * hits + fired / 2).checked_div(fired).map(|percent| percent as u32)
    }

    /// The lesson of what cost most, unless no ship and nobody was lost.
    pub fn advice(&self) -> Option<Advice> {
        Advice::after(&self.ships_lost, &self.people_lost)
    }

    fn note_in_game(&mut self, event: Event, when: When, world: &World) {
        match event {
            Event::LaserFired { .. } => self.lasers_fired += 1,
            Event::PersonSaved { .. } => self.rescues.push(when),
            Event::PersonLost { fate, .. } => self.people_lost.push(PersonLoss { when, fate }),
            Event::ShipLost { cause, .. } => {
                let was_fast = self.speed * 2 > world.tuning().flight.top_speed.per_tick();
                self.ships_lost.push(ShipLoss { when, cause, was_fast, bombs: world.bombs() });
            }
            _ => {}
        }
    }

    fn note_in_level(&mut self, event: Event, when: When, world: &World) {
        match (event, self.levels.last_mut().filter(|level| !level.cleared)) {
            (Event::LevelStarted { .. }, None) => self.levels.push(LevelSummary::new(when, world)),
            (Event::LevelStarted { .. }, Some(level)) => level.attempts += 1,
            (Event::PersonSaved { .. }, Some(level)) => level.rescues += 1,
            (Event::ShipLost { .. }, Some(level)) => level.ships_lost += 1,
            (Event::LevelCleared { .. }, Some(level)) => level.cleared = true,
            _ => {}
        }
    }
}

impl LevelSummary {
    fn new(start: When, world: &World) -> Self {
        let tally = world.tally();
        Self {
            start,
            landers: tally.landers,
            people: tally.people,
            attempts: 1,
            ticks: 0,
            rescues: 0,
            ships_lost: 0,
            cleared: false,
        }
    }
}
