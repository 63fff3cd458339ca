//! A network in the middle of its training, and how it is shrunk for shipping.

use std::io::Read;

use dice::Dice;
use twenty48::Size;

use super::ModelError;
use super::header::{self, Header};
use super::rows::{self, Coding, EMPTY_FILE, Writer};
use crate::network::features::{FeatureSet, Ranking, TABLES};
use crate::network::{FIRST_CELL_ROW, ONE, ROWS, Table, Width, renumbered};
use crate::shape::{CLASSIC, Shape, WALLED};

/// A network with all that training needs to go on from it.
pub struct Checkpoint {
    pub(crate) weights: Table,
    /// How often each tuple's row has been taught.
    pub(crate) visits: Vec<u32>,
    pub(crate) moves: u64,
    pub(crate) rate: f32,
}

impl Checkpoint {
    /// The highest rate of learning. Training diverges well before it.
    pub const MAX_RATE: f32 = 4.0;

    /// A network for 4x4 that knows nothing.
    pub fn untrained(width: Width) -> Self {
        Self::untrained_on(&CLASSIC, width)
    }

    /// As [`Checkpoint::untrained`] for a `size` of 2x4, 3x3, 3x4 or 4x4, either way up.
    pub fn untrained_for(size: Size, width: Width) -> Option<Self> {
        Shape::of(size).map(|shape| Self::untrained_on(shape, width))
    }

    /// As [`Checkpoint::untrained`] for 4x4 with walls. One network learns all the named layouts of
    /// the Obstacles mode.
    pub fn untrained_for_walls(width: Width) -> Self {
        Self::untrained_on(&WALLED, width)
    }

    fn untrained_on(shape: &'static Shape, width: Width) -> Self {
        let set = FeatureSet { shape, ranking: Ranking::NEWEST };
        // Units that started alike would stay alike, so the cells' rows start at random.
        let (mut weights, mut dice, reach) =
            (Table::zeroed(width, set), Dice::new(2048), (ONE / 5.0) as i32);
        for row in FIRST_CELL_ROW..ROWS {
            weights.row_mut(row).fill_with(|| dice.between(-reach, reach) as i16);
        }
        Self { weights, visits: vec![0; ROWS], moves: 0, rate: 1.0 }
    }

    /// Reads what [`Trainer::checkpoint_bytes`](crate::Trainer::checkpoint_bytes) gave.
    pub fn read(reader: impl Read) -> Result<Self, ModelError> {
        let file = header::read(reader)?;
        let (header, body) = Header::open(&file)?;
        if !header.is_checkpoint {
            return Err(ModelError::NotACheckpoint);
        }
        Self::decode(header, body)
    }

    /// As [`Checkpoint::read`], but takes a packed model too, to pack it smaller or train it on.
    /// What packing rounded away stays lost, and the visits of each row are estimated.
    pub fn recover(reader: impl Read) -> Result<Self, ModelError> {
        let file = header::read(reader)?;
        let (header, body) = Header::open(&file)?;
        Self::decode(header, body)
    }

    fn decode(header: Header, body: &[u8]) -> Result<Self, ModelError> {
        // A first walk finds any fault before the table is allocated.
        let mut codings = vec![None; ROWS];
        rows::walk(header, body, |row, stored| codings[row] = Some(stored.coding))?;
        let (mut weights, mut visits) =
            (Table::zeroed(header.width, header.feature_set), vec![0; ROWS]);
        rows::walk(header, body, |row, stored| {
            stored.unpack(weights.row_mut(row));
            visits[row] = stored.visits.unwrap_or_default();
        })?;
        if !header.is_checkpoint {
            estimate_visits(&codings[..FIRST_CELL_ROW], header.moves, &mut visits);
        }
        Ok(Self { weights, visits, moves: header.moves, rate: header.rate })
    }

    /// The moves learned from.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The rate at which it was last learning.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    pub(crate) fn encode(weights: &Table, visits: &[u32], moves: u64, rate: f32) -> Vec<u8> {
        let header = Header {
            width: weights.width(),
            feature_set: weights.feature_set,
            is_checkpoint: true,
            moves,
            rate,
        };
        let mut writer = Writer::new(header);
        rows::in_order().for_each(|row| writer.add(row, weights.row(row), 0, visits[row]));
        writer.finish()
    }

    /// The contents of a model file of at most `limit` bytes. The less often training met a row,
    /// the more coarsely it is rounded, until it rounds to nothing and is left out.
    pub fn pack(&self, limit: usize) -> Result<Vec<u8>, ModelError> {
        let width = self.weights.width();
        let spans: Vec<_> = (0..ROWS).map(|row| rows::span(self.weights.row(row))).collect();
        let coding = |row: usize, coarseness: u32| {
            Coding::spanning(spans[row], self.shift(row, coarseness)?)
        };
        let size = |coarseness: u32| -> usize {
            EMPTY_FILE
                + (0..ROWS)
                    .filter_map(|row| Some(coding(row, coarseness)?.row_bytes(width)))
                    .sum::<usize>()
        };
        let choices: Vec<u32> = (0..=COARSEST).collect();
        let finest = choices.get(choices.partition_point(|&coarseness| size(coarseness) > limit));
        let &finest = finest.ok_or_else(|| ModelError::NoRoom { least: size(COARSEST) })?;
        let header = Header {
            width,
            feature_set: self.weights.feature_set,
            is_checkpoint: false,
            moves: self.moves,
            rate: self.rate,
        };
        let mut writer = Writer::new(header);
        for (row, coding) in rows::in_order().filter_map(|row| Some((row, coding(row, finest)?))) {
            writer.add(row, self.weights.row(row), coding.shift, 0);
        }
        Ok(writer.finish())
    }

    /// The bits that `row` loses, unless it loses them all. The cells' rows lose none.
    fn shift(&self, row: usize, coarseness: u32) -> Option<u8> {
        if row >= FIRST_CELL_ROW {
            return Some(0);
        }
        // The three bits after the leading one give the logarithm in eighths, near enough.
        let visits = u64::from(self.visits[row]) + 1;
        let doublings = visits.ilog2();
        let eighths = doublings * 8 + ((visits << 3 >> doublings) & 7) as u32;
        let shift = coarseness.saturating_sub(eighths) / EIGHTHS_PER_BIT;
        (shift < 16).then_some(shift as u8)
    }
}

/// Undoes [`Checkpoint::shift`] as far as it can be: a row that lost one bit more was met less often
/// by a known factor, and every move met one row of each table.
fn estimate_visits(codings: &[Option<Coding>], moves: u64, visits: &mut [u32]) {
    let shares = || {
        codings.iter().enumerate().map(|(row, coding)| {
            let Some(Coding { bits, shift }) = *coding else { return 0.0 };
            // Rows of one shift are spread over that factor, those with larger weights first.
            // Taken as equal, they would all lose their next bit at once, and most sizes would be
            // out of reach.
            let place =
                (3 * u32::from(bits - 1) + renumbered(row) as u32 % 3).min(EIGHTHS_PER_BIT - 1);
            let rarity = 1_u64 << (u32::from(shift) * EIGHTHS_PER_BIT / 8);
            f64::from((8 + place % 8) << (place / 8)) / rarity as f64
        })
    };
    let unit = moves as f64 * TABLES as f64 / shares().sum::<f64>();
    visits.iter_mut().zip(shares()).for_each(|(visits, share)| *visits = (unit * share) as u32);
}

/// A row keeps one bit more each time that its visits double this many eighths of a time.
const EIGHTHS_PER_BIT: u32 = 24;
/// The coarseness at which even the commonest row is left out.
const COARSEST: u32 = 33 * 8 + 16 * EIGHTHS_PER_BIT;
