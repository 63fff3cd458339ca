//! One game, as the player flies it.

use defender::{Event, Mode, Phase, Recording, Setup, TICKS_PER_SECOND, World};
use records::{Contest, DefenderReplay, GameId};
use session::History;

use crate::screens::defender::input::CrewInput;
use crate::screens::defender::stepper::Source;

/// A game is recorded this often, so that no more of it is lost if the app dies.
const CHECKPOINT_EVERY: u32 = 5 * TICKS_PER_SECOND;

/// Where a game came from, which decides whether it ranks and how it starts again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The menu's Play, which ranks unless there is a wingman.
    Ranked,
    /// The player chose its level.
    Practice,
    /// A command line or a link gave all of it, so it starts again the same.
    Given,
}

/// A world that is stepped by the player's input, and the record of what they did.
pub struct LiveGame {
    pub id: GameId,
    pub origin: Origin,
    pub input: CrewInput,
    world: World,
    recording: Recording,
    /// The tick up to which it is in the records.
    recorded_to: u32,
}

impl LiveGame {
    pub fn new(setup: Setup, origin: Origin, input: CrewInput) -> Self {
        let (id, world) = (GameId::generate(), World::new(&setup));
        Self { id, origin, input, world, recording: Recording::new(setup), recorded_to: 0 }
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    /// The message that says why the game does not rank, if it does not.
    pub fn unranked_note(&self) -> Option<&'static str> {
        match self.origin {
            Origin::Given => Some("defender-unranked"),
            _ if self.setup().crew().has_wingman() => Some("defender-wingman-unranked"),
            Origin::Practice if self.setup().mode() == Mode::Campaign => {
                Some("defender-whole-runs")
            }
            Origin::Practice => Some("defender-practice-unranked"),
            Origin::Ranked => None,
        }
    }

    /// The games that it is compared with.
    pub fn contest(&self) -> Contest {
        Contest { mode: self.setup().mode(), crew: self.setup().crew() }
    }

    /// The game so far.
    pub fn replay(&self) -> DefenderReplay {
        DefenderReplay { recording: self.recording.clone(), outcome: self.world.outcome() }
    }

    /// Puts the game in the records as far as it has come, unless it is there already.
    pub fn record(&mut self, history: &History) {
        if self.world.tick() > self.recorded_to {
            self.recorded_to = self.world.tick();
            history.record_defender(self.id, self.replay(), self.origin != Origin::Ranked);
        }
    }

    pub fn checkpoint_if_due(&mut self, history: &History) {
        if self.world.tick() / CHECKPOINT_EVERY > self.recorded_to / CHECKPOINT_EVERY {
            self.record(history);
        }
    }
}

impl Source for LiveGame {
    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self) -> Option<Vec<Event>> {
        (self.world.phase() != Phase::Over).then(|| {
            let controls = self.input.controls(&self.world);
            self.recording.push_both(controls);
            self.world.step_both(controls)
        })
    }
}
