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

pub use self::checkpoint::Checkpoint;
pub use self::error::ModelError;
use self::header::Header;
pub(crate) use self::network::Network;
use self::rows::Writer;
use crate::network::features::Ranking;
use crate::network::{FIRST_CELL_ROW, ONE, Width};

static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    let file: &[u8] = include_bytes!("../../built-in.model");
    Network::open(file.into()).expect("a test loads the built-in model")
});

static TINY: LazyLock<Network> = LazyLock::new(|| {
    let (width, ranking) = (Width::Narrow, Ranking::AboveGap);
    let mut writer =
        Writer::new(Header { width, ranking, is_checkpoint: false, moves: 0, rate: 0.0 });
    for (cell, code) in (0..16).flat_map(|cell| (0..16).map(move |code| (cell, code))) {
        let steps_from_corner = (cell / 4 + cell % 4) as f32;
        let worth =
            if code == 0 { 0.9 } else { 0.3 - 0.002 * steps_from_corner * (code * code) as f32 };
        let mut row = [0; Width::Narrow.units()];
        // Even units count for a board and odd ones against it, so one of these two always speaks.
        (row[0], row[1]) = ((worth * ONE) as i16, -(worth * ONE) as i16);
        writer.add(FIRST_CELL_ROW + cell * 16 + code, &row, 0, 0);
    }
    Network::open(writer.finish().into()).expect("the file was just written")
});

/// A network that is ready to play 4x4. Clones share its memory, and any thread may use it.
#[derive(Clone)]
pub struct Model(Weights);

/// Where a model's weights are kept.
#[derive(Clone)]
enum Weights {
    Static(&'static LazyLock<Network>),
    Loaded(Arc<Network>),
}

impl Model {
    /// The network that ships with the program. This returns at once: the network is unpacked, once
    /// for the whole program, by the first thread that needs it or calls [`Model::load`].
    pub fn built_in() -> Self {
        Self(Weights::Static(&BUILT_IN))
    }

    /// A stand-in for tests, which likes empty cells and large tiles in a corner. It plays weakly,
    /// and takes a few milliseconds and a few megabytes.
    pub fn tiny() -> Self {
        Self(Weights::Static(&TINY))
    }

    /// The model in the contents of a packed file or a checkpoint.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ModelError> {
        Self::from_vec(file.to_vec())
    }

    /// As [`Model::from_bytes`], reading no further than a model can reach.
    pub fn read(reader: impl Read) -> Result<Self, ModelError> {
        Self::from_vec(header::read(reader)?)
    }

    /// The model in a packed file or a checkpoint.
    pub fn from_file(path: &Path) -> Result<Self, ModelError> {
        Self::read(File::open(path)?)
    }

    /// Unpacks the network now, if that is still to do, so that the first advice need not wait.
    pub fn load(&self) {
        self.network();
    }

    pub(crate) fn from_vec(file: Vec<u8>) -> Result<Self, ModelError> {
        Ok(Self(Weights::Loaded(Arc::new(Network::open(file.into())?))))
    }

    pub(crate) fn network(&self) -> &Network {
        match &self.0 {
            Weights::Static(weights) => weights,
            Weights::Loaded(weights) => weights,
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").finish_non_exhaustive()
    }
}
