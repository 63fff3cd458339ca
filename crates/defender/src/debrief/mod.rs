//! What happened in a game, and what can be learnt from it.

mod advice;

pub use advice::{Advice, Lesson};

use crate::{Event, Fate, Fixed, Loss, Seat, Share, World};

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
    /// Those of them that harmed an alien.
    pub laser_hits: u32,
    /// Each player's part, in order of seat.
    pub shares: Vec<Share>,
    /// Each ship's speed in the last tick, since a lost ship has none.
    speeds: [Fixed; 2],
    /// For each seat whose pilot is falling, the loss that it will be if nobody catches them.
    downed: [Option<ShipLoss>; 2],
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

/// The loss of a ship. If its pilot ejected, this tells of the moment when they did.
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
    /// Whose it was.
    pub seat: Seat,
}

/// `part` of `whole` to the nearest percent, unless that is nought.
pub(crate) fn percent_of(part: u32, whole: u32) -> Option<u32> {
    let (part, whole) = (u64::from(part), u64::from(whole));
    (100 * part + whole / 2).checked_div(whole).map(|percent| percent as u32)
}

impl Debrief {
    /// Takes account of a step. Call it after every one, with what that returned.
    pub fn note(&mut self, events: &[Event], world: &World) {
        let when = When { tick: world.tick(), level: world.level() };
        if let Some(level) = self.levels.last_mut().filter(|level| !level.cleared) {
            level.ticks = when.tick - level.start.tick;
        }
        for &event in events {
            self.note_in_game(event, when);
            self.note_in_level(event, when, world);
        }
        self.note_players(when, events, world);
    }

    fn note_players(&mut self, when: When, events: &[Event], world: &World) {
        let top_speed = world.tuning().flight.top_speed.per_tick();
        let speeds = self.speeds;
        let loss = |seat: Seat, cause| {
            let was_fast = speeds[seat.index()] * 2 > top_speed;
            ShipLoss { when, cause, was_fast, bombs: world.bombs(), seat }
        };
        let mut fallen = None;
        for &event in events {
            match event {
                Event::PilotEjected { seat, cause, .. } => {
                    self.downed[seat.index()] = Some(loss(seat, cause));
                }
                Event::PilotFell { seat, .. } => fallen = self.downed[seat.index()].take(),
                Event::ShipLost { cause, .. } => {
                    let ship =
                        fallen.take().unwrap_or_else(|| loss(self.uncounted_loser(world), cause));
                    self.ships_lost.push(ship);
                }
                _ => {}
            }
        }
        self.shares.clear();
        for player in world.players() {
            self.shares.push(world.share(player.seat()));
            self.speeds[player.seat().index()] = player.ship().velocity.x.abs();
        }
        self.laser_hits = self.shares.iter().map(|share| share.laser_hits).sum();
    }

    /// The seat that has lost more ships than are listed for it.
    fn uncounted_loser(&self, world: &World) -> Seat {
        let listed = self.ships_lost.iter().filter(|loss| loss.seat == Seat::Second).count();
        if world.share(Seat::Second).ships_lost as usize > listed {
            Seat::Second
        } else {
            Seat::First
        }
    }

    /// The share of lasers that harmed an alien, to the nearest percent, if any was fired.
    pub fn accuracy_percent(&self) -> Option<u32> {
        percent_of(self.laser_hits, self.lasers_fired)
    }

    /// The lesson of what cost most, unless no ship and nobody was lost.
    pub fn advice(&self) -> Option<Advice> {
        Advice::after(&self.ships_lost, &self.people_lost)
    }

    fn note_in_game(&mut self, event: Event, when: When) {
        match event {
            Event::LaserFired { .. } => self.lasers_fired += 1,
            Event::PersonSaved { .. } => self.rescues.push(when),
            Event::PersonLost { fate, .. } => self.people_lost.push(PersonLoss { when, fate }),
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
