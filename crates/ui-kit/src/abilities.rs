//! What a platform can and cannot do. Screens ask this, and never which platform they are on.

use std::sync::Arc;

use egui::{Context, Id, Key};

/// What the platform can do. The default is a desktop's.
#[derive(Clone, Debug)]
pub struct Abilities {
    /// Whether the app can end itself.
    pub can_quit: bool,
    /// Whether it can take the whole screen.
    pub has_full_screen: bool,
    /// Whether what is stored may be cleared without the player's asking.
    pub may_lose_storage: bool,
    /// Keys that never reach the app with Ctrl. Their shortcuts take Alt instead.
    pub reserved_commands: &'static [Key],
    /// The address that links to the app begin with, if it has one.
    pub address: Option<Arc<str>>,
}

impl Default for Abilities {
    fn default() -> Self {
        Self {
            can_quit: true,
            has_full_screen: true,
            may_lose_storage: false,
            reserved_commands: &[],
            address: None,
        }
    }
}

impl Abilities {
    /// Those that were last installed.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Makes these the ones that [`Abilities::of`] gives.
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}
