//! Back up and Restore.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use profiles::{AccountError, Login, Password};
use records::{Backup, Player, SealedBackup, WriteError};
use serde_json::{Map, Value};
use storage::ReadError;

use crate::accounts::{self, AccountChange};
use crate::jobs::Jobs;
use crate::notice::Notice;
use crate::pending::Pending;
use crate::platform::{FileKind, Services};
use crate::save::SaveOwner;
use crate::worker::Worker;

/// Moves an account, with all that it has, into one file and out of it.
pub struct Backups {
    pub(crate) login: Option<Arc<Login>>,
    pub(crate) services: Services,
    pub(crate) worker: Worker,
    pub(crate) jobs: Jobs,
    pub(crate) save: SaveOwner,
}

/// A backup that is sound throughout, and the account that it is to go into.
pub struct OpenedBackup {
    /// What it holds.
    pub backup: Backup,
    /// The login to that account, unless its user is the player already.
    pub login: Option<AccountChange>,
}

/// Why a backup was not restored. Nothing has been written.
#[derive(Debug)]
pub enum RestoreError {
    /// The file is damaged, newer or too large.
    File(ReadError),
    /// The password does not open it, or its account cannot be entered.
    Account(AccountError),
    /// An account of its name is here, with another password.
    OtherPassword,
}

/// A backup on its way into the current player's account.
pub struct Restoring {
    done: Pending<()>,
    games_done: Rc<Cell<usize>>,
    games: usize,
}

impl Restoring {
    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.games_done.get() as f32 / self.games.max(1) as f32
    }

    /// Goes on with the work, and tells whether it is over.
    pub fn is_done(&mut self) -> bool {
        self.done.get().is_some()
    }
}

impl Backups {
    /// Hands the user who is logged in their backup, and tells them how that went.
    pub(crate) fn back_up(&self, settings: Map<String, Value>) -> Pending<()> {
        let Some(login) = self.login.clone() else { return Pending::new(async {}) };
        self.save.checkpoint();
        let (save, files, worker) =
            (self.save.saved(), self.services.files.clone(), self.worker.clone());
        let name = format!("twincade-backup-{}.{}", self.services.today(), Backup::EXTENSION);
        let text = worker.run(move |state| {
            let account = login.account();
            // A save that is still being played through is read from its file.
            let save = save.or_else(|| records::SaveFile::of(account).read().ok());
            let games = state.consult(|database| database.games_of(&account.into()));
            Backup { save, settings, games }.encode(account)
        });
        Pending::new(async move {
            let outcome = match text.await {
                Ok(text) => files
                    .save_as(&name, text.into_bytes())
                    .await
                    .map(|saved| saved.map_err(WriteError::from)),
                Err(error) => Some(Err(error.into())),
            };
            let told =
                |outcome: Result<_, _>| outcome.map_or_else(Notice::BackupFailed, Notice::BackedUp);
            worker.tell(outcome.map_or(Notice::NothingWritten, told));
        })
    }

    /// Asks the player for a backup. Gives none if they choose none.
    pub fn pick(&self) -> Pending<Option<Result<SealedBackup, ReadError>>> {
        let (picked, worker) = (self.services.files.pick(FileKind::Backup), self.worker.clone());
        Pending::new(async move { Some(read_label(&worker, picked.await?).await) })
    }

    /// Reads a backup that was dropped on the window.
    pub fn read_dropped(&self, path: &Path) -> Pending<Option<Result<SealedBackup, ReadError>>> {
        let (file, worker) =
            (self.services.files.read_dropped(path, FileKind::Backup), self.worker.clone());
        Pending::new(async move { Some(read_label(&worker, file.await).await) })
    }

    /// Checks the whole backup, and only then enters the account of its name, which is made if there
    /// is none.
    pub fn open(
        &self,
        sealed: SealedBackup,
        password: Password,
    ) -> Pending<Result<OpenedBackup, RestoreError>> {
        let is_players =
            self.login.as_ref().is_some_and(|login| *login.account().name() == sealed.name);
        let (worker, jobs) = (self.worker.clone(), self.jobs.clone());
        Pending::new(async move {
            let stretched = jobs.stretch(password.clone(), Some(sealed.account.recipe())).await;
            let account =
                stretched.and_then(|it| sealed.account.open(&it)).map_err(RestoreError::Account)?;
            let (key, name) = (account.clone(), account.name.clone());
            let backup =
                worker.run(move |_| sealed.open(&key)).await.map_err(RestoreError::File)?;
            if is_players {
                return Ok(OpenedBackup { backup, login: None });
            }
            let adopted = worker.run(move |state| {
                let login = state.data.adopt(&account)?;
                Ok(accounts::enter(state, login, None))
            });
            let login = match adopted.await {
                Err(AccountError::Taken) => {
                    accounts::log_in(worker, jobs, name, password, false).await
                }
                outcome => outcome,
            };
            match login {
                Ok(login) => Ok(OpenedBackup { backup, login: Some(login) }),
                Err(AccountError::WrongPassword) => Err(RestoreError::OtherPassword),
                Err(error) => Err(RestoreError::Account(error)),
            }
        })
    }

    /// Whether the save in `backup` would take the place of another unfinished game.
    pub fn would_replace_save(&self, backup: &Backup) -> bool {
        let Some(theirs) = backup.save.as_ref().filter(|save| !save.game.is_over()) else {
            return false;
        };
        self.save.is_loading() || self.save.saved_game().is_some_and(|own| own.game != theirs.game)
    }

    /// Merges the games of `backup` into the player's, a few at a time so that no save waits long.
    /// Its own save is taken if nothing stands in the way, or if the player said that it `may_replace`.
    pub(crate) fn restore(&self, backup: Backup, may_replace: bool) -> Restoring {
        const GAMES_AT_A_TIME: usize = 10;
        let takes_save =
            may_replace || (self.save.saved_game().is_none() && !self.save.is_loading());
        let player = self.login.as_ref().map(|login| Player::from(login.account()));
        let (worker, owner, games_done) =
            (self.worker.clone(), self.save.clone(), Rc::new(Cell::new(0)));
        let (games, counted) = (backup.games.len(), Rc::clone(&games_done));
        let done = Pending::new(async move {
            let Some(player) = player else { return };
            for some in backup.games.chunks(GAMES_AT_A_TIME).map(<[_]>::to_vec) {
                let count = some.len();
                let restore = worker.write_for(&player, |state, player| {
                    state.consult(|db| {
                        some.into_iter().try_for_each(|game| db.restore_game(player, game))
                    });
                });
                restore.await;
                counted.set(counted.get() + count);
            }
            if let Some(save) = backup.save.filter(|save| takes_save && !save.game.is_over()) {
                owner.replace_with(save).await;
            }
            owner.refresh_bests();
        });
        Restoring { done, games_done, games }
    }
}

async fn read_label(
    worker: &Worker,
    file: Result<Vec<u8>, ReadError>,
) -> Result<SealedBackup, ReadError> {
    let bytes = file?;
    worker.run(|_| SealedBackup::new(bytes)).await
}
