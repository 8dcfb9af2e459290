//! What is said and offered beside the cards of a game.

use carpet_core::coach::{Level, has_decisions};
use carpet_core::{Command, Move, Status, Summary, Switch, View};

use super::buttons::Buttons;
use super::knot;
use super::mode::Mode;
use super::session::Session;
use crate::action::{Action, Tool};
use crate::frame::{Button, Notice, Tone};
use crate::input::Key;
use crate::input::keys::{HIDE_LESSON, ONWARD};
use crate::text::{Words, say};

/// As many as a notice has room for on a phone.
const MOST_BUTTONS: usize = 4;

pub fn of_game(session: &Session, buttons: Buttons) -> Notice {
    let writer = Writer {
        session,
        view: session.view(),
        words: buttons.words,
        buttons,
    };
    writer.notice()
}

struct Writer<'a> {
    session: &'a Session,
    view: &'a View,
    words: Words,
    buttons: Buttons,
}

impl Writer<'_> {
    fn notice(&self) -> Notice {
        if let Mode::Question(_) = self.session.mode {
            return self.question();
        }
        let summary = self.session.table.summary();
        let mut notice = match (&self.view.knot, self.view.status, &summary) {
            (Some(knot), ..) => knot::notice(self.session, knot, self.buttons),
            (None, Status::Won, Some(summary)) => self.win(summary),
            (None, Status::DeadEnd, _) => self.dead_end(summary.as_ref()),
            _ => self.playing(),
        };
        self.add_advice(&mut notice);
        if self.view.side.is_some() {
            let (label, back) = (
                say!(self.words, "back-to-game"),
                Action::Command(Command::Back),
            );
            notice.buttons.truncate(MOST_BUTTONS - 1);
            notice
                .buttons
                .push(self.buttons.keyed(Key::Backspace, label, back));
        }
        let mut pressing = self.session.messages.lines();
        if self.view.searching {
            pressing.insert(0, Tone::Quiet.line(say!(self.words, "searching")));
        }
        notice.paragraphs.splice(0..0, pressing);
        notice
    }

    fn question(&self) -> Notice {
        let (words, buttons) = (self.words, self.buttons);
        let cost = match self.view.deal.number() {
            Some(_) => say!(words, "give-up-loss"),
            None => say!(words, "give-up-layout"),
        };
        Notice {
            title: Some(Tone::Warning.line(say!(words, "give-up-title"))),
            paragraphs: vec![Tone::Plain.line(cost)],
            buttons: vec![
                buttons.keyed(Key::Enter, say!(words, "give-up-yes"), Action::Confirm),
                buttons.keyed(Key::Escape, say!(words, "give-up-no"), Action::Back),
            ],
        }
    }

    fn win(&self, summary: &Summary) -> Notice {
        let (view, words) = (self.view, self.words);
        let harder = match (view.level.and_then(Level::next), view.rules().harder()) {
            (Some(level), _) => Some(say!(words, "try-level", level = words.level(level))),
            (None, Some(rules)) => Some(say!(words, "try-game", game = words.short_name(rules))),
            (None, None) => None,
        };
        let mut notice = self.ending(Some(summary));
        notice.title = Some(Tone::Win.line(say!(words, "won")));
        let result = [words.win(view), words.standing(view, summary)].concat();
        notice
            .paragraphs
            .insert(0, Tone::Plain.line(result.join(" ")));
        if let Some(label) = harder
            && view.side.is_none()
        {
            notice
                .buttons
                .insert(1, self.buttons.labelled(Tool::Harder, label));
        }
        notice
    }

    fn dead_end(&self, summary: Option<&Summary>) -> Notice {
        let (view, words) = (self.view, self.words);
        let mut notice = self.ending(summary);
        notice.title = Some(Tone::Bad.line(say!(words, "dead-end-why")));
        let facts = words
            .why_stuck(view)
            .into_iter()
            .chain([words.progress(view)]);
        notice
            .paragraphs
            .splice(0..0, facts.map(|fact| Tone::Plain.line(fact)));
        if self.session.messages.is_told_lost && view.played > 0 {
            notice.buttons.pop();
            notice.buttons.push(self.rewind());
        }
        notice
    }

    /// What a win and a dead end share: the coach's verdict, the help that the player had, and the
    /// ways on.
    fn ending(&self, summary: Option<&Summary>) -> Notice {
        let (view, words) = (self.view, self.words);
        let mut notice = Notice::default();
        if let Some(verdict) = words.last_word(summary) {
            notice.paragraphs.push(Tone::Coach.line(verdict));
        }
        if let Some(help) = words.help_used(view.tally) {
            notice.paragraphs.push(Tone::Quiet.line(help));
        }
        notice
            .buttons
            .push(self.buttons.labelled(Tool::New, words.tip(Tool::New)));
        if view.played > 0 && has_decisions(view.rules()) {
            notice.buttons.push(self.buttons.tool(Tool::Analyse));
        }
        notice.buttons.push(self.buttons.tool(Tool::Copy));
        notice
    }

    fn rewind(&self) -> Button {
        let label = match self.view.knot {
            Some(_) => say!(self.words, "knot-where"),
            None => say!(self.words, "peek-rewind"),
        };
        self.buttons.labelled(Tool::Rewind, label)
    }

    /// The coach's word on the position, and a step further what peeks.
    fn add_advice(&self, notice: &mut Notice) {
        let (view, words, buttons) = (self.view, self.words, self.buttons);
        let is_a_figure = self.session.table.settings().is_on(Switch::Hand) && view.knot.is_none();
        let is_asked = view.advice.is_some() || (view.hand.is_some() && !is_a_figure);
        if !is_asked || view.status != Status::Playing {
            return;
        }
        // A knot leaves nothing to chance, and its advice is a message.
        let mut sentences = match (view.advice, &view.knot) {
            (Some(advice), None) => words.advice(Some(advice)),
            _ => Vec::new(),
        };
        notice.paragraphs.clear();
        if !sentences.is_empty() {
            notice
                .paragraphs
                .push(Tone::Coach.line(sentences.remove(0)));
        }
        sentences.extend(view.hand.as_ref().map(|hand| words.hand(hand, view.stock)));
        if !sentences.is_empty() {
            notice
                .paragraphs
                .push(Tone::Plain.line(sentences.join(" ")));
        }
        if view.can_finish {
            return;
        }
        notice.buttons.clear();
        if view.hand.as_ref().is_some_and(|hand| hand.count > 0) {
            let label = say!(words, "show-line");
            notice
                .buttons
                .push(buttons.keyed(ONWARD, label, Action::ShowLines));
        }
        if self.session.messages.is_told_lost {
            notice.buttons.push(self.rewind());
        } else if view.knot.is_none() {
            notice
                .buttons
                .push(buttons.labelled(Tool::Hint, say!(words, "peek-hint")));
        }
    }

    fn playing(&self) -> Notice {
        let (view, words, buttons) = (self.view, self.words, self.buttons);
        let mut notice = Notice::default();
        if view.can_finish {
            // Space draws for as long as it can.
            let key = match view.step_of(Move::Draw) {
                Some(_) => ONWARD,
                None => Key::Char(' '),
            };
            let finish = Action::Command(Command::Finish);
            notice
                .paragraphs
                .push(Tone::Quiet.line(say!(words, "decided")));
            notice
                .buttons
                .push(buttons.keyed(key, say!(words, "finish"), finish));
        } else if self.session.messages.is_told_lost {
            notice.buttons.push(self.rewind());
        } else if view.practice && view.side.is_none() && view.played == 0 {
            notice
                .paragraphs
                .push(Tone::Quiet.line(say!(words, "practice-note")));
        } else if view.side.is_none() {
            return self.lesson();
        }
        notice
    }

    /// One sentence for a new player. The introduction to a game with building offers the course.
    fn lesson(&self) -> Notice {
        let (lessons, words, buttons) = (self.session.lessons(), self.words, self.buttons);
        let mut notice = Notice::default();
        let mut line = lessons.line(self.session.example(), words);
        if self.view.rules().building().is_some() && !lessons.is_introduced() {
            line = line.or_else(|| Some(Tone::Quiet.line(say!(words, "course-offer"))));
            let label = say!(words, "course-button");
            notice
                .buttons
                .push(buttons.keyed(ONWARD, label, Action::Course));
        }
        if let Some(line) = line {
            let (key, label) = (Key::Char(HIDE_LESSON), say!(words, "lesson-hide"));
            notice.paragraphs.push(line);
            notice
                .buttons
                .push(buttons.keyed(key, label, Action::HideLesson));
        }
        notice
    }
}
