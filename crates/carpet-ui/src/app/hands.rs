//! From input to actions: what a key or a gesture means depends on what is in view.

use std::time::Duration;

use carpet_core::input::Excerpt;
use carpet_core::{Place, Status, View};

use super::actions::{act, merge_history};
use super::session::Session;
use crate::action::{Action, Screen, Tool};
use crate::device::Device;
use crate::effect::Effect;
use crate::frame::{Drag, Tone};
use crate::input::gestures::{Gesture, Gestures, place_of};
use crate::input::keyboard::{Typist, latin};
use crate::input::{Input, Key, Pointer, Target, keys};
use crate::text::{Failure, say};

/// A terminal cannot tell a held key from presses. Enter is taken to be held if it comes again
/// within this time, which is longer than a keyboard waits before it repeats.
const HELD_ENTER: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct Hands {
    gestures: Gestures,
    typist: Typist,
    last_enter: Option<Duration>,
    pub has_used_keys: bool,
}

impl Hands {
    pub fn take(&mut self, input: Input, session: &mut Session) {
        let now = session.table.now();
        match input {
            Input::Key(typed) => self.key(typed, session),
            Input::Repeat(typed) => {
                if self.repeats(typed, session) {
                    self.key(typed, session);
                }
            }
            Input::Down(mut pointer) => {
                // The cards of an analysis are only to be looked at.
                pointer.target.take_if(|target| {
                    session.study.is_some() && matches!(target, Target::Place(..))
                });
                self.gestures.down(pointer, now);
            }
            Input::Moved(pointer) => self.moved(&pointer, session),
            Input::Up(pointer, covered) => {
                if let Some(gesture) = self.gestures.up(pointer, &covered, &session.view, now) {
                    gesture_made(gesture, session);
                }
            }
            Input::RightClick(pointer) => self.right_click(&pointer, session),
            Input::PointerLost => self.gestures.cancel(),
            Input::Wheel(lines) => {
                if let Some(page) = session.pages.top() {
                    page.scroll_lines(lines);
                }
            }
            // Pasted text goes only into a field. It never makes a move.
            Input::Paste(text) => {
                if let Some(form) = session.pages.form() {
                    act(session, Action::Open(Screen::Deal(form.with_pasted(&text))));
                }
            }
            Input::Focus(has_focus) => session.has_focus = has_focus,
            Input::Measured(extent) => {
                if let Some(page) = session.pages.top() {
                    page.measured(extent);
                }
            }
            Input::Saved(path, None) => {
                let saved = say!(session.words, "saved-as", path = Excerpt::of_path(&path));
                session.messages.say(Tone::Plain, saved);
            }
            Input::Saved(path, Some(fault)) => {
                session.messages.say(
                    Tone::Bad,
                    session.words.failure(&Failure::Write(path, fault)),
                );
            }
            Input::Opened(bytes) => merge_history(session, &bytes),
            Input::Chosen(target) => gesture_made(Gesture::Click(Some(target)), session),
            Input::Copied(_) | Input::Reached(_) | Input::Preferences(_) | Input::StorageMayGo => {}
        }
    }

    pub fn drag(&self, view: &View) -> Option<Drag> {
        self.gestures.drag(view)
    }

    fn moved(&mut self, pointer: &Pointer, session: &mut Session) {
        let pulled = self.gestures.moved(pointer);
        match (session.pages.top(), &pointer.target) {
            (Some(page), _) if self.gestures.is_pressed() => page.scroll_by(-pulled),
            (Some(page), Some(Target::Action(action))) => page.hover(action),
            (None, Some(Target::Place(place, _))) => session.selection.pointed = Some(*place),
            _ => {}
        }
    }

    fn right_click(&mut self, pointer: &Pointer, session: &mut Session) {
        let cancels = self.gestures.is_pressed() || session.is_away() || session.is_choosing();
        self.gestures.cancel();
        if cancels {
            act(session, Action::Back);
        } else if let Some(place) = place_of(pointer.target.as_ref()) {
            act(session, Action::Obvious(place));
        }
    }

    /// The key by its name, and with Ctrl by its Latin letter.
    fn named(&mut self, typed: Key, session: &Session) -> Key {
        match typed {
            Key::Char(letter) => Key::Char(
                self.typist
                    .name_of(letter, session.table.settings().keyboard),
            ),
            Key::Control(letter) if letter.is_uppercase() => {
                Key::Control(latin(letter).to_ascii_uppercase())
            }
            Key::Control(letter) => Key::Control(latin(letter)),
            other => other,
        }
    }

    /// Only undo, redo, the arrows and text repeat while their key is held.
    fn repeats(&mut self, typed: Key, session: &Session) -> bool {
        match self.named(typed, session) {
            Key::Up | Key::Down | Key::Left | Key::Right | Key::PageUp | Key::PageDown => true,
            Key::Char(_) | Key::Backspace if session.pages.form().is_some() => true,
            key => {
                session.pages.is_empty()
                    && matches!(keys::table_tool(key), Some(Tool::Undo | Tool::Redo))
            }
        }
    }

    fn key(&mut self, typed: Key, session: &mut Session) {
        self.has_used_keys = true;
        self.gestures.cancel();
        let key = self.named(typed, session);
        if let Some(effect) = system_effect(key, session) {
            return session.effects.push(effect);
        }
        // A page in a browser has no quitting, and Ctrl+C is the browser's.
        let quit = keys::quit(key).filter(|_| !session.device.is_browser());
        let Some(action) = quit.or_else(|| self.meaning(typed, key, session)) else {
            return;
        };
        let (is_press, played) = (matches!(action, Action::Press(_)), session.view.played);
        act(session, action);
        let may_mean_quit = matches!(typed, Key::Char(letter) if latin(letter) == 'q');
        if may_mean_quit
            && is_press
            && session.view.played == played
            && !session.device.is_browser()
        {
            session
                .messages
                .say(Tone::Quiet, say!(session.words, "how-to-quit"));
        }
    }

    fn meaning(&mut self, typed: Key, key: Key, session: &mut Session) -> Option<Action> {
        let now = session.table.now();
        let is_held_enter =
            key == Key::Enter && self.last_enter.is_some_and(|last| now < last + HELD_ENTER);
        self.last_enter = (key == Key::Enter).then_some(now);
        if let Some(form) = session.pages.form().and_then(|form| form.with_key(typed)) {
            return Some(Action::Open(Screen::Deal(form)));
        }
        if let Some(page) = session.pages.top() {
            return page.key(key);
        }
        if session.study.is_some() {
            return match key {
                Key::Enter => (!is_held_enter).then_some(Action::TryFromHere),
                _ => keys::analysis_tool(key).map(Action::Tool),
            };
        }
        if session.messages.question.is_some()
            && let Some(answer) = keys::answer(typed)
        {
            return Some(answer);
        }
        match key {
            Key::Enter if session.view.status == Status::Won => {
                (!is_held_enter).then_some(Action::Tool(Tool::New))
            }
            Key::Escape if session.is_choosing() => Some(Action::Back),
            Key::Escape => Some(Action::Tool(Tool::Menu)),
            _ => keys::at_table(key, session.view.rules().grid()),
        }
    }
}

/// What a key asks of the terminal or the window itself, whatever is in view.
fn system_effect(key: Key, session: &Session) -> Option<Effect> {
    match (key, &session.device) {
        (Key::Control('z'), Device::Terminal) => Some(Effect::Suspend),
        (Key::Control('l'), Device::Terminal) => Some(Effect::Redraw),
        (_, Device::Terminal) => None,
        (Key::Control('v'), _) if session.pages.form().is_some() => Some(Effect::AskClipboard),
        (Key::F11, _) => Some(Effect::FullScreen),
        _ => None,
    }
}

fn gesture_made(gesture: Gesture, session: &mut Session) {
    let is_selected = |place: Place| session.selection.selected == Some(place);
    match gesture {
        Gesture::Click(Some(Target::Action(action))) => {
            if let Some(page) = session.pages.top() {
                page.hover(&action);
            }
            act(session, action);
        }
        Gesture::Click(Some(Target::Place(place, _))) => act(session, Action::Press(place)),
        Gesture::Click(None) if !session.is_away() && session.selection.selected.is_some() => {
            act(session, Action::Back)
        }
        // If the first click moved the card or was refused, that was the double click's one action.
        Gesture::SecondClick(place) if is_selected(place) => act(session, Action::Obvious(place)),
        Gesture::Drop(action) => act(session, action),
        Gesture::Click(None) | Gesture::SecondClick(_) => {}
    }
}
