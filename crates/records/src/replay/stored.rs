//! Replays as their files spell them.

use base64::prelude::{BASE64_STANDARD, Engine};
use defender::{Recording, Setup};
use serde::{Deserialize, Serialize};
use storage::ReadError;
use twenty48::{Game, Transcript};

use super::{DefenderReplay, GameKind, ReplayError};
use crate::claim::{Claim, Impossible, agree};

/// What says how to read the rest of a replay.
#[derive(Deserialize)]
pub(super) struct Label {
    pub game: GameKind,
    rules: Option<u32>,
}

/// A replay of 2048: its claimed result, then its inputs.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored2048 {
    game: GameKind,
    score: u128,
    moves: u64,
    board: String,
    transcript: Transcript,
}

/// A replay of Defender: its claimed result, then its setup and inputs.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredDefender {
    game: GameKind,
    rules: u32,
    score: i64,
    level: u32,
    ticks: u32,
    finished: bool,
    setup: Setup,
    controls: String,
}

impl Label {
    /// Refuses a game played by later rules as newer, before its setup can pass for damage.
    pub(super) fn check_rules(&self) -> Result<(), ReadError> {
        let supported = Recording::RULES_VERSION;
        match self.rules {
            Some(found) if found > supported => {
                Err(ReadError::Newer { found: found.into(), supported: supported.into() })
            }
            _ => Ok(()),
        }
    }
}

impl Stored2048 {
    pub(super) fn prove(self) -> Result<Game, Impossible> {
        Claim { board: &self.board, score: self.score, moves: self.moves }.prove(&self.transcript)
    }
}

impl From<&Game> for Stored2048 {
    fn from(game: &Game) -> Self {
        Self {
            game: GameKind::Twenty48,
            score: game.score(),
            moves: game.moves(),
            board: game.board().to_string(),
            transcript: game.transcript(),
        }
    }
}

impl StoredDefender {
    pub(super) fn prove(self) -> Result<DefenderReplay, ReplayError> {
        let controls = BASE64_STANDARD
            .decode(&self.controls)
            .map_err(|error| ReadError::Damaged(format!("its controls are not Base64: {error}")))?;
        Ok(self.play(&controls)?)
    }

    fn play(self, controls: &[u8]) -> Result<DefenderReplay, Impossible> {
        agree("rules", &self.rules, &self.setup.rules_version())?;
        let recording = Recording::from_input_bytes(self.setup, controls)?;
        agree("ticks", &self.ticks, &recording.ticks())?;
        let outcome = recording.play()?;
        agree("score", &self.score, &outcome.score)?;
        agree("level", &self.level, &outcome.level)?;
        agree("finished", &self.finished, &outcome.finished)?;
        Ok(DefenderReplay { recording, outcome })
    }
}

impl From<&DefenderReplay> for StoredDefender {
    fn from(DefenderReplay { recording, outcome }: &DefenderReplay) -> Self {
        Self {
            game: GameKind::Defender,
            rules: recording.setup().rules_version(),
            score: outcome.score,
            level: outcome.level,
            ticks: outcome.ticks,
            finished: outcome.finished,
            setup: recording.setup().clone(),
            controls: BASE64_STANDARD.encode(recording.input_bytes()),
        }
    }
}
