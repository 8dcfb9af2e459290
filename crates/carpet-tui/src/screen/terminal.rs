//! Taking the terminal over, and putting it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
    // Old Windows consoles have no bracketed paste, and can still play.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// The one way back, for the end, a suspension and a panic alike. The terminal may be gone, so errors are dropped.
pub fn put_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            Show
        );
        let _ = io::stdout().flush();
        let _ = disable_raw_mode();
    }
}

/// Puts the terminal back when it is dropped. A panic in any thread does so first, and ends the program.
pub struct Guard;

impl Guard {
    pub fn new() -> Guard {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            put_back();
            report(panic);
            std::process::exit(101);
        }));
        Guard
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        put_back();
    }
}

/// What Ctrl+Z does where the terminal is not raw: it stops the whole job, a wrapping script too. There is none to do
/// when the program is its terminal's only job, since no shell could then bring it back.
#[cfg(unix)]
pub fn job_stopper() -> Option<fn()> {
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

    let is_a_job =
        getsid(None) != Ok(getpgrp()) && rustix::termios::tcgetpgrp(io::stdin()) == Ok(getpgrp());
    is_a_job.then_some(|| {
        let _ = kill_current_process_group(Signal::STOP);
    })
}

#[cfg(not(unix))]
pub fn job_stopper() -> Option<fn()> {
    None
}
