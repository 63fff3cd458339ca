//! The body of a model file: a bit for each row that is stored, and then those rows.
//!
//! A row is a byte that says how it is coded, in a checkpoint its visits, and then its weights.

use super::ModelError;
use super::header::{self, Header};
use crate::network::{ROWS, Width, renumbered};

const BITMAP_BYTES: usize = ROWS / 8;
/// The bytes of a file that stores no row.
pub const EMPTY_FILE: usize = header::LENGTH + BITMAP_BYTES;

/// The most that a body can hold.
pub const fn largest_body(width: Width) -> usize {
    BITMAP_BYTES + ROWS * (1 + size_of::<u32>() + width.row_bytes())
}

/// How the weights of a row are stored: as signed numbers of `bits` bits, in steps of `1 << shift`.
#[derive(Clone, Copy)]
pub struct Coding {
    pub bits: u8,
    pub shift: u8,
}

impl Coding {
    /// The shortest coding in steps of `1 << shift` of weights from `least` to `most`, unless they
    /// all round to zero.
    pub fn spanning((least, most): (i16, i16), shift: u8) -> Option<Self> {
        let (least, most) = (steps(least, shift), steps(most, shift));
        let bits = 33 - (!least).max(most).max(0).leading_zeros() as u8;
        (least != 0 || most != 0).then_some(Self { bits, shift })
    }

    /// The bytes of a row in a packed model.
    pub fn row_bytes(self, width: Width) -> usize {
        1 + width.units() / 8 * usize::from(self.bits)
    }

    fn write(self, weights: &[i16], file: &mut Vec<u8>) {
        let mask = (1 << self.bits) - 1;
        for eight in weights.as_chunks::<8>().0 {
            let packed = eight.iter().rev().fold(0_u128, |packed, &weight| {
                packed << self.bits | (steps(weight, self.shift) & mask) as u128
            });
            file.extend_from_slice(&packed.to_le_bytes()[..usize::from(self.bits)]);
        }
    }

    fn read(self, bytes: &[u8], weights: &mut [i16]) {
        // With room to spare, four weights at a time can be read as one word wherever they start.
        let mut padded = [0; Width::Wide.row_bytes() + 8];
        padded[..bytes.len()].copy_from_slice(bytes);
        let bits = usize::from(self.bits);
        for (group, four) in weights.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let start = group * 4 * bits;
            let word =
                padded[start / 8..].first_chunk().map_or(0, |word| u64::from_le_bytes(*word))
                    >> (start % 8);
            for (index, weight) in four.iter_mut().enumerate() {
                *weight =
                    ((word >> (index * bits) << (16 - bits)) as i16 >> (16 - bits)) << self.shift;
            }
        }
    }
}

/// The nearest number of steps that is still a weight. Ties go toward zero: half the weights of a
/// row that is packed again are ties, and rounding all of them up would add to every unit.
fn steps(weight: i16, shift: u8) -> i32 {
    let size = (i32::from(weight).abs() + (((1 << shift) - 1) >> 1)) >> shift;
    (size * i32::from(weight.signum())).min(i32::from(i16::MAX) >> shift)
}

/// The least and the most of `weights` and zero.
pub fn span(weights: &[i16]) -> (i16, i16) {
    weights.iter().fold((0, 0), |(least, most), &weight| (weight.min(least), weight.max(most)))
}

/// Every row, in the order in which files hold them.
pub fn in_order() -> impl Iterator<Item = usize> {
    (0..ROWS).map(renumbered)
}

/// A file that is being written, row by row and [`in_order`].
pub struct Writer {
    header: Header,
    file: Vec<u8>,
}

impl Writer {
    pub fn new(header: Header) -> Self {
        Self { header, file: vec![0; EMPTY_FILE] }
    }

    /// Stores `row` in steps of `1 << shift`, unless its `weights` all round to zero.
    pub fn add(&mut self, row: usize, weights: &[i16], shift: u8, visits: u32) {
        let Some(coding) = Coding::spanning(span(weights), shift) else { return };
        let bit = renumbered(row);
        self.file[header::LENGTH + bit / 8] |= 1 << (bit % 8);
        self.file.push(coding.shift << 4 | (coding.bits - 1));
        if self.header.is_checkpoint {
            self.file.extend_from_slice(&visits.to_le_bytes());
        }
        coding.write(weights, &mut self.file);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.header.seal(&mut self.file);
        self.file
    }
}

/// A row as it lies in a file.
pub struct StoredRow<'a> {
    pub coding: Coding,
    /// Known only in a checkpoint.
    pub visits: Option<u32>,
    bytes: &'a [u8],
}

impl<'a> StoredRow<'a> {
    /// Takes a row from the start of `rest`, unless that ends too soon.
    fn take(header: Header, rest: &mut &'a [u8]) -> Option<Self> {
        let &code = rest.split_off_first()?;
        let coding = Coding { bits: (code & 15) + 1, shift: code >> 4 };
        let visits = rest.split_off(..if header.is_checkpoint { size_of::<u32>() } else { 0 })?;
        let bytes = rest.split_off(..coding.row_bytes(header.width) - 1)?;
        Some(Self { coding, visits: visits.try_into().ok().map(u32::from_le_bytes), bytes })
    }

    pub fn unpack(&self, weights: &mut [i16]) {
        self.coding.read(self.bytes, weights);
    }
}

/// Hands `each` the number of every row in `body`, and the row.
pub fn walk(
    header: Header,
    body: &[u8],
    mut each: impl FnMut(usize, StoredRow<'_>),
) -> Result<(), ModelError> {
    let missing = || ModelError::Malformed("rows are missing");
    let (bitmap, mut rest) = body.split_at_checked(BITMAP_BYTES).ok_or_else(missing)?;
    for bit in (0..ROWS).filter(|bit| bitmap[bit / 8] >> (bit % 8) & 1 == 1) {
        each(renumbered(bit), StoredRow::take(header, &mut rest).ok_or_else(missing)?);
    }
    if rest.is_empty() { Ok(()) } else { Err(ModelError::Malformed("bytes follow the last row")) }
}

#[cfg(test)]
mod tests {
    use super::steps;

    #[test]
    fn weights_round_to_the_nearest_step_and_ties_toward_zero() {
        let rounded = [-7, -6, -2, 2, 3, 6, 7].map(|weight| steps(weight, 2));
        assert_eq!(rounded, [-2, -1, 0, 0, 1, 1, 2]);
        assert_eq!([steps(-3, 0), steps(i16::MIN, 2), steps(i16::MAX, 2)], [-3, -8192, 8191]);
    }
}
