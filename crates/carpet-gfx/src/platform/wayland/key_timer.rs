//! The timer by which miniquad repeats a held key.
//!
//! If it runs out in the same frame in which the key is let go, miniquad first stops it and then
//! waits for it, for ever. So it is stopped as soon as it starts, and held keys do not repeat.

use std::fs;
use std::os::fd::{BorrowedFd, OwnedFd, RawFd};
use std::path::Path;

use rustix::time::{Itimerspec, TimerfdTimerFlags, Timespec, timerfd_settime};

pub struct KeyTimer(OwnedFd);

impl KeyTimer {
    /// miniquad does not give its timer out, but the program has no other.
    pub fn find() -> Option<KeyTimer> {
        let is_timer = |open: &fs::DirEntry| {
            fs::read_link(open.path()).is_ok_and(|kind| kind == Path::new("anon_inode:[timerfd]"))
        };
        let timer = fs::read_dir("/proc/self/fd")
            .ok()?
            .flatten()
            .find(is_timer)?;
        let number: RawFd = timer.file_name().to_str()?.parse().ok()?;
        #[allow(unsafe_code, reason = "the descriptor is known only by its number")]
        // SAFETY: miniquad never closes its timer.
        let timer = unsafe { BorrowedFd::borrow_raw(number) };
        timer.try_clone_to_owned().ok().map(KeyTimer)
    }

    pub fn stop(&self) {
        let never = Itimerspec {
            it_interval: Timespec::default(),
            it_value: Timespec::default(),
        };
        let _ = timerfd_settime(&self.0, TimerfdTimerFlags::empty(), &never);
    }
}
