//! Buttons, with their words and the caps of their keys.

use carpet_core::{Command, View};

use crate::action::{Action, Tool};
use crate::frame::Button;
use crate::input::Key;
use crate::input::keyboard::Caps;
use crate::input::keys::{HIDE_LESSON, ONWARD, cap, tool_cap};
use crate::text::{Words, say};

#[derive(Clone, Copy)]
pub struct Buttons {
    pub caps: Caps,
    pub words: Words,
}

impl Buttons {
    pub fn tool(self, tool: Tool) -> Button {
        let key = tool_cap(tool, self.caps, self.words);
        Button {
            tip: Some(self.words.tip(tool)),
            tool: Some(tool),
            ..Button::new(key, self.words.tool(tool), Action::Tool(tool))
        }
    }

    pub fn labelled(self, tool: Tool, label: String) -> Button {
        Button {
            label,
            ..self.tool(tool)
        }
    }

    /// What dismisses the lesson above it.
    pub fn got_it(self) -> Button {
        let label = say!(self.words, "lesson-hide");
        self.keyed(Key::Char(HIDE_LESSON), label, Action::HideLesson)
    }

    pub fn back_to_game(self) -> Button {
        let back = Action::Command(Command::Back);
        self.keyed(Key::Backspace, say!(self.words, "back-to-game"), back)
    }

    /// The way to the line of the moves in hand, if there is one.
    pub fn show_line(self, view: &View) -> Option<Button> {
        let has_line = view.hand.as_ref()?.count > 0;
        has_line.then(|| self.keyed(ONWARD, say!(self.words, "show-line"), Action::ShowLines))
    }

    pub fn keyed(self, key: Key, label: String, action: Action) -> Button {
        Button::new(cap(key, self.caps, self.words), label, action)
    }
}
