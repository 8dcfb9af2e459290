//! A place in a row of moves, which is stepped through or watched.

use std::time::Duration;

use super::buttons::Buttons;
use crate::action::Tool;
use crate::frame::{Button, Figure};
use crate::text::{Words, say};

/// The time from move to move while they are watched.
const PACE: Duration = Duration::from_millis(900);

pub struct Stepper {
    played: usize,
    length: usize,
    next_move: Option<Duration>,
}

impl Stepper {
    pub fn new(length: usize) -> Stepper {
        Stepper {
            played: 0,
            length,
            next_move: None,
        }
    }

    /// How many of the moves have been made.
    pub fn played(&self) -> usize {
        self.played
    }

    /// While the moves are watched, when the next is due.
    pub fn next_move(&self) -> Option<Duration> {
        self.next_move
    }

    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.length);
        self.next_move = None;
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        match tool {
            Tool::First => self.seek(0),
            Tool::Previous => self.seek(self.played.saturating_sub(1)),
            Tool::Next => self.seek(self.played + 1),
            Tool::Last => self.seek(self.length),
            Tool::Watch if self.next_move.is_some() => self.next_move = None,
            Tool::Watch => {
                if self.played == self.length {
                    self.played = 0;
                }
                self.next_move = Some(now + PACE);
            }
            _ => {}
        }
    }

    /// Makes the next move if it is due, and says whether it was.
    pub fn advance(&mut self, now: Duration) -> bool {
        let is_due = self.next_move.is_some_and(|due| due <= now);
        if is_due {
            self.seek(self.played + 1);
            self.next_move = (self.played < self.length).then_some(now + PACE);
        }
        is_due
    }

    /// The number of the move to come, out of all; or a word for the end.
    pub fn figure(&self, words: Words) -> Figure {
        let place = if self.played < self.length {
            format!("{}/{}", self.played + 1, self.length)
        } else {
            say!(words, "analysis-end")
        };
        Figure::new(say!(words, "figure-move"), place)
    }

    pub fn button(&self, tool: Tool, buttons: Buttons) -> Button {
        let is_ready = match tool {
            Tool::First | Tool::Previous => self.played > 0,
            Tool::Next | Tool::Last => self.played < self.length,
            Tool::Watch => self.length > 0,
            _ => true,
        };
        Button {
            is_ready,
            ..buttons.tool(tool)
        }
    }
}
