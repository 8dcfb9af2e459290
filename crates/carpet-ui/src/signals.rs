//! What the system asks of a running program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Save and end.
    Quit,
    /// Stop the clock, put things back, and call [`suspend`].
    Suspend,
}

/// Calls `tell` from another thread at each signal.
#[cfg(unix)]
pub fn listen(tell: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let listener = move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                tell(Signal::Suspend);
                continue;
            }
            tell(Signal::Quit);
            // The program may be stuck writing to a full pipe. Its last move is saved, so it can
            // just end.
            std::thread::sleep(std::time::Duration::from_secs(3));
            std::process::exit(128 + signal);
        }
    };
    std::thread::Builder::new().spawn(listener).map(drop)
}

#[cfg(not(unix))]
pub fn listen(_: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
    Ok(())
}

/// Stops the process, and returns when it is continued.
pub fn suspend() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
}

/// Makes a write past the limit on file size an error like a full disk, where it would end the
/// process.
pub fn survive_file_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
