//! Names for the things in a world.

/// Names one thing for as long as it exists. A game never gives two things the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

impl Id {
    /// The id as a number, for example to give each thing its own phase of an animation.
    pub fn number(self) -> u32 {
        self.0
    }
}

/// Hands out ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ids(u32);

impl Ids {
    pub fn fresh(&mut self) -> Id {
        self.0 += 1;
        Id(self.0)
    }
}
