//! The one thread that reads and writes the data folder.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;
use session::{Queue, Task};

/// Asks the window for a frame, from any thread, once there is a window.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Context>>);

impl Waker {
    pub fn attach(&self, ctx: &Context) {
        self.0.get_or_init(|| ctx.clone());
    }

    pub fn wake(&self) {
        if let Some(window) = self.0.get() {
            window.request_repaint();
        }
    }
}

/// The drawing thread's end of the writer thread.
#[derive(Clone)]
pub struct WriterThread(Sender<Task>);

impl WriterThread {
    pub fn start(waker: Waker) -> Self {
        let (tasks, queue) = channel::<Task>();
        std::thread::spawn(move || {
            for task in queue {
                // The panic hook has written its report. The saves behind this task must still land.
                let _ = catch_unwind(AssertUnwindSafe(task));
                waker.wake();
            }
        });
        Self(tasks)
    }

    /// Blocks until the queue is empty. It is for the end of the program, when nothing is drawn.
    pub fn wait(&self) {
        let (done, is_done) = channel::<()>();
        self.push(Box::new(|| drop(done)));
        let _ = is_done.recv();
    }
}

impl Queue for WriterThread {
    fn push(&self, task: Task) {
        // The thread ends only with the program.
        let _ = self.0.send(task);
    }
}
