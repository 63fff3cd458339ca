//! Watching a recording, with seeking.

use crate::{Event, Phase, Recording, TICKS_PER_SECOND, World};

/// Seeking replays at most this many ticks of what has been seen once.
const SNAPSHOT_EVERY: u32 = 20 * TICKS_PER_SECOND;

/// A recorded game and a place in it.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    world: World,
    /// The world at each multiple of [`SNAPSHOT_EVERY`] that has been reached.
    snapshots: Vec<World>,
}

impl Playback {
    /// The game at its start.
    pub fn new(recording: Recording) -> Self {
        let world = World::new(recording.setup());
        Self { recording, snapshots: vec![world.clone()], world }
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game at the present place, which is its [`World::tick`].
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays one tick, or gives none at the end.
    pub fn step(&mut self) -> Option<Vec<Event>> {
        let controls = self.recording.controls_at(self.world.tick())?;
        let events = (self.world.phase() != Phase::Over).then(|| self.world.step(controls))?;
        if self.world.tick() == self.snapshots.len() as u32 * SNAPSHOT_EVERY {
            self.snapshots.push(self.world.clone());
        }
        Some(events)
    }

    /// Goes to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let index = ((tick / SNAPSHOT_EVERY) as usize).min(self.snapshots.len() - 1);
        self.world.clone_from(&self.snapshots[index]);
        while self.world.tick() < tick && self.step().is_some() {}
    }
}
