//! How far one update moves the units of a row.

/// A unit that is switched off still learns, this many times slower, or it could stay off for ever.
/// Steps are divided, never shifted: a shift rounds down, and over billions of steps that adds up.
const LEAK: i32 = 64;

/// What to add to the units that are on, and to those that are off.
#[derive(Clone, Copy)]
pub struct Step {
    pub on: Pair,
    pub off: Pair,
}

/// What to add to an even unit and to the odd one after it, laid out as their weights are: the
/// even unit has the lower 16 bits of each field.
#[derive(Clone, Copy)]
pub struct Pair {
    pub whole: u32,
    pub fraction: u32,
}

impl Step {
    /// The step that raises the output, if `size` is positive: even units go up and odd ones down.
    #[inline(always)]
    pub fn new(size: i32) -> Self {
        Self { on: Pair::new(size), off: Pair::new(size / LEAK) }
    }
}

impl Pair {
    #[inline(always)]
    fn new(size: i32) -> Self {
        let (even, odd) = (size as u32, -size as u32);
        Self { whole: even >> 16 | odd & !0xFFFF, fraction: even & 0xFFFF | odd << 16 }
    }

    /// All 32 bits of what is added to `unit`.
    #[inline]
    pub fn of_unit(self, unit: usize) -> i32 {
        let shift = unit % 2 * 16;
        (self.whole >> shift << 16 | self.fraction >> shift & 0xFFFF) as i32
    }
}
