//! The current player: their save, preferences and records, and the jobs that serve them.
//!
//! This crate is internal to Twincade. It never waits: each part answers from memory, or with a
//! [`Pending`] value. Writes are done in order, so an answer includes all that was asked for before
//! it. Faults need no handling by callers: they come out as [`Notice`]s.

mod accounts;
mod backups;
mod coaching;
mod history;
mod insights;
mod jobs;
mod notice;
mod pending;
mod platform;
mod preferences;
mod replays;
mod save;
mod session;
pub mod stepped;
mod training;
mod worker;

pub use accounts::{AccountChange, Accounts};
pub use backups::{Backups, OpenedBackup, RestoreError, Restoring};
pub use coaching::CoachLevel;
pub use history::History;
pub use insights::{CostlyHabit, Insights, Trend};
pub use jobs::{
    Answer, Answers, Job, JobHandle, JobHost, Jobs, OutsideCause, ReplayRefusal, Running,
};
pub use notice::Notice;
pub use pending::{Pending, Reply};
pub use platform::{Clock, FileKind, Files, Queue, Services, Task};
pub use preferences::{Preference, Preferences, Settings};
pub use replays::Replays;
pub use save::{GameInPlay, SaveOwner, SaveState};
pub use session::Session;
pub use training::Training;
