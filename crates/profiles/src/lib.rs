//! Accounts, and the safe keeping of files whose meaning is someone else's business.
//!
//! ```
//! use profiles::{DataFolder, Format, Name, Password, Proof};
//!
//! # let scratch = tempfile::tempdir()?;
//! let data = DataFolder::new(scratch.path());
//! let password = Password::new("correct horse battery")?;
//! let session = data.register(&Name::new("Ann")?, &password)?;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Note {
//!     text: String,
//! }
//! const NOTE: Format = Format { name: "note", version: 1, max_bytes: 1024 };
//!
//! let ann = session.account();
//! let path = ann.folder().join("note.json");
//! let sealed = NOTE.encode(&Note { text: "hello".into() }, Proof::Seal(ann.key()))?;
//! data.disk().write(&path, sealed.as_bytes())?;
//!
//! let note: Note = NOTE.read(&path, Proof::Seal(ann.key()))?;
//! assert_eq!(note.text, "hello");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod account_file;
mod data_folder;
mod disk;
mod format;
mod key;
mod lock;
mod name;
mod password;
mod settings;
mod text;

pub use account::{Account, AccountError, AccountId, Session};
pub use data_folder::DataFolder;
pub use disk::{Disk, DiskCause, DiskError, Step};
pub use format::{EncodeError, Format, Proof, ReadError};
pub use key::Key;
pub use name::{Name, NameError};
pub use password::{Password, PasswordError};
pub use settings::{LoadedSettings, SettingsFault, SettingsFile};
