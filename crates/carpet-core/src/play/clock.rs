//! The time played.

use std::time::Duration;

/// A stopwatch. Every `now` is a reading of the host's steady clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    before: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(crate) fn standing_at(time: Duration) -> Clock {
        Clock {
            before: time,
            running_since: None,
        }
    }

    pub(crate) fn time(self, now: Duration) -> Duration {
        let since = self.running_since.unwrap_or(now);
        self.before.saturating_add(now.saturating_sub(since))
    }

    /// The time of a clock that stands, as the files keep it.
    pub(crate) fn whole_millis(self) -> Duration {
        Duration::from_millis(self.before.as_millis().try_into().unwrap_or(u64::MAX))
    }

    pub(crate) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        *self = Clock::standing_at(self.time(now));
    }

    /// How long until a running clock shows another second.
    pub(crate) fn until_next_second(self, now: Duration) -> Option<Duration> {
        self.running_since?;
        let into_second = Duration::from_nanos(self.time(now).subsec_nanos().into());
        Some(Duration::from_secs(1) - into_second)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts() {
        let millis = Duration::from_millis;
        let mut clock = Clock::default();
        clock.start(millis(1000));
        clock.start(millis(1200));
        assert_eq!(clock.until_next_second(millis(1300)), Some(millis(700)));
        clock.stop(millis(1500));
        assert_eq!(clock.until_next_second(millis(1600)), None);
        clock.start(millis(9000));
        assert_eq!(clock.time(millis(9250)), millis(750));
    }
}
