//! Answers that are on their way.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::mpsc::{Sender, channel};
use std::task::{Context, Poll, Waker};

/// An answer that is on its way. Dropping it drops any steps that have not been begun.
///
/// Work of several steps is written as an `async` block, and needs no runtime: whoever wants the
/// answer asks on each frame, and the platform asks for a frame whenever a step is done.
pub struct Pending<T> {
    coming: Option<Pin<Box<dyn Future<Output = T>>>>,
    answer: Option<T>,
}

/// Where the answer of a [`Pending`] goes in, on any thread.
pub struct Reply<T>(Sender<T>);

impl<T: 'static> Pending<T> {
    /// Begins `work`, and goes as far with it as it can at once.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        let mut pending = Self { coming: Some(Box::pin(work)), answer: None };
        pending.get();
        pending
    }

    /// An answer that someone else will give.
    pub fn channel() -> (Reply<T>, Self) {
        let (sender, receiver) = channel();
        let answer = poll_fn(move |_| receiver.try_recv().map_or(Poll::Pending, Poll::Ready));
        (Reply(sender), Self::new(answer))
    }

    /// The answer, once it has come.
    pub fn get(&mut self) -> Option<&T> {
        self.answer = self.take();
        self.answer.as_ref()
    }

    /// Hands the answer over, once.
    pub fn take(&mut self) -> Option<T> {
        if let Some(coming) = &mut self.coming
            && let Poll::Ready(answer) =
                coming.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            (self.coming, self.answer) = (None, Some(answer));
        }
        self.answer.take()
    }

    /// Hands over the answer in `slot` once it has come, and empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T: 'static> IntoFuture for Pending<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T>>>;

    fn into_future(mut self) -> Self::IntoFuture {
        Box::pin(poll_fn(move |_| self.take().map_or(Poll::Pending, Poll::Ready)))
    }
}

impl<T> Reply<T> {
    /// Gives the answer. Whoever asked may have stopped waiting, and the work counts all the same.
    pub fn send(self, answer: T) {
        let _ = self.0.send(answer);
    }
}
