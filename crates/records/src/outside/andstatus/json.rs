//! The parts of andstatus's JSON that a game needs. The rest is skipped without being stored.

use std::fmt;

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use twenty48::{Direction, NewTile, Position, Tile};

/// The first object.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Header {
    #[serde(default, rename = "type")]
    pub kind: String,
    pub final_board: Pieces,
    /// Version 1 may keep the plies here.
    #[serde(default)]
    pub players_moves: Vec<Ply>,
}

/// A position, as exponents in reading order.
#[derive(Deserialize)]
pub(super) struct Pieces {
    pub pieces: Vec<u8>,
}

/// One thing that happened.
#[derive(Deserialize)]
#[serde(try_from = "WrittenPly")]
pub(super) enum Ply {
    /// A move, with the clock in seconds.
    Slide(Direction, Option<u32>),
    /// A new tile.
    Place(NewTile),
    /// A whole position.
    Load(Vec<u8>),
}

/// A ply as the file spells it.
#[derive(Deserialize)]
struct WrittenPly {
    #[serde(alias = "moveEnum")]
    ply: Option<String>,
    seconds: Option<u32>,
    #[serde(default, deserialize_with = "first_change")]
    moves: Change,
}

/// What a ply did to one tile, or to the board.
#[derive(Default, Deserialize)]
struct Change {
    first: Option<Piece>,
    board: Option<Pieces>,
}

/// A tile and its place.
#[derive(Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

/// A column and a row.
#[derive(Deserialize)]
struct Square {
    x: u8,
    y: u8,
}

impl TryFrom<WrittenPly> for Ply {
    type Error = String;

    fn try_from(WrittenPly { ply, seconds, moves }: WrittenPly) -> Result<Self, String> {
        match ply.as_deref().unwrap_or("place") {
            "place" => {
                let Piece { piece, square } = moves.first.ok_or("a new tile has no piece")?;
                let tile = Tile::from_exponent(piece).ok_or("a new tile has no value")?;
                Ok(Self::Place(NewTile { at: Position::new(square.y, square.x), tile }))
            }
            "load" => Ok(Self::Load(moves.board.ok_or("a `load` has no board")?.pieces)),
            name => match name.parse() {
                Ok(direction) => Ok(Self::Slide(direction, seconds)),
                Err(_) => Err(format!("`{name:.24}` is not a kind of ply")),
            },
        }
    }
}

/// Keeps the first of a list. The others tell how each tile slid, which the rules know.
fn first_change<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Change, D::Error> {
    /// The visitor that does so.
    struct First;

    impl<'de> Visitor<'de> for First {
        type Value = Change;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Change, A::Error> {
            let first = list.next_element()?;
            while first.is_some() && list.next_element::<IgnoredAny>()?.is_some() {}
            Ok(first.unwrap_or_default())
        }
    }

    deserializer.deserialize_seq(First)
}
