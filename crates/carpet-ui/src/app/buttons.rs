//! Buttons, with their words and the caps of their keys.

use crate::action::{Action, Tool};
use crate::frame::Button;
use crate::input::Key;
use crate::input::keyboard::Caps;
use crate::input::keys::{cap, tool_cap};
use crate::text::Words;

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

    pub fn keyed(self, key: Key, label: String, action: Action) -> Button {
        Button::new(cap(key, self.caps, self.words), label, action)
    }
}
