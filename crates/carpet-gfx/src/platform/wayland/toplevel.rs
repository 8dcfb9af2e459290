//! What miniquad leaves unsaid to the window's `xdg_toplevel`, or unheard from it.

use super::wire::{self, Message};
use carpet_gfx::art::Size;

/// Requests.
const SET_TITLE: u16 = 2;
const SET_APP_ID: u16 = 3;
const SET_MIN_SIZE: u16 = 8;
/// An event, and two of the states that it lists.
const CONFIGURE: u16 = 0;
const MAXIMISED: u32 = 1;
const FULL_SCREEN: u32 = 2;

#[derive(Default)]
pub struct Toplevel {
    app_id: &'static str,
    /// Its number in the protocol, once miniquad has been heard to name it.
    object: Option<u32>,
    /// Its last size outside full screen.
    plain_size: Size,
}

impl Toplevel {
    pub fn new(app_id: &'static str, size: Size) -> Toplevel {
        Toplevel {
            app_id,
            object: None,
            plain_size: size,
        }
    }

    pub fn watch_request(&mut self, request: &Message) {
        if self.object.is_none()
            && request.opcode == SET_APP_ID
            && request.arguments == wire::text(self.app_id)
        {
            self.object = Some(request.object);
        }
    }

    /// After full screen a compositor may give the size 0, which means "as you like". miniquad
    /// would keep the screen's size, so it is given the one that the window had before.
    pub fn mend_event(&mut self, event: &mut Message) {
        if Some(event.object) != self.object || event.opcode != CONFIGURE {
            return;
        }
        let [width, height, _bytes_of_states, states @ ..] = &mut event.arguments[..] else {
            return;
        };
        if *width == 0 || *height == 0 {
            (*width, *height) = self.plain_size;
        } else if !states.contains(&MAXIMISED) && !states.contains(&FULL_SCREEN) {
            self.plain_size = (*width, *height);
        }
    }

    pub fn set_title(&self, title: &str) -> Option<Message> {
        self.request(SET_TITLE, wire::text(title))
    }

    pub fn set_least_size(&self, (width, height): Size) -> Option<Message> {
        self.request(SET_MIN_SIZE, vec![width, height])
    }

    fn request(&self, opcode: u16, arguments: Vec<u32>) -> Option<Message> {
        Some(Message {
            object: self.object?,
            opcode,
            arguments,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_left_open_becomes_the_last_one_outside_full_screen() {
        let mut toplevel = Toplevel::new("carpet", (900, 600));
        toplevel.watch_request(&Message {
            object: 9,
            opcode: SET_APP_ID,
            arguments: wire::text("carpet"),
        });
        let mut configure = |object: u32, arguments: &[u32]| {
            let mut event = Message {
                object,
                opcode: CONFIGURE,
                arguments: arguments.to_vec(),
            };
            toplevel.mend_event(&mut event);
            (event.arguments[0], event.arguments[1])
        };
        assert_eq!(configure(9, &[0, 0, 0]), (900, 600));
        assert_eq!(configure(9, &[700, 500, 0]), (700, 500));
        assert_eq!(configure(9, &[1920, 1080, 4, FULL_SCREEN]), (1920, 1080));
        assert_eq!(configure(9, &[0, 0, 0]), (700, 500));
        assert_eq!(configure(10, &[0, 0, 0]), (0, 0));
    }
}
