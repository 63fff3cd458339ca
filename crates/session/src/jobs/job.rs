//! Every kind of job, and how it is done.

use std::iter;

use profiles::{Credential, Password, Recipe, Stretched};
use records::{Replay, Save, SaveContents};
use serde::{Deserialize, Serialize};
use twenty48::{Action, Board, Direction, Game, Hand, Step};
use twenty48_ai::coach::{Coach, Comparison, Judges, Puzzle, PuzzleRequest};
use twenty48_ai::review::MoveReview;
use twenty48_ai::{Advisor, Cancel, Hint, Level, Model, Strength};

use super::{ReplayRefusal, wire};

/// Long work, as plain data.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Advice on one position.
    Hint {
        /// The position.
        board: Board,
        /// The props that may be used on it.
        hand: Hand,
        /// Whom it is for.
        level: Level,
    },
    /// Plays on from a worse move and from a better one.
    Compare {
        /// The position.
        board: Board,
        /// The worse move and the better.
        moves: [Direction; 2],
        /// Who plays on.
        level: Level,
    },
    /// Makes a puzzle for a player of a level.
    Puzzle(PuzzleRequest, Level),
    /// The AI plays on in a copy of a game. It sees only boards, never the copy's dice.
    Autoplay {
        /// The copy.
        #[serde(with = "wire::game")]
        game: Box<Game>,
        /// How hard it thinks.
        strength: Strength,
        /// How many steps are worth having ready.
        ahead: usize,
    },
    /// Judges every move of a game for a player of a level.
    Review(#[serde(with = "wire::game")] Box<Game>, Level),
    /// Stretches a password.
    Stretch {
        /// The password.
        password: Password,
        /// Its account's recipe, or none for a new password.
        recipe: Option<Recipe>,
    },
    /// Reads the game in a file, and plays it through.
    CheckReplay(Vec<u8>),
    /// Plays a long saved game through.
    PlaySave(Box<SaveContents>),
}

/// What a [`Job`] gives. One that fails gives nothing.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// Of [`Job::Hint`].
    Hint(Hint),
    /// Of [`Job::Compare`].
    Comparison(Comparison),
    /// Of [`Job::Puzzle`].
    Puzzle(Puzzle),
    /// Of [`Job::Autoplay`]: steps, each with the board that it was chosen for.
    Steps(Vec<(Board, Step)>),
    /// Of [`Job::Review`].
    Judged(Vec<MoveReview>),
    /// Of [`Job::Stretch`].
    Stretched(Stretched),
    /// Of [`Job::CheckReplay`].
    Replay(#[serde(with = "wire::checked_replay")] Result<Replay, ReplayRefusal>),
    /// Of [`Job::PlaySave`].
    Save(#[serde(with = "wire::save")] Box<Save>),
}

/// A job's answers. Each is worked out when it is asked for, so a host can stop between two.
pub type Answers = Box<dyn Iterator<Item = Answer> + Send>;

impl Job {
    /// Whether it asks a network. No other job looks at the model or the judges that it is given.
    pub fn needs_model(&self) -> bool {
        match self {
            Self::Hint { board, .. } => Model::could_cover(board),
            Self::Compare { board, .. } => Advisor::uses_network(board),
            Self::Puzzle(..) => true,
            Self::Autoplay { game, .. } => {
                Model::could_cover(game.board())
                    || Model::could_cover(&game.position_after(0).board)
            }
            Self::Review(game, _) => {
                Advisor::uses_network(game.board())
                    || Advisor::uses_network(&game.position_after(0).board)
            }
            _ => false,
        }
    }

    /// Whether it goes on for as long as it is let, so that drawing should come before it.
    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Autoplay { .. })
    }

    /// How many answers are worth having ready before they are taken.
    pub fn answers_ahead(&self) -> usize {
        match self {
            Self::Autoplay { strength, ahead, .. } => {
                ahead.div_ceil(steps_in_an_answer(*strength, *ahead)).max(1)
            }
            _ => 64,
        }
    }

    /// The job's answers, which end soon after `cancel` is raised.
    pub fn answers(self, model: &Model, cancel: Cancel) -> Answers {
        self.answers_hinting_at(Strength::Strong, model, &Judges::built_in(), cancel)
    }

    /// As [`Job::answers`], for a host that fetches the judges itself, and is too slow for strong
    /// hints.
    pub fn answers_hinting_at(
        self,
        hints: Strength,
        model: &Model,
        judges: &Judges,
        cancel: Cancel,
    ) -> Answers {
        let coach = |level| Coach::new(model, judges, level);
        match self {
            Self::Hint { board, hand, level } => {
                let mut coach = coach(level).with_advisor(Advisor::new(model, hints));
                one(move || coach.hint(&board, hand, &cancel).map(Answer::Hint))
            }
            Self::Compare { board, moves: [worse, better], level } => {
                let mut coach = coach(level);
                one(move || coach.compare(&board, worse, better, &cancel).map(Answer::Comparison))
            }
            Self::Puzzle(request, level) => {
                let mut coach = coach(level);
                one(move || coach.puzzle(request, &cancel).map(Answer::Puzzle))
            }
            Self::Autoplay { game, strength, ahead } => {
                let steps = steps_in_an_answer(strength, ahead);
                autoplay(*game, Advisor::new(model, strength), steps, cancel)
            }
            Self::Review(game, level) => {
                Box::new(coach(level).batches(*game, cancel).map(Answer::Judged))
            }
            Self::Stretch { password, recipe } => {
                one(move || password.stretched(recipe).ok().map(Answer::Stretched))
            }
            Self::CheckReplay(bytes) => {
                one(move || Some(Answer::Replay(Replay::open(&bytes).map_err(Into::into))))
            }
            Self::PlaySave(contents) => {
                one(move || contents.play().ok().map(Box::new).map(Answer::Save))
            }
        }
    }
}

fn one(work: impl FnOnce() -> Option<Answer> + Send + 'static) -> Answers {
    Box::new(iter::once_with(work).flatten())
}

/// A few milliseconds' worth, so that the first step is never long in coming.
fn steps_in_an_answer(strength: Strength, ahead: usize) -> usize {
    let most = match strength {
        Strength::Instant => 250,
        Strength::Fast => 8,
        _ => 1,
    };
    ahead.clamp(1, most)
}

fn autoplay(mut game: Game, mut advisor: Advisor, steps: usize, cancel: Cancel) -> Answers {
    let mut next_step = move || {
        let board = *game.board();
        let step = advisor.hint(&board, game.hand(), &cancel)?.step;
        game.apply(Action::Autoplay(step)).ok().map(|_| (board, step))
    };
    Box::new(iter::from_fn(move || {
        let steps: Vec<_> = iter::from_fn(&mut next_step).take(steps).collect();
        (!steps.is_empty()).then_some(Answer::Steps(steps))
    }))
}
