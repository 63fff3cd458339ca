//! Games whose new tiles are told one by one, because they fell somewhere else.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    Board, Direction, Game, NewTile, Position, Seed, Settings, SettingsError, Tile,
    as_text::serde_as_text,
};

/// Where a game with given tiles comes from. Written and stored as its [`name`](Source::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// A `.vrs` file, as 2048verse writes them.
    Verse,
    /// The `replay_` text of 2048league and of early 2048verse.
    League,
    /// A game shared from andstatus's app.
    Andstatus,
    /// It was entered on an [`AnalysisBoard`](crate::AnalysisBoard).
    AnalysisBoard,
}

/// A text that names no source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a source is one of 2048verse, 2048league, andstatus and analysis")]
#[non_exhaustive]
pub struct SourceError;

impl Source {
    /// Every source.
    pub const ALL: &[Self] = &[Self::Verse, Self::League, Self::Andstatus, Self::AnalysisBoard];

    /// The written form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Verse => "2048verse",
            Self::League => "2048league",
            Self::Andstatus => "andstatus",
            Self::AnalysisBoard => "analysis",
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Source {
    type Err = SourceError;

    fn from_str(text: &str) -> Result<Self, SourceError> {
        Self::ALL.iter().copied().find(|source| source.name() == text).ok_or(SourceError)
    }
}

serde_as_text!(Source);

/// A move, with what the dice and the clock would otherwise tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GivenMove {
    /// Which way the tiles slid.
    pub direction: Direction,
    /// The tile that fell after it.
    pub tile: NewTile,
    /// How long the player took over it, if that is known. It is kept to the millisecond.
    pub time: Option<Duration>,
}

impl GivenMove {
    /// A move toward `direction`, after which `tile` fell, and the time that it `took`.
    pub const fn new(direction: Direction, tile: NewTile, took: Option<Duration>) -> Self {
        Self { direction, tile, time: took }
    }

    pub(super) fn given(self) -> Given {
        let millis = self.time.map(|time| u32::try_from(time.as_millis()).unwrap_or(u32::MAX));
        Given { tile: self.tile, millis }
    }
}

/// What history keeps beside the step of a [`GivenMove`]. It is written as the tile's row, column
/// and value, and then any time in milliseconds: `142@350`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Given {
    pub tile: NewTile,
    millis: Option<u32>,
}

impl Given {
    pub fn time(self) -> Option<Duration> {
        self.millis.map(|millis| Duration::from_millis(millis.into()))
    }

    fn read(text: &str) -> Option<Self> {
        let (tile, millis) = match text.split_once('@') {
            Some((tile, millis)) => (tile, Some(millis.parse().ok()?)),
            None => (text, None),
        };
        let &[row @ b'1'..=b'8', column @ b'1'..=b'8', value @ (b'2' | b'4')] = tile.as_bytes()
        else {
            return None;
        };
        let tile = if value == b'2' { Tile::TWO } else { Tile::FOUR };
        Some(Self { tile: NewTile { at: Position::new(row - b'1', column - b'1'), tile }, millis })
    }
}

/// One [`Given`] for each step, with spaces between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GivenList(pub Vec<Given>);

/// The entry of this number, counted from 1, is not a [`Given`].
#[derive(Debug, thiserror::Error)]
#[error("tile {0} is not a row, a column and a 2 or a 4")]
pub(super) struct GivenListError(usize);

impl fmt::Display for GivenList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, Given { tile, millis })| {
            let space = if index == 0 { "" } else { " " };
            write!(f, "{space}{}{}{}", tile.at.row + 1, tile.at.column + 1, tile.tile)?;
            millis.map_or(Ok(()), |millis| write!(f, "@{millis}"))
        })
    }
}

impl FromStr for GivenList {
    type Err = GivenListError;

    fn from_str(text: &str) -> Result<Self, GivenListError> {
        let read = |(index, entry)| Given::read(entry).ok_or(GivenListError(index + 1));
        text.split_ascii_whitespace().enumerate().map(read).collect::<Result<_, _>>().map(Self)
    }
}

serde_as_text!(GivenList);

/// What a transcript holds in place of dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GivenTiles {
    pub source: Source,
    pub tiles: GivenList,
}

impl Game {
    /// A game from the position `start` that rolls no dice: it is played by
    /// [`Action::GivenMove`](crate::Action::GivenMove), and earns no [`Credit`](crate::Credit).
    ///
    /// ```
    /// # use twenty48::*;
    /// let mut game = Game::with_given_tiles("2 2/0 0".parse()?, Source::AnalysisBoard)?;
    /// let tile = NewTile { at: Position::new(1, 1), tile: Tile::FOUR };
    /// game.apply(Action::GivenMove(GivenMove::new(Direction::Left, tile, None)))?;
    /// assert_eq!(game.board().to_string(), "4 0/0 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_given_tiles(start: Board, source: Source) -> Result<Self, SettingsError> {
        let game = Self::new(Settings::from_layout(start), Seed::Chosen(0))?;
        Ok(Self { source: Some(source), ..game })
    }

    /// Where the game comes from, if its tiles are given.
    pub fn source(&self) -> Option<Source> {
        self.source
    }

    /// How long the player took over the step at `index` of [`Game::steps`], if that was given.
    pub fn move_time(&self, index: usize) -> Option<Duration> {
        self.history.given().get(index).filter(|_| index < self.history.cursor())?.time()
    }
}
