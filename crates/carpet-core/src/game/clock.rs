//! The time played.

use std::time::{Duration, Instant};

/// A stopwatch.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    before: Duration,
    since: Option<Instant>,
}

impl Clock {
    pub(crate) fn standing_at(time: Duration) -> Clock {
        Clock {
            before: time,
            since: None,
        }
    }

    pub(crate) fn time(self, now: Instant) -> Duration {
        self.before.saturating_add(
            self.since
                .map_or(Duration::ZERO, |since| now.saturating_duration_since(since)),
        )
    }

    pub(crate) fn start(&mut self, now: Instant) {
        self.since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Instant) {
        *self = Clock::standing_at(self.time(now));
    }

    /// When a running clock next shows another second.
    pub(crate) fn next_second(self, now: Instant) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.time(now).subsec_nanos().into());
        self.since
            .map(|_| now + (Duration::from_secs(1) - into_second))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut clock = Clock::default();
        clock.start(at(1000));
        clock.start(at(1200));
        assert_eq!(clock.next_second(at(1300)), Some(at(2000)));
        clock.stop(at(1500));
        assert_eq!(clock.next_second(at(1600)), None);
        clock.start(at(9000));
        assert_eq!(clock.time(at(9250)), Duration::from_millis(750));
    }
}
