//! An account whose password has been given.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::account_file::{AccountFile, Record};
use crate::key::{hex_array, random};
use crate::lock::FolderLock;
use crate::{Disk, DiskError, Key, Name, Password, SettingsFile};

/// Tells an account from every other, even from an earlier one of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccountId(#[serde(with = "hex_array")] [u8; 16]);

/// A user's name, folder and unwrapped key.
#[derive(Clone, Debug)]
pub struct Account {
    pub(crate) name: Name,
    pub(crate) id: AccountId,
    pub(crate) key: Key,
    pub(crate) folder: PathBuf,
    pub(crate) disk: Disk,
}

/// A user who is logged in. While it lives, no other window can log in as them.
#[derive(Debug)]
pub struct Session {
    pub(crate) account: Account,
    pub(crate) set_aside: Option<PathBuf>,
    pub(crate) _lock: FolderLock,
}

/// Why something could not be done with an account.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AccountError {
    /// No account has this name.
    #[error("there is no account of that name")]
    Unknown,
    /// An account has this name already.
    #[error("that name is taken")]
    Taken,
    /// The password does not unwrap the key.
    #[error("the password is wrong")]
    WrongPassword,
    /// The user is logged in in another window.
    #[error("that account is open in another window")]
    InUse,
    /// Neither the account's record nor its backup is sound.
    #[error("the account's record is damaged")]
    Damaged {
        /// Where the record went, if it was moved.
        set_aside: Option<PathBuf>,
    },
    /// A later release wrote the record, which is left alone.
    #[error("the account was written by a newer version of Twincade")]
    Newer,
    /// The record could not be read or written.
    #[error(transparent)]
    Disk(#[from] DiskError),
    /// The system gave no random numbers, or too little memory to stretch the password.
    #[error("the system could not supply the randomness or the memory that a key needs")]
    Crypto,
}

impl AccountId {
    pub(crate) fn generate() -> Result<Self, AccountError> {
        random().map(Self)
    }
}

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Account {
    /// The name, spelled as it was at registration.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The identity under which the user's games are recorded.
    pub fn id(&self) -> AccountId {
        self.id
    }

    /// The key that seals the user's files.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// The folder that holds the user's files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The disk that the folder is on.
    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// The user's own settings.
    pub fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.folder.join("settings.json"), self.disk.clone())
    }
}

impl Session {
    /// Who is logged in.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Where a damaged copy of the account's record went, if logging in had to repair one.
    pub fn repaired(&self) -> Option<&Path> {
        self.set_aside.as_deref()
    }

    /// Wraps the same key under a new password, so sealed files stay valid. Slow on purpose.
    pub fn change_password(&self, current: &Password, new: &Password) -> Result<(), AccountError> {
        let Account { name, id, key, disk, .. } = &self.account;
        self.confirm(current)?.write(disk, &Record::new(name, *id, key, new)?)
    }

    /// Deletes the account and everything in its folder. Slow on purpose.
    pub fn delete(&self, password: &Password) -> Result<(), AccountError> {
        self.confirm(password)?.remove()?;
        // The account is gone with its record. Whatever resists removal is inert without the key.
        let _ = fs::remove_dir_all(&self.account.folder);
        Ok(())
    }

    fn confirm(&self, password: &Password) -> Result<AccountFile, AccountError> {
        let file = AccountFile::in_folder(&self.account.folder);
        file.read()?.unlock(&self.account.name, password)?;
        Ok(file)
    }
}
