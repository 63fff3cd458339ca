//! How hard the AI thinks.

/// A fixed amount of work for each move, never a wall time, so that advice is the same on every
/// machine. The times are those of one modern core. Above `Instant`, a risky endgame takes longer.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// About a microsecond a move.
    Instant,
    /// About 0.1 ms a move.
    Fast,
    /// From 1 to 30 ms a move.
    #[default]
    Strong,
    /// From a quarter of a second to a second a move.
    Max,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = &[Self::Instant, Self::Fast, Self::Strong, Self::Max];

    /// The strength that has this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strength| strength.name().eq_ignore_ascii_case(name))
    }

    /// The name used on command lines and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Instant => "instant",
            Self::Fast => "fast",
            Self::Strong => "strong",
            Self::Max => "max",
        }
    }
}
