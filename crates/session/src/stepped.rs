//! A platform for tests: nothing happens until it is told to.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::task::Poll;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use profiles::DataFolder;
use storage::{DiskError, ReadError};
use twenty48_ai::{Cancel, Model};

use crate::jobs::{Answer, Answers, Job, JobHandle, JobHost};
use crate::pending::Pending;
use crate::platform::{Clock, FileKind, Files, Queue, Services, Task};

/// Every seam at once.
pub struct Stepped {
    data: DataFolder,
    now: Cell<Timestamp>,
    tasks: RefCell<VecDeque<Task>>,
    jobs: RefCell<Vec<Weak<RefCell<SteppedJob>>>>,
    /// The file in `data`'s storage that the player picks in the next dialog, to open or to save.
    pub next_choice: RefCell<Option<PathBuf>>,
}

/// A job and the answers that it has ready.
struct SteppedJob {
    answers: Option<Answers>,
    ready: VecDeque<Answer>,
    ahead: usize,
}

impl Stepped {
    /// A platform that keeps everything in `data`, at the moment `now`.
    pub fn new(data: DataFolder, now: Timestamp) -> Rc<Self> {
        let (tasks, jobs, next_choice) = Default::default();
        Rc::new(Self { data, now: Cell::new(now), tasks, jobs, next_choice })
    }

    /// This platform as a session takes it.
    pub fn services(self: &Rc<Self>) -> Services {
        Services {
            data: self.data.clone(),
            queue: self.clone(),
            jobs: self.clone(),
            clock: self.clone(),
            files: self.clone(),
        }
    }

    /// Lets `time` pass.
    pub fn advance(&self, time: Duration) {
        self.now.set(self.now.get().checked_add(time).unwrap_or(Timestamp::MAX));
    }

    /// Does the next task in the queue, and tells whether there was one.
    pub fn run_task(&self) -> bool {
        let task = self.tasks.borrow_mut().pop_front();
        task.map(|task| task()).is_some()
    }

    /// Does all that is in the queue.
    pub fn run_tasks(&self) {
        while self.run_task() {}
    }

    /// Has each job that is not cancelled work out one more answer, if it has room for it.
    pub fn run_jobs(&self) {
        self.jobs
            .borrow_mut()
            .retain(|job| job.upgrade().is_some_and(|job| job.borrow_mut().step()));
    }

    /// How many jobs are neither over nor cancelled.
    pub fn live_jobs(&self) -> usize {
        self.jobs.borrow().iter().filter(|job| job.strong_count() > 0).count()
    }
}

impl SteppedJob {
    /// Tells whether there may be more to do.
    fn step(&mut self) -> bool {
        if self.ready.len() < self.ahead {
            match self.answers.as_mut().and_then(Iterator::next) {
                Some(answer) => self.ready.push_back(answer),
                None => self.answers = None,
            }
        }
        self.answers.is_some()
    }
}

impl JobHandle for Rc<RefCell<SteppedJob>> {
    fn poll(&mut self) -> Poll<Option<Answer>> {
        let job = &mut *self.borrow_mut();
        match job.ready.pop_front() {
            None if job.answers.is_some() => Poll::Pending,
            answer => Poll::Ready(answer),
        }
    }
}

impl JobHost for Stepped {
    fn start(&self, job: Job) -> Box<dyn JobHandle> {
        let ahead = job.answers_ahead();
        let answers = Some(job.answers(&Model::tiny(), Cancel::new()));
        let job = Rc::new(RefCell::new(SteppedJob { answers, ready: VecDeque::new(), ahead }));
        self.jobs.borrow_mut().push(Rc::downgrade(&job));
        Box::new(job)
    }
}

impl Queue for Stepped {
    fn push(&self, task: Task) {
        self.tasks.borrow_mut().push_back(task);
    }
}

impl Clock for Stepped {
    fn now(&self) -> Timestamp {
        self.now.get()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::UTC
    }
}

impl Files for Stepped {
    fn pick(&self, kind: FileKind) -> Pending<Option<Result<Vec<u8>, ReadError>>> {
        let file =
            self.next_choice.take().map(|path| self.data.storage().read(&path, kind.limit()));
        Pending::new(async { file })
    }

    fn read_dropped(&self, path: &Path, kind: FileKind) -> Pending<Result<Vec<u8>, ReadError>> {
        let file = self.data.storage().read(path, kind.limit());
        Pending::new(async { file })
    }

    fn save_as(&self, _name: &str, bytes: Vec<u8>) -> Pending<Option<Result<PathBuf, DiskError>>> {
        let saved = self
            .next_choice
            .take()
            .map(|path| self.data.storage().write(&path, &bytes).map(|()| path));
        Pending::new(async { saved })
    }

    fn shows_data_folder(&self) -> bool {
        true
    }
}
