//! Who is playing, and the parts that follow when that changes.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use jiff::Timestamp;
use profiles::{LastLogin, Login};
use records::{Backup, Player};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::accounts::{AccountChange, Accounts, Change, Entered};
use crate::backups::{Backups, Restoring};
use crate::history::History;
use crate::jobs::Jobs;
use crate::notice::Notice;
use crate::pending::Pending;
use crate::platform::{Clock, Services};
use crate::preferences::{self, Autosave, Preference, Preferences, Settings};
use crate::replays::Replays;
use crate::save::SaveOwner;
use crate::training::Training;
use crate::worker::Worker;

/// How often records that wait for the database or the disk are tried again.
const CATCH_UP_EVERY: Duration = Duration::from_secs(2);

/// The current player and all that is kept for them.
pub struct Session {
    /// The ways into an account.
    pub accounts: Accounts,
    /// Their game of 2048, its save and their best scores.
    pub save: SaveOwner,
    /// Their choices.
    pub preferences: Preferences,
    /// Their recorded games, and the halls of fame.
    pub history: History,
    /// Games as files.
    pub replays: Replays,
    /// Their account as a file.
    pub backups: Backups,
    /// The AI's work.
    pub jobs: Jobs,
    services: Services,
    worker: Worker,
    /// The guests' choices, while a user is logged in.
    guest_preferences: Option<Preferences>,
    notices: Receiver<Notice>,
    caught_up_at: Timestamp,
}

impl Session {
    /// Opens the data folder for a guest. This alone reads before it returns: the guests' settings,
    /// and who has an account.
    pub fn open(services: Services) -> Self {
        let (data, (tell, notices)) = (&services.data, channel());
        let worker = Worker::new(data.clone(), services.queue.clone(), tell);
        let (jobs, save) = (Jobs(services.jobs.clone()), SaveOwner::new(&worker, &services.clock));
        let guests = preferences::load(&data.guest_settings(), |notice| worker.tell(notice));
        save.switch_to_guest();
        Self {
            accounts: Accounts::new(data, &worker, &jobs),
            preferences: Settings::new(guests, data.guest_settings(), Player::Guest, &worker),
            history: History::of_guest(&worker, &services.clock, &save),
            replays: Replays {
                player: Player::Guest,
                services: services.clone(),
                worker: worker.clone(),
                jobs: jobs.clone(),
                save: save.clone(),
            },
            backups: Backups {
                login: None,
                services: services.clone(),
                worker: worker.clone(),
                jobs: jobs.clone(),
                save: save.clone(),
            },
            caught_up_at: services.clock.now(),
            guest_preferences: None,
            save,
            jobs,
            services,
            worker,
            notices,
        }
    }

    /// Reads the settings that hold whoever plays. Call it once, before the first frame.
    pub fn app_settings<T>(&self) -> Settings<T>
    where
        T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static,
    {
        let file = self.services.data.app_settings();
        Settings::new(
            preferences::load(&file, |notice| self.worker.tell(notice)),
            file,
            Player::Guest,
            &self.worker,
        )
    }

    /// The date and time.
    pub fn clock(&self) -> &dyn Clock {
        &*self.services.clock
    }

    /// The name of the user who is logged in, or none for a guest.
    pub fn player_name(&self) -> Option<&str> {
        self.history.player.name()
    }

    /// Whether the current player has autosave on.
    pub fn autosave(&mut self) -> bool {
        self.preferences.get::<Autosave>().0
    }

    /// Turns autosave on or off for the current player.
    pub fn set_autosave(&mut self, on: bool) {
        self.save.set_autosave(on);
        self.preferences.set(&Autosave(on));
    }

    /// Follows what was done to an account. After a login, a guest's game in play becomes the user's.
    pub fn accept(&mut self, change: AccountChange) {
        match change.0 {
            Change::Entered(entered) => self.enter(*entered),
            Change::NewPassword => self.accounts.end_stay(),
            Change::Deleted => {
                self.save.abandon();
                self.become_guest();
                self.accounts.set_last_login(None);
            }
        }
    }

    /// Keeps the game in play, and makes a guest the player.
    pub fn log_out(&mut self) {
        self.save.leave();
        self.accounts.end_stay();
        self.become_guest();
    }

    /// Hands the user their backup, and tells them how that went.
    pub fn back_up(&self) -> Pending<()> {
        self.backups.back_up(self.preferences.value().clone())
    }

    /// Merges `backup` into the current user's account. It is safe to repeat.
    pub fn restore(&mut self, mut backup: Backup, may_replace_save: bool) -> Restoring {
        let (training, brings_some) =
            (self.preferences.get::<Training>(), backup.settings.contains_key(Training::KEY));
        self.preferences.extend(std::mem::take(&mut backup.settings));
        if brings_some {
            // Choices are the backup's, but an old one must not take progress away.
            let merged = training.merged(self.preferences.get());
            self.preferences.set(&merged);
        }
        self.follow_autosave();
        self.backups.restore(backup, may_replace_save)
    }

    /// Takes in what has been done, and begins what has come due. Call it on every frame, and again
    /// within the time that it gives.
    pub fn poll(&mut self) -> Option<Duration> {
        self.worker.poll();
        self.accounts.poll();
        self.save.poll().into_iter().chain(self.catch_up()).min()
    }

    /// What the player is to be told.
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.notices.try_iter()
    }

    /// Keeps the game in play, and answers once all that can be written has been.
    pub fn finish(&mut self) -> Pending<()> {
        self.save.leave();
        self.queue_catch_up();
        let durable = self.worker.when_durable();
        Pending::new(async { drop(durable.await) })
    }

    fn catch_up(&mut self) -> Option<Duration> {
        let now = self.services.clock.now();
        if self.worker.records_are_behind()
            && now.duration_since(self.caught_up_at).unsigned_abs() >= CATCH_UP_EVERY
        {
            self.caught_up_at = now;
            self.queue_catch_up();
        }
        self.worker.records_are_behind().then_some(CATCH_UP_EVERY)
    }

    fn queue_catch_up(&self) {
        self.worker.run(|state| {
            state.consult(|database| {
                database.catch_up();
                Ok(())
            });
        });
    }

    fn enter(&mut self, Entered { login, save, preferences, bests, stays }: Entered) {
        if self.accounts.login.is_some() {
            self.save.leave();
        }
        let login = Arc::new(login);
        let account = login.account();
        let own = Settings::new(preferences, account.settings(), account.into(), &self.worker);
        let earlier = std::mem::replace(&mut self.preferences, own);
        self.guest_preferences.get_or_insert(earlier);
        self.accounts
            .set_last_login(Some(LastLogin { name: account.name().clone(), credential: stays }));
        self.follow_autosave();
        self.save.switch_to_user(&login, save, bests, &self.jobs);
        self.set_login(Some(login));
    }

    fn become_guest(&mut self) {
        if let Some(guests) = self.guest_preferences.take() {
            self.preferences = guests;
        }
        self.set_login(None);
        self.save.switch_to_guest();
    }

    fn set_login(&mut self, login: Option<Arc<Login>>) {
        let player = login.as_ref().map_or(Player::Guest, |login| login.account().into());
        (self.history.player, self.replays.player) = (player.clone(), player);
        (self.accounts.login, self.backups.login) = (login.clone(), login);
    }

    fn follow_autosave(&mut self) {
        let is_on = self.autosave();
        self.save.set_autosave(is_on);
    }
}
