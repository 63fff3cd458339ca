//! The envelope of a model file: what it is, how long, and whether it is whole.

use std::io::Read;

use super::rows::largest_body;
use super::{Checkpoint, ModelError};
use crate::network::Width;
use crate::network::features::{FeatureSet, Ranking};
use crate::shape::{SHAPES, Shape, WALLED};

const MAGIC: &[u8; 8] = b"TWC2048\n";
/// The ranking of each version, from 1. A version fixes the tuples and scales of the network too.
const RANKINGS: [Ranking; 2] = [Ranking::AboveGap, Ranking::SharedEndgame];
/// The newest version.
pub const VERSION: u16 = RANKINGS.len() as u16;
/// The bytes before the body.
pub const LENGTH: usize = 40;

/// Marks the network for 4x4 with walls, in the byte that gives the size of the board.
const HAS_WALLS: u8 = 8;

/// What a file says of itself.
#[derive(Clone, Copy)]
pub struct Header {
    pub width: Width,
    pub feature_set: FeatureSet,
    /// A checkpoint has the visits of each row, which a packed model does without.
    pub is_checkpoint: bool,
    /// The moves that the network learned from.
    pub moves: u64,
    /// The rate at which it was last learning.
    pub rate: f32,
}

/// A header, with what it promises of the body.
struct Envelope {
    header: Header,
    body_length: usize,
    body_checksum: u32,
}

impl Header {
    /// Fills in the first [`LENGTH`] bytes of `file`, which its body follows.
    pub fn seal(self, file: &mut [u8]) {
        let (head, body) = file.split_at_mut(LENGTH);
        let FeatureSet { shape, ranking } = self.feature_set;
        let earlier = RANKINGS.iter().take_while(|&&earlier| earlier != ranking).count();
        let sides = ((4 - shape.rows) << 6 | (4 - shape.columns) << 4) as u8;
        let kind = sides | (HAS_WALLS * u8::from(shape.walls != 0)) | u8::from(self.is_checkpoint);
        let fields = [
            MAGIC.as_slice(),
            &(earlier as u16 + 1).to_le_bytes(),
            &[self.width.units() as u8, kind],
            &self.rate.to_le_bytes(),
            &self.moves.to_le_bytes(),
            &(body.len() as u64).to_le_bytes(),
            &crc32fast::hash(body).to_le_bytes(),
        ]
        .concat();
        head[..fields.len()].copy_from_slice(&fields);
        head[fields.len()..].copy_from_slice(&crc32fast::hash(&fields).to_le_bytes());
    }

    /// Checks that `file` is whole, and gives its header and body.
    pub fn open(file: &[u8]) -> Result<(Self, &[u8]), ModelError> {
        let envelope = Envelope::parse(file)?;
        let body = &file[LENGTH..];
        if body.len() < envelope.body_length {
            let expected = (LENGTH + envelope.body_length) as u64;
            return Err(ModelError::CutShort { found: file.len() as u64, expected });
        }
        if body.len() > envelope.body_length || crc32fast::hash(body) != envelope.body_checksum {
            return Err(ModelError::Altered);
        }
        Ok((envelope.header, body))
    }
}

/// Reads the files that follow one another in `reader`: at least one, and one for a shape at most.
/// Each is read only once its header is sound, and no further than that promises.
pub fn read_all(mut reader: impl Read) -> Result<Vec<Vec<u8>>, ModelError> {
    let (mut files, mut shapes) = (Vec::new(), Vec::with_capacity(SHAPES.len()));
    loop {
        let mut file = Vec::new();
        reader.by_ref().take(LENGTH as u64).read_to_end(&mut file)?;
        let envelope = match Envelope::parse(&file) {
            Err(ModelError::NotAModel) if !files.is_empty() => {
                return if file.is_empty() { Ok(files) } else { Err(ModelError::Altered) };
            }
            parsed => parsed?,
        };
        if shapes.contains(&envelope.header.feature_set.shape) {
            return Err(ModelError::Malformed("two networks for one size of board"));
        }
        shapes.push(envelope.header.feature_set.shape);
        reader.by_ref().take(envelope.body_length as u64).read_to_end(&mut file)?;
        files.push(file);
    }
}

/// As [`read_all`], where there must be just one.
pub fn read(reader: impl Read) -> Result<Vec<u8>, ModelError> {
    let [file] = read_all(reader)?.try_into().map_err(|_| ModelError::SeveralNetworks)?;
    Ok(file)
}

impl Envelope {
    fn parse(file: &[u8]) -> Result<Self, ModelError> {
        if file.is_empty() || !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
            return Err(ModelError::NotAModel);
        }
        let cut_short = ModelError::CutShort { found: file.len() as u64, expected: LENGTH as u64 };
        let head: &[u8; LENGTH] = file.first_chunk().ok_or(cut_short)?;
        let found = u16::from_le_bytes(field(head, 8));
        let ranking = found.checked_sub(1).and_then(|index| RANKINGS.get(usize::from(index)));
        let &ranking = ranking.ok_or(ModelError::OtherVersion { found })?;
        if crc32fast::hash(&head[..36]) != u32::from_le_bytes(field(head, 36)) {
            return Err(ModelError::Altered);
        }
        Self::from_sound(head, ranking)
    }

    fn from_sound(head: &[u8; LENGTH], ranking: Ranking) -> Result<Self, ModelError> {
        let width =
            Width::from_units(head[10].into()).ok_or(ModelError::Malformed("an unknown width"))?;
        let (rate, moves) =
            (f32::from_le_bytes(field(head, 12)), u64::from_le_bytes(field(head, 16)));
        let body_length = u64::from_le_bytes(field(head, 24));
        let (kind, sides) = (head[11] & (HAS_WALLS - 1), usize::from(head[11] >> 4));
        let shape = match head[11] & HAS_WALLS {
            0 => Shape::with_sides(4 - sides / 4, 4 - sides % 4),
            _ => (sides == 0).then_some(&WALLED),
        };
        let shape = shape.ok_or(ModelError::Malformed("an unknown size of board"))?;
        if kind > 1 || !(0.0..=Checkpoint::MAX_RATE).contains(&rate) {
            return Err(ModelError::Malformed("an unknown kind or rate"));
        }
        if body_length > largest_body(width) as u64 {
            return Err(ModelError::Malformed("longer than any network of its width"));
        }
        let header = Header {
            width,
            feature_set: FeatureSet { shape, ranking },
            is_checkpoint: kind == 1,
            moves,
            rate,
        };
        Ok(Self {
            header,
            body_length: body_length as usize,
            body_checksum: u32::from_le_bytes(field(head, 32)),
        })
    }
}

fn field<const BYTES: usize>(head: &[u8; LENGTH], offset: usize) -> [u8; BYTES] {
    std::array::from_fn(|byte| head[offset + byte])
}
