//! The rules that a new player has yet to use. Each stays in view until then, and is pointed out
//! where it applies.

use carpet_core::{Building, Lesson, Move, Place, RuleSet, Setting, Settings, Status, Step, View};

use crate::frame::{Arrow, Line, Tone, Voice};
use crate::input::gestures::card_of;
use crate::text::{Words, say};

/// The moves after which a rule set needs no more introduction, if its own kind of move was among
/// them.
const INTRODUCTION: usize = 3;

/// The lessons of the game on the table that are still to be learned.
pub struct Lessons<'a> {
    view: &'a View,
    settings: &'a Settings,
    open: Vec<Lesson>,
}

impl<'a> Lessons<'a> {
    pub fn of(view: &'a View, settings: &'a Settings) -> Lessons<'a> {
        let rules = view.rules();
        let has_runs = rules.building() == Some(Building::Runs);
        let taught = [
            (Lesson::Home, true),
            (Lesson::Build, rules.building().is_some()),
            (
                Lesson::Run,
                has_runs && settings.learned.contains(&Lesson::Build),
            ),
            (Lesson::Preview, !view.next.is_empty()),
            (Lesson::HoldBack, rules.has_waste() && view.stock > 0),
        ];
        let mut open: Vec<Lesson> = Vec::new();
        for (lesson, is_taught) in taught {
            if is_taught
                && !settings.learned.contains(&lesson)
                && view.status == Status::Playing
                && !view.can_finish
            {
                open.push(lesson);
            }
        }
        Lessons {
            view,
            settings,
            open,
        }
    }

    /// Whether a move uses a lesson's rule.
    fn uses(&self, lesson: Lesson, step: Step) -> bool {
        let is_top = card_of(step.play) == self.view.pile(step.from).last().copied();
        match (lesson, step.play) {
            (Lesson::Home, Move::Home(_)) | (Lesson::Build, Move::Build(..)) => true,
            (Lesson::Run, Move::Build(..)) => !is_top,
            (Lesson::HoldBack, Move::Draw) => self.example(lesson).is_some(),
            (Lesson::Preview, _) => self
                .view
                .fresh
                .is_some_and(|fresh| [step.from, step.to].contains(&fresh.to)),
            _ => false,
        }
    }

    /// A move that shows a lesson now. One that empties its cell is the more worth learning from.
    fn example(&self, lesson: Lesson) -> Option<Step> {
        let mut steps = self.view.steps.iter().copied();
        match lesson {
            Lesson::HoldBack => steps.find(|step| matches!(step.from, Place::Cell(_))),
            Lesson::Preview => steps.find(|step| self.view.empties(*step)),
            _ => steps
                .filter(|step| self.uses(lesson, *step))
                .min_by_key(|step| !self.view.empties(*step)),
        }
    }

    /// The first lesson that applies now.
    fn shown(&self) -> Option<(Lesson, Step)> {
        // A lesson does not speak against a hint or advice.
        if self.view.hint.is_some() || self.view.advice.is_some() {
            return None;
        }
        self.open
            .iter()
            .find_map(|&lesson| Some((lesson, self.example(lesson)?)))
    }

    pub fn arrow(&self) -> Option<Arrow> {
        let (lesson, step) = self.shown()?;
        let arrow = Arrow {
            voice: Voice::Lesson,
            from: step.from,
            card: card_of(step.play),
            to: Some(step.to),
            number: None,
        };
        Some(match lesson {
            Lesson::HoldBack => Arrow { to: None, ..arrow },
            Lesson::Preview => Arrow {
                from: Place::Stock,
                card: self.view.next.first().copied(),
                to: Some(step.from),
                ..arrow
            },
            _ => arrow,
        })
    }

    /// The lesson that applies now, then the rule set's introduction, then the other lessons.
    pub fn lines(&self, words: Words) -> Vec<Line> {
        let shown = self.shown();
        let mut lines: Vec<Line> = Vec::new();
        lines.extend(
            shown
                .and_then(|(lesson, step)| self.pointer(lesson, step, words))
                .map(|text| Tone::Lesson.line(text)),
        );
        let others = self
            .open
            .iter()
            .filter(|lesson| shown.is_none_or(|(shown, _)| shown != **lesson));
        let quiet = self
            .introduction(words)
            .into_iter()
            .chain(others.filter_map(|lesson| rule(*lesson, words)));
        lines.extend(quiet.map(|text| Tone::Quiet.line(text)));
        lines
    }

    fn pointer(&self, lesson: Lesson, step: Step, words: Words) -> Option<String> {
        Some(match (lesson, step.play) {
            (Lesson::Home, Move::Home(card)) => say!(words, "lesson-home-now", card = card),
            (Lesson::Build, Move::Build(card, onto)) => {
                say!(words, "lesson-build-now", card = card, onto = onto)
            }
            (Lesson::Run, Move::Build(card, onto)) => {
                say!(words, "lesson-run-now", card = card, onto = onto)
            }
            (Lesson::HoldBack, Move::Home(card)) => {
                say!(words, "lesson-hold-back-now", card = card)
            }
            (Lesson::Preview, _) => {
                say!(words, "lesson-preview-now", card = *self.view.next.first()?)
            }
            _ => return None,
        })
    }

    fn introduction(&self, words: Words) -> Option<String> {
        words
            .introduction(self.view.rules())
            .filter(|_| !self.is_introduced())
    }

    fn is_introduced(&self) -> bool {
        self.settings.introduced.contains(&self.view.rules())
    }

    /// What to remember when the player makes this move.
    pub fn after(&self, step: Step) -> Vec<Setting> {
        let rules = self.view.rules();
        let has_own_move = rules.has_waste() || rules.building().is_some();
        let is_own_move = !matches!(step.play, Move::Home(_));
        let is_introduced = self.view.played + 1 >= INTRODUCTION && is_own_move == has_own_move;
        let used: Vec<Lesson> = self
            .open
            .iter()
            .copied()
            .filter(|lesson| self.uses(*lesson, step))
            .collect();
        self.remember(&used, is_introduced)
    }

    /// What to remember when the player hides the lessons in view.
    pub fn hidden(&self) -> Vec<Setting> {
        let mut hidden = self.open.clone();
        if hidden.contains(&Lesson::Build) {
            hidden.push(Lesson::Run);
        }
        self.remember(&hidden, true)
    }

    fn remember(&self, learned: &[Lesson], is_introduced: bool) -> Vec<Setting> {
        let mut settings: Vec<Setting> = Vec::new();
        if !learned.is_empty() {
            settings.push(Setting::Learned(
                [&self.settings.learned[..], learned].concat(),
            ));
        }
        if is_introduced && !self.is_introduced() {
            let rules: &[RuleSet] = &[self.view.rules()];
            settings.push(Setting::Introduced(
                [&self.settings.introduced[..], rules].concat(),
            ));
        }
        settings
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn rule(lesson: Lesson, words: Words) -> Option<String> {
    Some(match lesson {
        Lesson::Home => say!(words, "lesson-home"),
        Lesson::Build => say!(words, "lesson-build"),
        Lesson::Run => say!(words, "lesson-run"),
        Lesson::Preview => say!(words, "lesson-preview"),
        Lesson::HoldBack => say!(words, "lesson-hold-back"),
        _ => return None,
    })
}
