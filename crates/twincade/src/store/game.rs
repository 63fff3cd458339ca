//! The game of 2048 in play: its save, its record and its best scores.
//!
//! A screen starts with [`Store::begin_game`] or [`Store::continue_game`], calls
//! [`Store::track_game`] every frame and ends with [`Store::leave_game`]. Autosave, records and best
//! scores follow from that, as [`records::Keeper`] decides.

use std::sync::Arc;

use jiff::Timestamp;
use records::{Access, Best, Chores, GameId, Player, Save, SaveFile, WriteError};
use twenty48::{Game, Mode, Settings};

use super::writer::Report;
use super::{Notice, Store};

/// How the game in play stands with the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// The save does not hold it.
    Unsaved,
    /// It is on its way to the disk.
    Saving,
    /// It was last saved at this moment.
    Saved(Timestamp),
    /// The last attempt failed. The player has been told why.
    Failed,
}

impl Store {
    /// The unfinished game that Continue would open.
    pub fn saved_game(&self) -> Option<&Save> {
        self.keeper.unfinished()
    }

    /// The current player's best scores for `settings`, the game in play included.
    pub fn best(&self, settings: &Settings) -> Best {
        self.bests.get(settings)
    }

    /// Whether `settings` are those of a Daily whose ranked attempt has been made.
    pub fn has_attempted(&self, settings: &Settings) -> bool {
        self.bests.has_attempted(settings)
    }

    /// Leaves any game in play for a new one, which is marked if it repeats a Daily.
    pub fn begin_game(&mut self, game: &mut Game) -> GameId {
        self.leave_game();
        if game.settings().mode() == Mode::Daily {
            // Another window may have made the attempt, or the records may still be opening.
            self.fetch_bests();
            self.flush();
        }
        let id = GameId::generate();
        self.mark_if_repeated(id, game);
        self.track_game(id, game);
        id
    }

    /// Leaves any game in play for the saved one, which is marked if it was played past its save.
    pub fn continue_game(&mut self) -> Option<(GameId, Game)> {
        self.leave_game();
        let (id, game) = self.keeper.resume()?;
        self.track_game(id, &game);
        Some((id, game))
    }

    /// Follows the game in play, and saves and records it whenever that is due.
    pub fn track_game(&mut self, id: GameId, game: &Game) {
        if self.orphan == Some(id) {
            return;
        }
        let chores = self.keeper.track(id, game, (self.calendar)());
        if self.keeper.is_played() {
            self.bests.note(id, game);
        }
        self.carry_out(chores, false);
    }

    /// Records and autosaves the game in play now, as before opening a screen above it.
    pub fn checkpoint_game(&mut self) {
        let chores = self.keeper.checkpoint((self.calendar)());
        self.carry_out(chores, false);
    }

    /// Records and autosaves the game in play for the last time.
    pub fn leave_game(&mut self) {
        let chores = self.keeper.leave((self.calendar)());
        self.carry_out(chores, false);
    }

    /// Saves the game in play if access is [`Access::Granted`], and otherwise says what is in the way.
    pub fn save_game(&mut self) -> Access {
        let chores = self.keeper.save((self.calendar)());
        self.carry_out(chores, true);
        self.save_access()
    }

    /// Whether the game in play may be written to the save.
    pub fn save_access(&self) -> Access {
        self.keeper.access()
    }

    /// Whether to offer Replace, Play without saving and Cancel before play goes on. It turns true
    /// for a new game, and for a guest's game that was carried through login.
    pub fn should_ask_to_replace(&self) -> bool {
        self.keeper.should_ask()
    }

    /// Whether a game begun after this one would have to ask about replacing the save.
    pub fn next_game_must_ask(&self) -> bool {
        self.keeper.next_game_must_ask()
    }

    /// Marks a game that repeats a Daily of the current player's, who may have just logged in.
    pub fn mark_if_repeated(&self, id: GameId, game: &mut Game) {
        self.bests.mark_if_repeated(id, game);
    }

    /// Whether a recorded game can still be played on for a ranked score.
    pub fn can_still_rank(&self, id: GameId) -> bool {
        self.keeper.can_still_rank(id)
    }

    /// Takes the answer: true for Replace, false for Play without saving.
    pub fn answer_replace(&mut self, may_replace: bool) {
        self.keeper.answer(may_replace);
    }

    /// Whether leaving would lose moves, of the game in play or of a save that the disk refused.
    pub fn would_lose_progress(&self) -> bool {
        self.keeper.would_lose_progress()
    }

    /// How the game in play stands with the save. A failure stands until a save succeeds.
    pub fn save_state(&self) -> SaveState {
        let live = self.keeper.live().map(|(id, _)| id);
        match (&self.save_failure, self.keeper.saved().filter(|save| Some(save.id) == live)) {
            (Some(_), _) => SaveState::Failed,
            (None, None) => SaveState::Unsaved,
            (None, Some(_)) if self.saves_under_way > 0 => SaveState::Saving,
            (None, Some(save)) => SaveState::Saved(save.saved_at),
        }
    }

    pub(super) fn saved(
        &mut self,
        player: &Player,
        outcome: Result<(), WriteError>,
        by_hand: bool,
    ) {
        let failure = outcome.err();
        // Autosave keeps trying, and one toast for each cause is enough.
        if by_hand || failure != self.save_failure {
            self.notices.extend(failure.clone().map(Notice::SaveFailed));
        }
        if *player == self.player {
            self.saves_under_way = self.saves_under_way.saturating_sub(1);
            self.keeper.set_written(failure.is_none());
            self.save_failure = failure;
        }
    }

    fn carry_out(&mut self, Chores { save, record }: Chores, by_hand: bool) {
        if let Some((save, session)) = save.zip(self.session.as_ref().map(Arc::clone)) {
            self.saves_under_way += 1;
            self.writer.write_for(&self.player, move |desk, player| {
                let tell = |rejected| desk.tell(Notice::SaveRejected(rejected));
                let outcome = SaveFile::of(session.account()).write(&save, tell);
                desk.report(Report::Saved { player: player.clone(), outcome, by_hand });
            });
        }
        if let Some(played) = record {
            self.writer.write_for(&self.player, move |desk, player| {
                let Save { id, game, saved_at } = &*played;
                if desk
                    .consult(|db| db.record_2048(player, *id, game, *saved_at).map(Some))
                    .is_none()
                {
                    desk.report(Report::Unrecorded(*id));
                }
            });
        }
    }
}
