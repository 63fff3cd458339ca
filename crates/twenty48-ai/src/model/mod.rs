//! Trained networks, and the files that hold them. `docs/ai.md` describes the format.

mod checkpoint;
mod error;
mod header;
mod network;
mod rows;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use twenty48::Board;

pub use self::checkpoint::Checkpoint;
pub use self::error::ModelError;
use self::header::Header;
pub(crate) use self::network::{Network, Rows};
use self::rows::Writer;
use crate::bitboard::Bitboard;
use crate::network::features::{FeatureSet, Ranking};
use crate::network::{FIRST_CELL_ROW, ONE, Width};
use crate::shape::{CLASSIC, SHAPES, Shape};

/// In the order of [`SHAPES`].
static BUILT_IN: [LazyLock<Network>; SHAPES.len()] = [
    LazyLock::new(|| built_in(include_bytes!("../../built-in.model"))),
    LazyLock::new(|| built_in(include_bytes!("../../built-in-3x4.model"))),
    LazyLock::new(|| built_in(include_bytes!("../../built-in-3x3.model"))),
    LazyLock::new(|| built_in(include_bytes!("../../built-in-2x4.model"))),
    LazyLock::new(|| built_in(include_bytes!("../../built-in-walls.model"))),
];

static TINY: [LazyLock<Network>; 1] = [LazyLock::new(tiny)];

fn built_in(file: &[u8]) -> Network {
    Network::open(file).expect("a test loads every built-in network")
}

fn tiny() -> Network {
    let (width, feature_set) =
        (Width::Narrow, FeatureSet { shape: &CLASSIC, ranking: Ranking::AboveGap });
    let mut writer =
        Writer::new(Header { width, feature_set, is_checkpoint: false, moves: 0, rate: 0.0 });
    for (cell, code) in (0..16).flat_map(|cell| (0..16).map(move |code| (cell, code))) {
        let steps_from_corner = (cell / 4 + cell % 4) as f32;
        let worth =
            if code == 0 { 0.9 } else { 0.3 - 0.002 * steps_from_corner * (code * code) as f32 };
        let mut row = [0; Width::Narrow.units()];
        // Even units count for a board and odd ones against it, so one of these two always speaks.
        (row[0], row[1]) = ((worth * ONE) as i16, -(worth * ONE) as i16);
        writer.add(FIRST_CELL_ROW + cell * 16 + code, &row, 0, 0);
    }
    Network::open(&writer.finish()).expect("the file was just written")
}

/// Networks that are ready to play, each for one size of board. Clones share their memory, and any
/// thread may use them.
#[derive(Clone)]
pub struct Model(Weights);

/// Where a model's weights are kept.
#[derive(Clone)]
enum Weights {
    /// For the first few of [`SHAPES`].
    Static(&'static [LazyLock<Network>]),
    Loaded(Arc<[Network]>),
}

impl Model {
    /// The networks that ship with the program. This returns at once: each is unpacked, once for the
    /// whole program, by the first thread that needs it or calls [`Model::load`].
    pub fn built_in() -> Self {
        Self(Weights::Static(&BUILT_IN))
    }

    /// A stand-in for tests, which likes empty cells and large tiles in a corner. It plays weakly,
    /// and takes some milliseconds and 20 MB.
    pub fn tiny() -> Self {
        Self(Weights::Static(&TINY))
    }

    /// The model in the contents of a packed file or a checkpoint, or of several for different
    /// boards that are joined end to end.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ModelError> {
        Self::read(file)
    }

    /// As [`Model::from_bytes`], reading no further than a model can reach.
    pub fn read(reader: impl Read) -> Result<Self, ModelError> {
        let networks = header::read_all(reader)?.into_iter().map(|file| Network::open(&file));
        Ok(Self(Weights::Loaded(networks.collect::<Result<_, _>>()?)))
    }

    /// The model in a packed file or a checkpoint.
    pub fn from_file(path: &Path) -> Result<Self, ModelError> {
        Self::read(File::open(path)?)
    }

    /// Unpacks the network for 4x4 now, if that is still to do, so that the first advice need not wait.
    pub fn load(&self) {
        self.network(&CLASSIC);
    }

    /// Makes 4x4 up to twice as fast for this model and its clones, with the same advice. That
    /// takes 143 MB more at a width of 64, and a tenth of a second or two.
    pub fn expand(&self) {
        self.network(&CLASSIC).into_iter().for_each(Network::expand);
    }

    /// Whether any model can have a network for `board`, so that it is worth fetching one.
    pub fn could_cover(board: &Board) -> bool {
        Bitboard::from_board(board).is_some()
    }

    /// Whether it has a network for `board`, which this unpacks. Other boards get the
    /// [`general`](crate::general) search.
    pub fn covers(&self, board: &Board) -> bool {
        self.network_for(board).is_some()
    }

    /// The network for `board`, and the board as it takes it.
    pub(crate) fn network_for(&self, board: &Board) -> Option<(&Network, Bitboard)> {
        let bits = Bitboard::from_board(board)?;
        Some((self.network(Shape::of_board(board)?)?, bits))
    }

    pub(crate) fn network(&self, shape: &Shape) -> Option<&Network> {
        let is_wanted = |other: &Shape| other.shares_network_with(shape);
        match &self.0 {
            Weights::Static(all) => Some(all.get(SHAPES.into_iter().position(is_wanted)?)?),
            Weights::Loaded(all) => {
                all.iter().find(|network| is_wanted(network.feature_set().shape))
            }
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").finish_non_exhaustive()
    }
}
