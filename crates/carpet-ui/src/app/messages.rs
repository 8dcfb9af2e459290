//! What has been said to the player, and is still in view.

use std::time::Duration;

use carpet_core::solver::Outlook;
use carpet_core::{Event, Illegal, KnotHelp, Place, Refusal, View};

use crate::frame::{Line, Tone};
use crate::text::{Words, say};

/// How long a warning stays at the least, however fast the player goes on.
const WARNING_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Messages {
    /// The answer to the last action.
    said: Vec<Line>,
    /// Trouble with the files, and when each came.
    warnings: Vec<(Duration, Line)>,
    /// Whether the last hint or advice said that the game is lost.
    pub is_told_lost: bool,
}

impl Messages {
    /// Makes room for the answer to a new action.
    pub fn clear(&mut self, now: Duration) {
        self.said.clear();
        self.warnings
            .retain(|(since, _)| now < *since + WARNING_TIME);
    }

    pub fn say(&mut self, tone: Tone, sentence: String) {
        self.said.push(tone.line(sentence));
    }

    pub fn warn(&mut self, sentence: String, now: Duration) {
        self.warnings.push((now, Tone::Warning.line(sentence)));
    }

    /// All that is in view, the most pressing first.
    pub fn lines(&self) -> Vec<Line> {
        let warnings = self.warnings.iter().map(|(_, warning)| warning);
        self.said.iter().chain(warnings).cloned().collect()
    }

    pub fn refuse(&mut self, refusal: Refusal, view: &View, words: Words) {
        self.say(Tone::Bad, words.refusal(refusal));
        let Refusal::Illegal(Illegal::NotNext(card, _)) = refusal else {
            return;
        };
        let mut cells = view.rules().grid().cells().map(Place::Cell);
        let is_stuck = cells
            .any(|cell| view.pile(cell).contains(&card) && view.steps_from(cell).next().is_none());
        if is_stuck && view.rules().building().is_some() {
            self.say(Tone::Plain, say!(words, "no-neighbour"));
        }
    }

    /// Says what there is to say of an event.
    pub fn note(&mut self, event: &Event, words: Words, now: Duration) {
        match event {
            Event::Dealt | Event::Resumed | Event::Moved(..) | Event::Undone(_) => {
                self.is_told_lost = false;
            }
            Event::Hint(outlook, _) => self.is_told_lost = *outlook == Outlook::Lost,
            Event::KnotHelp(KnotHelp::Hint(way) | KnotHelp::Advice(way)) => {
                self.is_told_lost = !way.is_in_reach;
            }
            Event::Advice(None) => {
                self.is_told_lost = true;
                self.say(Tone::Coach, words.advice(None).join(" "));
            }
            Event::Refused(refusal) => self.say(Tone::Bad, words.refusal(*refusal)),
            Event::StatisticsReset => self.say(Tone::Plain, say!(words, "reset-done")),
            Event::Trouble(trouble) => self.warn(words.trouble(trouble), now),
            _ => {}
        }
        if let Some(remark) = words.remark(event) {
            let tone = match event {
                Event::Hint(Outlook::Lost, _) | Event::Unwinnable => Tone::Bad,
                Event::Hint(..) => Tone::Hint,
                Event::KnotHelp(KnotHelp::Hint(way)) if !way.is_in_reach => Tone::Bad,
                Event::KnotHelp(KnotHelp::Hint(_)) => Tone::Hint,
                Event::KnotHelp(KnotHelp::Advice(_) | KnotHelp::Idea(_) | KnotHelp::Card(_)) => {
                    Tone::Coach
                }
                Event::Unbeatable | Event::OpenElsewhere => Tone::Warning,
                _ => Tone::Plain,
            };
            self.say(tone, remark);
        }
    }
}
