//! Playing many games, to measure a player.

mod bitboard_games;
mod outcome;

use dice::Dice;
use twenty48::{Board, Direction, Size, Tile};

pub use self::outcome::Outcome;
use crate::{Advisor, Cancel, Plan};

/// Who makes the moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Player {
    /// The AI, which is shown the board and nothing else.
    Ai(Advisor),
    /// A uniform choice among the legal moves.
    Random,
}

/// Hands out the games of a batch, and takes their results. Each thread has one.
pub trait Referee {
    /// The number of a game that is still to be played.
    fn next_game(&mut self) -> Option<u64>;
    /// Takes a game that has ended. Games may end out of order.
    fn finished(&mut self, outcome: Outcome);
}

/// Numbered games, each fixed by the seed and its number, whichever thread plays it.
#[derive(Clone, Debug)]
pub struct Batch {
    seed: u64,
    starts: Starts,
    until: Option<Tile>,
    max_moves: Option<u64>,
    remembers: bool,
}

/// Where the games of a batch begin.
#[derive(Clone, Debug)]
enum Starts {
    TwoTiles(Size),
    /// Taken in turn, and never empty.
    Boards(Vec<Board>),
}

impl Batch {
    /// Games that start from two ordinary new tiles, as published results do.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            seed,
            starts: Starts::TwoTiles(size),
            until: None,
            max_moves: None,
            remembers: false,
        }
    }

    /// Games that start from each of `boards` in turn, if there are any.
    pub fn from_boards(boards: Vec<Board>, seed: u64) -> Option<Self> {
        (!boards.is_empty()).then_some(Self {
            seed,
            starts: Starts::Boards(boards),
            until: None,
            max_moves: None,
            remembers: false,
        })
    }

    /// Ends each game once it has this tile or a larger one.
    pub fn until(self, tile: Option<Tile>) -> Self {
        Self { until: tile, ..self }
    }

    /// Ends each game after so many moves.
    pub fn max_moves(self, moves: Option<u64>) -> Self {
        Self { max_moves: moves, ..self }
    }

    /// Whether the AI keeps a [`Plan`] through each game.
    pub fn remembering(self, remembers: bool) -> Self {
        Self { remembers, ..self }
    }

    /// Plays the games that `referee` hands out. Games under way when `cancel` is raised are dropped.
    pub fn play(&self, player: &mut Player, referee: &mut dyn Referee, cancel: &Cancel) {
        if let Player::Ai(advisor) = player
            && self.is_for_network()
            && let (effort, Some(engine)) = (advisor.effort(), advisor.classic_engine())
        {
            return bitboard_games::play(self, engine, effort, referee, cancel);
        }
        while let Some(game) = referee.next_game() {
            let mut playout = self.begin(game);
            while playout.step(player, cancel).is_some() {}
            if cancel.is_cancelled() {
                return;
            }
            referee.finished(playout.outcome);
        }
    }

    /// The start of one game, to be played move by move. It goes as it would in [`Batch::play`].
    pub fn begin(&self, game: u64) -> Playout<'_> {
        let mut player_dice = Dice::stream(self.seed, game);
        let start = match &self.starts {
            Starts::Boards(boards) => boards[(game % boards.len() as u64) as usize],
            Starts::TwoTiles(size) => {
                let mut board = Board::empty(*size);
                board.add_tile(&mut player_dice);
                board.add_tile(&mut player_dice);
                board
            }
        };
        let seed = player_dice.seed();
        let outcome = Outcome { game, start, seed, board: start, score: 0, directions: Vec::new() };
        Playout { batch: self, outcome, dice: Dice::new(seed), player_dice, plan: self.new_plan() }
    }

    fn new_plan(&self) -> Option<Plan> {
        self.remembers.then(Plan::default)
    }

    fn is_for_network(&self) -> bool {
        match &self.starts {
            Starts::TwoTiles(size) => *size == Size::CLASSIC,
            Starts::Boards(boards) => boards.iter().all(Advisor::uses_network),
        }
    }

    #[inline]
    fn is_at_limit(&self, moves: usize, largest_exponent: impl FnOnce() -> u8) -> bool {
        self.max_moves.is_some_and(|limit| moves as u64 >= limit)
            || self.until.is_some_and(|tile| largest_exponent() >= tile.exponent())
    }
}

/// One game of a [`Batch`], played by the rules one move at a time.
#[derive(Clone, Debug)]
pub struct Playout<'a> {
    batch: &'a Batch,
    outcome: Outcome,
    dice: Dice,
    /// The random player's own dice.
    player_dice: Dice,
    plan: Option<Plan>,
}

impl Playout<'_> {
    /// The game so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Makes one move, unless the game has ended or `cancel` is raised.
    pub fn step(&mut self, player: &mut Player, cancel: &Cancel) -> Option<Direction> {
        let Outcome { board, score, directions, .. } = &mut self.outcome;
        let largest = || board.largest_tile().map_or(0, Tile::exponent);
        if cancel.is_cancelled() || self.batch.is_at_limit(directions.len(), largest) {
            return None;
        }
        let direction = match player {
            Player::Ai(advisor) => advisor.consider(board, self.plan.as_mut(), cancel)?.best()?,
            Player::Random => *self.player_dice.pick(&board.legal_moves().collect::<Vec<_>>())?,
        };
        let slide = board.slide(direction)?;
        (*board, *score) = (slide.board, *score + slide.gained);
        board.add_tile(&mut self.dice);
        directions.push(direction);
        Some(direction)
    }
}
