//! The kinds of mistake, which are also the kinds of puzzle.

use serde::{Deserialize, Serialize};

use super::Reason;
use super::reason::is_notable;

/// Something that a player can practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Keeping the largest tile in its corner.
    KeepTheCorner,
    /// Bringing the largest tile into a corner.
    WinItBack,
    /// Staying clear of a board with no move.
    AvoidTheJam,
    /// Lining up and making the merges that lead to a large tile.
    FinishTheChain,
    /// Keeping large tiles together, and small ones out of their way.
    KeepTheOrder,
    /// Merging small tiles before they fill the board.
    MakeRoom,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::KeepTheCorner,
        Self::WinItBack,
        Self::AvoidTheJam,
        Self::FinishTheChain,
        Self::KeepTheOrder,
        Self::MakeRoom,
    ];

    /// The theme that has this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }

    /// The name used on command lines and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeepTheCorner => "keep-the-corner",
            Self::WinItBack => "win-it-back",
            Self::AvoidTheJam => "avoid-the-jam",
            Self::FinishTheChain => "finish-the-chain",
            Self::KeepTheOrder => "keep-the-order",
            Self::MakeRoom => "make-room",
        }
    }
}

impl Reason {
    /// The kind of mistake, unless nothing stands out.
    pub fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::LeftCorner(_)
            | Self::LeftEdge(_)
            | Self::RiskedCorner { .. }
            | Self::LooseRow(_) => Theme::KeepTheCorner,
            Self::MissedCorner(_) => Theme::WinItBack,
            Self::RiskedJam { .. } => Theme::AvoidTheJam,
            Self::MissedPair(tile) | Self::MissedLink(_, tile) if !is_notable(tile) => {
                Theme::MakeRoom
            }
            Self::MissedMerge(_)
            | Self::MissedPair(_)
            | Self::BrokeChain(..)
            | Self::MissedLink(..) => Theme::FinishTheChain,
            Self::BuriedTile(_)
            | Self::StrayTile(..)
            | Self::WedgedTile(..)
            | Self::Mismatch(..) => Theme::KeepTheOrder,
            Self::LessRoom { .. } | Self::FewerPairs { .. } => Theme::MakeRoom,
            Self::LookAhead => return None,
        })
    }
}
