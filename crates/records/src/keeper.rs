//! Decides which game owns the save, and when a game is saved and recorded. It writes nothing
//! itself: each call returns the [`Chores`] that have come due.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use twenty48::{Game, Mark};

use crate::{GameId, Save};

/// How much play passes between autosaves.
pub const AUTOSAVE_EVERY: Duration = Duration::from_secs(30);

/// What the current player has by way of a save.
#[derive(Clone, Debug, Default)]
pub enum Slot {
    /// Guests cannot save.
    #[default]
    Guest,
    /// Nothing yet.
    Empty,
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
    /// A file that must be left alone is in the way.
    Blocked,
}

/// What is to be written now. Save first: a crash between the two then cannot make the save look
/// played past.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Chores {
    /// A game for the save file.
    pub save: Option<Arc<Save>>,
    /// A game for the database.
    pub record: Option<Arc<Save>>,
}

/// Follows the game in play on behalf of one player.
#[derive(Debug, Default)]
pub struct Keeper {
    slot: Slot,
    autosave: bool,
    /// The slot holds a game that the disk refused.
    unwritten: bool,
    live: Option<Live>,
}

/// The game in play.
#[derive(Debug)]
struct Live {
    id: GameId,
    game: Game,
    /// The player's answer to whether it may replace another game's save.
    may_replace: Option<bool>,
    /// Its clock and stage when chores were last due.
    kept: (Duration, Stage),
    /// When that was. Autoplay goes on in a window without the focus, where the clock is held.
    kept_at: Option<Timestamp>,
    /// Whether it has changed since then.
    changed: bool,
    /// It branches off another game and has not been played on, so nothing in it is its own yet.
    borrowed: bool,
}

/// The things about a game whose change is kept at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stage {
    played: bool,
    won: bool,
    over: bool,
    mark: Option<Mark>,
}

impl Live {
    fn new(id: GameId, game: &Game, borrowed: bool) -> Self {
        let kept = (game.elapsed(), Stage::of(game, borrowed));
        Self {
            id,
            game: game.clone(),
            may_replace: None,
            kept,
            kept_at: None,
            changed: false,
            borrowed,
        }
    }

    fn is_due(&mut self, now: Timestamp) -> bool {
        let waited = now.duration_since(*self.kept_at.get_or_insert(now)).unsigned_abs();
        let played = self.game.elapsed().saturating_sub(self.kept.0);
        self.stage() != self.kept.1 || (self.changed && played.max(waited) >= AUTOSAVE_EVERY)
    }

    fn is_played(&self) -> bool {
        is_played(&self.game, self.borrowed)
    }

    fn stage(&self) -> Stage {
        Stage::of(&self.game, self.borrowed)
    }
}

impl Stage {
    fn of(game: &Game, borrowed: bool) -> Self {
        let played = is_played(game, borrowed);
        Self { played, won: game.has_won(), over: game.is_over(), mark: game.mark() }
    }
}

fn is_played(game: &Game, borrowed: bool) -> bool {
    game.has_started() && !borrowed
}

impl Keeper {
    /// Changes player. A game in play is carried over, and has to ask before it replaces anything.
    pub fn switch_to(&mut self, slot: Slot) {
        (self.slot, self.unwritten) = (slot, false);
        if let Some(live) = &mut self.live {
            (live.may_replace, live.changed) = (None, true);
        }
    }

    /// Turns autosave on or off. With it off, only [`Keeper::save`] writes the save.
    pub fn set_autosave(&mut self, on: bool) {
        self.autosave = on;
    }

    /// Notes whether the last save reached the disk. One that did not is tried again.
    pub fn set_written(&mut self, written: bool) {
        self.unwritten = !written;
    }

    /// Notes that the record of game `id` did not reach the database, so that it is due again.
    pub fn record_again(&mut self, id: GameId) {
        if let Some(live) = self.live.as_mut().filter(|live| live.id == id) {
            live.changed = true;
        }
    }

    /// The save, finished or not.
    pub fn saved(&self) -> Option<&Save> {
        match &self.slot {
            Slot::Holds { save, .. } => Some(save),
            _ => None,
        }
    }

    /// The save, if there is a game in it to go on with.
    pub fn unfinished(&self) -> Option<&Save> {
        self.saved().filter(|save| !save.game.is_over())
    }

    /// Makes the saved game the one in play. If it was played past its save, it goes on as a new,
    /// assisted game that owns the save, and the record of what was played stays as it is.
    pub fn resume(&mut self) -> Option<(GameId, Game)> {
        let Slot::Holds { save, furthest } = &self.slot else { return None };
        let mut game = save.game.clone();
        game.resume(*furthest);
        let branches = *furthest > save.game.progress();
        let id = if branches { GameId::generate() } else { save.id };
        self.live = Some(Live { may_replace: Some(true), ..Live::new(id, &game, branches) });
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
        let is_open = |game: &Game| !game.is_over() && game.mark().is_none();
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

    /// The game in play, as it was last tracked.
    pub fn live(&self) -> Option<(GameId, &Game)> {
        self.live.as_ref().map(|live| (live.id, &live.game))
    }

    /// Whether the game in play, or with none a new game, may be written to the save.
    pub fn access(&self) -> Access {
        let live = self.live.as_ref();
        let is_anothers = |save: &Save| live.is_none_or(|live| live.id != save.id);
        match (&self.slot, live.and_then(|live| live.may_replace)) {
            (Slot::Guest, _) => Access::Guest,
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
    pub fn answer(&mut self, may_replace: bool) {
        if let Some(live) = &mut self.live {
            live.may_replace = Some(may_replace);
        }
    }

    /// Whether leaving would lose moves: those of the game in play, or of a save that the disk
    /// refused.
    pub fn would_lose_progress(&self) -> bool {
        let is_at_risk = |live @ Live { id, game, .. }: &Live| {
            let holds_it = |save: &Save| save.id == *id && save.game.steps() == game.steps();
            let is_safe = self.saved().is_some_and(holds_it) || self.autosaves();
            live.is_played() && !game.is_over() && !is_safe
        };
        self.unwritten || self.live.as_ref().is_some_and(is_at_risk)
    }

    /// Follows a game to its present state. [`Keeper::leave`] any other game first.
    pub fn track(&mut self, id: GameId, game: &Game, now: Timestamp) -> Chores {
        if let Slot::Holds { save, furthest } = &mut self.slot
            && save.id == id
        {
            *furthest = game.progress();
        }
        let Some(live) = self.live.as_mut().filter(|live| live.id == id) else {
            self.live = Some(Live::new(id, game, game.has_started()));
            return Chores::default();
        };
        if live.game != *game {
            live.borrowed &= game.steps().len() <= live.game.steps().len();
            (live.game, live.changed) = (game.clone(), true);
        }
        if live.is_due(now) { self.checkpoint(now) } else { Chores::default() }
    }

    /// Saves the game in play because the player said so. Unless access is granted, nothing is due.
    pub fn save(&mut self, now: Timestamp) -> Chores {
        if self.access() == Access::Granted { self.keep(now, true) } else { Chores::default() }
    }

    /// Records the game in play, and autosaves it if it may.
    pub fn checkpoint(&mut self, now: Timestamp) -> Chores {
        let is_behind = self.live().is_some_and(|(id, game)| {
            self.saved().is_none_or(|save| save.id != id || save.game != *game)
        });
        let mut chores = self.keep(now, self.is_played() && is_behind && self.autosaves());
        if let (Slot::Holds { save, .. }, true, None) = (&self.slot, self.unwritten, &chores.save) {
            chores.save = Some(Arc::clone(save));
        }
        chores
    }

    /// Makes a last [`Keeper::checkpoint`], and stops following the game.
    pub fn leave(&mut self, now: Timestamp) -> Chores {
        let chores = self.checkpoint(now);
        self.live = None;
        chores
    }

    fn autosaves(&self) -> bool {
        self.autosave && self.access() == Access::Granted
    }

    fn keep(&mut self, now: Timestamp, saving: bool) -> Chores {
        let Some(live) = &mut self.live else { return Chores::default() };
        (live.kept, live.kept_at) = ((live.game.elapsed(), live.stage()), Some(now));
        let recording = std::mem::take(&mut live.changed) && live.is_played();
        let snapshot = Arc::new(Save { id: live.id, game: live.game.clone(), saved_at: now });
        if saving {
            self.slot = Slot::Holds { save: Arc::clone(&snapshot), furthest: live.game.progress() };
        }
        Chores {
            save: saving.then(|| Arc::clone(&snapshot)),
            record: recording.then_some(snapshot),
        }
    }
}
