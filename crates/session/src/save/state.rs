//! What the save's owner knows, and the writes that it has under way.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use profiles::Login;
use records::{
    Bests, DueWrites, GameId, Player, Save, SaveFile, SavePolicy, SaveWrite, Slot, WriteError,
};
use twenty48::{Action, Game, Help, Settings};

use super::SaveState;
use crate::notice::Notice;
use crate::pending::Pending;
use crate::platform::Clock;
use crate::worker::Worker;

/// All that is known of the save and of the game in play.
pub(super) struct State {
    pub policy: SavePolicy,
    pub bests: Bests,
    pub worker: Worker,
    pub clock: Rc<dyn Clock>,
    pub login: Option<Arc<Login>>,
    pub loading: Option<Pending<Slot>>,
    player: Player,
    /// The stored best scores, and whether they replace those in memory.
    stored_bests: Option<(Pending<Bests>, bool)>,
    /// The Dailies whose tiles a guest or a replay has shown in this run, each with the game that
    /// may still rank because it is the one that showed them.
    shown_dailies: HashMap<String, Option<GameId>>,
    under_way: VecDeque<Write>,
    /// The game that is known to be on the disk, and as of when.
    confirmed: Option<(GameId, Timestamp)>,
    failure: Option<WriteError>,
}

/// A write of the save whose outcome is not yet known.
struct Write {
    outcome: Pending<Result<(), WriteError>>,
    player: Player,
    /// What is on the disk if it succeeds.
    saves: Option<(GameId, Timestamp)>,
    is_whole: bool,
    by_hand: bool,
}

impl State {
    pub fn new(worker: Worker, clock: Rc<dyn Clock>) -> Self {
        Self {
            policy: SavePolicy::default(),
            bests: Bests::default(),
            worker,
            clock,
            login: None,
            loading: None,
            player: Player::Guest,
            stored_bests: None,
            shown_dailies: HashMap::new(),
            under_way: VecDeque::new(),
            confirmed: None,
            failure: None,
        }
    }

    pub fn switch_to(&mut self, login: Option<Arc<Login>>, slot: Slot, bests: Bests) {
        self.player = login.as_ref().map_or(Player::Guest, |login| login.account().into());
        let earlier = std::mem::replace(&mut self.login, login);
        // The lock is let go behind the user's last write.
        self.worker.run(|_| drop(earlier));
        (self.bests, self.stored_bests, self.loading) = (bests, None, None);
        if self.login.is_none() {
            self.fetch_bests(false);
        }
        self.set_slot(slot);
        self.mark_if_repeated();
    }

    pub fn set_slot(&mut self, slot: Slot) {
        self.policy.switch_to(slot, self.clock.now());
        self.confirmed = self.policy.saved().map(|save| (save.id, save.saved_at));
        self.failure = None;
    }

    pub fn is_live(&self, id: GameId) -> bool {
        self.policy.live().is_some_and(|(live, _)| live == id)
    }

    pub fn is_writing(&self) -> bool {
        !self.under_way.is_empty()
    }

    pub fn has_attempted(&self, settings: &Settings) -> bool {
        self.bests.has_attempted(settings) || self.shown_dailies.contains_key(&settings.score_key())
    }

    pub fn begin(&mut self, id: GameId, game: &Game) {
        if records::is_practice(game) {
            self.mark(|other| other.seed() == game.seed(), Help::TryAgain);
        }
        self.act(false, |policy, now| policy.begin(id, game, now));
        if game.settings().mode().ranks_first_attempt_only() {
            // Another window may have made the attempt.
            self.fetch_bests(false);
            self.mark_if_repeated();
        }
    }

    pub fn resume(&mut self) -> Option<(GameId, Game)> {
        self.act(false, SavePolicy::leave);
        self.policy.resume()
    }

    pub fn follow(&mut self, id: GameId, action: Action) {
        if !self.is_live(id) {
            return;
        }
        self.act(false, |policy, now| policy.follow(action, now));
        let Some((_, game)) = self.policy.live().filter(|_| self.policy.is_played()) else {
            return;
        };
        self.bests.note(id, game);
        if self.login.is_none() && game.settings().mode().ranks_first_attempt_only() {
            self.shown_dailies.entry(game.settings().score_key()).or_insert(Some(id));
        }
    }

    pub fn note_shown(&mut self, id: Option<GameId>, shown: &Game) {
        // A game's own past gives nothing away.
        if id.is_some_and(|id| self.is_live(id)) {
            return;
        }
        self.mark(|game| game.seed() == shown.seed(), Help::TryAgain);
        if shown.settings().mode().ranks_first_attempt_only() {
            self.shown_dailies.insert(shown.settings().score_key(), None);
        }
    }

    pub fn mark(&mut self, is_shown: impl Fn(&Game) -> bool, help: Help) {
        self.act(false, |policy, now| policy.mark_live(&is_shown, help, now));
        self.act(false, |policy, now| policy.mark_saved(&is_shown, help, now));
    }

    pub fn fetch_bests(&mut self, replaces: bool) {
        let player = self.player.clone();
        let bests = self.worker.run(move |state| state.consult(|database| database.bests(&player)));
        self.stored_bests = Some((bests, replaces));
    }

    pub fn poll(&mut self) -> Option<Duration> {
        while let Some(outcome) = self.under_way.front_mut().and_then(|write| write.outcome.take())
        {
            self.under_way.pop_front().into_iter().for_each(|write| self.written(&write, &outcome));
        }
        if let Some(slot) = Pending::finish(&mut self.loading) {
            self.set_slot(slot);
        }
        self.take_bests();
        self.act(false, SavePolicy::poll);
        self.policy.due_in(self.clock.now())
    }

    pub fn save_state(&self) -> SaveState {
        let live = self.policy.live().map(|(id, _)| id);
        let holds_it = self.policy.saved().is_some_and(|save| Some(save.id) == live);
        let is_asked = self.under_way.iter().any(|write| write.by_hand);
        match self.confirmed.filter(|&(id, _)| Some(id) == live && !is_asked) {
            _ if self.failure.is_some() => SaveState::Failed,
            _ if !holds_it => SaveState::Unsaved,
            Some((_, at)) => SaveState::Saved(at),
            None => SaveState::Saving,
        }
    }

    /// Asks the policy what is due, and queues it.
    pub fn act(
        &mut self,
        by_hand: bool,
        ask: impl FnOnce(&mut SavePolicy, Timestamp) -> DueWrites,
    ) {
        let DueWrites { save, record } = ask(&mut self.policy, self.clock.now());
        if let Some((write, login)) = save.zip(self.login.clone()) {
            self.queue(write, login, by_hand);
        }
        if let Some(played) = record {
            self.worker.write_for(&self.player, move |state, player| {
                let Save { id, game, saved_at } = &*played;
                state.consult(|database| database.record_2048(player, *id, game, *saved_at));
            });
        }
    }

    fn queue(&mut self, write: SaveWrite, login: Arc<Login>, by_hand: bool) {
        let is_whole = matches!(write, SaveWrite::Whole(_));
        let saved = self.policy.saved().filter(|_| !matches!(write, SaveWrite::Progress(..)));
        let written = self.worker.write_for(&self.player, move |state, _| {
            let file = SaveFile::of(login.account());
            match write {
                SaveWrite::Whole(save) => {
                    file.write(&save, |rejected| state.tell(Notice::SaveRejected(rejected)))
                }
                SaveWrite::Entry(entry) => file.append(&entry),
                SaveWrite::Progress(id, progress) => file.note_progress(id, progress),
            }
        });
        let durable = self.worker.when_durable();
        let outcome = Pending::new(async move {
            written.await.unwrap_or(Ok(())).and(durable.await.map_err(Into::into))
        });
        self.under_way.push_back(Write {
            outcome,
            player: self.player.clone(),
            saves: saved.map(|save| (save.id, save.saved_at)),
            is_whole,
            by_hand,
        });
    }

    fn written(&mut self, write: &Write, outcome: &Result<(), WriteError>) {
        let is_current = write.player == self.player;
        match outcome {
            // Only an entry can find the save gone, and writing it whole may mend that unseen.
            Err(_) if !write.is_whole && is_current => {
                self.policy.write_failed(self.clock.now());
                self.act(false, SavePolicy::checkpoint);
            }
            Err(error) => {
                // Autosave keeps trying, and one toast for each cause is enough.
                if write.by_hand || self.failure.as_ref() != Some(error) {
                    self.worker.tell(Notice::SaveFailed(error.clone()));
                }
                if is_current {
                    self.policy.write_failed(self.clock.now());
                    self.failure = Some(error.clone());
                }
            }
            Ok(()) if is_current && write.is_whole => {
                self.policy.whole_write_succeeded();
                (self.confirmed, self.failure) = (write.saves, None);
            }
            Ok(()) if is_current => self.confirmed = write.saves.or(self.confirmed),
            Ok(()) => {}
        }
    }

    fn take_bests(&mut self) {
        let Some((stored, replaces)) = &mut self.stored_bests else { return };
        let Some(stored) = stored.take() else { return };
        if *replaces {
            self.bests = stored;
        } else {
            self.bests.merge(stored);
        }
        self.stored_bests = None;
        self.mark_if_repeated();
    }

    fn mark_if_repeated(&mut self) {
        let Some((id, game)) = self.policy.live() else { return };
        let shown_by = self.shown_dailies.get(&game.settings().score_key());
        if self.bests.is_repeat(id, game.settings())
            || shown_by.is_some_and(|&first| first != Some(id))
        {
            self.act(false, |policy, now| policy.mark_live(|_| true, Help::RepeatedDaily, now));
        }
    }
}
