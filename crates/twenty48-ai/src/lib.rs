//! A fast and strong 2048 player, trainer, solver and reviewer.
//!
//! ```
//! use twenty48::{Board, Direction};
//! use twenty48_ai::{Advisor, Model, Strength};
//!
//! // `Model::built_in()` is the strong one.
//! let mut advisor = Advisor::new(&Model::tiny(), Strength::Fast);
//! let board: Board = "2 4 8 16/4 8 16 32/8 16 32 64/16 32 64 0".parse()?;
//! let advice = advisor.advise(&board);
//! assert!(matches!(advice.best(), Some(Direction::Down | Direction::Right)));
//! assert_eq!(advice.value(Direction::Up), None);
//! # Ok::<(), twenty48::ReadError>(())
//! ```

// A function is compiled for the processor's vector instructions only where it is inlined.
#![allow(clippy::inline_always)]

pub mod coach;
pub mod general;
pub mod review;
pub mod solver;

mod advice;
mod advisor;
mod batch;
mod bitboard;
mod cancel;
mod effort;
mod hint;
mod kernel;
mod level;
mod model;
mod network;
mod new_tiles;
mod search;
mod shape;
mod strength;
mod train;

pub use advice::Advice;
pub use advisor::Advisor;
pub use batch::{Batch, Outcome, Player, Playout, Referee};
pub use cancel::Cancel;
pub use effort::{Depth, Effort};
pub use hint::Hint;
pub use kernel::Kernel;
pub use level::Level;
pub use model::{Checkpoint, Model, ModelError};
pub use network::Width;
pub use search::Plan;
pub use strength::Strength;
pub use train::Trainer;
