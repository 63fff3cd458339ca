//! The AI's network, loaded once and only when first needed.

/// A handle to the network that any thread may hold.
#[derive(Clone)]
pub struct SharedModel;

impl SharedModel {
    /// The network that ships in the program.
    pub fn built_in() -> Self {
        Self
    }

    /// A weak network that loads at once, for tests.
    pub fn tiny() -> Self {
        Self
    }
}
