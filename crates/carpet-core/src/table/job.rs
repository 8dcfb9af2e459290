//! A search that runs beside drawing and input.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::search::{Search, Sliced};

/// How a table wakes its front end. It can be set after a job has started.
#[derive(Clone, Default)]
pub(super) struct Waker(Arc<Mutex<Option<Wake>>>);

type Wake = Box<dyn Fn() + Send>;

impl Waker {
    pub(super) fn set(&self, wake: Wake) {
        if let Ok(mut slot) = self.0.lock() {
            *slot = Some(wake);
        }
    }

    fn wake(&self) {
        if let Ok(Some(wake)) = self.0.lock().as_deref() {
            wake();
        }
    }
}

/// Whether to wait for an answer that has not come yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    Wait,
    Glance,
}

/// A place for one search. A newer one, or dropping the place, cancels the older.
pub(super) struct Job<T>(Option<Running<T>>);

struct Running<T> {
    answer: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) const IDLE: Job<T> = Job(None);

    pub(super) fn start(waker: &Waker, search: impl Future<Output = T> + Send + 'static) -> Job<T> {
        let (sender, answer) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (stop, waker) = (Arc::clone(&cancelled), waker.clone());
        let search = Mutex::new(Sliced::new(search));
        let run = Arc::new(move || {
            let Ok(mut search) = search.lock() else {
                return;
            };
            while !stop.load(Ordering::Relaxed) {
                if let Some(answer) = search.advance() {
                    if sender.send(answer).is_ok() {
                        waker.wake();
                    }
                    return;
                }
            }
        });
        let beside = Arc::clone(&run);
        // Where no thread can be had, a late answer is better than none.
        if thread::Builder::new().spawn(move || beside()).is_err() {
            run();
        }
        Job(Some(Running { answer, cancelled }))
    }

    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn answer(&mut self, patience: Patience) -> Option<T> {
        let running = self.0.as_ref()?;
        let answer = match patience {
            Patience::Wait => running.answer.recv().ok(),
            Patience::Glance => match running.answer.try_recv() {
                Err(TryRecvError::Empty) => return None,
                answer => answer.ok(),
            },
        };
        self.0 = None;
        answer
    }
}
