//! Everything that can wake the game, on one channel.
//!
//! crossterm's reader spins for ever on a closed terminal, and a hang-up signal does not always
//! come. So the reader has a thread of its own, and another watches for the terminal's end.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use carpet_ui::signals::Signal;
use crossterm::event::{self, Event};

use super::reader::{Pastes, Reader, next_event};

/// These threads need little stack, and under a limit on memory the searches should have it.
const STACK: usize = 256 << 10;

pub enum News {
    /// With the moment at which it was read, which may be well before it is handled.
    Terminal(Event, Instant),
    Signal(Signal),
    /// The screen may have changed, as when a search has an answer.
    Wake,
}

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new()
        .stack_size(STACK)
        .spawn(work)
        .map(drop)
}

pub fn listen_to_terminal(sender: Sender<News>) -> io::Result<()> {
    #[cfg(unix)]
    watch_for_hang_up(sender.clone())?;
    let pastes = if cfg!(windows) {
        Pastes::AsKeys
    } else {
        Pastes::Whole
    };
    spawn(move || {
        // crossterm hears of resizes from its first poll on. One may have come since the first
        // screen.
        let _ = event::poll(Duration::ZERO);
        let _ = sender.send(News::Wake);
        let mut reader = Reader::new(next_event, pastes);
        while let Ok(event) = reader.read()
            && sender.send(News::Terminal(event, Instant::now())).is_ok()
        {}
        let _ = sender.send(News::Signal(Signal::Quit));
    })
}

#[cfg(unix)]
fn watch_for_hang_up(sender: Sender<News>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        // Some systems cannot poll a terminal, and say so at once.
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = sender.send(News::Signal(Signal::Quit));
        }
    })
}
