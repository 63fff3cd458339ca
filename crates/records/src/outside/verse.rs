//! 2048verse's `.vrs`: a header such as `4x4-1_`, and then three digits of base 128 for each move.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use twenty48::{Board, Direction, Game, GivenMove, NewTile, Position, Source, Step, Tile};

use super::{Fault, bad_character, is_blank, play_listed};

/// What the names of these files end in.
pub const VRS_EXTENSION: &str = "vrs";

/// The digits in order, as Latin-1 bytes.
const DIGITS: [RangeInclusive<u8>; 6] =
    [b'0'..=b'9', b'a'..=b'z', b'A'..=b'Z', 0xC0..=0xFF, 0xA4..=0xA4, 0xBE..=0xBE];
const DIGIT_BITS: u32 = 7;
const DIGITS_PER_RECORD: u32 = 3;

// The bits of a record.
const MOVE: Range<u32> = 0..2;
const TILE: Range<u32> = 2..4;
const COLUMN: Range<u32> = 4..7;
const ROW: Range<u32> = 7..10;
const TIME_CLASS: Range<u32> = 10..13;
const TIME_COUNT: Range<u32> = 13..21;

const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// For each class of time, the milliseconds at a count of nought, and those that each count adds.
const TIME_CLASSES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
/// The class and count of a time that is not known.
const UNKNOWN_TIME: (u32, u32) = (7, 255);

/// Why a game has no form as `.vrs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VrsError {
    /// The board has walls.
    #[error(".vrs cannot hold walls")]
    Walls,
    /// A prop was used.
    #[error(".vrs cannot hold the use of a prop")]
    Props,
    /// The game starts from another position.
    #[error(".vrs can hold only a game that starts with two tiles, each a 2 or a 4")]
    Start,
}

/// Whether `text` starts with a size and a dash.
pub(super) fn recognises(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let columns = text.trim_start_matches(is_digit).strip_prefix('x').unwrap_or_default();
    text.starts_with(is_digit)
        && columns.starts_with(is_digit)
        && columns.trim_start_matches(is_digit).starts_with('-')
}

/// The game in `text`.
pub(super) fn read(text: &str) -> Result<Game, Fault> {
    let (header, records) = text.split_once('_').ok_or(Fault::CutShort { number: 0 })?;
    let size = header.split('-').next().unwrap_or_default().parse()?;
    // No digit is blank, so a text that was wrapped on its way loses nothing.
    let mut digits = records.chars().filter(|&c| !is_blank(c)).peekable();
    play_listed(Source::Verse, size, |number| {
        if digits.peek().is_none() {
            return Ok(None);
        }
        let mut record = 0;
        for _ in 0..DIGITS_PER_RECORD {
            let found = digits.next().ok_or(Fault::CutShort { number })?;
            let refuse = || bad_character(number, found, digits.peek().is_none());
            record = (record << DIGIT_BITS) | value_of(found).ok_or_else(refuse)?;
        }
        Ok(Some(unpack(record)))
    })
}

/// The site writes Latin-1, and editors save it again as Unicode. UTF-8 that only lacks the end of
/// its last character is still UTF-8.
pub(super) fn is_latin_1(bytes: &[u8]) -> bool {
    let Err(error) = str::from_utf8(bytes) else { return false };
    let has_mark = matches!(bytes, [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let is_cut_utf_8 = error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii();
    !has_mark && !is_cut_utf_8
}

fn value_of(digit: char) -> Option<u32> {
    let (byte, mut before) = (u8::try_from(digit).ok()?, 0);
    for range in &DIGITS {
        if range.contains(&byte) {
            return Some(before + u32::from(byte - range.start()));
        }
        before += range.len() as u32;
    }
    None
}

fn unpack(record: u32) -> GivenMove {
    let field = |bits: Range<u32>| (record & ((1 << bits.end) - 1)) >> bits.start;
    let at = Position::new(field(ROW) as u8, field(COLUMN) as u8);
    // The two bits can also say 8 or 16, which the rules refuse.
    let tile = Tile::from_exponent(field(TILE) as u8 + 1).unwrap_or(Tile::MAX);
    let (class, count) = (field(TIME_CLASS), field(TIME_COUNT));
    let (base, step) = TIME_CLASSES[class as usize];
    let took = Duration::from_millis((base + step * count).into());
    let took = ((class, count) != UNKNOWN_TIME).then_some(took);
    GivenMove::new(MOVES[field(MOVE) as usize], NewTile { at, tile }, took)
}

fn pack(played: GivenMove) -> u32 {
    let (class, count) = played.time.map_or(UNKNOWN_TIME, class_and_count);
    let direction = MOVES.iter().take_while(|&&way| way != played.direction).count();
    let NewTile { at, tile } = played.tile;
    let fields = [
        (MOVE, direction as u32),
        (TILE, u32::from(tile.exponent()) - 1),
        (COLUMN, at.column.into()),
        (ROW, at.row.into()),
        (TIME_CLASS, class),
        (TIME_COUNT, count),
    ];
    fields.into_iter().map(|(bits, value)| value << bits.start).sum()
}

/// The longest time that the format can say and that is no longer than `time`.
fn class_and_count(time: Duration) -> (u32, u32) {
    let millis = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
    let class = TIME_CLASSES.partition_point(|&(base, _)| base <= millis) - 1;
    let (base, step) = TIME_CLASSES[class];
    let count = ((millis - base) / step).min(UNKNOWN_TIME.1);
    let found = (class as u32, count);
    if found == UNKNOWN_TIME { (found.0, count - 1) } else { found }
}

/// The moves that led to the present position of `game`, in Latin-1 as the site writes them.
pub fn write_vrs(game: &Game) -> Result<Vec<u8>, VrsError> {
    VrsError::check(game)?;
    let start = game.position_after(0).board;
    let starting =
        start.tiles().map(|(at, tile)| GivenMove::new(MOVES[0], NewTile { at, tile }, None));
    let moves = game.turns().enumerate().filter_map(|(index, turn)| match turn.step {
        Step::Move(way) => Some(GivenMove::new(way, turn.new_tile()?, game.move_time(index))),
        Step::Prop(_) => None,
    });
    let digits: Vec<u8> = DIGITS.into_iter().flatten().collect();
    let mut bytes = format!("{}-1_", start.size()).into_bytes();
    for record in starting.chain(moves).map(pack) {
        let digit = |place| digits[(record >> (place * DIGIT_BITS)) as usize % digits.len()];
        bytes.extend((0..DIGITS_PER_RECORD).rev().map(digit));
    }
    Ok(bytes)
}

impl VrsError {
    /// Whether [`write_vrs`] would take `game`, without the work of writing it.
    pub fn check(game: &Game) -> Result<(), Self> {
        let start = game.position_after(0).board;
        let empty = Board::empty(start.size());
        let could_fall = |(at, tile)| empty.with_new_tile(NewTile { at, tile }).is_ok();
        if start.wall_count() > 0 {
            Err(Self::Walls)
        } else if game.steps().len() as u64 != game.moves() {
            Err(Self::Props)
        } else if start.tiles().count() != 2 || !start.tiles().all(could_fall) {
            Err(Self::Start)
        } else {
            Ok(())
        }
    }
}
