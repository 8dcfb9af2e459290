//! Scrolls a notice that is longer than its room. The app knows nothing of it.

use carpet_ui::input::{Input, Key};

use crate::scene::Overflow;

/// A finger or a mouse that went down on the notice.
#[derive(Clone, Copy)]
struct Grip {
    /// How far down the window, and how far the notice was scrolled then.
    y: f32,
    offset: f32,
    has_strayed: bool,
}

#[derive(Default)]
pub struct Scroller {
    /// In units.
    pub offset: f32,
    grip: Option<Grip>,
}

impl Scroller {
    /// Follows an input if it is meant for the notice, and says whether it was.
    pub fn take(&mut self, input: &Input, overflow: Overflow) -> bool {
        let Overflow { view, hidden, line } = overflow;
        let (offset, screenful) = (self.offset.min(hidden), (view.h - line).max(line));
        let wanted = match (input, &mut self.grip) {
            (Input::Wheel(lines), _) => offset + lines * line,
            (Input::Key(Key::PageDown) | Input::Repeat(Key::PageDown), _) => offset + screenful,
            (Input::Key(Key::PageUp) | Input::Repeat(Key::PageUp), _) => offset - screenful,
            (Input::Down(pointer), _) if view.contains((pointer.at.x, pointer.at.y).into()) => {
                self.grip = Some(Grip {
                    y: pointer.at.y,
                    offset,
                    has_strayed: false,
                });
                offset
            }
            (Input::Moved(pointer), Some(grip)) => {
                grip.has_strayed |= (grip.y - pointer.at.y).abs() > pointer.slop;
                if grip.has_strayed {
                    grip.offset + grip.y - pointer.at.y
                } else {
                    offset
                }
            }
            // A tap shows what comes next, and after the end the start again.
            (Input::Up(..), Some(grip)) => {
                let wanted = match grip.has_strayed {
                    true => offset,
                    false if offset < hidden => offset + screenful,
                    false => 0.0,
                };
                self.grip = None;
                wanted
            }
            (Input::Down(_) | Input::PointerLost, _) => {
                self.grip = None;
                return false;
            }
            _ => return false,
        };
        self.offset = wanted.clamp(0.0, hidden);
        true
    }
}
