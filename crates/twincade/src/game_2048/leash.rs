//! Ties a search on another thread to whatever is waiting for it.

use twenty48_ai::Cancel;

/// Calls off a search when it is dropped.
#[derive(Default)]
pub struct Leash(pub Cancel);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
