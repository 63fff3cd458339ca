//! The ways into an account, and what can be done to one.

use std::sync::Arc;

use profiles::{AccountError, DataFolder, LastLogin, Login, Name, Password, Stretched};
use records::{Bests, Player};
use serde_json::{Map, Value};

use crate::jobs::Jobs;
use crate::notice::Notice;
use crate::pending::Pending;
use crate::preferences;
use crate::save::{self, Found};
use crate::worker::{Worker, WorkerState};

/// The accounts of this data folder. A password is stretched by a job, so it delays no save.
pub struct Accounts {
    pub(crate) login: Option<Arc<Login>>,
    worker: Worker,
    jobs: Jobs,
    names: Vec<Name>,
    newer_names: Option<Pending<Vec<Name>>>,
    last_login: Option<LastLogin>,
}

/// Something that was done to an account. [`Session::accept`](crate::Session::accept) it.
#[must_use]
pub struct AccountChange(pub(crate) Change);

/// The kinds of [`AccountChange`].
pub(crate) enum Change {
    Entered(Box<Entered>),
    NewPassword,
    Deleted,
}

/// A user's lock and all that is read for them at login.
pub(crate) struct Entered {
    pub login: Login,
    pub save: Found,
    pub preferences: Map<String, Value>,
    pub bests: Bests,
    pub stays: Option<Stretched>,
}

/// How work on an account ends.
type Outcome = Pending<Result<AccountChange, AccountError>>;

impl Accounts {
    pub(crate) fn new(data: &DataFolder, worker: &Worker, jobs: &Jobs) -> Self {
        let (names, last_login) = (data.names(), data.last_login());
        Self {
            login: None,
            worker: worker.clone(),
            jobs: jobs.clone(),
            names,
            newer_names: None,
            last_login,
        }
    }

    /// The names of all accounts.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// Has the names read again, since another window may have changed them.
    pub fn refresh(&mut self) {
        self.newer_names = Some(self.worker.run(|state| state.data.names()));
    }

    /// The account that was logged in to last, if it is still there.
    pub fn last_name(&self) -> Option<&Name> {
        self.last_login.as_ref().map(|last| &last.name).filter(|name| self.names.contains(name))
    }

    /// Whether the app opens logged in.
    pub fn stays_logged_in(&self) -> bool {
        self.last_login.as_ref().is_some_and(|last| last.credential.is_some())
    }

    /// Logs in as the user who chose to stay logged in, if one did.
    pub fn log_in_again(&self) -> Option<Outcome> {
        let LastLogin { name, credential } = self.last_login.clone()?;
        let credential = credential?;
        Some(self.worker.run(move |state| {
            let login = state.data.log_in(&name, &credential)?;
            Ok(enter(state, login, Some(credential)))
        }))
    }

    /// Checks a password and loads that user's files. With `stays`, later runs need no password.
    pub fn log_in(&self, name: Name, password: Password, stays: bool) -> Outcome {
        Pending::new(log_in(self.worker.clone(), self.jobs.clone(), name, password, stays))
    }

    /// Makes an account.
    pub fn register(&self, name: Name, password: Password, stays: bool) -> Outcome {
        let (worker, jobs) = (self.worker.clone(), self.jobs.clone());
        Pending::new(async move {
            let stretched = jobs.stretch(password, None).await?;
            let register = move |state: &mut WorkerState| {
                let login = state.data.register(&name, &stretched)?;
                Ok(enter(state, login, stays.then_some(stretched)))
            };
            worker.run(register).await
        })
    }

    /// Changes the password of the user who is logged in. They no longer stay logged in.
    pub fn change_password(&self, current: Password, new: Password) -> Outcome {
        let (login, worker, jobs) = (self.login.clone(), self.worker.clone(), self.jobs.clone());
        Pending::new(async move {
            let login = login.ok_or(AccountError::Unknown)?;
            let current = jobs.stretch(current, Some(login.account().recipe())).await?;
            let new = jobs.stretch(new, None).await?;
            worker.run(move |_| login.change_password(&current, &new)).await?;
            Ok(AccountChange(Change::NewPassword))
        })
    }

    /// Deletes the user who is logged in, with their save and games.
    pub fn delete(&self, password: Password) -> Outcome {
        let (login, worker, jobs) = (self.login.clone(), self.worker.clone(), self.jobs.clone());
        Pending::new(async move {
            let login = login.ok_or(AccountError::Unknown)?;
            let stretched = jobs.stretch(password, Some(login.account().recipe())).await?;
            let delete = move |state: &mut WorkerState| {
                login.delete(&stretched)?;
                let player = Player::from(login.account());
                state.consult(|database| database.forget(&player));
                state.deleted.push(player);
                keep_last_login(state, None);
                Ok(AccountChange(Change::Deleted))
            };
            worker.run(delete).await
        })
    }

    /// Notes who is offered at the next login, and whether they need a password.
    pub(crate) fn set_last_login(&mut self, last: Option<LastLogin>) {
        self.last_login.clone_from(&last);
        self.worker.run(move |state| keep_last_login(state, last));
        self.refresh();
    }

    /// Ends the stay of the user who is logged in.
    pub(crate) fn end_stay(&mut self) {
        let name = self.login.as_ref().map(|login| login.account().name().clone());
        if let Some(name) = name.filter(|_| self.stays_logged_in()) {
            self.set_last_login(Some(LastLogin { name, credential: None }));
        }
    }

    pub(crate) fn poll(&mut self) {
        if let Some(names) = Pending::finish(&mut self.newer_names) {
            self.names = names;
        }
    }
}

pub(crate) async fn log_in(
    worker: Worker,
    jobs: Jobs,
    name: Name,
    password: Password,
    stays: bool,
) -> Result<AccountChange, AccountError> {
    let wanted = name.clone();
    // With no recipe the login fails all the same, and names the cause.
    let recipe = worker.run(move |state| state.data.recipe(&wanted)).await;
    let stretched = jobs.stretch(password, recipe).await?;
    let log_in = move |state: &mut WorkerState| {
        let login = state.data.log_in(&name, &stretched)?;
        Ok(enter(state, login, stays.then_some(stretched)))
    };
    worker.run(log_in).await
}

pub(crate) fn enter(
    state: &mut WorkerState,
    login: Login,
    stays: Option<Stretched>,
) -> AccountChange {
    let (account, player) = (login.account(), Player::from(login.account()));
    // A backup brings a deleted account back as the same player.
    state.deleted.retain(|deleted| *deleted != player);
    if let Some(set_aside) = login.repaired() {
        state.tell(Notice::AccountRepaired(set_aside.to_owned()));
    }
    let save = save::find(state, &login);
    let preferences = preferences::load(&account.settings(), |notice| state.tell(notice));
    let bests = state.consult(|database| database.bests(&player));
    AccountChange(Change::Entered(Box::new(Entered { login, save, preferences, bests, stays })))
}

fn keep_last_login(state: &WorkerState, last: Option<LastLogin>) {
    if let Err(error) = state.data.set_last_login(last) {
        state.tell(Notice::SettingsNotKept(error));
    }
}
