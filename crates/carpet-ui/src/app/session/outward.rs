//! What goes out beside the frame: the clipboard, a screen reader's words and sounds; and what
//! the system says of itself.

use carpet_core::{Event, Move, Switch};

use super::Session;
use crate::action::Tool;
use crate::device::Device;
use crate::effect::{Cue, Effect};
use crate::frame::Tone;
use crate::input::Preferences;
use crate::text::{Lang, say};

impl Session {
    /// Copies a result, whose last line tells a friend how to play the same.
    pub fn copy(&mut self, text: String) {
        self.copying = Some(text.clone());
        self.effects.push(Effect::Copy(text));
        // A terminal may refuse without a word.
        if self.device == Device::Terminal {
            self.note_copied_perhaps();
        }
    }

    pub fn note_copied(&mut self, is_copied: bool) {
        let Some(text) = self.copying.take() else {
            return;
        };
        if is_copied {
            return self.messages.say(Tone::Plain, say!(self.words, "copied"));
        }
        self.messages.say(Tone::Bad, say!(self.words, "not-copied"));
        // A browser shows the whole text, to be selected.
        if !self.device.is_browser() {
            self.show_invitation(&text);
        }
    }

    pub fn note_copied_perhaps(&mut self) {
        if let Some(text) = self.copying.take() {
            self.say(Tone::Plain, say!(self.words, "copied-maybe"));
            self.show_invitation(&text);
        }
    }

    /// Shows the line of a result that matters most, to be copied by hand.
    fn show_invitation(&mut self, result: &str) {
        let invitation = result.lines().last().unwrap_or_default();
        self.say(Tone::Warning, invitation.to_owned());
    }

    pub fn note_system_lang(&mut self, lang: Lang) {
        self.system.lang = Some(lang);
    }

    pub fn note_focus(&mut self, has_focus: bool) {
        self.system.lacks_focus = !has_focus;
        self.catch_up();
    }

    pub fn note_preferences(&mut self, preferences: Preferences) {
        self.system.preferences = preferences;
        self.refresh_page();
    }

    /// Tells a screen reader what has become of the cards. The notice says the rest.
    pub(super) fn tell(&mut self, events: &[Event]) {
        let mut changes = events.to_vec();
        changes.retain(Event::changes_cards);
        // A finish makes dozens of moves, and only its result is worth hearing.
        let is_finish = changes.len() > 1 && events.contains(&Event::Won);
        if !changes.is_empty() && !is_finish {
            let lines = self.words.changes(&changes, &self.view);
            self.effects.push(Effect::Tell(lines.join(" ")));
        }
    }

    /// Of many cards that go at once, as in a finish, only the last is heard.
    pub(super) fn sound_moves(&mut self, events: &[Event]) {
        let has_moved = events
            .iter()
            .any(|event| matches!(event, Event::Moved(..) | Event::Undone(_)));
        if has_moved && let Some(cue) = events.iter().rev().find_map(cue_of) {
            self.sound(cue);
        }
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        if self.device.has(Tool::Sound) && self.table.settings().is_on(Switch::Sound) {
            self.effects.push(Effect::Sound(cue));
        }
    }
}

fn cue_of(event: &Event) -> Option<Cue> {
    match event {
        Event::Moved(step, _) => match step.play {
            Move::Home(card) => Some(Cue::Home(card.rank())),
            _ => Some(Cue::Laid),
        },
        Event::Undone(_) => Some(Cue::Laid),
        Event::Won => Some(Cue::Won),
        Event::DeadEnd => Some(Cue::DeadEnd),
        _ => None,
    }
}
