//! The beginning of an action, and the cards that the player points at and chooses.

use carpet_core::{Command, Place};

use super::Session;
use crate::action::Action;
use crate::app::selection::{self, Outcome};
use crate::frame::Tone;

impl Session {
    /// Drops what an action ends: the question, the last answer and the selection. It gives the
    /// command that the question held back.
    pub fn begin(&mut self, action: &Action) -> Option<Command> {
        if !matches!(action, Action::MoveCursor(_)) {
            self.messages.clear(self.now());
        }
        if !matches!(
            action,
            Action::Press(_) | Action::MoveCursor(_) | Action::PressCursor
        ) {
            self.selection.selected = None;
        }
        self.mode.take_question()
    }

    /// Answers a click that is no action.
    pub fn explain(&mut self, sentence: String) {
        self.messages.clear(self.now());
        self.say(Tone::Plain, sentence);
    }

    /// Presses or drops the cards that are in view, and gives the command that this comes to.
    pub fn handle_cards(&mut self, action: &Action) -> Option<Command> {
        let (view, words) = (self.cards()?.clone(), self.words);
        let outcome = match *action {
            Action::Press(place) => self.selection.press(place, &view, words),
            Action::Obvious(place) => self.selection.obvious(place, &view, words),
            Action::Drop(card, to) => selection::drop_on(card, to, &view),
            Action::MoveCursor(direction) => {
                self.selection.move_cursor(direction, &view);
                return None;
            }
            _ => return None,
        };
        match outcome {
            Outcome::Send(Command::Move(play)) if self.is_away() => self.try_move(play),
            Outcome::Send(command) => return Some(command),
            Outcome::Say(sentences) => {
                for sentence in sentences {
                    self.say(Tone::Plain, sentence);
                }
            }
        }
        None
    }

    /// Follows the pointer.
    pub fn point_at(&mut self, place: Place) {
        self.selection.pointed = Some(place);
    }

    /// Puts the cursor where a screen reader's focus has gone.
    pub fn reach(&mut self, place: Place) {
        self.point_at(place);
        self.selection.cursor = (!matches!(place, Place::Foundation(_))).then_some(place);
    }
}
