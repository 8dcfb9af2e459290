//! What the system asks of a running program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Save and end.
    Quit,
    /// Stop the clock, put things back, and call [`suspend`].
    Suspend,
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Signal;

    /// Calls `tell` from another thread at each signal.
    pub fn listen(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let listener = move || {
            for signal in signals.forever() {
                if signal == SIGTSTP {
                    tell(Signal::Suspend);
                    continue;
                }
                tell(Signal::Quit);
                // The program may be stuck writing to a full pipe. Its last move is saved, so it
                // can just end.
                std::thread::sleep(std::time::Duration::from_secs(3));
                std::process::exit(128 + signal);
            }
        };
        std::thread::Builder::new().spawn(listener).map(drop)
    }

    /// Stops the process, and returns when it is continued.
    pub fn suspend() {
        let _ = signal_hook::low_level::raise(SIGSTOP);
    }

    /// Makes a write past the limit on file size an error like a full disk, where it would end the
    /// process.
    pub fn survive_file_limits() {
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    }
}

#[cfg(not(unix))]
mod system {
    pub fn listen(_: impl Fn(super::Signal) + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}

    pub fn survive_file_limits() {}
}

pub use system::{listen, survive_file_limits, suspend};
