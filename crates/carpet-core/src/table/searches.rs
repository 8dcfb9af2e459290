//! The searches that a table wants, run beside drawing and input.
//!
//! Only the most urgent one is alive at a time, so that together they need no more memory than
//! one. A search that has to make way is dropped, and begins again later. They run on one thread,
//! which ends when they do; where the host has none, they run a slice at a time in the caller.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex};

use crate::host::{Host, lock};
use crate::search::{Search, run_to_pause};

/// What a search is for, the most urgent first. There is at most one search for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    /// The next game's deal.
    Dealing,
    /// What the player asked last.
    Question,
    /// What the cards in view come to: a finish, and the moves in hand.
    Count,
    /// Whether the position on the table can be won.
    Outlook,
    /// Whether the deal on the table could be won before its first move.
    DealOutlook,
    /// The same of a game that has been given up.
    LateOutlook,
    /// The coach's view of the finished game on the table.
    Judging,
    /// The knot that training will serve next.
    NextKnot,
    /// The coach's view of a game in the history.
    LateJudging,
}

/// Begins a search, as often as that is needed.
type Recipe<A> = Arc<dyn Fn() -> Search<A> + Send + Sync>;
/// The one search that is alive.
type Running<A> = Option<(Recipe<A>, Search<A>)>;
type Wake = Box<dyn Fn() + Send>;

pub(super) struct Searches<A> {
    host: Arc<dyn Host>,
    shared: Arc<Shared<A>>,
    /// The search whose slices run here while no thread runs them.
    running: Running<A>,
}

struct Shared<A> {
    queue: Mutex<Queue<A>>,
    /// Signals an answer, or the end of the thread.
    changed: Condvar,
    wake: Mutex<Option<Wake>>,
}

struct Queue<A> {
    wanted: BTreeMap<Purpose, Recipe<A>>,
    answers: BTreeMap<Purpose, A>,
    has_thread: bool,
}

impl<A: Send + 'static> Searches<A> {
    pub(super) fn new(host: Arc<dyn Host>) -> Searches<A> {
        let queue = Queue {
            wanted: BTreeMap::new(),
            answers: BTreeMap::new(),
            has_thread: false,
        };
        let shared = Shared {
            queue: Mutex::new(queue),
            changed: Condvar::new(),
            wake: Mutex::new(None),
        };
        Searches {
            host,
            shared: Arc::new(shared),
            running: None,
        }
    }

    pub(super) fn on_wake(&self, wake: Wake) {
        *lock(&self.shared.wake) = Some(wake);
    }

    /// Wants a search, in place of any other for that purpose. Each beginning takes a clone of `work`.
    pub(super) fn start<F>(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce() -> F + Clone + Send + Sync + 'static,
    ) where
        F: Future<Output = A> + Send + 'static,
    {
        self.cancel(purpose);
        let mut queue = lock(&self.shared.queue);
        let recipe: Recipe<A> = Arc::new(move || Box::pin(work.clone()()));
        queue.wanted.insert(purpose, recipe);
        if std::mem::replace(&mut queue.has_thread, true) {
            return;
        }
        drop(queue);
        let shared = Arc::clone(&self.shared);
        if self.host.spawn(Box::new(move || work_through(&shared))) {
            self.running = None;
        } else {
            lock(&self.shared.queue).has_thread = false;
            self.shared.wake();
        }
    }

    /// Stops a search, and forgets its answer if that has come.
    pub(super) fn cancel(&mut self, purpose: Purpose) {
        let mut queue = lock(&self.shared.queue);
        queue.answers.remove(&purpose);
        let cancelled = queue.wanted.remove(&purpose);
        drop(queue);
        if let Some(cancelled) = cancelled {
            self.running
                .take_if(|(recipe, _)| Arc::ptr_eq(recipe, &cancelled));
        }
    }

    /// Whether an answer is to come, or has come and not been taken.
    pub(super) fn is_pending(&self, purpose: Purpose) -> bool {
        let queue = lock(&self.shared.queue);
        queue.wanted.contains_key(&purpose) || queue.answers.contains_key(&purpose)
    }

    /// The same, of this purpose or a more urgent one.
    pub(super) fn is_pending_up_to(&self, least_urgent: Purpose) -> bool {
        let queue = lock(&self.shared.queue);
        let mut pending = queue.wanted.keys().chain(queue.answers.keys());
        pending.any(|purpose| *purpose <= least_urgent)
    }

    pub(super) fn take(&mut self, purpose: Purpose) -> Option<A> {
        lock(&self.shared.queue).answers.remove(&purpose)
    }

    /// The most urgent answer that has come.
    pub(super) fn take_any(&mut self) -> Option<A> {
        let (_, answer) = lock(&self.shared.queue).answers.pop_first()?;
        Some(answer)
    }

    /// Whether there are slices that no thread will run.
    pub(super) fn has_work(&self) -> bool {
        let queue = lock(&self.shared.queue);
        !queue.has_thread && !queue.wanted.is_empty()
    }

    /// Runs one of those slices.
    pub(super) fn advance(&mut self) {
        if self.has_work() {
            run_slice(&self.shared, &mut self.running);
        }
        if self.has_work() {
            self.shared.wake();
        }
    }

    /// Waits until there is an answer to take, or none is to come.
    pub(super) fn wait_for_answer(&mut self) {
        loop {
            let queue = lock(&self.shared.queue);
            if !queue.answers.is_empty() || queue.wanted.is_empty() {
                return;
            }
            if queue.has_thread {
                drop(self.shared.changed.wait(queue));
            } else {
                drop(queue);
                run_slice(&self.shared, &mut self.running);
            }
        }
    }
}

impl<A> Drop for Searches<A> {
    fn drop(&mut self) {
        lock(&self.shared.queue).wanted.clear();
    }
}

impl<A> Shared<A> {
    fn wake(&self) {
        if let Some(wake) = &*lock(&self.wake) {
            wake();
        }
    }
}

/// Runs a slice of the most urgent search, and says whether there was one.
fn run_slice<A>(shared: &Shared<A>, running: &mut Running<A>) -> bool {
    let queue = lock(&shared.queue);
    let most_urgent = queue.wanted.first_key_value();
    let most_urgent = most_urgent.map(|(purpose, recipe)| (*purpose, Arc::clone(recipe)));
    drop(queue);
    let Some((purpose, recipe)) = most_urgent else {
        *running = None;
        return false;
    };
    running.take_if(|(other, _)| !Arc::ptr_eq(other, &recipe));
    let (_, search) = running.get_or_insert_with(|| (Arc::clone(&recipe), recipe()));
    if let Some(answer) = run_to_pause(search.as_mut()) {
        *running = None;
        hand_in(shared, purpose, &recipe, answer);
    }
    true
}

/// Delivers an answer, unless its search was cancelled during its last slice.
fn hand_in<A>(shared: &Shared<A>, purpose: Purpose, recipe: &Recipe<A>, answer: A) {
    let mut queue = lock(&shared.queue);
    let wanted = queue.wanted.get(&purpose);
    if wanted.is_some_and(|wanted| Arc::ptr_eq(wanted, recipe)) {
        queue.wanted.remove(&purpose);
        queue.answers.insert(purpose, answer);
        drop(queue);
        shared.changed.notify_all();
        shared.wake();
    }
}

/// The whole life of the thread.
fn work_through<A: Send + 'static>(shared: &Shared<A>) {
    let _guard = PanicGuard(shared);
    let mut running = None;
    loop {
        while run_slice(shared, &mut running) {}
        let mut queue = lock(&shared.queue);
        if queue.wanted.is_empty() {
            queue.has_thread = false;
            return;
        }
    }
}

/// Leaves nobody waiting for a thread that has panicked.
struct PanicGuard<'a, A>(&'a Shared<A>);

impl<A> Drop for PanicGuard<'_, A> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let mut queue = lock(&self.0.queue);
            queue.wanted.clear();
            queue.has_thread = false;
            self.0.changed.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
    use std::time::Duration;

    use super::*;
    use crate::host::{Memory, Native};
    use crate::search::pause;

    /// Starts a search that never ends. Each of its slices sends a signal, and the channel closes
    /// once the search has been dropped for good.
    fn start_endless(searches: &mut Searches<u8>, purpose: Purpose) -> Receiver<()> {
        let (slice, slices) = mpsc::sync_channel(1);
        searches.start(purpose, move || {
            let slice = slice.clone();
            async move {
                loop {
                    let _ = slice.try_send(());
                    pause().await;
                }
            }
        });
        slices
    }

    fn comes_to_an_end(slices: &Receiver<()>) -> bool {
        let started = std::time::Instant::now();
        let limit = Duration::from_secs(60);
        while started.elapsed() < limit {
            if slices.recv_timeout(limit) == Err(RecvTimeoutError::Disconnected) {
                return true;
            }
        }
        false
    }

    #[test]
    fn a_thread_drops_a_search_that_is_cancelled_or_whose_table_is_gone() {
        let mut searches = Searches::new(Arc::new(Native));
        let slices = start_endless(&mut searches, Purpose::Question);
        slices.recv().unwrap();
        searches.cancel(Purpose::Question);
        assert!(comes_to_an_end(&slices));

        let slices = start_endless(&mut searches, Purpose::DealOutlook);
        slices.recv().unwrap();
        drop(searches);
        assert!(comes_to_an_end(&slices));
    }

    #[test]
    fn an_urgent_search_drops_a_lesser_one_which_begins_again_afterwards() {
        let mut searches = Searches::new(Arc::new(Memory::default()));
        let memory = Arc::new(());
        let held = Arc::downgrade(&memory);
        searches.start(Purpose::DealOutlook, move || {
            let held = held.upgrade();
            async move {
                pause().await;
                drop(held);
                2
            }
        });
        searches.advance();
        assert_eq!(Arc::strong_count(&memory), 2);
        searches.start(Purpose::Question, async || 1);
        searches.advance();
        assert_eq!(
            (searches.take_any(), Arc::strong_count(&memory)),
            (Some(1), 1)
        );
        searches.wait_for_answer();
        assert_eq!((searches.take_any(), searches.has_work()), (Some(2), false));
    }

    #[test]
    fn a_search_that_panics_leaves_nobody_waiting() {
        let mut searches: Searches<u8> = Searches::new(Arc::new(Native));
        searches.start(Purpose::Question, async || panic!("on purpose"));
        searches.wait_for_answer();
        assert!(!searches.is_pending(Purpose::Question));
    }
}
