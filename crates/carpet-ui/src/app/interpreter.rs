//! From input to actions: what a key or a gesture means depends on what is in view.

use std::time::Duration;

use carpet_core::input::decode;
use carpet_core::{Command, Keyboard, Status};

use super::actions::act;
use super::mode::Mode;
use super::session::Session;
use super::{present, selection};
use crate::action::{Action, Screen, Tool};
use crate::device::Device;
use crate::effect::Effect;
use crate::frame::Tone;
use crate::input::gestures::{Gesture, Gestures, Surface};
use crate::input::keyboard::{Caps, Typist, latin};
use crate::input::{Input, Key, Pointer, Target, keys};
use crate::text::{Failure, say};

/// A terminal cannot tell a held key from presses. Enter is taken to be held if it comes again
/// within this time, which is longer than a keyboard waits before it repeats.
const HELD_ENTER: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct Interpreter {
    pub gestures: Gestures,
    typist: Typist,
    last_enter: Option<Duration>,
    /// When the pointer's input happened, if the front end tells.
    happened: Option<Duration>,
    pub has_used_keys: bool,
}

impl Interpreter {
    pub fn take(&mut self, input: Input, session: &mut Session) {
        let time = self.happened.unwrap_or(session.now());
        match input {
            Input::At(time) => self.happened = Some(time),
            Input::Key(typed) => self.key(typed, session),
            Input::Repeat(typed) => {
                if self.repeats(typed, session) {
                    self.key(typed, session);
                }
            }
            Input::Down(mut pointer) => {
                // Some cards are only to be looked at.
                if session.cards().is_none() && pointer.place().is_some() {
                    pointer.target = None;
                }
                let surface = Surface {
                    depth: session.mode().depth(),
                    selected: session.selection().selected,
                    scrolls: session.page().is_some_and(|page| page.scrolls()),
                };
                self.gestures.down(pointer, surface, time);
            }
            Input::Moved(pointer) => self.moved(&pointer, session),
            Input::Up(pointer, covered) => {
                let view = session.cards().unwrap_or(session.view());
                if let Some(gesture) = self.gestures.up(pointer, &covered, view, time) {
                    gesture_made(gesture, session);
                }
            }
            Input::RightClick(pointer) => self.right_click(&pointer, time, session),
            Input::PointerLost => self.gestures.cancel(),
            Input::Wheel(lines) => {
                if let Some(page) = session.page() {
                    page.scroll_lines(lines);
                }
            }
            // Pasted text goes only into a field. It never makes a move.
            Input::Paste(text) => {
                if let Some(form) = session.form() {
                    act(session, Action::Open(Screen::Deal(form.with_pasted(&text))));
                }
            }
            Input::Focus(has_focus) => session.note_focus(has_focus),
            Input::Measured(extent) => {
                if let Some(page) = session.page() {
                    page.measured(extent);
                }
            }
            Input::Saved(path, None) => {
                let saved = say!(session.words(), "saved-as", path);
                session.say(Tone::Plain, saved);
            }
            Input::Saved(path, Some(fault)) => {
                let failure = session.words().failure(&Failure::Write(path, fault));
                session.say(Tone::Bad, failure);
            }
            Input::Opened(bytes) => session.merge_history(&decode(&bytes)),
            Input::Chosen(target) => gesture_made(Gesture::Click(Some(target)), session),
            Input::Reached(Target::Place(place, _)) => session.reach(place),
            Input::Reached(Target::Action(action)) => {
                if let Some(page) = session.page() {
                    page.reach(&action);
                }
            }
            Input::Copied(is_copied) => session.note_copied(is_copied),
            Input::CopiedPerhaps => session.note_copied_perhaps(),
            Input::Preferences(preferences) => session.note_preferences(preferences),
            Input::Browser(news) => session.note_browser(news),
        }
    }

    fn moved(&mut self, pointer: &Pointer, session: &mut Session) {
        let pulled = self.gestures.moved(pointer);
        match (session.page(), &pointer.target) {
            (Some(page), _) if self.gestures.is_pressed() => page.scroll_by(-pulled),
            (Some(page), Some(Target::Action(action))) => page.hover(action),
            (None, Some(Target::Place(place, _))) => session.point_at(*place),
            _ => {}
        }
    }

    fn right_click(&mut self, pointer: &Pointer, time: Duration, session: &mut Session) {
        let cancels = self.gestures.is_pressed() || session.is_away() || session.is_choosing();
        self.gestures.cancel();
        if cancels {
            act(session, Action::Back);
        } else if let Some(place) = pointer.place()
            && self.gestures.tap(pointer, 0, time..time)
        {
            act(session, Action::Obvious(place));
        }
    }

    /// The key by its name, and with Ctrl by its Latin letter.
    fn named(&mut self, typed: Key, session: &Session) -> Key {
        match typed {
            Key::Char(letter) => {
                Key::Char(self.typist.name_of(letter, session.settings().keyboard))
            }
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
            Key::Char(_) | Key::Backspace if session.form().is_some() => true,
            key => {
                session.mode().pages().is_none()
                    && matches!(keys::table_tool(key), Some(Tool::Undo | Tool::Redo))
            }
        }
    }

    fn key(&mut self, typed: Key, session: &mut Session) {
        self.has_used_keys = true;
        self.gestures.cancel();
        let key = self.named(typed, session);
        if let Some(effect) = system_effect(key, session) {
            return session.ask_for(effect);
        }
        // A page in a browser has no quitting, and Ctrl+C is the browser's.
        if matches!(key, Key::Control('c' | 'q' | 'C' | 'Q')) && !session.device().is_browser() {
            return act(session, Action::Command(Command::Quit));
        }
        let Some(action) = self.meaning(typed, key, session) else {
            return;
        };
        let (is_press, played) = (matches!(action, Action::Press(_)), session.view().played);
        act(session, action);
        let may_mean_quit = matches!(typed, Key::Char(letter) if latin(letter) == 'q');
        if may_mean_quit
            && is_press
            && !session.is_away()
            && session.view().played == played
            && !session.device().is_browser()
        {
            let how = say!(session.words(), "how-to-quit");
            session.say(Tone::Quiet, how);
        }
    }

    fn meaning(&mut self, typed: Key, key: Key, session: &mut Session) -> Option<Action> {
        let now = session.now();
        let is_held_enter =
            key == Key::Enter && self.last_enter.is_some_and(|last| now < last + HELD_ENTER);
        self.last_enter = (key == Key::Enter).then_some(now);
        if let Some(form) = session.form().and_then(|form| form.with_key(typed)) {
            return Some(Action::Open(Screen::Deal(form)));
        }
        if let Some(page) = session.page() {
            return page.key(key);
        }
        if let Mode::Question(_) = session.mode()
            && let Some(answer) = keys::answer(typed, key, session.words())
        {
            return Some(answer);
        }
        let offer = offered(key, session);
        let is_won = session.view().status == Status::Won;
        match key {
            Key::Escape if session.is_choosing() => Some(Action::Back),
            Key::Enter if is_held_enter && (session.is_away() || is_won) => None,
            _ if offer.is_some() => offer,
            _ if session.is_away() => {
                let asked = session.cards();
                let press = asked.and_then(|view| keys::place(key, view.rules()));
                (press.map(Action::Press)).or(keys::analysis_tool(key).map(Action::Tool))
            }
            Key::Enter if is_won => {
                let ways_on = present::panel(session, Caps(None)).notice.buttons;
                Some(ways_on.first()?.action.clone())
            }
            Key::Escape => Some(Action::Tool(Tool::Menu)),
            _ => keys::at_table(key, session.view().rules()),
        }
    }
}

/// What the notice's button with this key does.
fn offered(key: Key, session: &Session) -> Option<Action> {
    // On QWERTY a key's cap is its name.
    let caps = Caps(Some(Keyboard::Qwerty));
    let cap = keys::cap(key, caps, session.words());
    let mut buttons = present::panel(session, caps).notice.buttons.into_iter();
    Some(buttons.find(|button| button.key == cap)?.action)
}

fn is_greyed(action: &Action, session: &Session) -> bool {
    let toolbar = present::panel(session, Caps(None)).toolbar;
    let mut greyed = toolbar.iter().filter(|button| !button.is_ready);
    greyed.any(|button| button.action == *action)
}

/// What a key asks of the terminal or the window itself, whatever is in view.
fn system_effect(key: Key, session: &Session) -> Option<Effect> {
    match (key, session.device()) {
        (Key::Control('z'), Device::Terminal) => Some(Effect::Suspend),
        (Key::Control('l'), Device::Terminal) => Some(Effect::Redraw),
        (_, Device::Terminal) => None,
        (Key::Control('v'), _) if session.form().is_some() => Some(Effect::AskClipboard),
        (Key::F11, _) => Some(Effect::FullScreen),
        _ => None,
    }
}

fn gesture_made(gesture: Gesture, session: &mut Session) {
    match gesture {
        Gesture::Click(Some(Target::Action(action))) if is_greyed(&action, session) => {}
        Gesture::Click(Some(Target::Action(action))) => {
            if let Some(page) = session.page() {
                page.hover(&action);
            }
            act(session, action);
        }
        Gesture::Click(Some(Target::Place(place, card))) => {
            let (view, words) = (session.cards(), session.words());
            match view.and_then(|view| selection::explain(place, card, view, words)) {
                Some(explanation) => session.explain(explanation),
                None => act(session, Action::Press(place)),
            }
        }
        Gesture::Click(None) if session.selection().selected.is_some() => {
            act(session, Action::Back)
        }
        Gesture::Act(action) => act(session, action),
        Gesture::Click(None) => {}
    }
}
