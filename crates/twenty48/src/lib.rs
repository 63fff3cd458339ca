//! The rules of 2048.
//!
//! ```
//! use twenty48::{Board, Direction};
//!
//! let board: Board = "2 2 4/0 # 4".parse()?;
//! let slide = board.slide(Direction::Left).expect("the twos merge");
//! assert_eq!(slide.board.to_string(), "4 4 0/0 # 4");
//! assert_eq!(slide.gained, 4);
//! # Ok::<(), twenty48::ReadError>(())
//! ```

mod as_text;
mod board;
mod direction;
mod notation;
mod size;
mod slide;
mod tile;

pub use board::{Board, Cell, NewTile};
pub use direction::{Direction, DirectionError};
pub use notation::ReadError;
pub use size::{Position, Size, SizeError};
pub use slide::{Movement, Slide};
pub use tile::{Tile, TileError};
