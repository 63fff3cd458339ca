//! Who is playing.

use std::sync::Arc;

use profiles::{AccountError, DataFolder, Name, Password, Session};
use records::{Bests, Player, SaveFile, Slot};

use super::settings::{Kept, Preferences};
use super::writer::{Desk, Report};
use super::{Notice, Pending, Store};

/// A user whose password was right, with their files loaded. [`Store::admit`] makes them the player.
pub struct Admission(Box<Loaded>);

/// A user's lock and all that is read for them at login.
struct Loaded {
    session: Session,
    slot: Slot,
    preferences: Kept<Preferences>,
    bests: Bests,
}

/// [`DataFolder::log_in`] or [`DataFolder::register`].
type Door = fn(&DataFolder, &Name, &Password) -> Result<Session, AccountError>;

impl Store {
    /// The name of the user who is logged in, or none for a guest.
    pub fn player_name(&self) -> Option<&str> {
        self.player.name()
    }

    /// The names of all accounts.
    pub fn account_names(&self) -> Vec<Name> {
        self.data.names()
    }

    /// Checks a password and loads that user's files.
    pub fn log_in(
        &self,
        name: Name,
        password: Password,
    ) -> Pending<Result<Admission, AccountError>> {
        self.enter(DataFolder::log_in, name, password)
    }

    /// Makes an account.
    pub fn register(
        &self,
        name: Name,
        password: Password,
    ) -> Pending<Result<Admission, AccountError>> {
        self.enter(DataFolder::register, name, password)
    }

    /// Makes a user the player. A guest's game in play becomes theirs.
    pub fn admit(&mut self, admission: Admission) {
        let Loaded { session, slot, preferences, bests } = *admission.0;
        if self.session.is_some() {
            self.leave_game();
        }
        self.switch_to(Some(session), slot, preferences);
        self.bests = bests;
    }

    /// Keeps the game in play, and makes a guest the player.
    pub fn log_out(&mut self) {
        self.leave_game();
        let preferences = Kept::load(self.data.guest_settings(), |told| self.notices.push(told));
        self.switch_to(None, Slot::Guest, preferences);
        self.bests = Bests::default();
        self.fetch_bests();
    }

    /// Changes the password of the user who is logged in.
    pub fn change_password(
        &self,
        current: Password,
        new: Password,
    ) -> Pending<Result<(), AccountError>> {
        let session = self.session.clone();
        self.writer
            .run(move |_| session.ok_or(AccountError::Unknown)?.change_password(&current, &new))
    }

    /// Deletes the user who is logged in, with their save and games. A guest is then the player.
    pub fn delete_account(&self, password: Password) -> Pending<Result<(), AccountError>> {
        let (session, player) = (self.session.clone(), self.player.clone());
        self.writer.run(move |desk| {
            session.ok_or(AccountError::Unknown)?.delete(&password)?;
            desk.consult(|database| database.forget(&player));
            desk.deleted.push(player.clone());
            desk.report(Report::Deleted(player));
            Ok(())
        })
    }

    pub(super) fn drop_deleted_account(&mut self) {
        self.orphan = std::mem::take(&mut self.keeper).live().map(|(id, _)| id);
        self.log_out();
    }

    fn enter(
        &self,
        door: Door,
        name: Name,
        password: Password,
    ) -> Pending<Result<Admission, AccountError>> {
        self.writer
            .run(move |desk| door(&desk.data, &name, &password).map(|session| load(desk, session)))
    }

    fn switch_to(&mut self, session: Option<Session>, slot: Slot, preferences: Kept<Preferences>) {
        self.write_settings(true);
        self.player = session.as_ref().map_or(Player::Guest, |session| session.account().into());
        let earlier = std::mem::replace(&mut self.session, session.map(Arc::new));
        // The lock is let go behind the user's last write.
        self.writer.run(|_| drop(earlier));
        (self.preferences, self.save_failure, self.saves_under_way) = (preferences, None, 0);
        self.keeper.switch_to(slot);
        let autosave = self.autosave();
        self.keeper.set_autosave(autosave);
    }
}

fn load(desk: &mut Desk, session: Session) -> Admission {
    let account = session.account();
    if let Some(set_aside) = session.repaired() {
        desk.tell(Notice::AccountRepaired(set_aside.to_owned()));
    }
    let slot = match SaveFile::of(account).load() {
        Ok(None) => Slot::Empty,
        Ok(Some(save)) => {
            let furthest = desk.consult(|database| database.furthest(save.id));
            Slot::Holds { save: Arc::new(save), furthest }
        }
        Err(rejected) => {
            let slot = if rejected.set_aside.is_some() { Slot::Empty } else { Slot::Blocked };
            desk.tell(Notice::SaveRejected(rejected));
            slot
        }
    };
    let preferences = Kept::load(account.settings(), |notice| desk.tell(notice));
    let bests = desk.consult(|database| database.bests(&account.into()));
    Admission(Box::new(Loaded { session, slot, preferences, bests }))
}
