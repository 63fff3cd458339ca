//! A network as play reads it.
//!
//! Half of all rows are never met, and most of the rest hardly ever. So only the commonest are
//! unpacked, side by side, and the others are read from the file when a board needs one. Either way
//! a row has the same weights.

use std::borrow::Cow;

use super::ModelError;
use super::header::{self, Header};
use super::rows::{self, StoredRow};
use crate::kernel::{Instructions, Kernel, Portable, with_instructions};
use crate::network::features::{FeatureSet, Features, TABLES};
use crate::network::{ENTRIES, FIRST_CELL_ROW, Line, Memory, Width, tuple_row, with_lines};

/// The most rows that are unpacked: 134 MB at 64 units.
const MOST_UNPACKED: usize = 1 << 20;
/// Marks the place of a row that is not unpacked. The other bits are its offset in the file's body,
/// or 0 if it is not stored.
const PACKED: u32 = 1 << 31;
/// The tables of the board's four rows. The cells' rows are added into these, which halves the
/// look-ups.
const ROWS_WITH_CELLS: usize = 4 * ENTRIES;
/// One for each value of [`rarity`].
const RARITIES: usize = 256;

/// The weights of a model, and where to find each row.
pub struct Network {
    header: Header,
    file: Cow<'static, [u8]>,
    /// For each tuple's row, its index in `unpacked`, or else see [`PACKED`].
    places: Memory,
    /// A row of zeros, and then the commonest rows, in that order so that few pages hold them.
    unpacked: Memory,
    unpacked_rows: usize,
    /// The row of each code in each cell.
    cells: Vec<Line>,
}

impl Network {
    pub fn open(file: Cow<'static, [u8]>) -> Result<Self, ModelError> {
        Self::open_within(file, MOST_UNPACKED)
    }

    fn open_within(file: Cow<'static, [u8]>, most_unpacked: usize) -> Result<Self, ModelError> {
        let (header, body) = Header::open(&file)?;
        let units = header.width.units();
        // A first walk finds any fault before much is allocated.
        let (mut cells, mut counts) = (vec![[0; 32]; 16 * 16 * units / 32], [0; RARITIES]);
        rows::walk(header, body, |row, stored| match row.checked_sub(FIRST_CELL_ROW) {
            Some(cell_row) => {
                stored.unpack(&mut cells.as_flattened_mut()[cell_row * units..][..units]);
            }
            None => counts[rarity(&stored)] += 1,
        })?;
        let (mut next_place, total) = first_places(&counts);
        let unpacked_rows = total.min(most_unpacked);
        let mut unpacked = Memory::zeroed(unpacked_rows * header.width.row_bytes());
        let mut places = Memory::zeroed(FIRST_CELL_ROW * size_of::<u32>());
        places.as_mut_slice()[..ROWS_WITH_CELLS].fill(PACKED);
        rows::walk(header, body, |row, stored| {
            let next = &mut next_place[rarity(&stored)];
            if row < FIRST_CELL_ROW && *next < unpacked_rows {
                with_lines!(header.width, LINES => {
                    let weights = unpack::<LINES>(Portable, row, Some(stored), &cells);
                    unpacked.as_mut_slice::<Line>().as_chunks_mut().0[*next] = weights;
                });
                places.as_mut_slice()[row] = *next as u32;
                *next += 1;
            } else if row < FIRST_CELL_ROW {
                places.as_mut_slice()[row] = PACKED | stored.offset as u32;
            }
        })?;
        Ok(Self { header, file, places, unpacked, unpacked_rows, cells })
    }

    #[inline]
    pub fn width(&self) -> Width {
        self.header.width
    }

    #[inline]
    pub fn feature_set(&self) -> FeatureSet {
        self.header.feature_set
    }

    /// For each tuple's row, an index that lies within [`Network::unpacked`] if the row is there.
    #[inline]
    pub fn places(&self) -> &[u32] {
        &self.places.as_slice()[..FIRST_CELL_ROW]
    }

    /// The commonest rows, for code that is compiled for a width of `LINES` lines.
    #[inline]
    pub fn unpacked<const LINES: usize>(&self) -> &[[Line; LINES]] {
        &self.unpacked.as_slice::<Line>().as_chunks().0[..self.unpacked_rows]
    }

    /// The network's output for a board that has a row which is not unpacked.
    #[cold]
    #[inline(never)]
    pub fn output_from_file<const LINES: usize>(&self, kernel: Kernel, features: &Features) -> i32 {
        with_instructions!(kernel, cpu => {
            let mut sums = [[0; 32]; LINES];
            for tuple in 0..TABLES {
                let row = tuple_row(features, tuple);
                let place = self.places()[row];
                let weights = match self.unpacked().get(place as usize) {
                    Some(weights) => weights,
                    None => &unpack(cpu, row, self.stored_at(place), &self.cells),
                };
                sums = cpu.add_rows(sums, 1, |_| Some(weights)).unwrap_or(sums);
            }
            cpu.output(&sums)
        })
    }

    /// The row whose `place` is marked [`PACKED`], if it is stored.
    #[inline]
    fn stored_at(&self, place: u32) -> Option<StoredRow<'_>> {
        let offset = Some((place & !PACKED) as usize).filter(|&offset| offset != 0)?;
        StoredRow::at(self.header, &self.file[header::LENGTH..], offset)
    }
}

/// Lower for rows that training met more often. A packed model tells that by the bits that a row
/// lost, and then by the size that its weights grew to.
fn rarity(stored: &StoredRow<'_>) -> usize {
    let by_coding = stored.coding.shift << 4 | (16 - stored.coding.bits);
    stored.visits.map_or(by_coding.into(), |visits| visits.leading_zeros() as usize)
}

/// Where the rows of each rarity start, and where the last of them end.
fn first_places(counts: &[usize; RARITIES]) -> ([usize; RARITIES], usize) {
    let mut end = 1;
    let starts = counts.map(|count| {
        end += count;
        end - count
    });
    (starts, end)
}

/// The weights of `row`, with those of its cells if it has them.
#[inline(always)]
fn unpack<const LINES: usize>(
    cpu: impl Instructions,
    row: usize,
    stored: Option<StoredRow<'_>>,
    cells: &[Line],
) -> [Line; LINES] {
    let mut weights = [[0; 32]; LINES];
    if let Some(stored) = stored {
        stored.unpack(weights.as_flattened_mut());
    }
    if row >= ROWS_WITH_CELLS {
        return weights;
    }
    let cell = |column: usize| {
        let (cell, code) = (row / ENTRIES * 4 + column, row >> (4 * column) & 15);
        cells.as_chunks().0.get(cell * 16 + code)
    };
    cpu.add_rows(weights, 4, cell).unwrap_or(weights)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use dice::Dice;

    use super::*;
    use crate::bitboard::Bitboard;
    use crate::network::cell_row;
    use crate::network::features::features;
    use crate::search::Judge;
    use crate::{Checkpoint, Trainer};

    #[test]
    fn a_board_is_judged_by_the_whole_table_however_little_is_unpacked() {
        let mut trainer = Trainer::new(Checkpoint::untrained(Width::Narrow), NonZeroUsize::MIN, 1);
        trainer.practise(20_000, 1.0);
        let file = trainer.checkpoint_bytes();
        let (table, mut dice) = (Checkpoint::read(file.as_slice()).unwrap().weights, Dice::new(1));
        for most_unpacked in [1, 20_000, MOST_UNPACKED] {
            let network = Network::open_within(file.clone().into(), most_unpacked).unwrap();
            for kinds in (2..12).cycle().take(2_000) {
                let board = Bitboard(std::array::from_fn(|_| dice.below(kinds) as u8));
                let seen = features(board, table.feature_set);
                let tuples = (0..TABLES).map(|tuple| tuple_row(&seen, tuple));
                let rows = tuples.chain((0..16).map(|cell| cell_row(&seen, cell)));
                let sums =
                    std::array::from_fn(|unit| rows.clone().map(|row| table.row(row)[unit]).sum());
                let expected = Portable.output(&[sums]) as f32 * Width::Narrow.output_scale();
                for kernel in Kernel::available() {
                    let judged = with_instructions!(kernel, cpu => Judge::<_, 1>::new(kernel, cpu, &network).log_odds(&seen));
                    assert_eq!(judged.to_bits(), expected.to_bits(), "{kernel} on {board:?}");
                }
            }
        }
    }
}
