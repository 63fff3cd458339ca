//! An account whose password has been given.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use storage::{DiskError, Key, Lock, Storage};

use crate::account_file::{AccountFile, Record};
use crate::key::random;
use crate::{Credential, Name, Recipe, SettingsFile};

/// Tells an account from every other, even from an earlier one of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccountId(#[serde(with = "hex::serde")] [u8; 16]);

/// A user's name, folder and unwrapped key.
#[derive(Clone, Debug)]
pub struct Account {
    pub(crate) name: Name,
    pub(crate) id: AccountId,
    pub(crate) key: Key,
    pub(crate) folder: PathBuf,
    pub(crate) storage: Arc<dyn Storage>,
    /// Kept so that it can be written again, should the folder be removed.
    pub(crate) record: Arc<Mutex<Record>>,
}

/// A user who is logged in. While it lives, no other window can log in as them.
#[derive(Debug)]
pub struct Login {
    pub(crate) account: Account,
    pub(crate) set_aside: Option<PathBuf>,
    pub(crate) _lock: Lock,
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

    /// Where the folder is kept.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The user's own settings.
    pub fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.folder.join("settings.json"), Arc::clone(&self.storage))
    }

    /// How the user's password is stretched.
    pub fn recipe(&self) -> Recipe {
        self.record().recipe()
    }

    /// Writes the account's record again if it has gone, since nothing that is sealed with the key
    /// could be opened without it. It fails if another account has taken the name meanwhile.
    pub fn keep_openable(&self) -> Result<(), AccountError> {
        let file = self.file();
        match file.read() {
            Ok(found) if found.id == self.id => Ok(()),
            Ok(_) => Err(AccountError::Taken),
            Err(AccountError::Unknown | AccountError::Damaged { .. }) => {
                file.set_aside_damage();
                file.write(&self.record())
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self) -> AccountFile<'_> {
        AccountFile::in_folder(self.storage(), &self.folder)
    }
}

impl Login {
    /// Who is logged in.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Where a damaged copy of the account's record went, if logging in had to repair one.
    pub fn repaired(&self) -> Option<&Path> {
        self.set_aside.as_deref()
    }

    /// Wraps the same key under a new password, so sealed files stay valid.
    pub fn change_password(
        &self,
        current: &dyn Credential,
        new: &dyn Credential,
    ) -> Result<(), AccountError> {
        let account @ Account { name, id, key, .. } = &self.account;
        self.confirm(current)?;
        let record = Record::new(name, *id, key, new)?;
        account.file().write(&record)?;
        *account.record() = record;
        Ok(())
    }

    /// Deletes the account and everything in its folder.
    pub fn delete(&self, password: &dyn Credential) -> Result<(), AccountError> {
        self.confirm(password)?;
        self.account.file().remove()?;
        // The account is gone with its record. Whatever resists removal is inert without the key.
        let _ = self.account.storage.remove(&self.account.folder);
        Ok(())
    }

    fn confirm(&self, password: &dyn Credential) -> Result<(), AccountError> {
        self.account.record().unlock(&self.account.name, password)?;
        self.account.keep_openable()
    }
}
