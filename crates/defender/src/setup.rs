//! What a game starts from.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Crew, Recording, Tuning, TuningError};

/// A way to play. Modes share all their logic and differ only in their [`Tuning`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Landers and mutants, and a ship with no drag.
    #[default]
    Standard,
    /// The roster and scores of the 1981 cabinet.
    Arcade,
    /// Four planets and an ending, on Arcade's ship.
    Campaign,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Standard, Self::Arcade, Self::Campaign];

    /// Its name on command lines and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Arcade => "arcade",
            Self::Campaign => "campaign",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = SetupError;
    fn from_str(name: &str) -> Result<Self, SetupError> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name).ok_or(SetupError::UnknownMode)
    }
}

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No mode has the given name.
    #[error("the mode must be campaign, standard or arcade")]
    UnknownMode,
    /// A game cannot start on this level.
    #[error("the starting level must be from 1 to {max}, not {0}", max = Setup::MAX_LEVEL)]
    Level(u32),
    /// There are no rules of this version.
    #[error("the rules version must be from 1 to {max}, not {0}", max = Recording::RULES_VERSION)]
    Rules(u32),
    /// The tuning table has parts that the rules of this version do not know.
    #[error("the tuning table has parts that came after version {0} of the rules")]
    LaterTuning(u32),
    /// The tuning table is not safe to play.
    #[error(transparent)]
    Tuning(#[from] TuningError),
    /// No crew has the given name.
    #[error("the crew must be solo, pair, wingman or single-view-wingman")]
    UnknownCrew,
    /// The rules of this version have no such game.
    #[error("version {0} of the rules has no campaign and no games of two")]
    LaterGame(u32),
    /// The table is for another number of ships than the crew has.
    #[error("the tuning table must have a pairing if there are two ships, and only then")]
    Pairing,
}

/// Everything about a game but its inputs. It is always valid, also when read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Setup {
    rules: u32,
    mode: Mode,
    crew: Crew,
    seed: u64,
    level: u32,
    tuning: Arc<Tuning>,
}

impl Setup {
    /// The highest level on which a game can start.
    pub const MAX_LEVEL: u32 = 99;

    /// A solo game of `mode` as shipped, by the newest rules, from level 1.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let rules = Recording::RULES_VERSION;
        Self { rules, mode, crew: Crew::Solo, seed, level: 1, tuning: Arc::new(Tuning::of(mode)) }
    }

    /// The same game by the rules of `version`, and by the table that shipped with them.
    pub fn with_rules(self, version: u32) -> Result<Self, SetupError> {
        let tuning = Tuning::of_rules(self.mode, self.crew, version)?;
        Ok(Self { rules: version, tuning: Arc::new(tuning), ..self })
    }

    /// The same game for `crew`, by the table that shipped for them.
    pub fn with_crew(self, crew: Crew) -> Result<Self, SetupError> {
        let rules = self.rules;
        Self { crew, ..self }.with_rules(rules)
    }

    /// The same game, starting on `level`.
    pub fn with_level(self, level: u32) -> Result<Self, SetupError> {
        let known = (1..=Self::MAX_LEVEL).contains(&level);
        known.then_some(Self { level, ..self }).ok_or(SetupError::Level(level))
    }

    /// The same game, played by another table.
    pub fn with_tuning(self, tuning: Tuning) -> Result<Self, SetupError> {
        tuning.validate()?;
        if tuning.least_rules() > self.rules {
            return Err(SetupError::LaterTuning(self.rules));
        }
        if tuning.pairing.is_some() == self.crew.is_solo() {
            return Err(SetupError::Pairing);
        }
        Ok(Self { tuning: Arc::new(tuning), ..self })
    }

    /// The version of the rules that the game is played by, up to [`Recording::RULES_VERSION`].
    pub fn rules_version(&self) -> u32 {
        self.rules
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Who flies.
    pub fn crew(&self) -> Crew {
        self.crew
    }

    /// The seed of all the game's luck.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The level on which the game starts.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The table that the game is played by.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Whether its table is the one that its mode shipped with under its rules.
    pub fn has_shipped_tuning(&self) -> bool {
        Tuning::of_rules(self.mode, self.crew, self.rules)
            .is_ok_and(|shipped| shipped == *self.tuning)
    }

    /// Whether scores can be compared with others of its mode, crew and rules: the shipped table,
    /// from level 1, with no wingman.
    pub fn can_rank(&self) -> bool {
        self.level == 1 && !self.crew.has_wingman() && self.has_shipped_tuning()
    }

    pub(crate) fn shared_tuning(&self) -> Arc<Tuning> {
        Arc::clone(&self.tuning)
    }
}

/// A setup as a file holds it, not yet checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// Left out for version 1, whose files never had it and whose readers would refuse it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<u32>,
    mode: Mode,
    #[serde(default, skip_serializing_if = "Crew::is_solo")]
    crew: Crew,
    seed: u64,
    level: u32,
    tuning: Tuning,
}

impl TryFrom<Stored> for Setup {
    type Error = SetupError;
    fn try_from(stored: Stored) -> Result<Self, SetupError> {
        let Stored { rules, mode, crew, seed, level, tuning } = stored;
        let setup = Self { crew, ..Self::new(mode, seed) };
        setup.with_rules(rules.unwrap_or(1))?.with_level(level)?.with_tuning(tuning)
    }
}

impl From<Setup> for Stored {
    fn from(Setup { rules, mode, crew, seed, level, tuning }: Setup) -> Self {
        Self {
            rules: (rules > 1).then_some(rules),
            mode,
            crew,
            seed,
            level,
            tuning: Arc::unwrap_or_clone(tuning),
        }
    }
}
