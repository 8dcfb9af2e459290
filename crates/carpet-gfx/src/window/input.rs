//! Every key and click, in order. macroquad's own `is_key_pressed` and its kin keep only one of each a frame.

use carpet_ui::legacy::keys::{Key, latin};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::stage::Input;

pub struct Subscription(usize);

impl Subscription {
    pub fn new() -> Subscription {
        Subscription(register_input_subscriber())
    }

    pub fn take(&self) -> Vec<Input> {
        let mut inputs = Inputs(Vec::new());
        repeat_all_miniquad_input(&mut inputs, self.0);
        inputs.0
    }
}

struct Inputs(Vec<Input>);

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // Only the last of a row of movements matters.
        self.0.pop_if(|last| matches!(last, Input::Moved(_)));
        self.0.push(Input::Moved(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A notch is 1 on X11, and 120 on Windows.
        self.0.push(Input::Scrolled(-3.0 * y.clamp(-1.0, 1.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.0.push(Input::Down(vec2(x, y))),
            MouseButton::Right => self.0.push(Input::Cancel),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0
            .extend((button == MouseButton::Left).then_some(Input::Up(vec2(x, y))));
    }

    /// Letters come from here, since their key codes are unknown when Russian is the first layout.
    fn char_event(&mut self, typed: char, held: KeyMods, _: bool) {
        // Windows turns Ctrl and a letter into a control character.
        let typed = if held.ctrl && cfg!(windows) && typed < ' ' {
            char::from(typed as u8 + b'`')
        } else {
            typed
        };
        self.0.extend(match (held.ctrl || held.logo, held.alt) {
            _ if typed.is_control() => None,
            (true, false) if latin(typed) == 'v' => Some(Input::Paste),
            (true, false) => Some(Input::Key(Key::Control(typed))),
            (false, true) => None,
            _ => Some(Input::Key(Key::Char(typed))),
        });
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        let key = match code {
            KeyCode::F11 => return self.0.extend((!is_repeat).then_some(Input::FullScreen)),
            _ if held.alt => return,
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
            _ => return,
        };
        self.0.push(Input::Key(key));
    }
}
