//! Why a model file is refused.

/// What is wrong with a model or a checkpoint.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The file could not be read.
    #[error("{0}")]
    Unreadable(#[from] std::io::Error),
    /// The file does not start as a model does.
    #[error("not a Twincade model")]
    NotAModel,
    /// The file is in another version of the format.
    #[error(
        "the model is of version {found}, and this program reads versions 1 to {}",
        super::header::VERSION
    )]
    OtherVersion {
        /// The version that the file names.
        found: u16,
    },
    /// The file ends early.
    #[error("the model is cut short: {found} bytes of {expected}")]
    CutShort {
        /// The bytes that there are.
        found: u64,
        /// The bytes that there should be.
        expected: u64,
    },
    /// The file is not as it was written.
    #[error("the model has been altered or damaged")]
    Altered,
    /// The checksums hold, but no trainer writes such a file.
    #[error("the model is malformed: {0}")]
    Malformed(&'static str),
    /// Training and packing need a checkpoint.
    #[error("this is a packed model, not a checkpoint made by training")]
    NotACheckpoint,
    /// Training and packing take one network at a time.
    #[error("this model holds networks for several boards; train or pack each from its own file")]
    SeveralNetworks,
    /// No model fits the size that was asked for.
    #[error("no model fits in that size; the least is {least} bytes")]
    NoRoom {
        /// The size of the smallest model.
        least: usize,
    },
}
