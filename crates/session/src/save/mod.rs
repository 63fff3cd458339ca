//! The game of 2048 in play: its save, its record and its best scores.

mod load;
mod state;

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use profiles::Login;
use records::{Access, Best, Bests, GameId, Save, Slot};
use twenty48::{Action, Board, Event, Game, Help, Mark, Refusal, Settings};

pub(crate) use self::load::{Found, find};
use self::state::State;
use crate::jobs::Jobs;
use crate::pending::Pending;
use crate::platform::Clock;
use crate::worker::Worker;

/// The one owner of the save. Its methods may be called in any order: autosave, records and best
/// scores follow from what is done to a [`GameInPlay`], as [`records::SavePolicy`] decides.
#[derive(Clone)]
pub struct SaveOwner(Rc<RefCell<State>>);

/// A game that is saved and recorded as it is played, and for the last time when it is dropped or
/// another is begun.
pub struct GameInPlay {
    id: GameId,
    game: Game,
    owner: SaveOwner,
}

/// How the game in play stands with the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// The save does not hold it.
    Unsaved,
    /// It is on its way to the disk for the first time, or because the player asked.
    Saving,
    /// As it was at this moment, it is on the disk.
    Saved(Timestamp),
    /// The last attempt failed. The player has been told why.
    Failed,
}

impl SaveOwner {
    pub(crate) fn new(worker: &Worker, clock: &Rc<dyn Clock>) -> Self {
        Self(Rc::new(RefCell::new(State::new(worker.clone(), Rc::clone(clock)))))
    }

    /// The unfinished game that Continue would open.
    pub fn saved_game(&self) -> Option<Arc<Save>> {
        self.0.borrow().policy.unfinished().cloned()
    }

    /// Whether the save holds a long game that is still being played through.
    pub fn is_loading(&self) -> bool {
        self.0.borrow().policy.is_loading()
    }

    /// The current player's best scores for `settings`, the game in play included.
    pub fn best(&self, settings: &Settings) -> Best {
        self.0.borrow().bests.get(settings)
    }

    /// Whether `settings` are those of a Daily that would no longer rank.
    pub fn has_attempted(&self, settings: &Settings) -> bool {
        self.0.borrow().has_attempted(settings)
    }

    /// For how many days in a row the player has played the Daily, up to that of `settings`.
    pub fn daily_streak(&self, settings: &Settings) -> usize {
        self.0.borrow().bests.streak(settings)
    }

    /// Leaves any game in play for `game`. One that goes over another again is practice, and marks any
    /// ranked game with the same dice, whose coming tiles it shows.
    pub fn begin(&self, game: Game) -> GameInPlay {
        let id = GameId::generate();
        self.0.borrow_mut().begin(id, &game);
        let mut game = GameInPlay { id, game, owner: self.clone() };
        game.take_marks();
        game
    }

    /// Leaves any game in play for the saved one, which is marked if it was played past its save.
    pub fn resume(&self) -> Option<GameInPlay> {
        let (id, game) = self.0.borrow_mut().resume()?;
        Some(GameInPlay { id, game, owner: self.clone() })
    }

    /// Notes that `game` is being watched or reviewed. That marks a ranked game whose tiles it gives
    /// away, and any later attempt at its Daily.
    pub fn note_shown(&self, id: Option<GameId>, game: &Game) {
        self.0.borrow_mut().note_shown(id, game);
    }

    /// Notes that the AI's view of `board` is being shown. That marks a ranked game that stands there,
    /// turned or mirrored in any way.
    pub fn note_analysed(&self, board: &Board) {
        self.0.borrow_mut().mark(|game| game.board().is_symmetric_with(board), Help::Hint);
    }

    /// Records and autosaves the game in play now.
    pub fn checkpoint(&self) {
        self.0.borrow_mut().act(false, records::SavePolicy::checkpoint);
    }

    /// Saves the game in play if access is [`Access::Granted`], and otherwise says what is in the way.
    pub fn save_now(&self) -> Access {
        self.0.borrow_mut().act(true, records::SavePolicy::save);
        self.access()
    }

    /// Whether the game in play may be written to the save.
    pub fn access(&self) -> Access {
        self.0.borrow().policy.access()
    }

    /// Whether to offer Replace, Play without saving and Cancel before play goes on. It turns true
    /// for a new game, and for a guest's game that was carried through login.
    pub fn should_ask_to_replace(&self) -> bool {
        self.0.borrow().policy.should_ask()
    }

    /// Whether a game begun after this one would have to ask about replacing the save.
    pub fn next_game_must_ask(&self) -> bool {
        self.0.borrow().policy.next_game_must_ask()
    }

    /// Takes the answer: true for Replace, false for Play without saving.
    pub fn answer_replace(&self, may_replace: bool) {
        let state = &mut *self.0.borrow_mut();
        state.policy.answer(may_replace, state.clock.now());
    }

    /// Whether leaving would lose moves, of the game in play or of a save that the disk refused.
    pub fn would_lose_progress(&self) -> bool {
        self.0.borrow().policy.would_lose_progress()
    }

    /// Whether it is still unknown how a write of the save went.
    pub fn is_writing(&self) -> bool {
        self.0.borrow().is_writing()
    }

    /// How the game in play stands with the save. A failure stands until a save succeeds.
    pub fn state(&self) -> SaveState {
        self.0.borrow().save_state()
    }

    pub(crate) fn can_still_rank(&self, id: GameId) -> bool {
        self.0.borrow().policy.can_still_rank(id)
    }

    /// The save, finished or not.
    pub(crate) fn saved(&self) -> Option<Save> {
        self.0.borrow().policy.saved().cloned()
    }

    pub(crate) fn set_autosave(&self, on: bool) {
        self.0.borrow_mut().policy.set_autosave(on);
    }

    pub(crate) fn leave(&self) {
        self.0.borrow_mut().act(false, records::SavePolicy::leave);
    }

    /// Forgets the game in play without keeping it, since its account is gone.
    pub(crate) fn abandon(&self) {
        self.0.borrow_mut().policy = records::SavePolicy::default();
    }

    pub(crate) fn switch_to_guest(&self) {
        self.0.borrow_mut().switch_to(None, Slot::Guest, Bests::default());
    }

    pub(crate) fn switch_to_user(
        &self,
        login: &Arc<Login>,
        found: Found,
        bests: Bests,
        jobs: &Jobs,
    ) {
        let state = &mut *self.0.borrow_mut();
        let (slot, loading) = found.into_slot(login, &state.worker, jobs);
        state.switch_to(Some(Arc::clone(login)), slot, bests);
        state.loading = loading;
    }

    /// Puts `save` in the place of the player's own. The answer comes once that is done or has failed.
    pub(crate) fn replace_with(&self, save: Save) -> Pending<()> {
        self.leave();
        let (owner, worker) = (self.clone(), self.0.borrow().worker.clone());
        let Some(login) = self.0.borrow().login.clone() else { return Pending::new(async {}) };
        Pending::new(async move {
            if let Some(slot) = worker.run(move |state| load::replace(state, &login, save)).await {
                owner.0.borrow_mut().set_slot(slot);
            }
        })
    }

    pub(crate) fn refresh_bests(&self) {
        self.0.borrow_mut().fetch_bests(true);
    }

    /// Takes in what has been written, writes what has come due, and tells when to be called again.
    pub(crate) fn poll(&self) -> Option<Duration> {
        self.0.borrow_mut().poll()
    }
}

impl GameInPlay {
    /// Its identity in the records.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether help would end a ranked attempt that cannot be made again.
    pub fn is_only_ranked_attempt(&self) -> bool {
        self.game.mark().is_none() && self.game.settings().mode().ranks_first_attempt_only()
    }

    /// As [`Game::apply`].
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.take_marks();
        let events = self.game.apply(action)?;
        self.owner.0.borrow_mut().follow(self.id, action);
        Ok(events)
    }

    /// Takes on a mark that came from outside the game, as when its Daily turns out to have been
    /// attempted. Every action does so first: a screen calls this only to show the mark sooner.
    pub fn take_marks(&mut self) {
        let state = self.owner.0.borrow();
        let mark =
            state.policy.live().filter(|(id, _)| *id == self.id).and_then(|(_, game)| game.mark());
        if let Some(Mark::Assisted(help)) = mark {
            // The rules accept help at any moment, and only the first counts.
            let _ = self.game.apply(Action::Assist(help));
        }
    }
}

impl Deref for GameInPlay {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Drop for GameInPlay {
    fn drop(&mut self) {
        let is_live = self.owner.0.try_borrow().is_ok_and(|state| state.is_live(self.id));
        if is_live {
            self.owner.leave();
        }
    }
}
