//! Games shared from andstatus's app: JSON objects one after another. The first is about the game,
//! and each of the others is a *ply*: a move, a new tile or a whole position.

mod json;

use std::time::Duration;

use serde_json::Deserializer;
use twenty48::{Board, Cell, Direction, Game, GivenMove, NewTile, Size, Source, Tile};

use self::json::{Header, Ply};
use super::{Fault, play, with_starting_tile};

const TYPE_PREFIX: &str = "org.andstatus.game2048:GameRecord:";
const NEWEST_VERSION: u64 = 2;

/// Whether `text` is JSON with a key that only this format has.
pub(super) fn recognises(text: &str) -> bool {
    text.starts_with('{')
        && ["\"finalBoard\"", "\"playersMoves\""].iter().any(|key| text.contains(key))
}

/// The game in `text`. Plies are played as they are read, and not kept.
pub(super) fn read(text: &str) -> Result<Game, Fault> {
    let mut objects = Deserializer::from_str(text).into_iter::<Header>();
    let header =
        objects.next().ok_or(Fault::CutShort { number: 0 })?.map_err(|e| explain(0, &e))?;
    let version = header.kind.strip_prefix(TYPE_PREFIX).and_then(|version| version.parse().ok());
    if version > Some(NEWEST_VERSION) {
        return Err(Fault::Newer);
    }
    let end = board_of(&header.final_board.pieces)?;
    let mut reader = Reader::new(end.size());
    let later = Deserializer::from_str(&text[objects.byte_offset()..]).into_iter();
    for ply in header.players_moves.into_iter().map(Ok).chain(later) {
        reader.take(ply.map_err(|error| explain(reader.number(), &error))?)?;
    }
    let game = reader.finish()?;
    // Nothing else shows a file that was cut between two moves.
    if *game.board() == end { Ok(game) } else { Err(Fault::OtherEnd { moves: game.moves() }) }
}

/// The game so far.
struct Reader {
    start: Board,
    /// None before the first move.
    game: Option<Game>,
    /// The move that waits for its tile, and the time that it took.
    slide: Option<(Direction, Option<Duration>)>,
    /// The clock at the last move, in seconds.
    clock: Option<u32>,
}

impl Reader {
    fn new(size: Size) -> Self {
        Self { start: Board::empty(size), game: None, slide: None, clock: None }
    }

    /// The number of the move that is being read, or 0 in the start.
    fn number(&self) -> u64 {
        self.game.as_ref().map_or(0, |game| game.moves() + 1)
    }

    fn take(&mut self, ply: Ply) -> Result<(), Fault> {
        let number = self.number();
        match (ply, &mut self.game, self.slide.take()) {
            (Ply::Load(pieces), None, _) => self.start = board_of(&pieces)?,
            (Ply::Place(tile), None, _) => self.start = with_starting_tile(self.start, tile)?,
            (Ply::Slide(direction, clock), _, None) => self.begin_move(direction, clock)?,
            (Ply::Place(tile), Some(game), Some(slide)) => end_move(game, slide, tile)?,
            (Ply::Load(pieces), Some(game), None) if board_of(&pieces)? == *game.board() => {}
            (Ply::Load(_), ..) => return Err(Fault::Jump { number }),
            _ => return Err(Fault::OutOfTurn { number }),
        }
        Ok(())
    }

    fn begin_move(&mut self, direction: Direction, clock: Option<u32>) -> Result<(), Fault> {
        if self.game.is_none() {
            self.game = Some(Game::with_given_tiles(self.start, Source::Andstatus)?);
        }
        let seconds = clock.zip(self.clock).and_then(|(now, before)| now.checked_sub(before));
        self.slide = Some((direction, seconds.map(|seconds| Duration::from_secs(seconds.into()))));
        self.clock = clock;
        Ok(())
    }

    fn finish(self) -> Result<Game, Fault> {
        if self.slide.is_some() || self.start.largest_tile().is_none() {
            return Err(Fault::CutShort { number: self.number() });
        }
        self.game.map_or_else(|| Ok(Game::with_given_tiles(self.start, Source::Andstatus)?), Ok)
    }
}

fn end_move(
    game: &mut Game,
    slide: (Direction, Option<Duration>),
    tile: NewTile,
) -> Result<(), Fault> {
    play(game, GivenMove::new(slide.0, tile, slide.1))
}

/// The square board with these exponents, in reading order.
fn board_of(pieces: &[u8]) -> Result<Board, Fault> {
    let side = pieces.len().isqrt();
    if side * side != pieces.len() || pieces.iter().any(|&piece| piece > Tile::MAX.exponent()) {
        return Err(Fault::NotABoard);
    }
    let mut tiles = pieces.iter().map(|&piece| Tile::from_exponent(piece));
    let cell = |_| tiles.next().flatten().map_or(Cell::Empty, Cell::Tile);
    Ok(Board::from_fn(Size::new(side, side)?, cell))
}

fn explain(number: u64, error: &serde_json::Error) -> Fault {
    if error.is_eof() {
        return Fault::CutShort { number };
    }
    // The parser quotes what it did not expect, which may be long or hold a terminal's commands.
    let detail = error.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
    Fault::Json { number, detail }
}
