//! Hands games to the threads, and keeps what comes back.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;
use records::Replay;
use twenty48::{Action, Game, Seed, Settings, Step};
use twenty48_ai::{Cancel, Outcome, Referee};

use super::Args;
use super::tally::{Report, Tally};
use crate::failure::Failure;

/// What all threads share.
pub struct Table<'a> {
    args: &'a Args,
    bar: ProgressBar,
    /// Raised by Ctrl+C, or by a failure.
    pub cancel: Cancel,
    state: Mutex<State>,
}

/// The part of a [`Table`] that changes.
#[derive(Default)]
struct State {
    dealt: u64,
    tally: Tally,
    /// The last board of each game, by its number, if they are to be kept.
    last_boards: Vec<(u64, String)>,
    failure: Option<Failure>,
}

impl<'a> Table<'a> {
    pub fn new(args: &'a Args, bar: ProgressBar) -> Self {
        Self { args, bar, cancel: Cancel::new(), state: Mutex::default() }
    }

    pub fn close(self, elapsed: Duration) -> Result<Report, Failure> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(failure) = state.failure {
            return Err(failure);
        }
        if let Some(path) = &self.args.last_boards {
            state.last_boards.sort_unstable();
            let lines: String =
                state.last_boards.into_iter().map(|(_, board)| board + "\n").collect();
            profiles::Disk::default().write(path, lines.as_bytes()).map_err(Failure::refused)?;
        }
        Ok(state.tally.report(elapsed, self.cancel.is_cancelled()))
    }
}

impl Referee for &Table<'_> {
    fn next_game(&mut self) -> Option<u64> {
        let dealt = &mut self.state.lock().unwrap_or_else(PoisonError::into_inner).dealt;
        (*dealt < self.args.games).then(|| std::mem::replace(dealt, *dealt + 1))
    }

    fn finished(&mut self, outcome: Outcome) {
        let recorded =
            self.args.record.as_deref().map_or(Ok(()), |folder| record(&outcome, folder));
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.tally.add(&outcome);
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
    let path = folder.join(format!("game-{}.{}", outcome.game + 1, Replay::EXTENSION));
    Replay::of_2048(&game).write(&path).map_err(Failure::refused)
}
