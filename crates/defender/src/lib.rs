//! The rules of Defender, with an autopilot.
//!
//! A game is its [`Setup`] and the [`Controls`] held at each of its ticks. The [`World`] steps
//! [`TICKS_PER_SECOND`] times a second in integers, so the same inputs give the same game on every
//! machine, and a [`Recording`] of them is all that a replay needs.
//!
//! ```
//! use defender::{Control, Controls, Event, Mode, Recording, Setup, World};
//!
//! let setup = Setup::new(Mode::Standard, 7);
//! let mut world = World::new(&setup);
//! let mut recording = Recording::new(setup);
//!
//! let controls = Controls::NONE.with(Control::Right).with(Control::Fire);
//! let events = world.step(controls);
//! recording.push(controls);
//!
//! assert!(events.iter().any(|event| matches!(event, Event::LaserFired { .. })));
//! assert_eq!(recording.play()?, world.outcome());
//! # Ok::<(), defender::RecordingError>(())
//! ```

#![deny(clippy::float_arithmetic)]

mod alert;
mod alien;
mod attack;
mod body;
mod camera;
mod campaign;
mod controls;
mod crew;
mod debrief;
mod event;
mod fixed;
mod geometry;
mod id;
mod person;
mod phase;
mod pilot;
mod playback;
mod projectile;
mod recording;
mod setup;
mod ship;
mod terrain;
mod time;
pub mod tuning;
mod world;

pub use alert::{Alert, AlertKind};
pub use alien::{Alien, AlienKind, Beam};
pub use attack::{Attack, AttackKind};
pub use camera::Camera;
pub use campaign::{Medal, Medals, Multiplier, Reward, Wave};
pub use controls::{Control, Controls};
pub use crew::{Crew, Seat, Share};
pub use debrief::{Advice, Debrief, Lesson, LevelSummary, PersonLoss, ShipLoss, When};
pub use event::{Event, Fate, Loss};
pub use fixed::Fixed;
pub use geometry::{
    PLAYFIELD_TOP, Point, Side, Size, VIEW_HEIGHT, VIEW_WIDTH, Vector, WORLD_WIDTH,
};
pub use id::Id;
pub use person::{Person, PersonState};
pub use phase::{NextShip, Outcome, Phase, Tally};
pub use pilot::{Autopilot, Skill, UnknownSkill};
pub use playback::Playback;
pub use projectile::{Laser, Mine, Shot};
pub use recording::{Recording, RecordingError};
pub use setup::{Mode, Setup, SetupError};
pub use ship::{Engine, Ship, ShipState};
pub use terrain::Terrain;
pub use time::{MAX_TICKS, TICKS_PER_SECOND, Timer};
pub use tuning::{Tuning, TuningError};
pub use world::{Mothership, Player, World};
