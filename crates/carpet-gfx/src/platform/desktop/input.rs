//! Every key and click, in order. macroquad's `is_key_pressed` and its kin keep one of each a frame.

use std::mem;
use std::ops::RangeInclusive;

use carpet_ui::input::{Input, Key};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::platform::Event;

const LINES_PER_NOTCH: f32 = 3.0;

/// macOS reports arrows and function keys as these characters too.
const MACOS_NAMED_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// Turns miniquad's events into ours.
#[derive(Default)]
pub struct Translator {
    subscriber: usize,
    events: Vec<Event>,
    wheel_notch: f32,
    /// The last key that was pressed since the window got the focus.
    last_key: Option<Key>,
}

impl Translator {
    pub fn subscribe(wheel_notch: f32) -> Translator {
        Translator {
            subscriber: register_input_subscriber(),
            wheel_notch,
            ..Translator::default()
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        mem::take(&mut self.events)
    }

    fn push(&mut self, input: Input) {
        self.events.push(Event::Other(input));
    }

    fn press(&mut self, key: Key, is_repeat: bool) {
        // miniquad misses a release in another window, and calls that key's next press a repeat.
        let is_same = self.last_key.replace(key) == Some(key);
        self.push(if is_repeat && is_same {
            Input::Repeat(key)
        } else {
            Input::Key(key)
        });
    }

    fn focus(&mut self, has_focus: bool) {
        self.last_key = None;
        self.push(Input::Focus(has_focus));
    }
}

impl EventHandler for Translator {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // Only the last of a row of movements matters.
        self.events.pop_if(|last| matches!(last, Event::Moved(_)));
        self.events.push(Event::Moved(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A touchpad sends many small parts of a notch.
        self.push(Input::Wheel(-LINES_PER_NOTCH * y / self.wheel_notch));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(Event::Down(vec2(x, y))),
            MouseButton::Right => self.events.push(Event::RightClick(vec2(x, y))),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Up(vec2(x, y)));
        }
    }

    /// Letters come from here, since key codes are unknown when Russian is the first layout.
    fn char_event(&mut self, typed: char, held: KeyMods, is_repeat: bool) {
        if let Some(key) = typed_key(typed, held) {
            self.press(key, is_repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        if let Some(key) = named_key(code)
            && !held.alt
        {
            self.press(key, is_repeat);
        }
    }

    /// miniquad calls this when the focus is lost, which minimising does too.
    fn window_minimized_event(&mut self) {
        self.focus(false);
    }

    fn window_restored_event(&mut self) {
        self.focus(true);
    }
}

fn typed_key(typed: char, held: KeyMods) -> Option<Key> {
    // Windows and macOS turn Ctrl and a letter into a control character.
    let typed = if cfg!(any(windows, target_os = "macos")) && held.ctrl && typed < ' ' {
        char::from(typed as u8 + b'`')
    } else {
        typed
    };
    if typed.is_control() || MACOS_NAMED_KEYS.contains(&typed) {
        return None;
    }
    // Ctrl+C quits, but Cmd+C is only ever pressed to copy. With Cmd, the Russian and
    // Greek layouts of macOS type Latin letters.
    if held.logo && !held.ctrl && typed.eq_ignore_ascii_case(&'c') {
        return None;
    }
    match (held.ctrl || held.logo, held.alt) {
        (true, false) => Some(Key::Control(crate::platform::cased(typed, held.shift))),
        // On macOS this is Option, which types characters as AltGr does.
        (false, true) if !cfg!(target_os = "macos") => None,
        // Windows reports AltGr as Ctrl and Alt.
        _ => Some(Key::Char(typed)),
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F1 => Key::F1,
        KeyCode::F11 => Key::F11,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_works_as_ctrl_but_not_with_c_and_an_arrow_of_macos_types_nothing() {
        let cmd = KeyMods {
            logo: true,
            ..KeyMods::default()
        };
        assert_eq!(typed_key('z', cmd), Some(Key::Control('z')));
        assert_eq!(['c', 'C'].map(|c| typed_key(c, cmd)), [None; 2]);
        assert_eq!(typed_key('\u{f700}', KeyMods::default()), None);
    }

    #[test]
    fn a_touchpads_many_small_steps_scroll_as_far_as_the_notch_that_they_add_up_to() {
        let mut translator = Translator {
            wheel_notch: 120.0,
            ..Translator::default()
        };
        for step in [-120.0, -5.0] {
            translator.mouse_wheel_event(0.0, step);
        }
        let lines = [3.0, 3.0 / 24.0].map(|lines| Event::Other(Input::Wheel(lines)));
        assert_eq!(translator.events, lines);
    }
}
