//! The one thread that writes saves, records and settings.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use eframe::egui::Context;
use profiles::DataFolder;
use records::{Bests, Database, DatabaseError, GameId, Player, WriteError};

use super::Notice;

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// An answer that is on its way. The window is woken when it comes.
pub struct Pending<T> {
    arriving: Receiver<T>,
    answer: Option<T>,
}

/// What the writer thread tells the store unasked.
pub(super) enum Report {
    Notice(Notice),
    Saved { player: Player, outcome: Result<(), WriteError>, by_hand: bool },
    Unrecorded(GameId),
    Bests(Player, Bests),
    Deleted(Player),
}

/// What a job has to work with.
pub(super) struct Desk {
    pub data: DataFolder,
    /// Accounts that were deleted. A write that was still queued would bring their folder back.
    pub deleted: Vec<Player>,
    database: Database,
    /// The last fault of the records, which is not told twice in a row.
    last_fault: Option<DatabaseError>,
    reports: Sender<Report>,
}

/// The drawing thread's end of the writer thread.
pub(super) struct Writer {
    jobs: Option<Sender<Job>>,
    reports: Receiver<Report>,
    window: Arc<OnceLock<Context>>,
    thread: Option<JoinHandle<()>>,
}

impl<T> Pending<T> {
    /// The answer, once it has come.
    pub fn get(&mut self) -> Option<&T> {
        self.answer = self.take();
        self.answer.as_ref()
    }

    /// Hands the answer over, once.
    pub fn take(&mut self) -> Option<T> {
        self.answer.take().or_else(|| self.arriving.try_recv().ok())
    }
}

impl Desk {
    fn open(data: DataFolder, reports: Sender<Report>) -> Self {
        let (database, fault) = Database::open(&data);
        let desk = Self { data, deleted: Vec::new(), database, last_fault: None, reports };
        if let Some(fault) = fault {
            desk.tell(Notice::Records(fault));
        }
        desk
    }

    pub fn report(&self, report: Report) {
        // With the store gone there is nobody to tell.
        let _ = self.reports.send(report);
    }

    pub fn tell(&self, notice: Notice) {
        self.report(Report::Notice(notice));
    }

    /// Uses the records. After a fault the player is told, and the answer is an empty one.
    pub fn consult<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Result<T, DatabaseError>,
    ) -> T {
        let outcome = work(&mut self.database);
        let fault = outcome.as_ref().err().cloned();
        if let Some(fault) = fault.clone().filter(|_| fault != self.last_fault) {
            self.tell(Notice::Records(fault));
        }
        self.last_fault = fault;
        outcome.unwrap_or_default()
    }
}

impl Writer {
    pub fn start(data: DataFolder) -> Self {
        let ((jobs, queue), (reporter, reports)) = (channel::<Job>(), channel());
        let window = Arc::new(OnceLock::<Context>::new());
        let to_wake = Arc::clone(&window);
        let thread = thread::spawn(move || {
            let mut desk = Desk::open(data, reporter);
            for job in queue {
                // The panic hook has written its report. The saves behind this job must still land.
                let _ = catch_unwind(AssertUnwindSafe(|| job(&mut desk)));
                if let Some(window) = to_wake.get() {
                    window.request_repaint();
                }
            }
        });
        Self { jobs: Some(jobs), reports, window, thread: Some(thread) }
    }

    pub fn wake(&self, ctx: &Context) {
        self.window.get_or_init(|| ctx.clone());
    }

    /// Queues `work` behind all that was asked for before.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> T + Send + 'static,
    ) -> Pending<T> {
        let (answer, arriving) = channel();
        if let Some(jobs) = &self.jobs {
            // Whoever asked may have stopped waiting, and the work counts all the same.
            let _ = jobs.send(Box::new(move |desk| drop(answer.send(work(desk)))));
        }
        Pending { arriving, answer: None }
    }

    /// Queues a write on behalf of `player`, unless their account is deleted before its turn.
    pub fn write_for(
        &self,
        player: &Player,
        write: impl FnOnce(&mut Desk, &Player) + Send + 'static,
    ) -> Pending<()> {
        let player = player.clone();
        self.run(move |desk| {
            if !desk.deleted.contains(&player) {
                write(desk, &player);
            }
        })
    }

    /// Blocks until the queue is empty.
    pub fn wait(&self) {
        let _ = self.run(|_| ()).arriving.recv();
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
