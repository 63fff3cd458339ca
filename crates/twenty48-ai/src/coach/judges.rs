//! The trained judges, and the file that holds them. `docs/coach.md` describes the format.

use std::fmt;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use super::table::ValueTable;
use super::train::TableTrainer;
use crate::{Cancel, Level};

const MAGIC: &[u8] = b"TWCJUDGE";
const VERSION: u16 = 1;
/// The levels that have a table, in the order of the file.
const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];
/// A weight is stored as a signed byte, in so many steps to the unit.
const STEPS: f32 = 128.0;

static BUILT_IN: LazyLock<Judges> = LazyLock::new(|| {
    Judges::from_bytes(include_bytes!("../../built-in.judges")).expect("a test loads them")
});

/// A judge for each [`Level`] of people. Clones share their memory.
#[derive(Clone, PartialEq)]
pub struct Judges(Arc<[ValueTable]>);

/// What is wrong with a file of judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JudgesError {
    /// The file does not start as one of judges does.
    #[error("not a file of Twincade's judges")]
    NotJudges,
    /// The file is in another version of the format.
    #[error("the judges are of version {0}, and this program reads version {VERSION}")]
    OtherVersion(u16),
    /// The file is not as it was written.
    #[error("the judges have been cut short, altered or damaged")]
    Altered,
}

impl Judges {
    /// No file of judges is longer.
    pub const MAX_BYTES: usize = 2_000_000;

    /// The judges that ship with the program.
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// Judges that have no view of any board, for work that asks none of them.
    pub fn untrained() -> Self {
        Self(Arc::new([]))
    }

    /// Has each judge watch about so many `moves`, on the current `rayon` pool. `report` hears of
    /// each game's moves. The same seed gives the same judges, or none once `cancel` is raised.
    pub fn train(
        moves: u64,
        seed: u64,
        cancel: &Cancel,
        report: &(dyn Fn(u64) + Sync),
    ) -> Option<Self> {
        let train = |level| {
            let (mut trainer, mut watched) = (TableTrainer::new(level, seed), 0);
            while watched < moves && !cancel.is_cancelled() {
                let game = trainer.watch_a_game(watched as f32 / moves as f32) as u64;
                watched += game;
                report(game);
            }
            let weights = trainer.into_table().0.into_iter();
            ValueTable(weights.map(|weight| unpacked(packed(weight))).collect())
        };
        let tables: Vec<_> = LEVELS.into_par_iter().map(train).collect();
        (!cancel.is_cancelled()).then(|| Self(tables.into()))
    }

    /// The judges in the contents of a file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, JudgesError> {
        let rest = file.strip_prefix(MAGIC).ok_or(JudgesError::NotJudges)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(JudgesError::Altered)?;
        if u16::from_le_bytes(version) != VERSION {
            return Err(JudgesError::OtherVersion(u16::from_le_bytes(version)));
        }
        let (&checksum, weights) = rest.split_first_chunk().ok_or(JudgesError::Altered)?;
        let is_whole = weights.len() == LEVELS.len() * ValueTable::length();
        if !is_whole || crc32fast::hash(weights) != u32::from_le_bytes(checksum) {
            return Err(JudgesError::Altered);
        }
        let table = |bytes: &[u8]| ValueTable(bytes.iter().copied().map(unpacked).collect());
        Ok(Self(weights.chunks(ValueTable::length()).map(table).collect()))
    }

    /// The contents of their file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().flat_map(|table| &table.0);
        let weights: Vec<_> = weights.map(|&weight| packed(weight)).collect();
        [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&weights).to_le_bytes(), &weights].concat()
    }

    /// The AI needs no table.
    pub(super) fn table(&self, level: Level) -> Option<&ValueTable> {
        self.0.get(LEVELS.iter().position(|&each| each == level)?)
    }
}

impl fmt::Debug for Judges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judges").finish_non_exhaustive()
    }
}

fn packed(weight: f32) -> u8 {
    ((weight * STEPS).round() as i8).cast_unsigned()
}

fn unpacked(byte: u8) -> f32 {
    f32::from(byte.cast_signed()) / STEPS
}
