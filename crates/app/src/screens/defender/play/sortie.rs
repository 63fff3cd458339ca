//! One game, as the player flies it.

use defender::{Event, Phase, Recording, Setup, World};
use records::DefenderReplay;

use crate::screens::defender::bindings::Bindings;
use crate::screens::defender::hands::Hands;
use crate::screens::defender::stage::Source;

/// A world that is stepped by the player's hands, and the record of what they did.
pub struct Sortie {
    world: World,
    recording: Recording,
    pub hands: Hands,
}

impl Sortie {
    pub fn new(setup: Setup, bindings: Bindings) -> Self {
        let world = World::new(&setup);
        Self { world, recording: Recording::new(setup), hands: Hands::new(bindings) }
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    /// The game so far.
    pub fn flight(&self) -> DefenderReplay {
        DefenderReplay { recording: self.recording.clone(), outcome: self.world.outcome() }
    }
}

impl Source for Sortie {
    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self) -> Option<Vec<Event>> {
        (self.world.phase() != Phase::Over).then(|| {
            let controls = self.hands.controls();
            self.recording.push(controls);
            self.world.step(controls)
        })
    }
}
