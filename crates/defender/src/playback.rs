//! Watching a recording, with seeking.

use crate::{Debrief, Event, Phase, Recording, TICKS_PER_SECOND, World};

/// Seeking replays at most this many ticks of what has been seen or scanned once.
const SNAPSHOT_EVERY: u32 = 20 * TICKS_PER_SECOND;

/// A recorded game and a place in it.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    world: World,
    /// The world at each multiple of [`SNAPSHOT_EVERY`] that has been reached.
    snapshots: Vec<World>,
    /// The world as far as [`Self::scan`] has got.
    scanned: World,
    debrief: Debrief,
}

impl Playback {
    /// The game at its start.
    pub fn new(recording: Recording) -> Self {
        let world = World::new(recording.setup());
        let (snapshots, scanned) = (vec![world.clone()], world.clone());
        Self { recording, world, snapshots, scanned, debrief: Debrief::default() }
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
        step(&mut self.world, &self.recording, &mut self.snapshots)
    }

    /// Goes to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let index = ((tick / SNAPSHOT_EVERY) as usize).min(self.snapshots.len() - 1);
        self.world.clone_from(&self.snapshots[index]);
        while self.world.tick() < tick && self.step().is_some() {}
    }

    /// Reads up to `ticks` more of the game into the [debrief](Self::debrief), without leaving the
    /// present place, and tells whether it has reached the end. A long game can so be read a slice
    /// in each frame, and seeking in what has been read is quick.
    pub fn scan(&mut self, ticks: u32) -> bool {
        for _ in 0..ticks {
            match step(&mut self.scanned, &self.recording, &mut self.snapshots) {
                Some(events) => self.debrief.note(&events, &self.scanned),
                None => return true,
            }
        }
        false
    }

    /// The ticks that have been scanned.
    pub fn scanned_ticks(&self) -> u32 {
        self.scanned.tick()
    }

    /// The account of as much of the game as has been [scanned](Self::scan).
    pub fn debrief(&self) -> &Debrief {
        &self.debrief
    }
}

fn step(
    world: &mut World,
    recording: &Recording,
    snapshots: &mut Vec<World>,
) -> Option<Vec<Event>> {
    let controls = recording.both_at(world.tick())?;
    let events = (world.phase() != Phase::Over).then(|| world.step_both(controls))?;
    if world.tick() == snapshots.len() as u32 * SNAPSHOT_EVERY {
        snapshots.push(world.clone());
    }
    Some(events)
}
