//! Keeps the searches of a program within one limit on memory.
//!
//! A search that grows large joins a queue. All in the queue run side by side while they fit. When
//! they do not, one of those behind the first is *set back*: it drops all that it holds, and starts
//! again once it is first. It then does just what it did before, so its answer is the same.
//!
//! A search that is set back spends its slices on advancing the first. So it never waits in vain,
//! even if there are no threads, or the owner of the first has stopped advancing it.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::Duration;

use super::budget::Exhausted;
use super::memory::{Gauge, MEGABYTE};
use crate::search::{Search, Sliced, pause};

/// The most that a search holds before it joins the queue.
const SMALL: usize = 4 * MEGABYTE;

/// How long to sleep when another thread is advancing the search that this one needs.
const ONE_SLICE: Duration = Duration::from_millis(2);

type Running<T> = Sliced<Result<T, Exhausted>>;

/// The queue of large searches.
pub(super) struct Turns<T> {
    /// The bytes that they may hold together. The first may pass it alone.
    limit: usize,
    /// Whether the system would grant more memory.
    has_spare: fn() -> bool,
    queue: Mutex<Vec<Weak<Large<T>>>>,
}

/// A search in the queue, which any thread may advance or set back.
struct Large<T> {
    start: Box<dyn Fn(Gauge) -> Running<T> + Send + Sync>,
    /// None while the search is set back, and once it has ended.
    attempt: Mutex<Option<Running<T>>>,
    memory: Gauge,
    answer: OnceLock<Result<T, Exhausted>>,
}

impl<T: Clone + Send + Sync + 'static> Turns<T> {
    pub(super) const fn new(limit: usize, has_spare: fn() -> bool) -> Turns<T> {
        Turns {
            limit,
            has_spare,
            queue: Mutex::new(Vec::new()),
        }
    }

    /// Runs the search that `start` makes, which reports its memory to the gauge that it is given.
    pub(super) async fn run(
        &self,
        start: impl Fn(Gauge) -> Running<T> + Send + Sync + 'static,
    ) -> Result<T, Exhausted> {
        let memory = Gauge::default();
        let mut attempt = start(memory.clone());
        while memory.get() <= SMALL {
            if let Some(answer) = attempt.advance() {
                return answer;
            }
            pause().await;
        }
        let own = Arc::new(Large {
            start: Box::new(start),
            attempt: Mutex::new(Some(attempt)),
            memory,
            answer: OnceLock::new(),
        });
        self.queue().push(Arc::downgrade(&own));
        loop {
            if let Some(first) = self.make_room() {
                let next = if own.holds_memory() { &own } else { &first };
                next.advance();
            }
            if let Some(answer) = own.answer.get() {
                return answer.clone();
            }
            pause().await;
        }
    }

    fn queue(&self) -> MutexGuard<'_, Vec<Weak<Large<T>>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the first search of the queue if all in it fit. If not, it frees some memory instead.
    fn make_room(&self) -> Option<Arc<Large<T>>> {
        let mut queue = self.queue();
        let searches: Vec<Arc<Large<T>>> = queue
            .iter()
            .filter_map(Weak::upgrade)
            .filter(|search| search.answer.get().is_none())
            .collect();
        *queue = searches.iter().map(Arc::downgrade).collect();

        let (first, others) = searches.split_first()?;
        let total: usize = searches.iter().map(|search| search.memory.get()).sum();
        let is_refused = !(self.has_spare)();
        let largest_other = others
            .iter()
            .filter(|search| search.holds_memory())
            .max_by_key(|search| search.memory.get());
        match largest_other {
            Some(search) if is_refused || total > self.limit => search.set_back(),
            None if is_refused => first.give_up(),
            _ => return Some(Arc::clone(first)),
        }
        None
    }
}

impl<T: Send + 'static> Large<T> {
    fn holds_memory(&self) -> bool {
        self.memory.get() > 0
    }

    /// Takes the search, unless another thread has it. A thread that waited for the lock could
    /// miss it for seconds on end, and could not be cancelled meanwhile.
    fn try_take(&self) -> Option<MutexGuard<'_, Option<Running<T>>>> {
        let attempt = self.attempt.try_lock().ok();
        if attempt.is_none() {
            std::thread::sleep(ONE_SLICE);
        }
        attempt
    }

    fn advance(&self) {
        let Some(mut attempt) = self.try_take() else {
            return;
        };
        if self.answer.get().is_some() {
            return;
        }
        let running = attempt.get_or_insert_with(|| (self.start)(self.memory.clone()));
        if let Some(answer) = running.advance() {
            *attempt = None;
            self.answer.get_or_init(|| answer);
        }
    }

    fn set_back(&self) {
        if let Some(mut attempt) = self.try_take() {
            *attempt = None;
            self.memory.set(0);
        }
    }

    fn give_up(&self) {
        if let Some(mut attempt) = self.try_take() {
            *attempt = None;
            self.answer.get_or_init(|| Err(Exhausted));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const LIMIT: usize = 100 * MEGABYTE;

    /// The megabytes that some pretended searches hold.
    #[derive(Default)]
    struct Account {
        now: AtomicUsize,
        peak: AtomicUsize,
        starts: AtomicUsize,
    }

    struct Megabyte(Arc<Account>);

    impl Megabyte {
        fn claim(account: &Arc<Account>) -> Megabyte {
            let now = account.now.fetch_add(1, Ordering::SeqCst) + 1;
            account.peak.fetch_max(now, Ordering::SeqCst);
            Megabyte(Arc::clone(account))
        }
    }

    impl Drop for Megabyte {
        fn drop(&mut self) {
            self.0.now.fetch_sub(1, Ordering::SeqCst);
        }
    }

    struct Program {
        turns: Arc<Turns<usize>>,
        account: Arc<Account>,
    }

    impl Program {
        fn new(has_spare: fn() -> bool) -> Program {
            Program {
                turns: Arc::new(Turns::new(LIMIT, has_spare)),
                account: Arc::default(),
            }
        }

        /// A search that claims a megabyte in each slice until it has `size`, which it answers.
        fn search(&self, size: usize) -> Running<usize> {
            let (turns, account) = (Arc::clone(&self.turns), Arc::clone(&self.account));
            let start = move |memory: Gauge| {
                let account = Arc::clone(&account);
                account.starts.fetch_add(1, Ordering::SeqCst);
                Sliced::new(async move {
                    let mut held = Vec::new();
                    while held.len() < size {
                        held.push(Megabyte::claim(&account));
                        memory.set(held.len() * MEGABYTE);
                        pause().await;
                    }
                    Ok(held.len())
                })
            };
            Sliced::new(async move { turns.run(start).await })
        }

        fn peak(&self) -> usize {
            self.account.peak.load(Ordering::SeqCst)
        }
    }

    fn within(slices: usize, search: &mut Running<usize>) -> Option<Result<usize, Exhausted>> {
        (0..slices).find_map(|_| search.advance())
    }

    fn in_rotation(mut searches: Vec<Running<usize>>) -> Vec<Result<usize, Exhausted>> {
        let mut answers = vec![None; searches.len()];
        for _ in 0..1000 {
            for (search, answer) in searches.iter_mut().zip(&mut answers) {
                *answer = answer.or_else(|| search.advance());
            }
        }
        answers.into_iter().map(Option::unwrap).collect()
    }

    #[test]
    fn searches_that_fit_together_run_side_by_side() {
        let program = Program::new(|| true);
        let answers = in_rotation(vec![program.search(40), program.search(40)]);
        assert_eq!((answers, program.peak()), (vec![Ok(40), Ok(40)], 80));
        assert_eq!(program.account.starts.load(Ordering::SeqCst), 2);
    }

    #[test]
    fn searches_that_do_not_fit_take_turns_and_give_the_same_answers() {
        let program = Program::new(|| true);
        let answers = in_rotation([90, 80, 70].map(|size| program.search(size)).into());
        assert_eq!(answers, [Ok(90), Ok(80), Ok(70)]);
        assert_eq!(program.peak(), 101);
    }

    #[test]
    fn threads_take_turns_too() {
        let program = Program::new(|| true);
        let threads = [90, 80, 70, 60].map(|size| {
            let mut search = program.search(size);
            std::thread::spawn(move || within(usize::MAX, &mut search).unwrap())
        });
        let answers = threads.map(|thread| thread.join().unwrap());
        assert_eq!(answers, [Ok(90), Ok(80), Ok(70), Ok(60)]);
        // Each may be small still, and so outside the queue, or in the middle of a slice.
        assert!(program.peak() <= 100 + 4 * 5, "{}", program.peak());
    }

    #[test]
    fn a_search_left_unadvanced_holds_nobody_up_and_keeps_its_answer() {
        let program = Program::new(|| true);
        let mut left = program.search(90);
        assert_eq!(within(60, &mut left), None);
        assert_eq!(within(300, &mut program.search(80)), Some(Ok(80)));
        assert_eq!((left.advance(), program.peak()), (Some(Ok(90)), 101));
    }

    #[test]
    fn a_dropped_search_frees_its_memory_and_its_turn() {
        let program = Program::new(|| true);
        let (mut first, mut second) = (program.search(1000), program.search(80));
        assert_eq!(within(90, &mut first), None);
        assert_eq!(within(20, &mut second), None);
        drop(first);
        assert_eq!(program.account.now.load(Ordering::SeqCst), 0);
        assert_eq!(within(81, &mut second), Some(Ok(80)));
    }

    #[test]
    fn refused_memory_ends_a_large_search_but_not_a_small_one() {
        let program = Program::new(|| false);
        let answers = in_rotation([50, 3, 50].map(|size| program.search(size)).into());
        assert_eq!(answers, [Err(Exhausted), Ok(3), Err(Exhausted)]);
        assert_eq!(program.account.now.load(Ordering::SeqCst), 0);
    }
}
