//! Long work. A job is a value in and values out, so that a Web Worker can do it as well as a thread.

mod job;
mod refusal;
mod wire;

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use profiles::{AccountError, Password, Recipe, Stretched};
use records::{Replay, Save, SaveContents};
use twenty48::{Board, Direction, Game, Hand, Step};
use twenty48_ai::coach::{Comparison, Puzzle, PuzzleRequest};
use twenty48_ai::review::MoveReview;
use twenty48_ai::{Hint, Level, Strength};

pub use self::job::{Answer, Answers, Job};
pub use self::refusal::{OutsideCause, ReplayRefusal};
use crate::pending::Pending;

/// Does jobs, several at a time, and none in the way of a frame or a save.
pub trait JobHost {
    /// Begins [`Job::answers`], and keeps up to [`Job::answers_ahead`] of them ready.
    fn start(&self, job: Job) -> Box<dyn JobHandle>;
}

/// A job under way. Dropping it cancels the job.
pub trait JobHandle {
    /// The next answer if it is ready, or none once the job has ended.
    fn poll(&mut self) -> Poll<Option<Answer>>;
}

/// Starts each kind of job, and gives its answers their type.
#[derive(Clone)]
pub struct Jobs(pub(crate) Rc<dyn JobHost>);

/// A job whose answers are of one type. Dropping it cancels the job.
pub struct Running<T> {
    handle: Box<dyn JobHandle>,
    read: fn(Answer) -> Option<T>,
}

impl<T: 'static> Running<T> {
    /// The next answer if it is ready, or none once the job has ended.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        self.handle.poll().map(|answer| answer.and_then(self.read))
    }

    fn first(mut self) -> Pending<Option<T>> {
        Pending::new(poll_fn(move |_| self.poll()))
    }
}

/// Starts `$job`, whose answers are all of one `$variant`.
macro_rules! start {
    ($jobs:expr, $job:expr, $variant:ident) => {
        Running {
            handle: $jobs.0.start($job),
            read: |answer| if let Answer::$variant(value) = answer { Some(value) } else { None },
        }
    };
}

impl Jobs {
    pub(crate) fn hint(&self, board: Board, hand: Hand, level: Level) -> Pending<Option<Hint>> {
        start!(self, Job::Hint { board, hand, level }, Hint).first()
    }

    /// How the game might go on from the first of `moves`, and from the second, which is better.
    pub fn compare(
        &self,
        board: Board,
        moves: [Direction; 2],
        level: Level,
    ) -> Pending<Option<Comparison>> {
        start!(self, Job::Compare { board, moves, level }, Comparison).first()
    }

    /// A new puzzle.
    pub fn puzzle(&self, request: PuzzleRequest, level: Level) -> Pending<Option<Puzzle>> {
        start!(self, Job::Puzzle(request, level), Puzzle).first()
    }

    /// The AI's steps from here on, each with the board that it was chosen for. It thinks about
    /// `ahead` steps in advance.
    pub fn autoplay(
        &self,
        game: &Game,
        strength: Strength,
        ahead: usize,
    ) -> Running<Vec<(Board, Step)>> {
        start!(self, Job::Autoplay { game: Box::new(game.clone()), strength, ahead }, Steps)
    }

    /// The verdicts on a game's moves, in order.
    pub fn review(&self, game: &Game, level: Level) -> Running<Vec<MoveReview>> {
        start!(self, Job::Review(Box::new(game.clone()), level), Judged)
    }

    /// Plays the game in a file through.
    pub async fn check_replay(&self, bytes: Vec<u8>) -> Result<Replay, ReplayRefusal> {
        start!(self, Job::CheckReplay(bytes), Replay)
            .first()
            .await
            .unwrap_or(Err(ReplayRefusal::Unchecked))
    }

    pub(crate) async fn stretch(
        &self,
        password: Password,
        recipe: Option<Recipe>,
    ) -> Result<Stretched, AccountError> {
        start!(self, Job::Stretch { password, recipe }, Stretched)
            .first()
            .await
            .ok_or(AccountError::Crypto)
    }

    pub(crate) async fn play_save(&self, contents: SaveContents) -> Option<Box<Save>> {
        start!(self, Job::PlaySave(Box::new(contents)), Save).first().await
    }
}
