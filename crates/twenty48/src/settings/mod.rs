//! What a player chooses before a game.

mod check;
mod date;
mod mode;
mod stored;
mod time_limit;
mod walls;

use dice::Dice;
use serde::{Deserialize, Serialize};

pub use self::{
    check::SettingsError,
    date::{Date, DateError},
    mode::{Mode, ModeError},
    time_limit::TimeLimit,
    walls::Walls,
};
use crate::{Board, Cell, Size, Tile};

/// A mode with all its choices. [`Settings::validate`] tells whether they can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "kebab-case", try_from = "stored::Stored")]
#[non_exhaustive]
pub enum Settings {
    /// Four by four.
    Classic {
        /// The tile that wins.
        target: Tile,
    },
    /// Any board.
    Custom {
        /// What is on the board at first.
        start: Start,
        /// The tile that wins, or none for an endless game.
        target: Option<Tile>,
    },
    /// The best score before the clock runs out.
    TimeAttack {
        /// The time allowed.
        limit: TimeLimit,
        /// The board's size.
        size: Size,
        /// The tile that wins.
        target: Tile,
    },
    /// Fixed walls.
    Obstacles {
        /// Where they stand.
        walls: Walls,
        /// The board's size.
        size: Size,
        /// The tile that wins.
        target: Tile,
    },
    /// Hammer, Swap and Clear.
    Props {
        /// The board's size.
        size: Size,
        /// The tile that wins.
        target: Tile,
    },
    /// Classic with the day's seed and no undo.
    Daily {
        /// The day, in UTC.
        date: Date,
        /// The tile that wins.
        target: Tile,
    },
}

/// How a Custom game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// A 2 and a 4 on random cells of a board of this size.
    Random(Size),
    /// Exactly this board, painted or pasted.
    Layout(Board),
}

impl Settings {
    /// Four by four, to 2048.
    pub const CLASSIC: Self = Self::Classic { target: Tile::CLASSIC_TARGET };

    /// The usual settings of `mode`. Only Daily looks at `today`.
    pub const fn usual(mode: Mode, today: Date) -> Self {
        let (size, target, limit) = (Size::CLASSIC, Tile::CLASSIC_TARGET, TimeLimit::ThreeMinutes);
        match mode {
            Mode::Classic => Self::CLASSIC,
            Mode::Custom => {
                Self::Custom { start: Start::Random(Size::ROOMY), target: Some(target) }
            }
            Mode::TimeAttack => Self::TimeAttack { limit, size, target: limit.default_target() },
            Mode::Obstacles => Self::Obstacles { walls: Walls::Island, size: Size::ROOMY, target },
            Mode::Props => Self::Props { size, target },
            Mode::Daily => Self::Daily { date: today, target },
        }
    }

    /// A Custom game from `board`. Its target is 2048, or else the next tile above those on the
    /// board; it is endless if the board has no room for that.
    pub fn from_layout(board: Board) -> Self {
        let next = board.largest_tile().and_then(Tile::doubled);
        let target = next.max(Some(Tile::CLASSIC_TARGET)).filter(|&tile| tile <= board.capacity());
        Self::Custom { start: Start::Layout(board), target }
    }

    /// The mode.
    pub const fn mode(&self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Custom { .. } => Mode::Custom,
            Self::TimeAttack { .. } => Mode::TimeAttack,
            Self::Obstacles { .. } => Mode::Obstacles,
            Self::Props { .. } => Mode::Props,
            Self::Daily { .. } => Mode::Daily,
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        match *self {
            Self::Classic { .. } | Self::Daily { .. } => Size::CLASSIC,
            Self::Custom { start: Start::Layout(board), .. } => board.size(),
            Self::Custom { start: Start::Random(size), .. }
            | Self::TimeAttack { size, .. }
            | Self::Obstacles { size, .. }
            | Self::Props { size, .. } => size,
        }
    }

    /// The tile that wins, unless the game is endless.
    pub const fn target(&self) -> Option<Tile> {
        match *self {
            Self::Custom { target, .. } => target,
            Self::Classic { target }
            | Self::TimeAttack { target, .. }
            | Self::Obstacles { target, .. }
            | Self::Props { target, .. }
            | Self::Daily { target, .. } => Some(target),
        }
    }

    /// These settings for a game that starts on `today`, which moves a Daily to that day.
    pub const fn on(self, today: Date) -> Self {
        match self {
            Self::Daily { target, .. } => Self::Daily { date: today, target },
            other => other,
        }
    }

    /// The time allowed, in Time attack.
    pub const fn time_limit(&self) -> Option<TimeLimit> {
        match *self {
            Self::TimeAttack { limit, .. } => Some(limit),
            _ => None,
        }
    }

    /// The painted or pasted board, if the game starts from one.
    pub const fn layout(&self) -> Option<Board> {
        match *self {
            Self::Custom { start: Start::Layout(board), .. } => Some(board),
            _ => None,
        }
    }

    /// Games with equal keys share a best score: `classic`, `time-attack 3 4x4`. The target is no
    /// part of it, because play goes on past the target. Keys never change between releases.
    pub fn score_key(&self) -> String {
        let mode = self.mode();
        match self {
            Self::Classic { .. } => mode.to_string(),
            Self::Custom { start: Start::Layout(board), .. } => format!("{mode} {board}"),
            Self::Custom { start: Start::Random(size), .. } | Self::Props { size, .. } => {
                format!("{mode} {size}")
            }
            Self::TimeAttack { limit, size, .. } => format!("{mode} {} {size}", limit.minutes()),
            Self::Obstacles { walls, size, .. } => format!("{mode} {} {size}", walls.name()),
            Self::Daily { date, .. } => format!("{mode} {date}"),
        }
    }

    /// A board that a game could start from, also when the settings are refused.
    pub fn preview(&self, seed: u64) -> Board {
        self.starting_board(&mut Dice::new(self.fixed_seed().unwrap_or(seed)))
    }

    pub(crate) const fn fixed_seed(&self) -> Option<u64> {
        match self {
            Self::Daily { date, .. } => Some(date.seed()),
            _ => None,
        }
    }

    pub(crate) fn starting_board(&self, dice: &mut Dice) -> Board {
        let mut board = match *self {
            Self::Custom { start: Start::Layout(board), .. } => return board,
            Self::Obstacles { walls, size, .. } => walls.build(size, dice),
            _ => Board::empty(self.size()),
        };
        for tile in [Tile::TWO, Tile::FOUR] {
            if let Some(at) = board.pick_empty(dice) {
                board.set(at, Cell::Tile(tile));
            }
        }
        board
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::CLASSIC
    }
}
