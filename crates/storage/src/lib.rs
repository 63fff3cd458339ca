//! Named bytes, kept safely: on a [`Disk`] or in [`Memory`]. What they mean is someone else's business.
//!
//! This crate is internal to Twincade.
//!
//! ```
//! use storage::{Format, Memory, Proof, Storage};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Note {
//!     text: String,
//! }
//! const NOTE: Format = Format { name: "note", version: 1, max_bytes: 1024 };
//!
//! let (storage, path) = (Memory::default(), "notes/first.json".as_ref());
//! let file = NOTE.encode(&Note { text: "hello".into() }, Proof::Checksum)?;
//! storage.write(path, file.as_bytes())?;
//!
//! let note: Note = NOTE.read(&storage, path, Proof::Checksum)?;
//! assert_eq!(note.text, "hello");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod disk;
mod error;
mod format;
mod key;
mod memory;
mod text;

pub use backend::{Lock, Storage, WhenDurable};
pub use disk::{Disk, Step};
pub use error::{DiskCause, DiskError, EncodeError, ReadError};
pub use format::{Format, Proof};
pub use key::Key;
pub use memory::{Changes, Memory};
pub use text::decode_text;
