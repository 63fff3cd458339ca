//! From a user's files to what they have by way of a save.

use std::sync::Arc;

use profiles::Login;
use records::{Player, Rejected, Save, SaveContents, SaveFile, Slot};

use crate::jobs::Jobs;
use crate::notice::Notice;
use crate::pending::Pending;
use crate::worker::{Worker, WorkerState};

/// A game of more moves is played through by a job, so that logging in does not wait for it.
const LONG_GAME: u64 = 50_000;

/// What logging in found in the save.
pub(crate) enum Found {
    Ready(Slot),
    Long {
        contents: Box<SaveContents>,
        /// Whether its latest moves are lost, so that their tiles are known.
        is_cut: bool,
    },
}

/// Reads the user's save.
pub(crate) fn find(state: &mut WorkerState, login: &Login) -> Found {
    let (file, mut is_cut) = (SaveFile::of(login.account()), false);
    let contents = file.load_contents(|rejected| {
        is_cut = true;
        state.tell(Notice::JournalRejected(rejected));
    });
    match contents {
        Ok(Some(contents)) if contents.moves() > LONG_GAME => {
            Found::Long { contents: Box::new(contents), is_cut }
        }
        Ok(Some(contents)) => Found::Ready(finish(state, login, contents.play().ok(), is_cut)),
        Ok(None) => Found::Ready(Slot::Empty),
        Err(rejected) => Found::Ready(refused(state, rejected)),
    }
}

impl Found {
    /// The slot for now, and the one that is to come if the game is long.
    pub(super) fn into_slot(
        self,
        login: &Arc<Login>,
        worker: &Worker,
        jobs: &Jobs,
    ) -> (Slot, Option<Pending<Slot>>) {
        let (contents, is_cut) = match self {
            Self::Ready(slot) => return (slot, None),
            Self::Long { contents, is_cut } => (contents, is_cut),
        };
        let (login, worker, jobs) = (Arc::clone(login), worker.clone(), jobs.clone());
        let loading = async move {
            let save = jobs.play_save(*contents).await;
            worker.run(move |state| finish(state, &login, save.map(|save| *save), is_cut)).await
        };
        (Slot::Loading, Some(Pending::new(loading)))
    }
}

/// Writes `save` in the place of the user's own, and gives its slot unless that failed.
pub(super) fn replace(state: &mut WorkerState, login: &Login, save: Save) -> Option<Slot> {
    let tell = |rejected| state.tell(Notice::SaveRejected(rejected));
    let written = SaveFile::of(login.account()).write(&save, tell);
    written.map_err(|error| state.tell(Notice::SaveFailed(error))).ok()?;
    Some(holding(state, login, save, false))
}

/// The slot of a save that has been played through, or has failed to be.
fn finish(state: &mut WorkerState, login: &Login, save: Option<Save>, is_cut: bool) -> Slot {
    // Loading it again names the fault, and sets the file aside.
    match save.map_or_else(|| SaveFile::of(login.account()).load(), |save| Ok(Some(save))) {
        Ok(Some(save)) => holding(state, login, save, is_cut),
        Ok(None) => Slot::Empty,
        Err(rejected) => refused(state, rejected),
    }
}

fn holding(state: &mut WorkerState, login: &Login, save: Save, is_cut: bool) -> Slot {
    let (file, progress) = (SaveFile::of(login.account()), save.game.progress());
    let recorded = state.consult(|database| database.furthest(save.id));
    if recorded < progress {
        // The app died between the save and the record.
        let player = Player::from(login.account());
        state.consult(|database| database.record_2048(&player, save.id, &save.game, save.saved_at));
    }
    if is_cut {
        // Should this fail, the game is still marked in this run.
        let _ = file.note_progress(save.id, progress + 1);
    }
    let furthest = recorded.max(file.noted_progress(save.id)).max(progress + u64::from(is_cut));
    Slot::Holds { save: Arc::new(save), furthest }
}

fn refused(state: &WorkerState, rejected: Rejected) -> Slot {
    let slot = if rejected.set_aside.is_some() { Slot::Empty } else { Slot::Blocked };
    state.tell(Notice::SaveRejected(rejected));
    slot
}
