//! Jobs, on a thread each.

use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::task::Poll;

use session::{Answer, Job, JobHandle, JobHost};
use twenty48_ai::{Cancel, Model};

use crate::queue::Waker;

/// Starts a thread for each job.
pub struct Threads(pub Waker);

/// A job's answers. Dropping it calls the job off.
struct CancelOnDrop {
    answers: Receiver<Answer>,
    cancel: Cancel,
}

impl JobHost for Threads {
    fn start(&self, job: Job) -> Box<dyn JobHandle> {
        let (sender, answers) = sync_channel(job.answers_ahead());
        let (cancel, waker) = (Cancel::new(), self.0.clone());
        let raised = cancel.clone();
        // Without a thread the job simply ends, with no answer.
        let _ = std::thread::Builder::new().name("job".into()).spawn(move || {
            if job.is_endless() {
                give_way();
            }
            let _ = job
                .answers(&Model::built_in(), raised)
                .try_for_each(|answer| sender.send(answer).map(|()| waker.wake()).map_err(drop));
            drop(sender);
            waker.wake();
        });
        Box::new(CancelOnDrop { answers, cancel })
    }
}

impl JobHandle for CancelOnDrop {
    fn poll(&mut self) -> Poll<Option<Answer>> {
        match self.answers.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            answer => Poll::Ready(answer.ok()),
        }
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Lets drawing come first where it needs the processor too. Only on Linux can that be asked for one
/// thread, and if it is refused the job merely competes.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
