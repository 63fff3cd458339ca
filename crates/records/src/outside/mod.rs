//! Games from other programs. None of their formats has a seed or a checksum: each lists its moves
//! and new tiles, so reading one is playing it by the rules.

mod andstatus;
mod error;
mod league;
mod verse;

use encoding_rs::mem::decode_latin1;
use storage::decode_text;
use twenty48::{Action, Board, Game, GivenMove, NewTile, Size, Source};

pub use self::error::{Fault, OpenError};
pub use self::verse::{VRS_EXTENSION, VrsError, write_vrs};
use crate::Replay;

/// The longest game that is taken in. Its replay still fits in [`Replay::MAX_BYTES`].
pub const MAX_GIVEN_MOVES: u64 = 1_000_000;

impl Replay {
    /// What the names of the files that [`Replay::open`] reads usually end in.
    pub const OPENED_EXTENSIONS: &[&str] = &[Self::EXTENSION, VRS_EXTENSION, "txt", "json"];

    /// Plays through a game in any format that Twincade knows, which it tells by the contents.
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(OpenError::TooLarge);
        }
        let text =
            if verse::is_latin_1(bytes) { decode_latin1(bytes) } else { decode_text(bytes).0 };
        let text = text.trim_start_matches(is_blank);
        let (format, read) = if verse::recognises(text) {
            (Source::Verse, verse::read(text))
        } else if let Some(events) = league::without_prefix(text) {
            (Source::League, league::read(events))
        } else if Self::recognises(text) {
            return Ok(Self::decode(bytes)?);
        } else if andstatus::recognises(text) {
            (Source::Andstatus, andstatus::read(text))
        } else {
            return Err(OpenError::Unknown);
        };
        let game = read.map_err(|fault| OpenError::Outside { format, fault })?;
        Ok(Self::Twenty48(Box::new(game)))
    }
}

/// What copying and editing leave around a text.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// A game from a format that lists a move with each of its two starting tiles, and means nothing
/// by it. `moves` is told the number of the move that it reads, which is 0 for those two.
fn play_listed(
    source: Source,
    size: Size,
    mut moves: impl FnMut(u64) -> Result<Option<GivenMove>, Fault>,
) -> Result<Game, Fault> {
    let mut start = Board::empty(size);
    for _ in 0..2 {
        start = with_starting_tile(start, moves(0)?.ok_or(Fault::CutShort { number: 0 })?.tile)?;
    }
    let mut game = Game::with_given_tiles(start, source)?;
    while let Some(next) = moves(game.moves() + 1)? {
        play(&mut game, next)?;
    }
    Ok(game)
}

fn with_starting_tile(start: Board, tile: NewTile) -> Result<Board, Fault> {
    start.with_new_tile(tile).map_err(|refusal| Fault::Illegal { number: 0, refusal })
}

fn play(game: &mut Game, next: GivenMove) -> Result<(), Fault> {
    let number = game.moves() + 1;
    if number > MAX_GIVEN_MOVES {
        return Err(Fault::TooManyMoves);
    }
    let played = game.apply(Action::GivenMove(next));
    played.map(drop).map_err(|refusal| Fault::Illegal { number, refusal })
}

/// The fault of a `found` that its format has no use for, in the move `number`. A last character
/// that could not be decoded has lost some of its bytes.
fn bad_character(number: u64, found: char, is_last: bool) -> Fault {
    if found == char::REPLACEMENT_CHARACTER && is_last {
        Fault::CutShort { number }
    } else {
        Fault::Character { number, found }
    }
}
