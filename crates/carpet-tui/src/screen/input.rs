//! Everything that can wake the game, on one channel.
//!
//! crossterm's reader spins for ever on a closed terminal, and a hang-up signal does not always come. So the reader has
//! a thread of its own, and another watches for the terminal's end.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use carpet_ui::legacy::keys::Key;
use carpet_ui::signals::{self, Signal};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub enum Input {
    Terminal(Event),
    Signal(Signal),
    /// The solver has an answer.
    Wake,
}

pub fn listen(inputs: &Sender<Input>) -> io::Result<()> {
    let sender = inputs.clone();
    signals::listen(move |signal| drop(sender.send(Input::Signal(signal))))?;
    let sender = inputs.clone();
    thread::Builder::new().spawn(move || {
        while event::read().is_ok_and(|event| sender.send(Input::Terminal(event)).is_ok()) {}
        let _ = sender.send(Input::Signal(Signal::Quit));
    })?;
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, poll};

        let sender = inputs.clone();
        thread::Builder::new().spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            // Some systems cannot poll a terminal, and say so at once.
            if watched[0]
                .revents()
                .intersects(PollFlags::HUP | PollFlags::ERR)
            {
                let _ = sender.send(Input::Signal(Signal::Quit));
            }
        })?;
    }
    Ok(())
}

/// The keys that an event presses. Windows reports releases too, which press none.
pub fn keys(event: KeyEvent) -> Vec<Key> {
    let (control, alt) = (
        event.modifiers.contains(KeyModifiers::CONTROL),
        event.modifiers.contains(KeyModifiers::ALT),
    );
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        // A terminal in raw mode reads a line feed as Ctrl+J.
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char('h') if control => Key::Backspace,
        // AltGr arrives as Ctrl and Alt together.
        KeyCode::Char(letter) if control && !alt => Key::Control(letter),
        // Esc and a quick next key arrive as Alt and that key.
        KeyCode::Char(letter) if alt && !control => return vec![Key::Escape, Key::Char(letter)],
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up | KeyCode::BackTab => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(1) => Key::F1,
        _ => return Vec::new(),
    };
    vec![key]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let of = |kind| {
            keys(KeyEvent::new_with_kind(
                KeyCode::Char('w'),
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(of(KeyEventKind::Press), [Key::Char('w')]);
        assert_eq!(of(KeyEventKind::Release), []);
    }
}
