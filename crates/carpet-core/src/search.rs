//! Long work done in slices, so that it can run with a thread of its own or without one.
//!
//! A search is most easily written as an `async` function that calls [`pause`] between its slices.
//! There is no runtime and nothing to wait for: `async` only lets a function stop and go on later.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Work that owns what it needs, and is cancelled by being dropped.
pub(crate) type Search<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Runs an `async` function to its end, through all its pauses.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(answer) = run_to_pause(work.as_mut()) {
            return answer;
        }
    }
}

/// The answer of an `async` function, if it comes in a few milliseconds.
pub(crate) fn glance<T>(work: impl Future<Output = T>) -> Option<T> {
    const SLICES: usize = 4;

    let mut work = pin!(work);
    (0..SLICES).find_map(|_| run_to_pause(work.as_mut()))
}

/// Does a few milliseconds of work, and gives the answer if that was the last of it. It must not be
/// called again after that.
pub(crate) fn run_to_pause<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    }
}

/// Ends the current slice.
pub(crate) async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_paused, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn two_pauses() -> u8 {
        pause().await;
        pause().await;
        7
    }

    #[test]
    fn each_pause_ends_one_slice() {
        let mut search = pin!(two_pauses());
        let slices = [(); 3].map(|()| run_to_pause(search.as_mut()));
        assert_eq!(slices, [None, None, Some(7)]);
        assert_eq!(finish(two_pauses()), 7);
    }
}
