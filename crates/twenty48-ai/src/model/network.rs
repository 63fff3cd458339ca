//! A network as play reads it.
//!
//! Training never meets most rows, and packing drops more. So only the stored rows take memory, and
//! a look-up first finds a row's place among them.

use std::sync::OnceLock;

use super::ModelError;
use super::header::Header;
use super::rows;
use crate::kernel::{Instructions, Kernel, Portable, with_instructions};
use crate::network::features::{FeatureSet, Features, TABLES};
use crate::network::{
    ENTRIES, FIRST_CELL_ROW, Line, Memory, Width, renumbered, tuple_row, with_lines,
};

/// The tables of the board's four rows. The cells' rows are added into these, which halves the
/// look-ups.
const ROWS_WITH_CELLS: usize = 4 * ENTRIES;
/// The place of a row of those tables that is not stored, and so is just the sum of its cells' rows.
const CELLS_ONLY: u32 = u32::MAX;
/// A tightly packed network, such as the browser's, lacks rows that search often meets, and working
/// them out each time costs an eighth of its speed. With them it is still smaller than the built-in one.
const MOST_ROWS_WHEN_FILLED: usize = 450_000;

/// The weights of a model for one size of board.
pub struct Network {
    header: Header,
    /// For each tuple's row, its index in `stored`, or [`CELLS_ONLY`].
    places: Memory,
    /// A row of zeros, and then the stored rows.
    stored: Memory,
    stored_rows: usize,
    /// The row of each code in each cell.
    cells: Vec<Line>,
    /// See [`Network::expand`].
    every_row: OnceLock<Memory>,
}

/// Where a [`Network`] keeps its rows, as code that is compiled for a width of `LINES` sees it.
#[derive(Clone, Copy)]
pub enum Rows<'a, const LINES: usize> {
    /// A place lies within `stored` unless the row is [`CELLS_ONLY`].
    Stored {
        places: &'a [u32],
        stored: &'a [[Line; LINES]],
    },
    Every(&'a [[Line; LINES]]),
}

impl Network {
    pub fn open(file: &[u8]) -> Result<Self, ModelError> {
        Self::open_filled_within(file, MOST_ROWS_WHEN_FILLED)
    }

    /// A network for 4x4 also stores its [`CELLS_ONLY`] rows, if it then has at most `most_rows`.
    fn open_filled_within(file: &[u8], most_rows: usize) -> Result<Self, ModelError> {
        let (header, body) = Header::open(file)?;
        let units = header.width.units();
        // A first walk finds any fault before much is allocated.
        let mut cells = vec![[0; 32]; 16 * 16 * units / 32];
        let (mut in_file, mut missing) = (0, ROWS_WITH_CELLS);
        rows::walk(header, body, |row, packed| {
            if let Some(cell) = row.checked_sub(FIRST_CELL_ROW) {
                return packed.unpack(&mut cells.as_flattened_mut()[cell * units..][..units]);
            }
            in_file += 1;
            missing -= usize::from(row < ROWS_WITH_CELLS);
        })?;
        let fills = header.feature_set.shape.is_classic() && in_file + missing <= most_rows;
        let mut network = Self::empty(header, cells, in_file + if fills { missing } else { 0 });
        rows::walk(header, body, |row, packed| {
            if row < FIRST_CELL_ROW {
                network.store(row, |weights| packed.unpack(weights));
            }
        })?;
        for row in 0..ROWS_WITH_CELLS {
            if fills && network.places.as_slice::<u32>()[row] == CELLS_ONLY {
                network.store(row, |_| {});
            }
        }
        Ok(network)
    }

    fn empty(header: Header, cells: Vec<Line>, room: usize) -> Self {
        let stored = Memory::zeroed((1 + room) * header.width.row_bytes());
        let mut places = Memory::zeroed(FIRST_CELL_ROW * size_of::<u32>());
        places.as_mut_slice()[..ROWS_WITH_CELLS].fill(CELLS_ONLY);
        Self { header, places, stored, stored_rows: 1, cells, every_row: OnceLock::new() }
    }

    /// Gives `row` the next place, where `write` puts its own weights.
    fn store(&mut self, row: usize, write: impl FnOnce(&mut [i16])) {
        let place = self.stored_rows;
        self.stored_rows += 1;
        self.places.as_mut_slice()[row] = place as u32;
        with_lines!(self.header.width, LINES => {
            let weights = &mut self.stored.as_mut_slice::<Line>().as_chunks_mut::<LINES>().0[place];
            write(weights.as_flattened_mut());
            *weights = with_cells(Portable, *weights, row, &self.cells);
        });
    }

    #[inline]
    pub fn width(&self) -> Width {
        self.header.width
    }

    #[inline]
    pub fn feature_set(&self) -> FeatureSet {
        self.header.feature_set
    }

    /// Lays out every row, stored or not, so that from now on look-ups need no places.
    pub fn expand(&self) {
        self.every_row.get_or_init(|| {
            let mut memory = Memory::zeroed(FIRST_CELL_ROW * self.width().row_bytes());
            with_lines!(self.width(), LINES => {
                let rows = memory.as_mut_slice::<Line>().as_chunks_mut::<LINES>().0;
                (0..FIRST_CELL_ROW).for_each(|row| rows[row] = self.row(Portable, row));
            });
            memory
        });
    }

    #[inline]
    pub fn rows<const LINES: usize>(&self) -> Rows<'_, LINES> {
        match self.every_row.get() {
            Some(memory) => Rows::Every(memory.as_slice::<Line>().as_chunks().0),
            None => Rows::Stored { places: self.places.as_slice(), stored: self.stored() },
        }
    }

    /// The output for a board that has a row which is [`CELLS_ONLY`].
    #[cold]
    #[inline(never)]
    pub fn rare_output<const LINES: usize>(&self, kernel: Kernel, features: &Features) -> i32 {
        with_instructions!(kernel, cpu => {
            let mut sums = [[0; 32]; LINES];
            for tuple in 0..TABLES {
                let row = self.row(cpu, tuple_row(features, tuple));
                sums = cpu.add_rows(sums, 1, |_| Some(&row)).unwrap_or(sums);
            }
            cpu.output(&sums)
        })
    }

    #[inline(always)]
    fn stored<const LINES: usize>(&self) -> &[[Line; LINES]] {
        &self.stored.as_slice::<Line>().as_chunks().0[..self.stored_rows]
    }

    #[inline(always)]
    fn row<const LINES: usize>(&self, cpu: impl Instructions, row: usize) -> [Line; LINES] {
        match self.stored().get(self.places.as_slice::<u32>()[row] as usize) {
            Some(weights) => *weights,
            None => with_cells(cpu, [[0; 32]; LINES], row, &self.cells),
        }
    }
}

/// The `weights` of `row`, with those of its cells if it has them.
#[inline(always)]
fn with_cells<const LINES: usize>(
    cpu: impl Instructions,
    weights: [Line; LINES],
    row: usize,
    cells: &[Line],
) -> [Line; LINES] {
    if row >= ROWS_WITH_CELLS {
        return weights;
    }
    let cell = |column: usize| {
        let (cell, code) = (row / ENTRIES * 4 + column, renumbered(row) >> (4 * column) & 15);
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
    fn a_board_is_judged_by_the_whole_table_whether_that_is_compact_expanded_or_filled() {
        let mut trainer = Trainer::new(Checkpoint::untrained(Width::Narrow), NonZeroUsize::MIN, 1);
        trainer.practise(20_000, 1.0);
        let file = trainer.checkpoint_bytes();
        let (table, mut dice) = (Checkpoint::read(file.as_slice()).unwrap().weights, Dice::new(1));
        let networks =
            [0, 0, usize::MAX].map(|rows| Network::open_filled_within(&file, rows).unwrap());
        networks[1].expand();
        for network in &networks {
            for kinds in (2..12).cycle().take(2_000) {
                let board = Bitboard(std::array::from_fn(|_| dice.below(kinds) as u8));
                let seen = features(board, table.feature_set);
                let tuples = (0..TABLES).map(|tuple| tuple_row(&seen, tuple));
                let rows = tuples.chain((0..16).map(|cell| cell_row(&seen, cell)));
                let sums =
                    std::array::from_fn(|unit| rows.clone().map(|row| table.row(row)[unit]).sum());
                let expected = Portable.output(&[sums]) as f32 * Width::Narrow.output_scale();
                for kernel in Kernel::available() {
                    let judged = with_instructions!(kernel, cpu => Judge::<_, 1>::new(kernel, cpu, network).log_odds(&seen));
                    assert_eq!(judged.to_bits(), expected.to_bits(), "{kernel} on {board:?}");
                }
            }
        }
    }
}
