//! Games as files: fetching a recorded one, opening one and exporting one.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use records::{GameId, GameKind, Player, Replay, VRS_EXTENSION, WriteError, write_vrs};
use storage::ReadError;
use twenty48::Game;

use crate::jobs::{Jobs, ReplayRefusal};
use crate::notice::Notice;
use crate::pending::Pending;
use crate::platform::{FileKind, Services};
use crate::save::SaveOwner;
use crate::worker::Worker;

/// A file's game, played through and checked by a job.
type Checked = Result<Replay, ReplayRefusal>;

/// The current player's way to replays.
pub struct Replays {
    pub(crate) player: Player,
    pub(crate) services: Services,
    pub(crate) worker: Worker,
    pub(crate) jobs: Jobs,
    pub(crate) save: SaveOwner,
}

impl Replays {
    /// A recorded game's replay. If there is none to be had, the player is told why.
    ///
    /// A game that can still be played on for a ranked score is withheld, since its replay would give
    /// away the coming tiles and the board that Time attack hides.
    pub fn recorded(&self, id: GameId) -> Pending<Option<Replay>> {
        let (worker, jobs, player) = (self.worker.clone(), self.jobs.clone(), self.player.clone());
        let is_withheld = self.save.can_still_rank(id);
        Pending::new(async move {
            if is_withheld {
                worker.tell(Notice::StillRanked { is_own: true });
                return None;
            }
            let read = worker.run(move |state| {
                state.consult(|db| {
                    Ok(Some((db.replay_file(id)?, db.is_another_users(&player, id)?)))
                })
            });
            let (file, is_anothers) = read.await?;
            let notice = match check(&jobs, file.map(String::into_bytes)).await {
                Ok(Replay::Twenty48(game))
                    if is_anothers && !game.is_over() && game.mark().is_none() =>
                {
                    Notice::StillRanked { is_own: false }
                }
                Ok(replay) => return Some(replay),
                Err(refusal) => Notice::ReplayRefused(refusal),
            };
            worker.tell(notice);
            None
        })
    }

    /// Asks the player for a file. Gives none if they choose none.
    pub fn pick(&self) -> Pending<Option<Checked>> {
        let (picked, jobs) = (self.services.files.pick(FileKind::Game), self.jobs.clone());
        Pending::new(async move { Some(check(&jobs, picked.await?).await) })
    }

    /// Opens a file that was dropped on the window.
    pub fn open_dropped(&self, path: &Path) -> Pending<Option<Checked>> {
        self.open(self.services.files.read_dropped(path, FileKind::Game))
    }

    /// Opens a game that was pasted.
    pub fn open_text(&self, text: String) -> Pending<Option<Checked>> {
        self.open(Pending::new(async { Ok(text.into_bytes()) }))
    }

    /// Opens one of [`Replays::exported`].
    pub fn open_exported(&self, path: PathBuf) -> Pending<Option<Checked>> {
        self.open(
            self.worker.run(move |state| state.data.storage().read(&path, FileKind::Game.limit())),
        )
    }

    /// The files that were exported or put beside them, newest first.
    pub fn exported(&self) -> Pending<Vec<PathBuf>> {
        let folder = self.folder();
        self.worker.run(move |state| {
            let files = state.data.storage().list(&folder).into_iter().rev();
            files
                .filter(|file| {
                    file.extension().is_some_and(|ending| {
                        ending == Replay::EXTENSION || ending == VRS_EXTENSION
                    })
                })
                .collect()
        })
    }

    /// Hands the player a replay's file, and tells them where it is.
    pub fn export(&self, replay: Replay) {
        let stem = self.stem(replay.kind(), replay.score());
        self.export_as(stem, Replay::EXTENSION, move || Ok(replay.encode()?.into_bytes()));
    }

    /// As [`Replays::export`], in 2048verse's format.
    pub fn export_vrs(&self, game: Box<Game>) {
        let stem = self.stem(GameKind::Twenty48, game.score());
        self.export_as(stem, VRS_EXTENSION, move || Ok(write_vrs(&game)?));
    }

    fn stem(&self, kind: GameKind, score: impl Display) -> String {
        let game = match kind {
            GameKind::Twenty48 => "2048",
            GameKind::Defender => "defender",
        };
        format!("{game}-{}-score-{score}", self.services.today())
    }

    /// Hands the player the file that `encode` makes, and tells them where it is.
    fn export_as(
        &self,
        stem: String,
        extension: &'static str,
        encode: impl FnOnce() -> Result<Vec<u8>, WriteError> + Send + 'static,
    ) {
        let (folder, files, worker) =
            (self.folder(), self.services.files.clone(), self.worker.clone());
        let told = |outcome: Result<PathBuf, WriteError>| {
            outcome.map_or_else(Notice::ExportFailed, Notice::Exported)
        };
        if files.shows_data_folder() {
            worker.run(move |state| {
                let write = |bytes: Vec<u8>| {
                    Ok(state.data.storage().write_new(&folder, &stem, extension, &bytes)?)
                };
                state.tell(told(encode().and_then(write)));
            });
            return;
        }
        self.worker.see_through(async move {
            let outcome = match worker.run(|_| encode()).await {
                Ok(bytes) => files
                    .save_as(&format!("{stem}.{extension}"), bytes)
                    .await
                    .map(|saved| Ok(saved?)),
                Err(error) => Some(Err(error)),
            };
            worker.tell(outcome.map_or(Notice::NothingWritten, told));
        });
    }

    fn open(&self, file: Pending<Result<Vec<u8>, ReadError>>) -> Pending<Option<Checked>> {
        let jobs = self.jobs.clone();
        Pending::new(async move { Some(check(&jobs, file.await).await) })
    }

    fn folder(&self) -> PathBuf {
        self.services.data.path().join("replays")
    }
}

async fn check(jobs: &Jobs, file: Result<Vec<u8>, ReadError>) -> Checked {
    jobs.check_replay(file?).await
}
