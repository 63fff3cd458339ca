//! Refusing settings that cannot work.

use dice::Dice;

use crate::{Board, Settings, Size, Start, Tile, Walls};

/// Why settings cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The target is a tile that falls by itself.
    #[error(
        "the target must be at least {}, since 2s and 4s come by themselves",
        Settings::SMALLEST_TARGET
    )]
    TargetTooSmall,
    /// The board has too few cells to make the target.
    #[error("this board cannot hold {target}: its largest tile is {largest}")]
    TargetTooLarge {
        /// The target asked for.
        target: Tile,
        /// The largest target that would do.
        largest: Tile,
    },
    /// The layout holds the target, or a larger tile.
    #[error("the target {target} is already reached: the board has a {tile}")]
    TargetOnBoard {
        /// The target asked for.
        target: Tile,
        /// The layout's largest tile.
        tile: Tile,
    },
    /// The layout has nothing to move.
    #[error("the layout has no tile, so there is no legal move")]
    NoTiles,
    /// No direction changes the layout.
    #[error("the layout has no legal move")]
    NoLegalMove,
    /// The layout holds a tile that no game could make.
    #[error("the layout has a {0}, which is larger than any board can make")]
    TileTooLarge(Tile),
    /// The walls would seal off a cell or leave no room.
    #[error("the {} walls do not fit a {size} board", .walls.name())]
    WallsDoNotFit {
        /// The layout asked for.
        walls: Walls,
        /// The size asked for.
        size: Size,
    },
}

impl Settings {
    /// The lowest target: anything less falls by itself.
    pub const SMALLEST_TARGET: Tile = Tile(3);
    /// The largest tile that play on 8x8 can make, and so the largest that a layout may hold.
    pub const LARGEST_TILE: Tile = Tile(65);

    /// Checks that a game can be played with these settings, whatever its seed.
    pub fn validate(&self) -> Result<(), SettingsError> {
        match *self {
            Self::Custom { start: Start::Layout(board), .. } => check_layout(&board)?,
            Self::Obstacles { walls, size, .. } if !walls.fits(size) => {
                return Err(SettingsError::WallsDoNotFit { walls, size });
            }
            _ => {}
        }
        self.target().map_or(Ok(()), |target| self.check_target(target))
    }

    /// The largest tile that the board has room to make.
    pub fn largest_target(&self) -> Tile {
        // Random walls differ in place but not in number, so any dice will do.
        self.starting_board(&mut Dice::new(0)).capacity()
    }

    /// Every target that suits the board, the smallest first.
    pub fn targets(&self) -> impl Iterator<Item = Tile> + use<> {
        let on_board = self.layout().and_then(|board| board.largest_tile());
        let exponents = Self::SMALLEST_TARGET.exponent()..=self.largest_target().exponent();
        exponents.filter_map(Tile::from_exponent).filter(move |&tile| Some(tile) > on_board)
    }

    fn check_target(&self, target: Tile) -> Result<(), SettingsError> {
        let largest = self.largest_target();
        match self.layout().and_then(|board| board.largest_tile()) {
            Some(tile) if tile >= target => Err(SettingsError::TargetOnBoard { target, tile }),
            _ if target < Self::SMALLEST_TARGET => Err(SettingsError::TargetTooSmall),
            _ if target > largest => Err(SettingsError::TargetTooLarge { target, largest }),
            _ => Ok(()),
        }
    }
}

fn check_layout(board: &Board) -> Result<(), SettingsError> {
    match board.largest_tile() {
        None => Err(SettingsError::NoTiles),
        Some(tile) if tile > Settings::LARGEST_TILE => Err(SettingsError::TileTooLarge(tile)),
        Some(_) if board.is_stuck() => Err(SettingsError::NoLegalMove),
        Some(_) => Ok(()),
    }
}
