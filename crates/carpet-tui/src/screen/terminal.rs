//! Taking the terminal over, and putting it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{execute, queue};

/// What a Rust program exits with after a panic.
const PANIC_STATUS: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    let mut out = io::stdout();
    // Old Windows consoles have no bracketed paste, and can still play.
    let _ = queue!(out, EnableBracketedPaste);
    execute!(
        out,
        EnterAlternateScreen,
        Hide,
        DisableLineWrap,
        EnableMouseCapture,
        EnableFocusChange
    )
}

fn leave_screen(out: &mut impl Write) -> io::Result<()> {
    let _ = queue!(out, DisableBracketedPaste);
    execute!(
        out,
        DisableFocusChange,
        DisableMouseCapture,
        ResetColor,
        EnableLineWrap,
        LeaveAlternateScreen,
        Show
    )
}

/// The way back for the end, a suspension and a panic alike. The terminal may be gone, so errors
/// are dropped.
pub fn put_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = leave_screen(&mut io::stdout());
        let _ = disable_raw_mode();
    }
}

/// Puts the terminal back when it is dropped. A panic in any thread, or a fatal signal, does so and
/// ends the program.
pub struct Guard;

impl Guard {
    pub fn new() -> io::Result<Guard> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            put_back();
            report(panic);
            std::process::exit(PANIC_STATUS);
        }));
        #[cfg(unix)]
        put_back_at_fatal_signals()?;
        Ok(Guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        put_back();
    }
}

/// Running out of memory or of stack raises SIGABRT, and the program then ends before another
/// thread could act.
#[cfg(unix)]
#[allow(
    unsafe_code,
    reason = "a signal's handler cannot be registered without it"
)]
fn put_back_at_fatal_signals() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    use signal_hook::low_level::{emulate_default_handler, register};

    let terminal = rustix::stdio::stdout();
    let modes = tcgetattr(terminal)?;
    let mut way_back = Vec::new();
    leave_screen(&mut way_back)?;
    for signal in [SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU] {
        let (modes, way_back) = (modes.clone(), way_back.clone());
        let handler = move || {
            if IS_TAKEN.swap(false, Ordering::SeqCst) {
                let _ = tcsetattr(terminal, OptionalActions::Now, &modes);
                let _ = rustix::io::write(terminal, &way_back);
            }
            let _ = emulate_default_handler(signal);
        };
        // SAFETY: the handler neither locks nor allocates. It makes only system calls that are safe
        // in a handler.
        unsafe { register(signal, handler) }?;
    }
    Ok(())
}

/// What Ctrl+Z does where the terminal is not raw: it stops the whole job, a wrapping script too.
/// There is none when the program is its terminal's only job, since no shell could then bring it
/// back.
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
