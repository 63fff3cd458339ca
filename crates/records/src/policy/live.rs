//! The game in play, and what of it is still to be written.

use std::time::Duration;

use jiff::Timestamp;
use twenty48::{Action, Game, Mark};

use crate::{GameId, JournalEntry, Save};

/// The least time between two records of a game that is simply going on.
const RECORD_EVERY: Duration = Duration::from_secs(30);
/// A record holds the whole game, so a long one waits until it has grown by one part in this many.
const RECORD_GROWTH: usize = 64;
/// The journal may be this large, or as large as the save, before the save is written whole again.
const SMALL_JOURNAL: usize = 256 * 1024;

/// The game in play.
#[derive(Debug)]
pub(super) struct Live {
    pub id: GameId,
    pub game: Game,
    /// The player's answer to whether it may replace another game's save.
    pub may_replace: Option<bool>,
    pub is_practice: bool,
    /// It branches off another game and has not been played on, so nothing in it is its own yet.
    borrowed: bool,
    /// Its milestones when writes were last due.
    milestones: Milestones,
    /// When the oldest change was made for which no write has been due. Time passing is no change,
    /// except in a race.
    pub changed_at: Option<Timestamp>,
    /// What follows the save, if the save was written from this game and autosave has kept up.
    journal: Option<Journal>,
    /// When it was last recorded, and its steps then.
    recorded: Option<(Timestamp, usize)>,
    pub is_unrecorded: bool,
}

/// The journal of the game in play.
#[derive(Debug, Default)]
struct Journal {
    /// The room that its entries take.
    bytes: usize,
    /// The actions for the next entry.
    actions: Vec<Action>,
}

/// The things about a game whose change is kept at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Milestones {
    played: bool,
    won: bool,
    over: bool,
    mark: Option<Mark>,
}

impl Milestones {
    fn of(game: &Game, borrowed: bool) -> Self {
        let played = game.has_started() && !borrowed;
        Self { played, won: game.has_won(), over: game.is_over(), mark: game.mark() }
    }
}

impl Live {
    pub fn new(id: GameId, game: Game, borrowed: bool) -> Self {
        Self {
            id,
            milestones: Milestones::of(&game, borrowed),
            game,
            may_replace: None,
            is_practice: false,
            borrowed,
            changed_at: None,
            journal: None,
            recorded: None,
            is_unrecorded: false,
        }
    }

    pub fn apply(&mut self, action: Action, now: Timestamp) {
        let (steps, progress) = (self.game.steps().len(), self.game.progress());
        if self.game.apply(action).is_err() {
            return;
        }
        self.borrowed &= self.game.steps().len() <= steps;
        self.is_unrecorded = true;
        if !matches!(action, Action::Tick(_)) || self.game.progress() != progress {
            self.changed_at.get_or_insert(now);
        }
        let Some(Journal { actions, .. }) = &mut self.journal else { return };
        match (actions.last_mut(), action) {
            (Some(Action::Tick(sum)), Action::Tick(time)) => *sum = sum.saturating_add(time),
            _ => actions.push(action),
        }
    }

    pub fn is_played(&self) -> bool {
        Milestones::of(&self.game, self.borrowed).played
    }

    /// Whether it has passed a milestone since this was last asked.
    pub fn take_milestone(&mut self) -> bool {
        let now = Milestones::of(&self.game, self.borrowed);
        std::mem::replace(&mut self.milestones, now) != now
    }

    pub fn is_record_due(&mut self, now: Timestamp) -> bool {
        let steps = self.game.steps().len();
        let (at, then) = *self.recorded.get_or_insert((now, steps));
        now.duration_since(at).unsigned_abs() >= RECORD_EVERY
            && steps.abs_diff(then) >= steps / RECORD_GROWTH
    }

    /// Whether there is anything to record, which then counts as recorded.
    pub fn take_record(&mut self, now: Timestamp) -> bool {
        self.recorded = Some((now, self.game.steps().len()));
        std::mem::take(&mut self.is_unrecorded) && self.is_played()
    }

    pub fn snapshot(&self, saved_at: Timestamp) -> Save {
        Save { id: self.id, game: self.game.clone(), saved_at }
    }

    /// Notes that the save has been written whole from this game.
    pub fn start_journal(&mut self) {
        self.journal = Some(Journal::default());
    }

    pub fn stop_journal(&mut self) {
        self.journal = None;
    }

    pub fn has_journal_entries(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| journal.bytes > 0)
    }

    /// The entry that brings `save` up to date, unless the save must be written whole.
    pub fn take_entry(&mut self, save: &Save, now: Timestamp) -> Option<JournalEntry> {
        let room = self.game.steps().len().max(SMALL_JOURNAL);
        let journal = self.journal.as_mut().filter(|journal| journal.bytes < room)?;
        let actions = std::mem::take(&mut journal.actions);
        let entry = JournalEntry::new(save, journal.bytes == 0, &actions, now)?;
        journal.bytes += entry.bytes();
        Some(entry)
    }
}
