//! Accounts: names, passwords, the key that seals a user's files, and settings files.
//!
//! This crate is internal to Twincade.
//!
//! ```
//! use profiles::{DataFolder, Name, Password};
//!
//! let data = DataFolder::new(storage::Memory::default(), "data");
//! let (name, password) = (Name::new("Ann")?, Password::new("correct horse battery")?);
//! let key = data.register(&name, &password)?.account().key().clone();
//!
//! let login = data.log_in(&Name::new("ANN")?, &password)?;
//! assert_eq!(*login.account().key(), key);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod account_file;
mod data_folder;
mod key;
mod last_login;
mod name;
mod password;
mod portable;
mod settings;
mod stretch;

pub use account::{Account, AccountError, AccountId, Login};
pub use data_folder::DataFolder;
pub use last_login::LastLogin;
pub use name::{Name, NameError};
pub use password::{Password, PasswordError};
pub use portable::{OpenedAccount, PortableAccount};
pub use settings::{LoadedSettings, SettingsFault, SettingsFile};
pub use stretch::{Credential, Recipe, Stretched};
