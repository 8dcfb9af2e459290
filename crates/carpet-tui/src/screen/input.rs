//! Turns the terminal's keys and mouse reports into the game's input.

use carpet_ui::frame::Point;
use carpet_ui::input::{Input, Key, Pointer};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::draw::Hotspots;

/// A press that strays into a neighbouring cell of the screen is still a click.
const SLOP: f32 = 1.5;
/// The lines that one notch of the wheel scrolls.
const NOTCH: f32 = 3.0;

pub fn key(event: KeyEvent) -> Option<Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        // On Windows, AltGr arrives as Ctrl and Alt together.
        KeyCode::Char(letter) if alt && control && cfg!(windows) => Key::Char(letter),
        _ if alt => return None,
        // A terminal in raw mode reads a line feed as Ctrl+J.
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char(letter) if control => Key::Control(letter),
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
        _ => return None,
    })
}

pub fn mouse(event: MouseEvent, hotspots: &Hotspots) -> Option<Input> {
    let pointer = Pointer {
        at: Point {
            x: event.column.into(),
            y: event.row.into(),
        },
        target: hotspots.at(Position::new(event.column, event.row)).cloned(),
        slop: SLOP,
    };
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Down(pointer),
        MouseEventKind::Down(MouseButton::Right) => Input::RightClick(pointer),
        MouseEventKind::Up(MouseButton::Left) => Input::Up(pointer, hotspots.under_carried()),
        MouseEventKind::Moved | MouseEventKind::Drag(MouseButton::Left) => Input::Moved(pointer),
        MouseEventKind::ScrollUp => Input::Wheel(-NOTCH),
        MouseEventKind::ScrollDown => Input::Wheel(NOTCH),
        _ => return None,
    })
}
