//! Hands games to the threads, and keeps what comes back.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;
use records::Replay;
use storage::{Disk, Storage};
use twenty48::{Action, Game, Seed, Settings, Step};
use twenty48_ai::{Cancel, Model, Outcome, Referee};

use super::Args;
use super::tally::{Report, Tally};
use crate::failure::Failure;

/// What all threads share.
pub struct SharedGames<'a> {
    args: &'a Args,
    /// The judge of luck.
    model: Model,
    bar: ProgressBar,
    /// Raised by Ctrl+C, or by a failure.
    pub cancel: Cancel,
    state: Mutex<State>,
}

/// The part of a [`SharedGames`] that changes.
#[derive(Default)]
struct State {
    dealt: u64,
    tally: Tally,
    /// The last board of each game, by its number, if they are to be kept.
    last_boards: Vec<(u64, String)>,
    failure: Option<Failure>,
}

impl<'a> SharedGames<'a> {
    pub fn new(args: &'a Args, model: Model, bar: ProgressBar) -> Self {
        Self { args, model, bar, cancel: Cancel::new(), state: Mutex::default() }
    }

    /// Whether no game has ended.
    pub fn is_unplayed(&self) -> bool {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).tally.is_empty()
    }

    pub fn close(self, elapsed: Duration) -> Result<Report, Failure> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(failure) = state.failure {
            return Err(failure);
        }
        let report = state.tally.report(elapsed, self.cancel.is_cancelled());
        let report = report.ok_or(Failure::refused("stopped before any game had ended"))?;
        if let Some(path) = &self.args.last_boards {
            state.last_boards.sort_unstable();
            let lines: String =
                state.last_boards.into_iter().map(|(_, board)| board + "\n").collect();
            Disk::default().write(path, lines.as_bytes()).map_err(Failure::refused)?;
        }
        Ok(report)
    }
}

impl Referee for &SharedGames<'_> {
    fn next_game(&mut self) -> Option<u64> {
        let dealt = &mut self.state.lock().unwrap_or_else(PoisonError::into_inner).dealt;
        (*dealt < self.args.games).then(|| std::mem::replace(dealt, *dealt + 1))
    }

    fn finished(&mut self, outcome: Outcome) {
        // A board that was stuck from the start is no game by the rules, so it has no replay.
        let folder = self.args.record.as_deref().filter(|_| !outcome.start.is_stuck());
        let recorded = folder.map_or(Ok(()), |folder| record(&outcome, folder));
        // A game that cannot be judged counts as one of no luck, which biases nothing.
        let luck = self.args.without_luck.then(|| outcome.luck(&self.model).unwrap_or(0.0));
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.tally.add(&outcome, luck);
        if self.args.last_boards.is_some() && !outcome.board.is_stuck() {
            state.last_boards.push((outcome.game, outcome.board.to_string()));
        }
        if let Err(failure) = recorded {
            state.failure.get_or_insert(failure);
            self.cancel.cancel();
        }
        self.bar.inc(1);
    }
}

/// Plays the game again by the rules, and writes their record of it.
fn record(outcome: &Outcome, folder: &Path) -> Result<(), Failure> {
    let unfit =
        |error: &dyn std::fmt::Display| Failure::about("the game cannot be recorded", error);
    let mut game = Game::new(Settings::from_layout(outcome.start), Seed::Chosen(outcome.seed))
        .map_err(|error| unfit(&error))?;
    for &direction in &outcome.directions {
        game.apply(Action::Autoplay(Step::Move(direction))).map_err(|error| unfit(&error))?;
    }
    let stem = format!("game-{:04}", outcome.game + 1);
    Replay::of_2048(&game)
        .export(&Disk::default(), folder, &stem)
        .map(drop)
        .map_err(Failure::refused)
}
