//! Following a game that is being played somewhere else.

use crate::{
    Action, Board, Cell, Direction, Game, GivenMove, NewTile, Position, Refusal, Source, Tile,
};

/// A board on which a move is entered in two parts: the slide, and then where the new tile fell.
/// It can be set up afresh at any moment, and everything can be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisBoard {
    /// The positions before `latest`, the oldest first.
    earlier: Vec<Entry>,
    latest: Entry,
    /// The slide from `latest` that still lacks its tile.
    waiting: Option<Direction>,
}

/// A position, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    board: Board,
    /// None for a position that was set up.
    reached_by: Option<GivenMove>,
    /// The moves and the score since the board was last set up.
    moves: u64,
    score: u128,
}

impl Entry {
    fn set_up(board: Board) -> Self {
        Self { board, reached_by: None, moves: 0, score: 0 }
    }

    fn after(&self, direction: Direction, tile: NewTile) -> Result<Self, Refusal> {
        let slide = self.board.slide(direction).ok_or(Refusal::Blocked(direction))?;
        Ok(Self {
            board: slide.board.with_new_tile(tile)?,
            reached_by: Some(GivenMove::new(direction, tile, None)),
            moves: self.moves + 1,
            score: self.score + slide.gained,
        })
    }
}

impl AnalysisBoard {
    /// A board that starts from any position, even an empty one.
    pub fn new(board: Board) -> Self {
        Self { earlier: Vec::new(), latest: Entry::set_up(board), waiting: None }
    }

    /// The last whole position: the one to judge.
    pub fn position(&self) -> Board {
        self.latest.board
    }

    /// The board as it stands, which is slid while it waits for a tile.
    pub fn shown(&self) -> Board {
        let slide = self.waiting.and_then(|direction| self.latest.board.slide(direction));
        slide.map_or(self.latest.board, |slide| slide.board)
    }

    /// The slide that waits for its tile.
    pub fn waiting(&self) -> Option<Direction> {
        self.waiting
    }

    /// The tile that was just placed, and that [`place`](Self::place) can still correct.
    pub fn newest_tile(&self) -> Option<NewTile> {
        self.latest.reached_by.filter(|_| self.waiting.is_none()).map(|last| last.tile)
    }

    /// The whole moves made since the board was last set up.
    pub fn moves(&self) -> u64 {
        self.latest.moves
    }

    /// What those moves scored.
    pub fn score(&self) -> u128 {
        self.latest.score
    }

    /// The cells that [`place`](Self::place) accepts, in reading order.
    pub fn open_cells(&self) -> Vec<Position> {
        match (self.waiting, self.newest_tile()) {
            (Some(_), _) => self.shown().empty_cells().collect(),
            (_, Some(new)) => self.shown().with(new.at, Cell::Empty).empty_cells().collect(),
            (None, None) => Vec::new(),
        }
    }

    /// Slides the tiles, and waits to be told where the new one fell.
    pub fn slide(&mut self, direction: Direction) -> Result<(), Refusal> {
        if self.waiting.is_some() {
            return Err(Refusal::TileNeeded);
        }
        self.latest.board.slide(direction).ok_or(Refusal::Blocked(direction))?;
        self.waiting = Some(direction);
        Ok(())
    }

    /// Ends the waiting move with a 2 `at` a cell. Until the next slide, the same cell again turns
    /// it to a 4 and back, and another cell moves it there.
    pub fn place(&mut self, at: Position) -> Result<NewTile, Refusal> {
        let two = NewTile { at, tile: Tile::TWO };
        if let Some(direction) = self.waiting {
            self.push(self.latest.after(direction, two)?);
            return Ok(two);
        }
        let (last, before) =
            self.latest.reached_by.zip(self.earlier.last()).ok_or(Refusal::NotOffered)?;
        let tile = if last.tile == two { NewTile { at, tile: Tile::FOUR } } else { two };
        self.latest = before.after(last.direction, tile)?;
        Ok(tile)
    }

    /// Goes on from `board`. The moves so far are kept, as a game of their own.
    pub fn set_up(&mut self, board: Board) {
        if self.waiting.take().is_some() || board != self.latest.board {
            self.push(Entry::set_up(board));
        }
    }

    fn push(&mut self, entry: Entry) {
        self.earlier.push(std::mem::replace(&mut self.latest, entry));
        self.waiting = None;
    }

    /// Whether [`step_back`](Self::step_back) would be accepted.
    pub fn can_step_back(&self) -> bool {
        self.waiting.is_some() || !self.earlier.is_empty()
    }

    /// Takes back the waiting slide, or else the last move or set-up.
    pub fn step_back(&mut self) -> Result<(), Refusal> {
        if self.waiting.take().is_none() {
            self.latest = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
        }
        Ok(())
    }

    /// What has been entered: one game for each set-up that was followed by moves.
    pub fn games(&self) -> Vec<Game> {
        let entries: Vec<_> = self.earlier.iter().chain([&self.latest]).collect();
        let runs = entries.chunk_by(|_, next| next.reached_by.is_some());
        let play = |run: &[&Entry]| {
            let mut game = Game::with_given_tiles(run[0].board, Source::AnalysisBoard).ok()?;
            for given in run.iter().filter_map(|entry| entry.reached_by) {
                game.apply(Action::GivenMove(given)).ok()?;
            }
            game.has_started().then_some(game)
        };
        runs.filter_map(play).collect()
    }
}
