//! The folder that holds everything, and the ways into an account.

use std::fs;
use std::path::{Path, PathBuf};

use crate::account_file::{AccountFile, Record};
use crate::lock::FolderLock;
use crate::{
    Account, AccountError, AccountId, Disk, Key, Name, Password, Session, SettingsFile, disk,
};

/// Where accounts, settings and records live. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    disk: Disk,
}

impl DataFolder {
    /// The data folder at `root`.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), disk: Disk::default() }
    }

    /// The same folder, written through `disk`.
    pub fn with_disk(self, disk: Disk) -> Self {
        Self { disk, ..self }
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        &self.root
    }

    /// The disk that it is on.
    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// The settings that hold whoever plays.
    pub fn app_settings(&self) -> SettingsFile {
        SettingsFile::new(self.root.join("settings.json"), self.disk.clone())
    }

    /// The settings that guests share.
    pub fn guest_settings(&self) -> SettingsFile {
        SettingsFile::new(self.root.join("guest-settings.json"), self.disk.clone())
    }

    /// The names of all accounts, in order. One whose record cannot be read is listed under its
    /// folder's name, so that its owner can try it and be told why.
    pub fn names(&self) -> Vec<Name> {
        let folders = fs::read_dir(self.root.join("users")).into_iter().flatten().flatten();
        let mut names: Vec<Name> = folders
            .filter_map(|folder| match AccountFile::in_folder(&folder.path()).read() {
                Ok(record) => record.name(),
                Err(AccountError::Unknown) => None,
                Err(_) => Name::from_folder(folder.file_name().to_str()?),
            })
            .collect();
        names.sort_by(|a, b| a.canonical().cmp(b.canonical()));
        names
    }

    /// Makes an account and logs in to it. Slow on purpose.
    pub fn register(&self, name: &Name, password: &Password) -> Result<Session, AccountError> {
        let folder = self.folder_of(name);
        self.disk.create_folder(&folder)?;
        let lock = FolderLock::take(&folder).map_err(|_| AccountError::Taken)?;
        let file = AccountFile::in_folder(&folder);
        if file.exists() {
            return Err(AccountError::Taken);
        }
        let (id, key) = (AccountId::generate()?, Key::generate()?);
        file.write(&self.disk, &Record::new(name, id, &key, password)?)?;
        let account = Account { name: name.clone(), id, key, folder, disk: self.disk.clone() };
        Ok(Session { account, set_aside: None, _lock: lock })
    }

    /// Logs in, and repairs the account's record from its backup if need be. Slow on purpose.
    pub fn log_in(&self, name: &Name, password: &Password) -> Result<Session, AccountError> {
        let folder = self.folder_of(name);
        let lock = FolderLock::take(&folder)?;
        let file = AccountFile::in_folder(&folder);
        let record = file.read().map_err(|error| match error {
            AccountError::Damaged { .. } => {
                AccountError::Damaged { set_aside: file.set_aside_damage(&self.disk) }
            }
            other => other,
        })?;
        let account = self.unlock(&record, name, password)?;
        let set_aside = file.set_aside_damage(&self.disk);
        file.repair(&self.disk, &record);
        disk::sweep(&folder);
        Ok(Session { account, set_aside, _lock: lock })
    }

    /// Opens an account for reading: it takes no lock and writes nothing. Slow on purpose.
    pub fn inspect(&self, name: &Name, password: &Password) -> Result<Account, AccountError> {
        self.unlock(&AccountFile::in_folder(&self.folder_of(name)).read()?, name, password)
    }

    fn unlock(
        &self,
        record: &Record,
        name: &Name,
        password: &Password,
    ) -> Result<Account, AccountError> {
        Ok(Account {
            key: record.unlock(name, password)?,
            name: record.name().unwrap_or_else(|| name.clone()),
            id: record.id,
            folder: self.folder_of(name),
            disk: self.disk.clone(),
        })
    }

    fn folder_of(&self, name: &Name) -> PathBuf {
        self.root.join("users").join(name.folder())
    }
}
