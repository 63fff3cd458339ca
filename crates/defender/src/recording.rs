//! A game as its setup and inputs.

use crate::{Controls, MAX_TICKS, Outcome, Phase, Setup, TICKS_PER_SECOND, World};

/// The low seven bits of a byte carry a number, and this bit says that more of it follows.
const MORE: u8 = 0x80;
/// Enough bytes for any run's length or controls.
const MAX_NUMBER_BYTES: usize = 4;

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    setup: Setup,
    runs: Vec<Run>,
}

/// Controls that were held unchanged from the end of the run before until the tick `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    controls: [Controls; 2],
    end: u32,
}

/// Why a recording was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// The inputs are cut short, or are not inputs.
    #[error("the recorded controls are damaged at byte {offset}")]
    Damaged {
        /// Where the first bad run starts.
        offset: usize,
    },
    /// It has more than [`MAX_TICKS`].
    #[error("the recording is longer than {} hours", MAX_TICKS / TICKS_PER_SECOND / 3600)]
    TooLong,
    /// The inputs do not belong to this game.
    #[error("the recorded controls go on after the game ended at tick {tick}")]
    PastTheEnd {
        /// The game's last tick.
        tick: u32,
    },
}

impl Recording {
    /// The newest version of the rules. A recording of any version up to this one plays as it did
    /// when it was made, and [`Setup::rules_version`] tells which is its own.
    pub const RULES_VERSION: u32 = 2;

    /// A recording of no ticks yet.
    pub fn new(setup: Setup) -> Self {
        Self { setup, runs: Vec::new() }
    }

    /// Reads what [`Self::input_bytes`] wrote.
    pub fn from_input_bytes(setup: Setup, bytes: &[u8]) -> Result<Self, RecordingError> {
        let seats = setup.crew().seats().len();
        let mut recording = Self::new(setup);
        let mut rest = bytes;
        while !rest.is_empty() {
            let offset = bytes.len() - rest.len();
            let (controls, ticks) =
                read_run(&mut rest, seats).ok_or(RecordingError::Damaged { offset })?;
            if ticks > MAX_TICKS - recording.ticks() {
                return Err(RecordingError::TooLong);
            }
            recording.hold(controls, ticks);
        }
        Ok(recording)
    }

    /// The inputs, as two LEB128 numbers for each run of equal controls: a bit for each of
    /// [`Control::ALL`](crate::Control::ALL), lowest first, with any second seat's above the
    /// first's, and then the run's length in ticks.
    pub fn input_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut start = 0;
        for run in &self.runs {
            write_number(Controls::pack(run.controls), &mut bytes);
            write_number(run.end - start, &mut bytes);
            start = run.end;
        }
        bytes
    }

    /// Adds a tick. Call it with each step of a world that is not yet over.
    pub fn push(&mut self, controls: Controls) {
        self.push_both([controls, Controls::NONE]);
    }

    /// Adds a tick with the controls of each seat. A solo game has no use for the second's.
    pub fn push_both(&mut self, [first, second]: [Controls; 2]) {
        let second = if self.setup.crew().is_solo() { Controls::NONE } else { second };
        if self.ticks() < MAX_TICKS {
            self.hold([first, second], 1);
        }
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.end)
    }

    /// The controls for the step that follows `tick` earlier steps, or none past the end.
    pub fn controls_at(&self, tick: u32) -> Option<Controls> {
        self.both_at(tick).map(|[first, _]| first)
    }

    /// The same for each seat.
    pub fn both_at(&self, tick: u32) -> Option<[Controls; 2]> {
        self.runs.get(self.runs.partition_point(|run| run.end <= tick)).map(|run| run.controls)
    }

    /// Plays the game again, to compare its outcome with a claimed one.
    pub fn play(&self) -> Result<Outcome, RecordingError> {
        let mut world = World::new(&self.setup);
        for run in &self.runs {
            for tick in world.tick()..run.end {
                if world.phase() == Phase::Over {
                    return Err(RecordingError::PastTheEnd { tick });
                }
                world.step_both(run.controls);
            }
        }
        Ok(world.outcome())
    }

    fn hold(&mut self, controls: [Controls; 2], ticks: u32) {
        let end = self.ticks() + ticks;
        match self.runs.last_mut() {
            Some(last) if last.controls == controls => last.end = end,
            _ => self.runs.push(Run { controls, end }),
        }
    }
}

fn read_run(bytes: &mut &[u8], seats: usize) -> Option<([Controls; 2], u32)> {
    let controls = Controls::unpack(read_number(bytes)?, seats)?;
    let ticks = read_number(bytes).filter(|&ticks| ticks > 0)?;
    Some((controls, ticks))
}

fn read_number(bytes: &mut &[u8]) -> Option<u32> {
    let last = bytes.iter().take(MAX_NUMBER_BYTES).position(|byte| byte & MORE == 0)?;
    let digits = bytes.split_off(..=last)?;
    Some(digits.iter().rev().fold(0, |number, byte| (number << 7) + u32::from(byte & !MORE)))
}

fn write_number(mut number: u32, bytes: &mut Vec<u8>) {
    while number >= MORE.into() {
        bytes.push(number as u8 | MORE);
        number >>= 7;
    }
    bytes.push(number as u8);
}
