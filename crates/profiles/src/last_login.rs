//! Who logged in last, and whether they stay logged in.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use storage::{DiskError, Format, Proof};

use crate::{DataFolder, Name, Stretched};

const FORMAT: Format = Format { name: "twincade-last-login", version: 1, max_bytes: 16 * 1024 };

/// The user who logged in last.
#[derive(Clone)]
pub struct LastLogin {
    /// Their name.
    pub name: Name,
    /// What opens their account, if they stay logged in. It does not give the password away, and is
    /// of no use once that has changed.
    pub credential: Option<Stretched>,
}

/// A [`LastLogin`] as its file spells it.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    credential: Option<Stretched>,
}

impl DataFolder {
    /// Who logged in last. A file that cannot be used only means typing a name again.
    pub fn last_login(&self) -> Option<LastLogin> {
        let stored: Stored =
            FORMAT.read(self.storage(), &self.last_login_path(), Proof::Checksum).ok()?;
        Some(LastLogin { name: Name::new(&stored.name).ok()?, credential: stored.credential })
    }

    /// Notes who logged in last, or with none forgets it.
    pub fn set_last_login(&self, login: Option<LastLogin>) -> Result<(), DiskError> {
        let path = self.last_login_path();
        // Removing first ends a stay even where the disk is too full for the new file.
        self.storage().remove(&path)?;
        login.map_or(Ok(()), |LastLogin { name, credential }| {
            let stored = Stored { name: name.to_string(), credential };
            FORMAT.write(self.storage(), &path, &stored, Proof::Checksum)
        })
    }

    fn last_login_path(&self) -> PathBuf {
        self.path().join("last-login.json")
    }
}
