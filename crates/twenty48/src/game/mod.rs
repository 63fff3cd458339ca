//! A game in play.

mod action;
mod apply;
mod given;
mod history;
mod pace;
mod ranking;
mod state;
mod status;
mod step;
mod transcript;

use std::time::Duration;

pub use self::{
    action::{Action, Event, Refusal},
    given::{GivenMove, Source, SourceError},
    pace::{Hurrying, Pace},
    ranking::{Credit, Help, Mark, Seed},
    state::{Snapshot, Turn},
    status::{Ending, Goal, Status},
    step::{Step, StepError},
    transcript::{RebuildError, Transcript},
};
use self::{history::History, ranking::Marks, state::State, status::Victory};
use crate::{Board, Hand, Settings, SettingsError};

/// One game of 2048 in any mode, with its history. It changes through [`Game::apply`]; to start
/// again, make a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    seed: Seed,
    /// Set if the tiles are given, and the dice are never rolled.
    source: Option<Source>,
    history: History,
    // Undo restores nothing below here.
    elapsed: Duration,
    victory: Victory,
    gave_up: bool,
    marks: Marks,
}

impl Game {
    /// A game at its start. Daily takes its seed from its date and ignores `seed`.
    pub fn new(settings: Settings, seed: Seed) -> Result<Self, SettingsError> {
        settings.validate()?;
        let seed = settings.fixed_seed().map_or(seed, Seed::Random);
        Ok(Self {
            settings,
            seed,
            source: None,
            history: History::new(State::start(&settings, seed.value())),
            elapsed: Duration::ZERO,
            victory: Victory::NotYet,
            gave_up: false,
            marks: Marks::default(),
        })
    }

    /// The mode and its choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Where the dice came from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The present position.
    pub fn now(&self) -> &Snapshot {
        self.history.now()
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.now().board
    }

    /// The score.
    pub fn score(&self) -> u128 {
        self.now().score
    }

    /// The moves made. Props are not moves.
    pub fn moves(&self) -> u64 {
        self.now().moves
    }

    /// The props in hand, which outside the Props mode are none.
    pub fn hand(&self) -> Hand {
        self.now().hand
    }

    /// The steps that led to the present position.
    pub fn steps(&self) -> &[Step] {
        &self.history.line()[..self.history.cursor()]
    }

    /// Each of [`Game::steps`] with the positions before and after it.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> {
        self.history.turns_from(0)
    }

    /// The turn at `index` of [`Game::turns`], found without replaying the whole game.
    pub fn turn(&self, index: usize) -> Option<Turn> {
        self.history.turns_from(index).next()
    }

    /// The position after `count` of [`Game::steps`], or after all if there are fewer.
    pub fn position_after(&self, count: usize) -> Snapshot {
        self.history.state_at(count.min(self.history.cursor())).visible
    }

    /// A new game that goes on from [`Game::position_after`] `count` steps, with the same dice. It
    /// is assisted throughout. Steps carry no times, so its clock starts at their share of this one.
    ///
    /// Given tiles answer only the moves that were made, so such a game is tried again as a layout,
    /// with dice and from a score of nought.
    pub fn try_again_from(&self, count: usize) -> Self {
        let played = self.history.cursor();
        let count = count.min(played);
        if let Some(game) = self.source.and_then(|_| self.layout_game_after(count)) {
            return game;
        }
        let mut history = self.history.clone();
        history.seek(count);
        history.drop_undone();
        let start = history.state_at(0).visible;
        let victory = if history.now().won { Victory::Dismissed } else { Victory::NotYet };
        let millis = self.elapsed.as_millis().saturating_mul(count as u128) / played.max(1) as u128;
        let elapsed = Duration::from_millis(u64::try_from(millis).unwrap_or(u64::MAX));
        let autoplay_from = self.marks.autoplay_from.filter(|&first| first < count);
        let won_by_autoplay = self.marks.won_by_autoplay && history.now().won;
        let marks = Marks { first: None, autoplay_from, won_by_autoplay };
        let mut game = Self { history, elapsed, victory, gave_up: false, marks, ..*self };
        game.assist_at(Help::TryAgain, 0, start);
        game
    }

    /// A game from the last position within `count` steps that can start one.
    fn layout_game_after(&self, count: usize) -> Option<Self> {
        let start = |count| {
            let position = self.position_after(count);
            let seed = Seed::Chosen(position.score as u64 ^ position.moves);
            Self::new(Settings::from_layout(position.board), seed).ok()
        };
        let mut game = (0..=count).rev().find_map(start)?;
        game.assist(Help::TryAgain);
        Some(game)
    }
}
