//! What goes wrong with files.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// A file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}: {detail}", path.display())]
pub struct DiskError {
    /// The file concerned.
    pub path: PathBuf,
    /// What a player could do something about.
    pub cause: DiskCause,
    /// The operating system's own words.
    pub detail: String,
}

/// The kinds of [`DiskError`] that call for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiskCause {
    /// The disk or the user's quota is full.
    Full,
    /// The folder is read-only, or belongs to someone else.
    Denied,
    /// Anything else.
    Other,
}

impl DiskError {
    /// Describes what went wrong with `path`.
    pub fn new(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => DiskCause::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => DiskCause::Denied,
            _ => DiskCause::Other,
        };
        Self { path: path.to_owned(), cause, detail: error.to_string() }
    }
}

/// Why a file was not read. The checks are made in the order of these variants.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is no such file.
    #[error("there is no such file")]
    Missing,
    /// The system would not hand it over.
    #[error("it cannot be read: {}", .0.detail)]
    Unreadable(DiskError),
    /// It is over the format's limit.
    #[error("it is over the limit of {limit} bytes")]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// It is cut short, garbled or something else altogether.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// A later release wrote it.
    #[error(
        "it was written by a newer version of Twincade (format {found}; this one reads {supported})"
    )]
    Newer {
        /// The file's version.
        found: u64,
        /// The newest version that this release reads.
        supported: u64,
    },
    /// The envelope is sound but the seal is wrong.
    #[error("it was modified, or belongs to another user")]
    Modified,
}

/// Why a value could not be made into a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodeError {
    /// The file would be refused when read back.
    #[error("it would be over the limit of {limit} bytes")]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The value has no form as a JSON object.
    #[error("it cannot be written as JSON: {0}")]
    NotJson(String),
}
