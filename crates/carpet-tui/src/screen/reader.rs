//! Reads the terminal's events, and keeps from the game those keys that nobody pressed.
//!
//! crossterm gives keys for a report whose Esc arrives before the rest of it, and on Windows for a
//! paste.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// How long an Esc is held back, to see whether it starts a report.
const ESCAPE_WAIT: Duration = Duration::from_millis(80);
/// How long the rest of a broken report may keep us waiting.
const REPORT_WAIT: Duration = Duration::from_millis(500);
/// No hand types two characters within this time.
const PASTE_WAIT: Duration = Duration::from_millis(5);
/// The characters that end a report.
const FINAL: std::ops::RangeInclusive<char> = '@'..='~';

/// The terminal's next event, unless `patience` runs out first.
pub fn next_event(patience: Option<Duration>) -> io::Result<Option<Event>> {
    match patience {
        Some(patience) if !event::poll(patience)? => Ok(None),
        _ => event::read().map(Some),
    }
}

/// How a paste arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pastes {
    Whole,
    AsKeys,
}

pub struct Reader<S> {
    /// Where events come from, as from [`next_event`].
    source: S,
    pastes: Pastes,
    /// Events that were read only to see what follows.
    unread: VecDeque<Event>,
    /// Whether the last event was an Esc.
    follows_escape: bool,
}

/// The character that an event types.
fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        _ if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => None,
        KeyCode::Char(letter) => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

fn is_escape(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.code == KeyCode::Esc)
}

/// Whether this is what follows Esc at the start of a report, or of a key's own sequence.
fn opens_report(event: &Event) -> bool {
    matches!(typed(event), Some('[' | 'O'))
}

impl<S: FnMut(Option<Duration>) -> io::Result<Option<Event>>> Reader<S> {
    pub fn new(source: S, pastes: Pastes) -> Reader<S> {
        Reader {
            source,
            pastes,
            unread: VecDeque::new(),
            follows_escape: false,
        }
    }

    /// Waits for the next event that the game should have.
    pub fn read(&mut self) -> io::Result<Event> {
        loop {
            let Some(event) = self.next(None)? else {
                continue;
            };
            let follows_escape = std::mem::take(&mut self.follows_escape);
            if is_escape(&event) {
                let next = self.next(Some(ESCAPE_WAIT))?;
                if !next.as_ref().is_some_and(opens_report) {
                    self.unread.extend(next);
                    self.follows_escape = true;
                    return Ok(event);
                }
            } else if !(follows_escape && typed(&event) == Some('[')) {
                return self.with_rest_of_paste(event);
            }
            if let Some(paste) = self.rest_of_report()? {
                return Ok(paste);
            }
        }
    }

    /// The next event but for the release of a key, which only Windows reports.
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.unread.pop_front() {
            return Ok(Some(event));
        }
        loop {
            match (self.source)(patience)? {
                Some(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
                other => return Ok(other),
            }
        }
    }

    /// Reads characters until the text is complete, or the next one is late.
    fn text(
        &mut self,
        patience: Duration,
        is_complete: impl Fn(&str) -> bool,
    ) -> io::Result<String> {
        let mut text = String::new();
        while !is_complete(&text)
            && let Some(event) = self.next(Some(patience))?
        {
            let Some(letter) = typed(&event) else {
                self.unread.push_back(event);
                break;
            };
            text.push(letter);
        }
        Ok(text)
    }

    /// Drops the rest of a broken report. If it opened a paste, gives that.
    fn rest_of_report(&mut self) -> io::Result<Option<Event>> {
        let report = self.text(REPORT_WAIT, |text| {
            text.ends_with(|last| FINAL.contains(&last))
        })?;
        match report.as_str() {
            // The oldest kind of mouse report has three more characters.
            "M" => drop(self.text(REPORT_WAIT, |text| text.chars().count() == 3)?),
            "200~" => return Ok(Some(Event::Paste(self.text(REPORT_WAIT, |_| false)?))),
            _ => {}
        }
        Ok(None)
    }

    /// The event itself, or the whole paste if it is the first key of one.
    fn with_rest_of_paste(&mut self, event: Event) -> io::Result<Event> {
        let Some(first) = typed(&event).filter(|_| self.pastes == Pastes::AsKeys) else {
            return Ok(event);
        };
        let second = self.text(PASTE_WAIT, |text| !text.is_empty())?;
        if second.is_empty() {
            return Ok(event);
        }
        // A long paste comes in parts, with short pauses between them.
        let rest = self.text(ESCAPE_WAIT, |_| false)?;
        Ok(Event::Paste(format!("{first}{second}{rest}")))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    /// Events, each with the pause before it.
    type Script = VecDeque<(Duration, Event)>;

    fn next_in(script: &mut Script, patience: Option<Duration>) -> io::Result<Option<Event>> {
        match (script.front_mut(), patience) {
            (None, None) => Err(io::ErrorKind::UnexpectedEof.into()),
            (Some((pause, _)), Some(patience)) if *pause > patience => {
                *pause -= patience;
                Ok(None)
            }
            _ => Ok(script.pop_front().map(|(_, event)| event)),
        }
    }

    /// What the game gets for bursts of keys, each after so many milliseconds. `␛` is Esc, and a
    /// paste is in brackets.
    fn heard(pastes: Pastes, bursts: &[(u64, &str)]) -> String {
        let mut script = VecDeque::new();
        for (pause, keys) in bursts {
            let mut pause = Duration::from_millis(*pause);
            for key in keys.chars() {
                let code = if key == '␛' {
                    KeyCode::Esc
                } else {
                    KeyCode::Char(key)
                };
                for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                    let event = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                    script.push_back((std::mem::take(&mut pause), Event::Key(event)));
                }
            }
        }
        let mut reader = Reader::new(|patience| next_in(&mut script, patience), pastes);
        let written = |event: Event| match event {
            Event::Paste(text) => format!("({text})"),
            key => typed(&key).unwrap_or('␛').to_string(),
        };
        std::iter::from_fn(|| reader.read().ok())
            .map(written)
            .collect()
    }

    #[test]
    fn a_report_that_comes_in_two_parts_presses_no_key() {
        for rest in ["[<35;12;5M", "[<0;1;2m", "[I", "[A", "OP", "[M#1q"] {
            assert_eq!(
                heard(Pastes::Whole, &[(0, "w␛"), (30, rest), (0, "z")]),
                "wz"
            );
        }
    }

    #[test]
    fn a_very_late_report_costs_an_escape_and_no_other_key() {
        let bursts = [(0, "␛"), (900, "[<35;"), (200, "12;5Mz")];
        assert_eq!(heard(Pastes::Whole, &bursts), "␛z");
    }

    #[test]
    fn a_paste_that_comes_in_two_parts_is_still_a_paste() {
        let bursts = [(0, "␛"), (30, "[200~z5 w"), (1000, "u")];
        assert_eq!(heard(Pastes::Whole, &bursts), "(z5 w)u");
    }

    #[test]
    fn an_escape_and_quick_keys_after_it_all_count() {
        let bursts = [(0, "␛"), (30, "q␛␛"), (200, "O1")];
        assert_eq!(heard(Pastes::Whole, &bursts), "␛q␛␛O1");
    }

    #[test]
    fn keys_faster_than_a_hand_are_a_paste_only_where_pastes_come_as_keys() {
        let bursts = [(0, "q"), (20, "w"), (300, "hard"), (40, ":12"), (300, "u")];
        assert_eq!(heard(Pastes::AsKeys, &bursts), "qw(hard:12)u");
        assert_eq!(heard(Pastes::Whole, &bursts), "qwhard:12u");
    }
}
