//! Reviews a game: a grade for each move, a reason for each bad one, and an accuracy for the whole.
//!
//! A judge values every legal move on the board as the player saw it. A move's *loss* is the share
//! of the best move's value that it gave away, before the new tile fell. So luck is never blamed on
//! the player, and no figure depends on the units in which the judge counts.
//!
//! ```
//! use twenty48::{Action, Direction, Game, Seed, Settings};
//! use twenty48_ai::review::{Grade, Reviewer};
//!
//! let board = "2 4 8/8 16 32/0 64 8".parse()?;
//! let mut game = Game::new(Settings::from_layout(board), Seed::Chosen(1))?;
//! game.apply(Action::Move(Direction::Left))?;
//!
//! let review = Reviewer::without_model().review(&game);
//! assert_eq!(review.moves()[0].grade(), Some(Grade::Blunder));
//! assert_eq!(review.moves()[0].best, Direction::Down);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
pub(crate) mod grade;
pub(crate) mod judge;
pub(crate) mod layout;
mod opinion;
mod purpose;
mod reason;
mod summary;
mod theme;

use std::borrow::Borrow;

use rayon::prelude::*;
use twenty48::{Direction, Game, Step, Turn};

pub use self::grade::{Grade, Verdict};
use self::judge::Judge;
pub use self::opinion::{Basis, Opinion};
pub use self::purpose::Purpose;
pub use self::reason::Reason;
pub use self::summary::Review;
pub use self::theme::Theme;
use crate::{Cancel, Model};

/// Enough moves to keep many threads busy, and few enough that a review is seen to fill in.
const BATCH: usize = 64;

/// What a review says of one move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// Its index in [`Game::turns`], where props count too.
    pub turn: usize,
    /// Its number as the player counts moves, from 1.
    pub number: u64,
    /// The move that was made.
    pub played: Direction,
    /// The move that the judge likes best, which is `played` if none is better.
    pub best: Direction,
    /// Its grade, or why it has none.
    pub verdict: Verdict,
    /// The share of the best move's value that it gave away, from 0 to 1.
    pub loss: f32,
    /// The loss of the worst legal move: how much there was to get wrong.
    pub stakes: f32,
    /// The outlook after it, from 0 for a lost game to 1 for one as good as a fresh board.
    pub health: f32,
    /// The outlook that the best move would have left.
    pub best_health: f32,
    /// What was wrong with it, if it is an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// What a [`Coach`](crate::coach::Coach) made of every move there. A [`Reviewer`] gives none.
    #[serde(default)]
    pub opinion: Option<Opinion>,
}

impl MoveReview {
    /// Its grade, unless it was forced or the game was already lost.
    pub fn grade(&self) -> Option<Grade> {
        match self.verdict {
            Verdict::Graded(grade) => Some(grade),
            Verdict::Forced | Verdict::AlreadyLost => None,
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_flagged(&self) -> bool {
        self.grade() >= Some(Grade::Inaccuracy)
    }
}

/// Reviews games of any mode and board. The result is the same on any number of threads.
#[derive(Clone, Debug)]
pub struct Reviewer {
    model: Option<Model>,
}

impl Reviewer {
    /// A reviewer that judges 4x4 by the network of `model`.
    pub fn new(model: &Model) -> Self {
        Self { model: Some(model.clone()) }
    }

    /// A reviewer that judges every board by the general search.
    pub fn without_model() -> Self {
        Self { model: None }
    }

    /// Reviews the moves that led to the present position of `game`, on the current `rayon` pool.
    pub fn review(&self, game: &Game) -> Review {
        let mut review = Review::new(game);
        self.review_in_batches(game, &Cancel::new(), &mut |batch| review.extend(batch));
        review
    }

    /// As [`review`](Self::review), handing `receive` the moves in order as they are judged, to be
    /// added to a [`Review`]. It stops soon after `cancel` is raised.
    pub fn review_in_batches(
        &self,
        game: &Game,
        cancel: &Cancel,
        receive: &mut dyn FnMut(Vec<MoveReview>),
    ) {
        self.batches(game, cancel.clone()).for_each(receive);
    }

    /// As [`review_in_batches`](Self::review_in_batches), judging each batch when it is asked for.
    pub fn batches<G: Borrow<Game>>(
        &self,
        game: G,
        cancel: Cancel,
    ) -> impl Iterator<Item = Vec<MoveReview>> + use<G> {
        let start = game.borrow().position_after(0).board;
        let mut judge = Judge::of(&start, self.model.as_ref());
        let scale = judge.scale(&start, &cancel);
        in_batches(game, judge, cancel, move |judge, cancel, index, turn, played| {
            let values = judge.values(&turn.before.board, cancel)?;
            let mut review =
                grade::review_move(index, turn, played, values, scale?, Grade::of_loss);
            review.reason =
                review.is_flagged().then(|| Reason::find(&turn.before.board, played, review.best));
            Some(review)
        })
    }
}

/// Has clones of `judge` work out the `review` of each move of `game`, a batch at a time.
pub(crate) fn in_batches<G, J, R>(
    game: G,
    judge: J,
    cancel: Cancel,
    review: R,
) -> impl Iterator<Item = Vec<MoveReview>>
where
    G: Borrow<Game>,
    J: Clone + Send,
    R: Fn(&mut J, &Cancel, usize, &Turn, Direction) -> Option<MoveReview> + Send + Sync,
{
    let mut turns = 0..game.borrow().steps().len();
    std::iter::from_fn(move || {
        let game = Some(game.borrow()).filter(|_| !cancel.is_cancelled())?;
        let moves = turns.by_ref().filter_map(|index| match game.steps()[index] {
            Step::Move(played) => Some((index, played)),
            Step::Prop(_) => None,
        });
        let batch: Vec<_> = moves.take(BATCH).collect();
        let one = |judge: &mut J, (index, played)| {
            review(judge, &cancel, index, &game.turn(index)?, played)
        };
        let judged: Option<Vec<_>> = batch.into_par_iter().map_with(judge.clone(), one).collect();
        judged.filter(|judged| !judged.is_empty())
    })
}
