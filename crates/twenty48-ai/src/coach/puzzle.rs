//! Positions with one clear answer, found in the games of model players or of the player.

use dice::Dice;
use serde::{Deserialize, Serialize};
use twenty48::{Board, Direction, Size};

use super::grid::{Grid, LARGEST};
use super::table::ValueTable;
use super::{Coach, ModelPlayer};
use crate::review::{Opinion, Reason, Theme};
use crate::{Advisor, Cancel, Level, Strength};

/// The exponent of the smallest top tile that makes a board worth thinking about.
const SMALLEST_TOP: u8 = 6;
/// How many games are searched for one puzzle. A sound model needs a few.
const MOST_GAMES: usize = 400;
/// How many puzzles are found to pick the one nearest a rating.
const CANDIDATES: usize = 4;

/// A board on which the level's judge and the AI agree on one move, and every other is a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub board: Board,
    /// The answer, and what each other move costs.
    pub opinion: Opinion,
    /// What is wrong with the move that tempts most.
    pub theme: Theme,
    /// How hard it is, from 600 to about 2,200.
    pub rating: u16,
}

/// Which puzzle to make. The same request gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PuzzleRequest {
    seed: u64,
    theme: Option<Theme>,
    rating: Option<u16>,
}

impl PuzzleRequest {
    /// Any puzzle, with each theme as likely as the next.
    pub fn new(seed: u64) -> Self {
        Self { seed, theme: None, rating: None }
    }

    /// One of `theme`, if that is given.
    pub fn of_theme(self, theme: Option<Theme>) -> Self {
        Self { theme, ..self }
    }

    /// The one of a few that is nearest `rating`.
    pub fn near(self, rating: u16) -> Self {
        Self { rating: Some(rating), ..self }
    }
}

impl Puzzle {
    /// The puzzle on `board`, if `opinion` of it is [clear](Opinion::is_clear) and the fault of
    /// `tempting` can be named.
    pub fn new(board: Board, opinion: Opinion, tempting: Direction) -> Option<Self> {
        let is_sound = opinion.is_clear() && tempting != opinion.best;
        let theme = is_sound.then(|| Reason::explain(&board, tempting, opinion.best).theme())??;
        Some(Self { board, opinion, theme, rating: rating(&board, &opinion) })
    }
}

/// A puzzle is harder the more model players miss it, the more moves there are to choose from, and
/// the less the next best gives away.
fn rating(board: &Board, opinion: &Opinion) -> u16 {
    let panel =
        [Level::Beginner, Level::Intermediate, Level::Expert].map(ModelPlayer::watched).concat();
    let fails = |player: &&ModelPlayer| {
        let finds = |grid: Grid| {
            let (home, answer) =
                (player.home(grid), grid.moves().find(|it| it.0 == opinion.best)?.1);
            Some(player.usual(grid.images()[home])?.1 == answer.images()[home])
        };
        Grid::of(board, LARGEST).and_then(finds) != Some(true)
    };
    let missed = panel.iter().filter(fails).count() as f32 / panel.len() as f32;
    let closeness = 1.0 - opinion.runner_up().and_then(|way| opinion.loss(way)).unwrap_or(0.0);
    let wrong_moves = opinion.others().count().saturating_sub(1) as f32;
    let rating = 600.0 + 1000.0 * missed + 400.0 * closeness + 120.0 * wrong_moves;
    (rating / 10.0).round() as u16 * 10
}

impl Coach {
    /// Makes a puzzle on 4x4. Gives `None` soon after `cancel` is raised, or if the model and the
    /// judge never agree.
    pub fn puzzle(&mut self, request: PuzzleRequest, cancel: &Cancel) -> Option<Puzzle> {
        let dice = &mut Dice::new(request.seed);
        let theme = request.theme.or_else(|| dice.pick(Theme::ALL).copied())?;
        let wanted = if request.rating.is_some() { CANDIDATES } else { 1 };
        let mut found = Vec::new();
        for games in (0..MOST_GAMES).take_while(|_| !cancel.is_cancelled()) {
            found.extend(self.puzzles_in_a_game(theme, dice, cancel).take(wanted - found.len()));
            // A rare theme is not worth a wait for a choice.
            if found.len() == wanted || (!found.is_empty() && games >= CANDIDATES) {
                break;
            }
        }
        found.into_iter().min_by_key(|puzzle| puzzle.rating.abs_diff(request.rating.unwrap_or(0)))
    }

    /// The puzzles of `theme` in one game, in a random order.
    fn puzzles_in_a_game(
        &mut self,
        theme: Theme,
        dice: &mut Dice,
        cancel: &Cancel,
    ) -> impl Iterator<Item = Puzzle> {
        let (judges, mut positions) = (self.judges.clone(), positions(self.level, dice));
        let level = self.level.min(Level::Expert);
        let shuffled = std::iter::from_fn(move || {
            let index = (!positions.is_empty()).then(|| dice.below(positions.len() as u32))?;
            dice.pick(&positions.swap_remove(index as usize).images()).copied()
        });
        let promising = shuffled.filter(move |&grid| {
            judges.table(level).is_some_and(|table| is_promising(grid, table, theme))
        });
        promising
            .filter_map(|grid| self.puzzle_on(grid, cancel))
            .filter(move |puzzle| puzzle.theme == theme)
    }

    fn puzzle_on(&mut self, grid: Grid, cancel: &Cancel) -> Option<Puzzle> {
        let board = grid.to_board(Size::CLASSIC);
        let opinion = self.opinion(&board, cancel)?;
        let puzzle = Puzzle::new(board, opinion, opinion.runner_up()?)?;
        let deeper = Advisor::new(&self.model, Strength::Fast).advise_unless(&board, cancel)?;
        (deeper.best() == Some(opinion.best)).then_some(puzzle)
    }
}

/// The boards of one game by a model player of `level`.
fn positions(level: Level, dice: &mut Dice) -> Vec<Grid> {
    let Some(player) = dice.pick(ModelPlayer::watched(level)) else { return Vec::new() };
    let start = Grid(0).with_new_tile(dice).with_new_tile(dice);
    let next = |&grid: &Grid| Some(player.next(grid, dice)?.with_new_tile(dice));
    std::iter::successors(Some(start), next).filter(|grid| grid.largest() >= SMALLEST_TOP).collect()
}

/// A glance by the table alone, which spares most boards a judgement.
fn is_promising(grid: Grid, table: &ValueTable, theme: Theme) -> bool {
    const LEAST_GAP: f32 = 0.18;
    let mut moves: Vec<_> = grid.moves().map(|(way, after)| (way, table.value(after))).collect();
    moves.sort_by(|one, other| other.1.total_cmp(&one.1));
    let [(best, value), (runner_up, next_value), ..] = moves[..] else { return false };
    next_value < (1.0 - LEAST_GAP) * value
        && Reason::explain(&grid.to_board(Size::CLASSIC), runner_up, best).theme() == Some(theme)
}
