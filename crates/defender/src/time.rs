//! Time, which the rules count in ticks.

/// How often the world steps.
pub const TICKS_PER_SECOND: u32 = 120;

/// A game ends after six hours of play, so every game fits in a recording that is quick to check.
pub const MAX_TICKS: u32 = 6 * 60 * 60 * TICKS_PER_SECOND;

/// Something that takes time, and how far it has got. The default has already run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    elapsed: u32,
    length: u32,
}

impl Timer {
    pub(crate) fn new(length: u32) -> Self {
        Self { elapsed: 0, length }
    }

    /// The ticks gone by, at most [`Self::length`].
    pub fn elapsed(self) -> u32 {
        self.elapsed
    }

    /// The ticks that it takes in all. It may be nought.
    pub fn length(self) -> u32 {
        self.length
    }

    /// The ticks still to go.
    pub fn left(self) -> u32 {
        self.length - self.elapsed
    }

    /// Whether there is time left.
    pub fn is_running(self) -> bool {
        self.elapsed < self.length
    }

    /// Lets a tick pass, and tells whether the time has run out, now or earlier.
    pub(crate) fn tick(&mut self) -> bool {
        self.elapsed = (self.elapsed + 1).min(self.length);
        !self.is_running()
    }
}
