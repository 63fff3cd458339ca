//! The body of a model file: a bit for each row that is stored, and then those rows.
//!
//! A row is a byte that says how it is coded, in a checkpoint its visits, and then its weights.

use super::ModelError;
use super::header::{self, Header};
use crate::network::{ROWS, Table, Width};

const BITMAP_BYTES: usize = ROWS / 8;
/// The bytes of a file that stores no row.
pub const EMPTY_FILE: usize = header::LENGTH + BITMAP_BYTES;

/// The most that a body can hold.
pub const fn largest_body(width: Width) -> usize {
    BITMAP_BYTES + ROWS * (1 + size_of::<u32>() + width.units() * size_of::<i16>())
}

/// How the weights of a row are stored: as signed numbers of `bits` bits, in steps of `1 << shift`.
#[derive(Clone, Copy)]
pub struct Coding {
    bits: u8,
    shift: u8,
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
        let mut padded = [0; Width::Wide.units() * size_of::<i16>() + 8];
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

/// The nearest number of steps that is still a weight.
fn steps(weight: i16, shift: u8) -> i32 {
    ((i32::from(weight) + (1 << shift >> 1)) >> shift).min(i32::from(i16::MAX) >> shift)
}

/// The least and the most of `weights` and zero.
pub fn span(weights: &[i16]) -> (i16, i16) {
    weights.iter().fold((0, 0), |(least, most), &weight| (weight.min(least), weight.max(most)))
}

/// A whole file, with the rows of `weights` for which there is a `coding`.
pub fn encode(
    header: Header,
    weights: &Table,
    visits: &[u32],
    coding: impl Fn(usize) -> Option<Coding>,
) -> Vec<u8> {
    let mut file = vec![0; EMPTY_FILE];
    for (row, coding) in (0..ROWS).filter_map(|row| Some((row, coding(row)?))) {
        file[header::LENGTH + row / 8] |= 1 << (row % 8);
        file.push(coding.shift << 4 | (coding.bits - 1));
        if header.is_checkpoint {
            file.extend_from_slice(&visits[row].to_le_bytes());
        }
        coding.write(weights.row(row), &mut file);
    }
    header.seal(&mut file);
    file
}

/// The weights in `body`. `stored` is told each stored row, the bits that rounding took from it,
/// and in a checkpoint its visits.
pub fn decode(
    header: Header,
    body: &[u8],
    mut stored: impl FnMut(usize, u8, u32),
) -> Result<Table, ModelError> {
    // A first walk finds any fault before the table is allocated.
    walk(header, body, |_, _, _, _| ())?;
    let mut weights = Table::on_huge_pages(header.width);
    weights.ranking = header.ranking;
    walk(header, body, |row, coding, visits, bytes| {
        coding.read(bytes, weights.row_mut(row));
        stored(row, coding.shift, visits);
    })?;
    Ok(weights)
}

fn walk(
    header: Header,
    body: &[u8],
    mut each: impl FnMut(usize, Coding, u32, &[u8]),
) -> Result<(), ModelError> {
    let mut rest = body;
    let mut take =
        |count: usize| rest.split_off(..count).ok_or(ModelError::Malformed("rows are missing"));
    let bitmap = take(BITMAP_BYTES)?;
    for row in (0..ROWS).filter(|row| bitmap[row / 8] >> (row % 8) & 1 == 1) {
        let code = take(1)?[0];
        let coding = Coding { bits: (code & 15) + 1, shift: code >> 4 };
        let visits = take(if header.is_checkpoint { size_of::<u32>() } else { 0 })?;
        let visits = visits.try_into().map_or(0, u32::from_le_bytes);
        each(row, coding, visits, take(coding.row_bytes(header.width) - 1)?);
    }
    if rest.is_empty() { Ok(()) } else { Err(ModelError::Malformed("bytes follow the last row")) }
}
