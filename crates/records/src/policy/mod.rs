//! Decides which game owns the save, and when a game is saved and recorded. It writes nothing
//! itself: each call returns the [`DueWrites`].

mod live;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use twenty48::{Action, Game, Help, Mark};

use self::live::Live;
use crate::{GameId, JournalEntry, Save};

/// How long a move waits for others to be written with it.
pub const AUTOSAVE_AFTER: Duration = Duration::from_secs(1);
/// How long after a failure a save is tried again, if no move comes first.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// What the current player has by way of a save.
#[derive(Clone, Debug, Default)]
pub enum Slot {
    /// Guests cannot save.
    #[default]
    Guest,
    /// Nothing yet.
    Empty,
    /// A long game that is still being played through.
    Loading,
    /// A save.
    Holds {
        /// The saved game.
        save: Arc<Save>,
        /// The [`Game::progress`] at which it was last played, saved or not.
        furthest: u64,
    },
    /// A file that could not be loaded and must be left alone.
    Blocked,
}

/// Whether the game in play may be written to the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Yes: the save is its own, or holds nothing worth asking about.
    Granted,
    /// Another game's unfinished save is there, and the player has not been asked.
    MustAsk,
    /// The player chose to play without saving. Saving by hand asks again.
    Declined,
    /// Guests cannot save.
    Guest,
    /// The game is practice from some position of another, and never touches the save.
    Practice,
    /// What the save holds is not yet known.
    Loading,
    /// A file that must be left alone is in the way.
    Blocked,
}

/// A change to the save's files.
#[derive(Clone, Debug)]
pub enum SaveWrite {
    /// The whole game.
    Whole(Arc<Save>),
    /// What was played since the last write.
    Entry(JournalEntry),
    /// How far the saved game has been played, without saving it.
    Progress(GameId, u64),
}

/// What is to be written now. Save first: a crash between the two then cannot make the save look
/// played past.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DueWrites {
    /// What the save needs.
    pub save: Option<SaveWrite>,
    /// A game for the database.
    pub record: Option<Arc<Save>>,
}

/// Follows the game in play on behalf of one player.
#[derive(Debug, Default)]
pub struct SavePolicy {
    slot: Slot,
    autosave: bool,
    /// When the game in the slot was last tried, if the disk refused it.
    refused_at: Option<Timestamp>,
    live: Option<Live>,
}

impl SavePolicy {
    /// Changes player. A game in play is carried over, and has to ask before it replaces anything.
    pub fn switch_to(&mut self, slot: Slot, now: Timestamp) {
        (self.slot, self.refused_at) = (slot, None);
        if let Some(live) = &mut self.live {
            (live.may_replace, live.is_unrecorded, live.changed_at) = (None, true, Some(now));
            live.stop_journal();
        }
    }

    /// Turns autosave on or off. With it off, only [`SavePolicy::save`] writes the save.
    pub fn set_autosave(&mut self, on: bool) {
        self.autosave = on;
    }

    /// Notes that a write failed. The save is tried again, whole, until that succeeds.
    pub fn write_failed(&mut self, now: Timestamp) {
        self.refused_at = Some(now);
    }

    /// Notes that the save was written whole.
    pub fn whole_write_succeeded(&mut self) {
        self.refused_at = None;
    }

    /// Whether the save is still being played through.
    pub fn is_loading(&self) -> bool {
        matches!(self.slot, Slot::Loading)
    }

    /// The save, finished or not.
    pub fn saved(&self) -> Option<&Save> {
        match &self.slot {
            Slot::Holds { save, .. } => Some(save),
            _ => None,
        }
    }

    /// The save, if there is a game in it to go on with.
    pub fn unfinished(&self) -> Option<&Arc<Save>> {
        let Slot::Holds { save, .. } = &self.slot else { return None };
        (!save.game.is_over()).then_some(save)
    }

    /// Makes the saved game the one in play. If it was played past its save, it goes on as a new,
    /// assisted game that owns the save, and the record of what was played stays as it is.
    pub fn resume(&mut self) -> Option<(GameId, Game)> {
        let Slot::Holds { save, furthest } = &self.slot else { return None };
        let mut game = save.game.clone();
        game.resume(*furthest);
        let branches = *furthest > save.game.progress();
        let id = if branches { GameId::generate() } else { save.id };
        self.live.insert(Live::new(id, game.clone(), branches)).may_replace = Some(true);
        Some((id, game))
    }

    /// Whether the player has made a step of their own in the game in play.
    pub fn is_played(&self) -> bool {
        self.live.as_ref().is_some_and(Live::is_played)
    }

    /// Whether game `id` can still be played on for a ranked score. Its replay would then give away
    /// the coming tiles, and the board that Time attack hides.
    pub fn can_still_rank(&self, id: GameId) -> bool {
        let saved = self.saved().map(|save| (save.id, &save.game));
        let resumable = self.resumes_unmarked().then_some(saved).flatten();
        self.live().into_iter().chain(resumable).any(|(each, game)| each == id && is_open(game))
    }

    fn resumes_unmarked(&self) -> bool {
        matches!(&self.slot, Slot::Holds { save, furthest } if *furthest <= save.game.progress())
    }

    /// Whether a game begun after this one would have to ask about replacing the save.
    pub fn next_game_must_ask(&self) -> bool {
        self.autosave && self.unfinished().is_some()
    }

    /// The game in play.
    pub fn live(&self) -> Option<(GameId, &Game)> {
        self.live.as_ref().map(|live| (live.id, &live.game))
    }

    /// Whether the game in play, or with none a new game, may be written to the save.
    pub fn access(&self) -> Access {
        let live = self.live.as_ref();
        let is_anothers = |save: &Arc<Save>| live.is_none_or(|live| live.id != save.id);
        match (&self.slot, live.and_then(|live| live.may_replace)) {
            _ if live.is_some_and(|live| live.is_practice) => Access::Practice,
            (Slot::Guest, _) => Access::Guest,
            (Slot::Loading, _) => Access::Loading,
            (Slot::Blocked, _) => Access::Blocked,
            (_, None) if self.unfinished().is_some_and(is_anothers) => Access::MustAsk,
            (_, Some(false)) => Access::Declined,
            _ => Access::Granted,
        }
    }

    /// Whether to ask about replacing now, because autosave would otherwise pass this game over.
    pub fn should_ask(&self) -> bool {
        self.autosave && self.live.is_some() && self.access() == Access::MustAsk
    }

    /// Takes the player's answer: replace the save, or play without saving.
    pub fn answer(&mut self, may_replace: bool, now: Timestamp) {
        if let Some(live) = &mut self.live {
            (live.may_replace, live.changed_at) = (Some(may_replace), Some(now));
        }
    }

    /// Whether leaving would lose moves: those of the game in play, or of a save that the disk
    /// refused.
    pub fn would_lose_progress(&self) -> bool {
        let is_at_risk = |live @ Live { id, game, .. }: &Live| {
            let holds_it = |save: &Save| save.id == *id && save.game.steps() == game.steps();
            let is_safe = self.saved().is_some_and(holds_it) || self.autosaves();
            live.is_played() && !live.is_practice && !game.is_over() && !is_safe
        };
        self.refused_at.is_some() || self.live.as_ref().is_some_and(is_at_risk)
    }

    /// Makes `game` the one in play, and returns what is due for the one that it replaces.
    pub fn begin(&mut self, id: GameId, game: &Game, now: Timestamp) -> DueWrites {
        let due = self.leave(now);
        self.live.insert(Live::new(id, game.clone(), game.has_started())).is_practice =
            is_practice(game);
        due
    }

    /// Does to the game in play what the player did.
    pub fn follow(&mut self, action: Action, now: Timestamp) -> DueWrites {
        let Some(live) = &mut self.live else { return DueWrites::default() };
        live.apply(action, now);
        if let Slot::Holds { save, furthest } = &mut self.slot
            && save.id == live.id
        {
            *furthest = live.game.progress();
        }
        if live.take_milestone() { self.keep_up(now, true) } else { self.poll(now) }
    }

    /// Marks the game in play as having had `help`, if it can still rank and `is_shown`.
    pub fn mark_live(
        &mut self,
        is_shown: impl Fn(&Game) -> bool,
        help: Help,
        now: Timestamp,
    ) -> DueWrites {
        let is_due = self.live().is_some_and(|(_, game)| is_open(game) && is_shown(game));
        if is_due { self.follow(Action::Assist(help), now) } else { DueWrites::default() }
    }

    /// The same for the game that waits in the save.
    pub fn mark_saved(
        &mut self,
        is_shown: impl Fn(&Game) -> bool,
        help: Help,
        now: Timestamp,
    ) -> DueWrites {
        let Some(save) = self.saved().filter(|save| is_open(&save.game) && is_shown(&save.game))
        else {
            return DueWrites::default();
        };
        if !self.resumes_unmarked() || self.live().is_some_and(|(id, _)| id == save.id) {
            return DueWrites::default();
        }
        let mut save = Save { saved_at: self.new_moment(now), ..save.clone() };
        // The rules accept help at any moment.
        let _ = save.game.apply(Action::Assist(help));
        let save = Arc::new(save);
        self.slot = Slot::Holds { save: Arc::clone(&save), furthest: save.game.progress() };
        DueWrites { save: Some(SaveWrite::Whole(Arc::clone(&save))), record: Some(save) }
    }

    /// How long it is until [`SavePolicy::poll`] has something, if it ever will without a move.
    pub fn due_in(&self, now: Timestamp) -> Option<Duration> {
        let left = |since: Option<Timestamp>, wait: Duration| {
            Some(wait.saturating_sub(now.duration_since(since?).unsigned_abs()))
        };
        let changed_at = self.live.as_ref().and_then(|live| live.changed_at);
        left(changed_at, AUTOSAVE_AFTER).into_iter().chain(left(self.refused_at, RETRY_AFTER)).min()
    }

    /// What has come due by time passing.
    pub fn poll(&mut self, now: Timestamp) -> DueWrites {
        if self.due_in(now) != Some(Duration::ZERO) {
            return DueWrites::default();
        }
        let records = self.live.as_mut().is_some_and(|live| live.is_record_due(now));
        self.keep_up(now, records)
    }

    /// Saves the game in play because the player said so. Unless access is granted, nothing is due.
    pub fn save(&mut self, now: Timestamp) -> DueWrites {
        if self.access() != Access::Granted {
            return DueWrites::default();
        }
        DueWrites { save: self.whole(now), record: self.record(now) }
    }

    /// Records the game in play, and autosaves it if it may, in one file with no journal.
    pub fn checkpoint(&mut self, now: Timestamp) -> DueWrites {
        let is_behind = self.live.as_ref().is_some_and(|live| {
            let holds_it = |save: &Save| save.id == live.id && save.game == live.game;
            live.has_journal_entries() || !self.saved().is_some_and(holds_it)
        });
        let save = if is_behind && self.autosaves() { self.whole(now) } else { self.retry(now) };
        DueWrites { save, record: self.record(now) }
    }

    /// Makes a last [`SavePolicy::checkpoint`], and stops following the game.
    pub fn leave(&mut self, now: Timestamp) -> DueWrites {
        let due = self.checkpoint(now);
        self.live = None;
        due
    }

    fn autosaves(&self) -> bool {
        self.autosave && self.access() == Access::Granted && self.is_played()
    }

    fn keep_up(&mut self, now: Timestamp, records: bool) -> DueWrites {
        let is_changed = self.live.as_mut().is_some_and(|live| live.changed_at.take().is_some());
        let save = if (is_changed || records) && self.autosaves() {
            self.entry(now).or_else(|| self.whole(now))
        } else {
            self.live.iter_mut().for_each(Live::stop_journal);
            self.retry(now).or_else(|| self.progress())
        };
        DueWrites { save, record: records.then(|| self.record(now)).flatten() }
    }

    fn entry(&mut self, now: Timestamp) -> Option<SaveWrite> {
        let (Slot::Holds { save, .. }, None) = (&mut self.slot, self.refused_at) else {
            return None;
        };
        let entry = self.live.as_mut()?.take_entry(save, now)?;
        entry.apply_to(Arc::make_mut(save)).ok()?;
        Some(SaveWrite::Entry(entry))
    }

    /// A journal is found by the moment of its save, so a save must not have that of the last.
    fn new_moment(&self, now: Timestamp) -> Timestamp {
        let last = self.saved().map(|save| save.saved_at);
        let is_near = |last: &Timestamp| *last >= now && last.duration_since(now).as_secs() == 0;
        last.filter(is_near)
            .and_then(|last| last.checked_add(Duration::from_nanos(1)).ok())
            .unwrap_or(now)
    }

    fn whole(&mut self, now: Timestamp) -> Option<SaveWrite> {
        let (moment, live) = (self.new_moment(now), self.live.as_mut()?);
        let save = Arc::new(live.snapshot(moment));
        live.changed_at = None;
        live.start_journal();
        self.slot = Slot::Holds { save: Arc::clone(&save), furthest: live.game.progress() };
        self.refused_at = self.refused_at.map(|_| now);
        Some(SaveWrite::Whole(save))
    }

    fn retry(&mut self, now: Timestamp) -> Option<SaveWrite> {
        self.refused_at.take()?;
        let Slot::Holds { save, .. } = &self.slot else { return None };
        self.refused_at = Some(now);
        self.live.iter_mut().for_each(Live::stop_journal);
        Some(SaveWrite::Whole(Arc::clone(save)))
    }

    fn progress(&self) -> Option<SaveWrite> {
        let (id, game) = self.live()?;
        let is_saved = self.saved().is_some_and(|save| save.id == id);
        is_saved.then(|| SaveWrite::Progress(id, game.progress()))
    }

    fn record(&mut self, now: Timestamp) -> Option<Arc<Save>> {
        let live = self.live.as_mut()?;
        live.take_record(now).then(|| Arc::new(live.snapshot(now)))
    }
}

/// Whether a game that is about to begin goes over some of another again, even from its very start.
pub fn is_practice(game: &Game) -> bool {
    game.has_started() || game.mark() == Some(Mark::Assisted(Help::TryAgain))
}

/// Whether a game can be played on for a ranked score.
fn is_open(game: &Game) -> bool {
    !game.is_over() && game.mark().is_none()
}
