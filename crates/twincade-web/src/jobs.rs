//! The page's end of a job. Jobs and answers cross to a worker as JSON.

use std::task::Poll;

use session::{Answer, Job, JobHandle, JobHost};

use crate::host::{Ticket, Workers};

/// A job's answers. Dropping it calls the job off.
struct CancelOnDrop(Ticket);

impl JobHost for Workers {
    fn start(&self, job: Job) -> Box<dyn JobHandle> {
        // The worker would refuse an empty job, and the player would be told.
        let json = serde_json::to_vec(&job).unwrap_or_default();
        Box::new(CancelOnDrop(self.start(json, job.needs_model(), job.answers_ahead())))
    }
}

impl JobHandle for CancelOnDrop {
    fn poll(&mut self) -> Poll<Option<Answer>> {
        match self.0.take() {
            None if !self.0.has_ended() => Poll::Pending,
            json => Poll::Ready(json.and_then(|json| serde_json::from_slice(&json).ok())),
        }
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
