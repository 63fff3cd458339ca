//! A game as plain data, and the checks on the way back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::given::{GivenList, GivenTiles};
use super::ranking::{Assistance, Marks};
use super::status::Victory;
use super::step::Steps;
use crate::{Game, Refusal, Seed, Settings, SettingsError, Snapshot, Status, Step};

/// All that it takes to go on with a game exactly. It holds no board and no score, since those
/// follow from the rest. It grows with each move, by a byte unless the tiles are given, and not with
/// time or undoing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transcript {
    /// The mode and its choices.
    settings: Settings,
    /// The dice.
    seed: Seed,
    /// The time spent in play.
    elapsed: Duration,
    /// Whether the victory screen has been shown.
    victory: Victory,
    /// Whether the player ended the game with a prop left that could have saved it.
    gave_up: bool,
    /// The first help, if there was any.
    assistance: Option<Assistance>,
    /// The index in `steps` of autoplay's first.
    autoplay_from: Option<usize>,
    /// Whether the target has been made only with autoplay's steps.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    won_by_autoplay: bool,
    /// How many of `steps` are played. The rest have been undone and can be redone.
    cursor: usize,
    /// The moves and props.
    steps: Steps,
    /// The tile after each step, if the dice do not decide it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given: Option<GivenTiles>,
}

/// Why a transcript tells of no possible game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RebuildError {
    /// The settings cannot be played.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// A step breaks the rules.
    #[error("step {number} ({step}) is illegal: {refusal}")]
    IllegalStep {
        /// The first such step, counted from 1.
        number: usize,
        /// The step.
        step: Step,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// The field of this name is at odds with the others.
    #[error("`{0}` does not agree with the rest of the game")]
    Inconsistent(&'static str),
}

impl Game {
    /// The game as plain data.
    pub fn transcript(&self) -> Transcript {
        Transcript {
            settings: self.settings,
            seed: self.seed,
            elapsed: self.elapsed,
            victory: self.victory,
            gave_up: self.gave_up,
            assistance: self.marks.first.as_ref().map(|(first, _)| first.clone()),
            autoplay_from: self.marks.autoplay_from,
            won_by_autoplay: self.marks.won_by_autoplay,
            cursor: self.history.cursor(),
            steps: Steps(self.history.line().to_vec()),
            given: self.source.map(|source| GivenTiles {
                source,
                tiles: GivenList(self.history.given().to_vec()),
            }),
        }
    }

    /// Plays `transcript` through, checking every step and every mark.
    pub fn rebuild(transcript: &Transcript) -> Result<Self, RebuildError> {
        let mut game = Self::play_steps(transcript)?;
        check_undo_and_help(transcript)?;
        check_clock(transcript)?;
        check_victory(transcript, game.now().won)?;
        game.history.seek(transcript.cursor);
        require("gave_up", !transcript.gave_up || game.status() == Status::OnlyProps)?;
        let first = match &transcript.assistance {
            Some(first) => Some((first.clone(), game.position_at_first_help(first)?)),
            None => None,
        };
        let Transcript { elapsed, victory, gave_up, autoplay_from, won_by_autoplay, .. } =
            *transcript;
        Ok(Self {
            elapsed,
            victory,
            gave_up,
            marks: Marks { first, autoplay_from, won_by_autoplay },
            ..game
        })
    }

    /// The game after all of the transcript's steps, with none of its marks.
    fn play_steps(transcript: &Transcript) -> Result<Self, RebuildError> {
        let mut game = Self::new(transcript.settings, transcript.seed)?;
        require("seed", game.seed == transcript.seed)?;
        check_given(transcript)?;
        game.source = transcript.given.as_ref().map(|given| given.source);
        for (index, &step) in transcript.steps.iter().enumerate() {
            let given = transcript.given.as_ref().map(|given| given.tiles.0[index]);
            let taken = if game.is_over() {
                Err(Refusal::GameOver)
            } else {
                game.history.push(step, given)
            };
            taken.map_err(illegal(index, step))?;
        }
        Ok(game)
    }

    fn position_at_first_help(&self, first: &Assistance) -> Result<Snapshot, RebuildError> {
        let mut state = self.history.state_at(first.after);
        for (index, &step) in first.replaced.iter().enumerate() {
            state.take(step, None).map_err(illegal(first.after + index, step))?;
        }
        Ok(state.visible)
    }
}

impl Transcript {
    /// Whether steps may have been taken back, which always leaves a mark in a game with dice.
    fn is_aided_or_given(&self) -> bool {
        self.assistance.is_some() || self.given.is_some()
    }
}

fn check_given(transcript: &Transcript) -> Result<(), RebuildError> {
    let Transcript { settings, assistance, steps, victory, won_by_autoplay, .. } = transcript;
    let Some(given) = &transcript.given else { return Ok(()) };
    let is_unmarked = assistance.is_none() && !won_by_autoplay && *victory != Victory::Showing;
    require(
        "given",
        given.tiles.0.len() == steps.len() && settings.layout().is_some() && is_unmarked,
    )
}

fn check_undo_and_help(transcript: &Transcript) -> Result<(), RebuildError> {
    let Transcript { settings, assistance, autoplay_from, cursor, steps, .. } = transcript;
    let may_have_undone = transcript.is_aided_or_given() && settings.mode().has_undo();
    require("cursor", *cursor == steps.len() || (*cursor < steps.len() && may_have_undone))?;
    let unaided = assistance.as_ref().map_or(steps.len(), |first| first.after);
    let has_replaced = assistance.as_ref().is_some_and(|first| !first.replaced.is_empty());
    require("assistance", unaided <= steps.len() && (may_have_undone || !has_replaced))?;
    require("autoplay_from", autoplay_from.is_none_or(|i| (unaided..steps.len()).contains(&i)))
}

fn check_clock(transcript: &Transcript) -> Result<(), RebuildError> {
    let most = match transcript.settings.time_limit() {
        _ if transcript.steps.is_empty() => Duration::ZERO,
        Some(limit) => limit.duration(),
        None => Duration::MAX,
    };
    require("elapsed", transcript.elapsed <= most)
}

fn check_victory(transcript: &Transcript, line_wins: bool) -> Result<(), RebuildError> {
    // A win that was undone and replaced leaves no trace in the steps.
    let may_have_won = transcript.is_aided_or_given() && transcript.settings.target().is_some();
    let agrees = match transcript.victory {
        Victory::NotYet => !line_wins,
        Victory::Showing => line_wins && transcript.cursor == transcript.steps.len(),
        Victory::Dismissed => line_wins || may_have_won,
    };
    require("victory", agrees)?;
    let may_be_autoplays = may_have_won && transcript.victory != Victory::NotYet;
    require("won_by_autoplay", !transcript.won_by_autoplay || may_be_autoplays)
}

fn require(field: &'static str, agrees: bool) -> Result<(), RebuildError> {
    if agrees { Ok(()) } else { Err(RebuildError::Inconsistent(field)) }
}

fn illegal(index: usize, step: Step) -> impl Fn(Refusal) -> RebuildError {
    move |refusal| RebuildError::IllegalStep { number: index + 1, step, refusal }
}
