//! An account on its way to another data folder.

use serde::{Deserialize, Serialize};
use storage::Key;

use crate::account_file::Record;
use crate::{Account, AccountError, Credential, DataFolder, Login, Name, Recipe};

/// An account's record, with its key still wrapped, for a backup to hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PortableAccount(Record);

/// A [`PortableAccount`] whose password has been given.
#[derive(Clone, Debug)]
pub struct OpenedAccount {
    record: Record,
    /// Its name. Its folder follows from that as any other's does, so it lies in the data folder.
    pub name: Name,
    /// The key that sealed its files.
    pub key: Key,
}

impl From<&Account> for PortableAccount {
    fn from(account: &Account) -> Self {
        Self(account.record().clone())
    }
}

impl PortableAccount {
    /// Its name, if that is one.
    pub fn name(&self) -> Option<Name> {
        self.0.name()
    }

    /// How its password is stretched.
    pub fn recipe(&self) -> Recipe {
        self.0.recipe()
    }

    /// Unwraps its key.
    pub fn open(&self, password: &dyn Credential) -> Result<OpenedAccount, AccountError> {
        let name = self.name().ok_or(AccountError::Damaged { set_aside: None })?;
        Ok(OpenedAccount { key: self.0.unlock(&name, password)?, name, record: self.0.clone() })
    }
}

impl DataFolder {
    /// Makes the same account here, and logs in to it.
    pub fn adopt(&self, account: &OpenedAccount) -> Result<Login, AccountError> {
        self.create(&account.name, account.record.clone(), account.key.clone())
    }
}
