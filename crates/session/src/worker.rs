//! The session's end of the queue in which all reading and writing is done.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};

use profiles::DataFolder;
use records::{Database, DatabaseError, Player};

use crate::notice::Notice;
use crate::pending::Pending;
use crate::platform::Queue;

/// Queues tasks, which share one [`WorkerState`].
#[derive(Clone)]
pub(crate) struct Worker {
    queue: Rc<dyn Queue>,
    state: Arc<Mutex<WorkerState>>,
    notices: Sender<Notice>,
    records_are_behind: Arc<AtomicBool>,
    /// Work of several steps that nobody else waits for.
    unattended: Rc<RefCell<Vec<Pending<()>>>>,
}

/// What a task has to work with.
pub(crate) struct WorkerState {
    pub data: DataFolder,
    /// Accounts that were deleted. A write that was still queued would bring their folder back.
    pub deleted: Vec<Player>,
    /// Opened by the first task that needs it.
    database: Option<Database>,
    /// The last trouble with the records, which is not told twice in a row.
    last_trouble: Option<DatabaseError>,
    notices: Sender<Notice>,
    records_are_behind: Arc<AtomicBool>,
}

impl WorkerState {
    pub fn tell(&self, notice: Notice) {
        // With the session gone there is nobody to tell.
        let _ = self.notices.send(notice);
    }

    /// Uses the records. After a fault the player is told, and the answer is an empty one.
    pub fn consult<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Result<T, DatabaseError>,
    ) -> T {
        let (mut database, on_opening) =
            self.database.take().map_or_else(|| Database::open(&self.data), |open| (open, None));
        let outcome = work(&mut database);
        let later = database.take_trouble().or(outcome.as_ref().err().cloned());
        self.records_are_behind.store(database.is_behind(), Ordering::Relaxed);
        self.database = Some(database);
        let trouble = on_opening.or(later);
        if let Some(news) =
            trouble.as_ref().filter(|news| !is_same(news, self.last_trouble.as_ref()))
        {
            self.tell(Notice::Records(news.clone()));
        }
        self.last_trouble = trouble;
        outcome.unwrap_or_default()
    }
}

/// A full disk is the same trouble whichever file it refuses.
fn is_same(trouble: &DatabaseError, last: Option<&DatabaseError>) -> bool {
    match (trouble, last) {
        (DatabaseError::Disk(now), Some(DatabaseError::Disk(last))) => now.cause == last.cause,
        _ => last == Some(trouble),
    }
}

impl Worker {
    pub fn new(data: DataFolder, queue: Rc<dyn Queue>, notices: Sender<Notice>) -> Self {
        let records_are_behind = Arc::default();
        let state = WorkerState {
            data,
            deleted: Vec::new(),
            database: None,
            last_trouble: None,
            notices: notices.clone(),
            records_are_behind: Arc::clone(&records_are_behind),
        };
        let state = Arc::new(Mutex::new(state));
        Self { queue, state, notices, records_are_behind, unattended: Rc::default() }
    }

    pub fn tell(&self, notice: Notice) {
        let _ = self.notices.send(notice);
    }

    /// Queues `work` behind all that was asked for before.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut WorkerState) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((reply, answer), state) = (Pending::channel(), Arc::clone(&self.state));
        // A task that panicked has been reported. The saves behind it must still land.
        self.queue.push(Box::new(move || {
            reply.send(work(&mut state.lock().unwrap_or_else(PoisonError::into_inner)));
        }));
        answer
    }

    /// Queues a write on behalf of `player`, unless their account is deleted before its turn.
    pub fn write_for<T: Send + 'static>(
        &self,
        player: &Player,
        write: impl FnOnce(&mut WorkerState, &Player) -> T + Send + 'static,
    ) -> Pending<Option<T>> {
        let player = player.clone();
        self.run(move |state| (!state.deleted.contains(&player)).then(|| write(state, &player)))
    }

    /// Answers once all that was queued before would outlast the program, or will not.
    pub fn when_durable(&self) -> Pending<Result<(), storage::DiskError>> {
        let (reply, answer) = Pending::channel();
        self.run(|state| {
            state.data.storage().when_durable(Box::new(|outcome| reply.send(outcome)));
        });
        answer
    }

    /// Sees `work` through, whoever stops waiting.
    pub fn see_through(&self, work: impl Future<Output = ()> + 'static) {
        let work = Pending::new(work);
        self.unattended.borrow_mut().push(work);
    }

    pub fn poll(&self) {
        let mut unattended = self.unattended.take();
        unattended.retain_mut(|work| work.take().is_none());
        self.unattended.borrow_mut().append(&mut unattended);
    }

    pub fn records_are_behind(&self) -> bool {
        self.records_are_behind.load(Ordering::Relaxed)
    }
}
