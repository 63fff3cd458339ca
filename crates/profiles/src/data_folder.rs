//! The folder that holds everything, and the ways into an account.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use storage::{Key, Storage};

use crate::account_file::{AccountFile, Record};
use crate::key::random;
use crate::{Account, AccountError, AccountId, Credential, Login, Name, Recipe, SettingsFile};

/// Where accounts, settings and records live. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    storage: Arc<dyn Storage>,
}

impl DataFolder {
    /// The data folder at `root` in `storage`.
    pub fn new(storage: impl Storage + 'static, root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), storage: Arc::new(storage) }
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        &self.root
    }

    /// Where it is kept.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The settings that hold whoever plays.
    pub fn app_settings(&self) -> SettingsFile {
        SettingsFile::new(self.root.join("settings.json"), Arc::clone(&self.storage))
    }

    /// The settings that guests share.
    pub fn guest_settings(&self) -> SettingsFile {
        SettingsFile::new(self.root.join("guest-settings.json"), Arc::clone(&self.storage))
    }

    /// The names of all accounts, in order. One whose record cannot be read is listed under its
    /// folder's name, so that its owner can try it and be told why.
    pub fn names(&self) -> Vec<Name> {
        let folders = self.storage.list(&self.root.join("users")).into_iter();
        let mut names: Vec<Name> = folders
            .filter_map(|folder| match AccountFile::in_folder(self.storage(), &folder).read() {
                Ok(record) => record.name(),
                Err(AccountError::Unknown) => None,
                Err(_) => Name::from_folder(folder.file_name()?.to_str()?),
            })
            .collect();
        names.sort_by(|a, b| a.canonical().cmp(b.canonical()));
        names
    }

    /// How the password of the account called `name` is stretched, if there is such an account.
    pub fn recipe(&self, name: &Name) -> Option<Recipe> {
        self.file_of(name).read().ok().map(|record| record.recipe())
    }

    /// Makes an account and logs in to it.
    pub fn register(&self, name: &Name, password: &dyn Credential) -> Result<Login, AccountError> {
        let (id, key) = (AccountId::generate()?, Key::new(random()?));
        self.create(name, Record::new(name, id, &key, password)?, key)
    }

    /// Logs in, and repairs the account's record from its backup if need be.
    pub fn log_in(&self, name: &Name, password: &dyn Credential) -> Result<Login, AccountError> {
        let (folder, file) = (self.folder_of(name), self.file_of(name));
        let lock = self.storage.lock(&folder).ok_or(AccountError::InUse)?;
        let record = file.read().map_err(|error| match error {
            AccountError::Damaged { .. } => {
                AccountError::Damaged { set_aside: file.set_aside_damage() }
            }
            other => other,
        })?;
        let key = record.unlock(name, password)?;
        let set_aside = file.set_aside_damage();
        file.repair(&record);
        self.storage.sweep(&folder);
        Ok(Login { account: self.account(name, record, key), set_aside, _lock: lock })
    }

    /// Opens an account for reading: it takes no lock and writes nothing.
    pub fn inspect(&self, name: &Name, password: &dyn Credential) -> Result<Account, AccountError> {
        let record = self.file_of(name).read()?;
        let key = record.unlock(name, password)?;
        Ok(self.account(name, record, key))
    }

    pub(crate) fn create(
        &self,
        name: &Name,
        record: Record,
        key: Key,
    ) -> Result<Login, AccountError> {
        let (folder, file) = (self.folder_of(name), self.file_of(name));
        self.storage.create_folder(&folder)?;
        let lock =
            self.storage.lock(&folder).filter(|_| !file.exists()).ok_or(AccountError::Taken)?;
        file.write(&record)?;
        Ok(Login { account: self.account(name, record, key), set_aside: None, _lock: lock })
    }

    fn account(&self, name: &Name, record: Record, key: Key) -> Account {
        Account {
            key,
            name: record.name().unwrap_or_else(|| name.clone()),
            id: record.id,
            folder: self.folder_of(name),
            storage: Arc::clone(&self.storage),
            record: Arc::new(Mutex::new(record)),
        }
    }

    fn file_of(&self, name: &Name) -> AccountFile<'_> {
        AccountFile::in_folder(self.storage(), &self.folder_of(name))
    }

    fn folder_of(&self, name: &Name) -> PathBuf {
        self.root.join("users").join(name.folder())
    }
}
