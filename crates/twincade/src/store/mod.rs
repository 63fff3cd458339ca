//! The one way from a screen to the disk.
//!
//! The [`Store`] answers from memory, or with a [`Pending`] value that the writer thread fills in.
//! That thread works in order, so an answer includes everything that was written before it was
//! asked for. Faults need no handling by screens: they come out as toasts or alerts.

mod account;
mod game;
mod notice;
mod queries;
mod settings;
mod writer;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::Context;
use profiles::{DataFolder, Session};
use records::{Bests, GameId, Keeper, Player, WriteError};

pub use self::account::Admission;
pub use self::game::SaveState;
use self::notice::Notice;
pub use self::notice::{disk_trouble, replay_trouble, with_whereabouts};
pub use self::settings::Preference;
use self::settings::{Kept, Preferences};
pub use self::writer::Pending;
use self::writer::{Report, Writer};
use crate::screen::Calendar;
use crate::settings::Appearance;
use crate::widgets::{Alerts, Toasts};

/// The current player and all that is kept for them.
pub struct Store {
    data: DataFolder,
    calendar: Calendar,
    writer: Writer,
    /// Shared with the writer's jobs, so that the user stays locked until their last one is done.
    session: Option<Arc<Session>>,
    player: Player,
    appearance: Kept<Appearance>,
    preferences: Kept<Preferences>,
    keeper: Keeper,
    /// A game whose account was deleted under it. Its screen must not pass it on to the guests.
    orphan: Option<GameId>,
    bests: Bests,
    saves_under_way: usize,
    save_failure: Option<WriteError>,
    notices: Vec<Notice>,
}

impl Store {
    /// Opens the data folder for a guest. Only the two settings files are read before it returns.
    pub fn open(data: DataFolder, calendar: Calendar) -> Self {
        let mut notices = Vec::new();
        let mut store = Self {
            writer: Writer::start(data.clone()),
            appearance: Kept::load(data.app_settings(), |notice| notices.push(notice)),
            preferences: Kept::load(data.guest_settings(), |notice| notices.push(notice)),
            data,
            calendar,
            session: None,
            player: Player::Guest,
            keeper: Keeper::default(),
            orphan: None,
            bests: Bests::default(),
            saves_under_way: 0,
            save_failure: None,
            notices,
        };
        store.fetch_bests();
        store
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        self.data.path()
    }

    /// Has the writer thread wake this window whenever it finishes something.
    pub fn wake(&self, ctx: &Context) {
        self.writer.wake(ctx);
    }

    /// Takes in what the writer thread has finished, and words any faults: those that must not be
    /// missed go to `alerts`. Call it every frame.
    pub fn poll(&mut self, ctx: &Context, toasts: &mut Toasts, alerts: &mut Alerts) {
        self.take_reports();
        self.write_settings(false);
        for notice in self.notices.drain(..) {
            match notice.heading(ctx) {
                Some(heading) => alerts.add(heading, notice.words(ctx)),
                None => toasts.add(notice.tone(), notice.words(ctx)),
            }
        }
    }

    /// Waits until everything that was asked for has been done.
    pub fn flush(&mut self) {
        self.write_settings(true);
        self.writer.wait();
        self.take_reports();
    }

    fn take_reports(&mut self) {
        while let Some(report) = self.writer.next_report() {
            match report {
                Report::Notice(notice) => self.notices.push(notice),
                Report::Saved { player, outcome, by_hand } => self.saved(&player, outcome, by_hand),
                Report::Unrecorded(id) => self.keeper.record_again(id),
                Report::Bests(player, bests) if player == self.player => self.bests.merge(bests),
                Report::Deleted(player) if player == self.player => self.drop_deleted_account(),
                Report::Bests(..) | Report::Deleted(_) => {}
            }
        }
    }

    fn fetch_bests(&mut self) {
        let player = self.player.clone();
        self.writer.run(move |desk| {
            let bests = desk.consult(|database| database.bests(&player));
            desk.report(Report::Bests(player, bests));
        });
    }
}

impl Drop for Store {
    /// However the app ends, unwinding included, the game in play is kept.
    fn drop(&mut self) {
        self.leave_game();
        self.flush();
    }
}
