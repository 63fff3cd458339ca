//! A coach for people: it judges a move by what it costs a player of their [`Level`] who plays on.
//!
//! ```
//! use twenty48::Direction;
//! use twenty48_ai::coach::{Coach, Judges};
//! use twenty48_ai::{Cancel, Level, Model};
//!
//! let mut coach = Coach::new(&Model::built_in(), &Judges::built_in(), Level::Intermediate);
//! let board = "0 0 0 0/0 2 2 0/2 16 4 0/8 32 128 256".parse()?;
//! let opinion = coach.opinion(&board, &Cancel::new()).ok_or("the board is stuck")?;
//! // The AI would get the corner back, and a person might not.
//! assert!(!opinion.accepts(Direction::Up));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod episode;
mod grid;
mod judges;
mod lines;
mod player;
mod puzzle;
mod report;
mod story;
mod table;
mod train;

use std::borrow::Borrow;

use twenty48::{Board, Direction, Game, Hand, Step, Turn};

pub use self::episode::Episode;
use self::grid::Grid;
pub use self::judges::{Judges, JudgesError};
pub use self::lines::{Comparison, Line, LineMove, Upshot};
pub use self::player::ModelPlayer;
pub use self::puzzle::{Puzzle, PuzzleRequest};
pub use self::report::{Habit, Report};
pub use self::story::{CornerLoss, Finish, Story};
use crate::review::judge::{self, Judge, Values};
use crate::review::{self, Basis, Grade, MoveReview, Opinion, Purpose, Reason};
use crate::{Advisor, Cancel, Depth, Hint, Level, Model, general};

/// Beside a level's table the AI is there to see jams coming, which takes no deep search.
const AI_DEPTH: Depth = Depth::new(3).expect("three plies are allowed");
/// How many new tiles the model players answer before the table is asked.
const TILES_AHEAD: u8 = 2;

/// Judges any board for a player of one level. The same board always gets the same answer.
#[derive(Clone, Debug)]
pub struct Coach {
    level: Level,
    judges: Judges,
    model: Model,
    advisor: Advisor,
    /// Whether the advisor is asked about every board, and not just 4x4.
    asks_advisor_always: bool,
}

impl Coach {
    /// A coach that does a fixed amount of work for each board, about a millisecond's.
    pub fn new(model: &Model, judges: &Judges, level: Level) -> Self {
        let depth = if level == Level::Ai { judge::DEPTH } else { AI_DEPTH };
        let (model, advisor) = (model.clone(), Advisor::new(model, depth));
        Self { level, judges: judges.clone(), model, advisor, asks_advisor_always: false }
    }

    /// Has [`Level::Ai`] think as `advisor` does. A person's level gains nothing by more thought.
    pub fn with_advisor(self, advisor: Advisor) -> Self {
        if self.level == Level::Ai {
            Self { advisor, asks_advisor_always: true, ..self }
        } else {
            self
        }
    }

    /// Whom it judges for.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What it makes of each move. Gives `None` if the board is stuck, or soon after `cancel` is
    /// raised.
    pub fn opinion(&mut self, board: &Board, cancel: &Cancel) -> Option<Opinion> {
        let (basis, by_ai) = self.ask_ai(board, cancel)?;
        let weights = match basis {
            _ if self.level == Level::Ai => None,
            Basis::Trained => self.moves_to_come(board),
            Basis::RuleOfThumb => Some(self.ease(board, cancel)?),
            Basis::Exact => None,
        };
        let weighed = |index: usize| Some(by_ai[index]? * weights.map_or(1.0, |all| all[index]));
        Opinion::new(board, (self.level, basis), std::array::from_fn(weighed), by_ai)
    }

    /// As [`Advisor::hint`], with a move that a player of its level can follow up, and its purpose.
    pub fn hint(&mut self, board: &Board, hand: Hand, cancel: &Cancel) -> Option<Hint> {
        if board.is_stuck() {
            return self.advisor.hint(board, hand, cancel);
        }
        let opinion = self.opinion(board, cancel)?;
        Some(Hint {
            opinion: Some(opinion),
            purpose: Some(Purpose::of(board, &opinion)),
            ..Hint::bare(Step::Move(opinion.best), Direction::ALL.map(|way| opinion.loss(way)))
        })
    }

    /// Reviews the moves that led to the present position of `game`, on the current `rayon` pool.
    pub fn review(&self, game: &Game) -> Report {
        let mut report = Report::new(game);
        report.extend(self.batches(game, Cancel::new()).flatten());
        report
    }

    /// As [`Coach::review`], judging each batch of moves when it is asked for, to be added to a
    /// [`Report`]. They end soon after `cancel` is raised.
    pub fn batches<G: Borrow<Game>>(
        &self,
        game: G,
        cancel: Cancel,
    ) -> impl Iterator<Item = Vec<MoveReview>> + use<G> {
        let (start, mut coach) = (game.borrow().position_after(0).board, self.clone());
        let scale = coach.scale(&start, &cancel);
        review::in_batches(game, coach, cancel, move |coach, cancel, index, turn, played| {
            let opinion = coach.opinion(&turn.before.board, cancel)?;
            Some(review_move(index, turn, played, opinion, scale))
        })
    }

    /// The value of a full outlook: that of `board` with a single 2 on it, or its own if that is higher.
    fn scale(&mut self, board: &Board, cancel: &Cancel) -> f64 {
        let value = |board| self.opinion(&board, cancel).and_then(|it| it.value(it.best));
        [judge::fresh(board), *board]
            .into_iter()
            .filter_map(value)
            .fold(f32::MIN_POSITIVE, f32::max)
            .into()
    }

    fn ask_ai(&mut self, board: &Board, cancel: &Cancel) -> Option<(Basis, Values)> {
        let may_ask = self.asks_advisor_always || Advisor::uses_network(board);
        let basis = match may_ask && self.model.covers(board) {
            true => Basis::Trained,
            false if general::is_exact(board) => Basis::Exact,
            false => Basis::RuleOfThumb,
        };
        let values = if basis == Basis::Trained || self.asks_advisor_always {
            self.advisor.advise_unless(board, cancel)?.outlooks()
        } else {
            Judge::General.values(board, cancel)?
        };
        Some((basis, values))
    }

    /// How long the level's model players last after each move on 4x4.
    fn moves_to_come(&self, board: &Board) -> Option<[f64; 4]> {
        let (table, players) = (self.judges.table(self.level)?, ModelPlayer::watched(self.level));
        let grid = Grid::of(board, train::largest_known(self.level))?;
        // They go on building toward the corner that the board had before the move.
        let (home, mut moves) = (players[0].home(grid), [1.0; 4]);
        for (direction, after) in grid.moves() {
            moves[direction.index()] =
                table.value_ahead(after.images()[home], players, TILES_AHEAD).into();
        }
        Some(moves)
    }

    /// Where no table helps: how tidy each move leaves the board, as a share of the tidiest. A
    /// search sees its way out of a mess, and the weaker a player the less they do.
    fn ease(&self, board: &Board, cancel: &Cancel) -> Option<[f64; 4]> {
        let power = match self.level {
            Level::Beginner => 3,
            Level::Intermediate => 2,
            Level::Expert | Level::Ai => 1,
        };
        let tidiness = general::values_within(board, 0, cancel)?;
        let tidiest = tidiness.into_iter().flatten().fold(f32::MIN_POSITIVE, f32::max);
        Some(tidiness.map(|own| f64::from(own.unwrap_or(0.0) / tidiest).powi(power)))
    }
}

fn review_move(
    index: usize,
    turn: &Turn,
    played: Direction,
    opinion: Opinion,
    scale: f64,
) -> MoveReview {
    let grade_of = |loss| Grade::at_level(opinion.level, loss);
    let mut review =
        review::grade::review_move(index, turn, played, opinion.capped_values(), scale, grade_of);
    if review.best != played {
        review.best = opinion.best;
    }
    let reason =
        review.is_flagged().then(|| Reason::explain(&turn.before.board, played, review.best));
    MoveReview { reason, opinion: Some(opinion), ..review }
}
