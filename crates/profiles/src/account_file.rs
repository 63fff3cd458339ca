//! An account's record on disk.
//!
//! The record holds the only way to the user's key, and without that key their save is worthless.
//! So it is kept twice, and either copy repairs the other.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::key::WrappedKey;
use crate::{
    AccountError, AccountId, Disk, DiskError, Format, Key, Name, Password, Proof, ReadError,
};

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
        password: &Password,
    ) -> Result<Self, AccountError> {
        Ok(Self { name: name.to_string(), id, key: key.wrap(password, &owner(name, id))? })
    }

    pub(crate) fn name(&self) -> Option<Name> {
        Name::new(&self.name).ok()
    }

    pub(crate) fn unlock(&self, name: &Name, password: &Password) -> Result<Key, AccountError> {
        self.key.open(password, &owner(name, self.id))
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
pub(crate) struct AccountFile {
    copies: [PathBuf; 2],
}

impl AccountFile {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { copies: COPIES.map(|copy| folder.join(copy)) }
    }

    pub(crate) fn exists(&self) -> bool {
        self.copies.iter().any(|copy| copy.exists())
    }

    /// The first sound copy. Nothing is written.
    pub(crate) fn read(&self) -> Result<Record, AccountError> {
        let [main, backup] = &self.copies;
        let outcome = match read_copy(main) {
            Err(ReadError::Missing) => read_copy(backup),
            Err(fault) if is_damage(&fault) => read_copy(backup).or(Err(fault)),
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
    pub(crate) fn set_aside_damage(&self, disk: &Disk) -> Option<PathBuf> {
        let damaged = |copy: &&PathBuf| read_copy(copy).is_err_and(|fault| is_damage(&fault));
        let moved = self.copies.iter().filter(damaged).map(|copy| disk.set_aside(copy, "damaged"));
        moved.flatten().reduce(|first, _| first)
    }

    /// Rewrites a copy that is missing or out of date. If that fails, the next login tries again.
    pub(crate) fn repair(&self, disk: &Disk, record: &Record) {
        let Ok(text) = record.encode() else { return };
        for copy in &self.copies {
            let found = read_copy(copy);
            if found == Err(ReadError::Missing) || found.is_ok_and(|found| found != *record) {
                let _ = disk.write(copy, text.as_bytes());
            }
        }
    }

    /// Stores `record`. It succeeds exactly when the main copy is replaced, so the password that
    /// the player is told is theirs is the one that works.
    pub(crate) fn write(&self, disk: &Disk, record: &Record) -> Result<(), AccountError> {
        let [main, backup] = &self.copies;
        let text = record.encode()?;
        if let Err(error) = disk.write(main, text.as_bytes())
            && read_copy(main).as_ref() != Ok(record)
        {
            return Err(error.into());
        }
        if disk.write(backup, text.as_bytes()).is_err() {
            // No backup is better than one that the old password still opens.
            let _ = fs::remove_file(backup);
        }
        Ok(())
    }

    /// Removes both copies, the backup first so that it cannot bring the account back.
    pub(crate) fn remove(&self) -> Result<(), DiskError> {
        self.copies.iter().rev().try_for_each(|copy| match fs::remove_file(copy) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(DiskError::new(copy, &error)),
            _ => Ok(()),
        })
    }
}

fn read_copy(path: &Path) -> Result<Record, ReadError> {
    let record: Record = FORMAT.read(path, Proof::Checksum)?;
    let at_home = |name: Name| path.parent().is_some_and(|folder| folder.ends_with(name.folder()));
    if record.name().is_some_and(at_home) && record.key.has_usable_cost() {
        Ok(record)
    } else {
        Err(ReadError::Modified)
    }
}

fn is_damage(fault: &ReadError) -> bool {
    matches!(fault, ReadError::TooLarge { .. } | ReadError::Damaged(_) | ReadError::Modified)
}
