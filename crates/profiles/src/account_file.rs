//! An account's record on disk.
//!
//! The record holds the only way to the user's key, and without that key their save is worthless.
//! So it is kept twice, and either copy repairs the other.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use storage::{DiskError, Format, Key, Proof, ReadError, Storage};

use crate::key::WrappedKey;
use crate::{AccountError, AccountId, Credential, Name, Recipe};

const FORMAT: Format = Format { name: "twincade-account", version: 1, max_bytes: 64 * 1024 };

/// The two copies, the one that is believed first.
const COPIES: [&str; 2] = ["account.json", "account.backup.json"];

/// What is stored about an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    name: String,
    pub(crate) id: AccountId,
    key: WrappedKey,
}

impl Record {
    pub(crate) fn new(
        name: &Name,
        id: AccountId,
        key: &Key,
        password: &dyn Credential,
    ) -> Result<Self, AccountError> {
        Ok(Self {
            name: name.to_string(),
            id,
            key: WrappedKey::new(key, password, &owner(name, id))?,
        })
    }

    pub(crate) fn name(&self) -> Option<Name> {
        Name::new(&self.name).ok()
    }

    pub(crate) fn unlock(
        &self,
        name: &Name,
        password: &dyn Credential,
    ) -> Result<Key, AccountError> {
        self.key.open(password, &owner(name, self.id))
    }

    pub(crate) fn recipe(&self) -> Recipe {
        self.key.recipe()
    }

    fn encode(&self) -> Result<String, AccountError> {
        FORMAT.encode(self, Proof::Checksum).map_err(|_| AccountError::Crypto)
    }
}

/// What a wrapped key is bound to, so that it is of no use in another record.
fn owner(name: &Name, id: AccountId) -> Vec<u8> {
    format!("{id} {}", name.canonical()).into_bytes()
}

/// Both copies of the record in one user's folder.
#[derive(Clone, Debug)]
pub(crate) struct AccountFile<'a> {
    storage: &'a dyn Storage,
    copies: [PathBuf; 2],
}

impl<'a> AccountFile<'a> {
    pub(crate) fn in_folder(storage: &'a dyn Storage, folder: &Path) -> Self {
        Self { storage, copies: COPIES.map(|copy| folder.join(copy)) }
    }

    pub(crate) fn exists(&self) -> bool {
        self.copies.iter().any(|copy| self.storage.exists(copy))
    }

    /// The first sound copy. Nothing is written.
    pub(crate) fn read(&self) -> Result<Record, AccountError> {
        let [main, backup] = &self.copies;
        let outcome = match self.read_copy(main) {
            Err(ReadError::Missing) => self.read_copy(backup),
            Err(fault) if is_damage(&fault) => self.read_copy(backup).or(Err(fault)),
            outcome => outcome,
        };
        outcome.map_err(|fault| match fault {
            ReadError::Missing => AccountError::Unknown,
            ReadError::Unreadable(error) => AccountError::Disk(error),
            ReadError::Newer { .. } => AccountError::Newer,
            _ => AccountError::Damaged { set_aside: None },
        })
    }

    /// Moves damaged copies out of the way, and returns where the first one went.
    pub(crate) fn set_aside_damage(&self) -> Option<PathBuf> {
        let damaged = |copy: &&PathBuf| self.read_copy(copy).is_err_and(|fault| is_damage(&fault));
        let moved =
            self.copies.iter().filter(damaged).map(|copy| self.storage.set_aside(copy, "damaged"));
        moved.flatten().reduce(|first, _| first)
    }

    /// Rewrites a copy that is missing or out of date. If that fails, the next login tries again.
    pub(crate) fn repair(&self, record: &Record) {
        let Ok(text) = record.encode() else { return };
        for copy in &self.copies {
            let found = self.read_copy(copy);
            if found == Err(ReadError::Missing) || found.is_ok_and(|found| found != *record) {
                let _ = self.storage.write(copy, text.as_bytes());
            }
        }
    }

    /// Stores `record`. It succeeds exactly when the main copy is replaced, so the password that
    /// the player is told is theirs is the one that works.
    pub(crate) fn write(&self, record: &Record) -> Result<(), AccountError> {
        let [main, backup] = &self.copies;
        let text = record.encode()?;
        if let Err(error) = self.storage.write(main, text.as_bytes())
            && self.read_copy(main).as_ref() != Ok(record)
        {
            return Err(error.into());
        }
        if self.storage.write(backup, text.as_bytes()).is_err() {
            // No backup is better than one that the old password still opens.
            let _ = self.storage.remove(backup);
        }
        Ok(())
    }

    /// Removes both copies, the backup first so that it cannot bring the account back.
    pub(crate) fn remove(&self) -> Result<(), DiskError> {
        self.copies.iter().rev().try_for_each(|copy| self.storage.remove(copy))
    }

    fn read_copy(&self, path: &Path) -> Result<Record, ReadError> {
        let record: Record = FORMAT.read(self.storage, path, Proof::Checksum)?;
        let at_home =
            |name: Name| path.parent().is_some_and(|folder| folder.ends_with(name.folder()));
        if record.name().is_some_and(at_home) && record.key.has_usable_cost() {
            Ok(record)
        } else {
            Err(ReadError::Modified)
        }
    }
}

fn is_damage(fault: &ReadError) -> bool {
    matches!(fault, ReadError::TooLarge { .. } | ReadError::Damaged(_) | ReadError::Modified)
}
