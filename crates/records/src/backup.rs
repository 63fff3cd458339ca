//! One file with an account, its save, its settings and its games.

use profiles::{Account, Name, OpenedAccount, PortableAccount};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use storage::{EncodeError, Format, Proof, ReadError};

use crate::database::are_sound;
use crate::{GameRows, Save, SaveContents};

const FORMAT: Format = Format { name: "twincade-backup", version: 1, max_bytes: Backup::MAX_BYTES };

/// All that is kept of one user.
#[derive(Clone, Debug)]
pub struct Backup {
    /// Their saved game of 2048.
    pub save: Option<Save>,
    /// Their preferences.
    pub settings: Map<String, Value>,
    /// Their recorded games, oldest first.
    pub games: Vec<GameRows>,
}

/// A backup's file, of which only the account has been read. The rest needs its password.
#[derive(Clone, Debug)]
pub struct SealedBackup {
    /// Whose it is.
    pub name: Name,
    /// Their account.
    pub account: PortableAccount,
    bytes: std::sync::Arc<[u8]>,
}

/// A backup as its file spells it. It holds no path, so it cannot say where anything is written.
#[derive(Serialize, Deserialize)]
struct Stored {
    account: PortableAccount,
    settings: Map<String, Value>,
    save: Option<SaveContents>,
    games: Vec<GameRows>,
}

/// What is read before the seal can be checked.
#[derive(Deserialize)]
struct Label {
    account: PortableAccount,
}

impl Backup {
    /// The largest file that is read or written.
    pub const MAX_BYTES: u64 = 128 * 1024 * 1024;
    /// What the names of backups end in. Reading does not depend on it.
    pub const EXTENSION: &str = "twincade";

    /// The text of the file, sealed with the key of `account`.
    pub fn encode(self, account: &Account) -> Result<String, EncodeError> {
        let Self { save, settings, games } = self;
        let stored = Stored {
            account: account.into(),
            settings,
            save: save.as_ref().map(Into::into),
            games,
        };
        FORMAT.encode(&stored, Proof::Seal(account.key()))
    }
}

impl SealedBackup {
    /// Checks the size, the envelope and the version, and reads the account.
    pub fn new(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let Label { account } = FORMAT.decode(&bytes, Proof::None)?;
        let name =
            account.name().ok_or_else(|| ReadError::Damaged("its name is no name".into()))?;
        Ok(Self { name, account, bytes: bytes.into() })
    }

    /// Checks the seal, the save and every game. One fault refuses the whole.
    pub fn open(&self, account: &OpenedAccount) -> Result<Backup, ReadError> {
        let Stored { settings, save, games, .. } =
            FORMAT.decode(&self.bytes, Proof::Seal(&account.key))?;
        let save = save.map(|save| save.play()).transpose();
        let save = save.map_err(|error| ReadError::Damaged(format!("in its save, {error}")))?;
        if !are_sound(&games) {
            return Err(ReadError::Damaged("one of its games cannot be read".into()));
        }
        Ok(Backup { save, settings, games })
    }
}
