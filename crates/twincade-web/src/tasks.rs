//! The queue of reads and writes, which only touch memory.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use session::{Queue, Task};
use wasm_bindgen_futures::spawn_local;

use crate::host::Tab;
use crate::waker::Waker;

/// Does tasks on the page's thread, once the browser has the frame that asked for them.
#[derive(Clone)]
pub struct Tasks {
    waiting: Rc<RefCell<VecDeque<Task>>>,
    tab: Tab,
    waker: Waker,
}

impl Tasks {
    pub fn new(tab: Tab, waker: Waker) -> Self {
        Self { waiting: Rc::default(), tab, waker }
    }

    /// Does all that wait. A page that is closing has no later.
    pub fn run_now(&self) {
        let next = || self.waiting.borrow_mut().pop_front();
        std::iter::from_fn(next).for_each(|task| task());
        self.waker.wake();
    }
}

impl Queue for Tasks {
    fn push(&self, task: Task) {
        let mut waiting = self.waiting.borrow_mut();
        waiting.push_back(task);
        if waiting.len() == 1 {
            let tasks = self.clone();
            spawn_local(async move {
                tasks.tab.after_frame().await;
                tasks.run_now();
            });
        }
    }
}
