//! The rules that a new player has yet to use. One sentence is in view at a time, and is pointed
//! out on the cards where a sound move shows it.

pub mod of_knots;

use carpet_core::coach::{has_decisions, judge};
use carpet_core::{
    Building, Lesson, Move, Place, Rank, RuleSet, Setting, Settings, Status, Step, View,
};

use crate::frame::{Line, Tone};
use crate::text::{Words, say};

/// The moves after which a rule set needs no more introduction, if its own kind of move was among
/// them.
const INTRODUCTION: usize = 3;

/// A lesson, with a move that shows it.
#[derive(Clone, Copy)]
pub struct Example {
    lesson: Lesson,
    pub step: Step,
}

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
            (Lesson::Preview, !view.next.is_empty()),
            (
                Lesson::Run,
                has_runs && settings.learned.contains(&Lesson::Build),
            ),
            (Lesson::HoldBack, rules.has_waste() && view.stock > 0),
        ];
        let is_undecided = view.status == Status::Playing && !view.can_finish;
        let mut open: Vec<Lesson> = Vec::new();
        for (lesson, is_taught) in taught {
            if is_undecided && is_taught && !settings.learned.contains(&lesson) {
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
        let is_top = step.play.card() == self.view.pile(step.from).last().copied();
        match (lesson, step.play) {
            (Lesson::Home, Move::Home(_)) | (Lesson::Build, Move::Build(..)) => true,
            (Lesson::Run, Move::Build(..)) => !is_top,
            (Lesson::HoldBack, Move::Draw) => self.held_back().is_some(),
            (Lesson::Preview, _) => self.view.empties(step),
            _ => false,
        }
    }

    /// A move home from the grid, which a draw puts off.
    fn held_back(&self) -> Option<Step> {
        let mut steps = self.view.steps.iter().copied();
        steps.find(|step| matches!(step.from, Place::Cell(_)))
    }

    /// The first lesson that a move shows now, of the moves that an analysis would not mark. One
    /// that empties its cell is the more worth learning from. This asks the coach, so it takes some
    /// milliseconds.
    pub fn example(&self) -> Option<Example> {
        let view = self.view;
        // A lesson gives no knot away, and does not speak against a hint or advice.
        if view.game()?.advice.is_some() || view.hint.is_some() {
            return None;
        }
        let mut steps = view.steps.clone();
        // An ace belongs at home, so building with one would teach a bad habit.
        steps.retain(|step| !matches!(step.play, Move::Build(card, _) if card.rank() == Rank::ACE));
        steps.sort_by_key(|step| !view.empties(*step));
        let is_sound = |step: Step| {
            !has_decisions(view.rules())
                || judge(&view.sight(), step.play).is_some_and(|judged| judged.mark.is_none())
        };
        self.open.iter().find_map(|&lesson| {
            let mut steps = steps.iter().copied();
            let step = steps.find(|step| self.uses(lesson, *step) && is_sound(*step))?;
            Some(Example { lesson, step })
        })
    }

    /// The lesson of the example, else the rule set's introduction, else a rule that has no example.
    pub fn line(&self, example: Option<Example>, words: Words) -> Option<Line> {
        if let Some(sentence) = example.and_then(|example| self.pointer(example, words)) {
            return Some(Tone::Lesson.line(sentence));
        }
        let sentence = match self.introduction(words) {
            Some(introduction) => introduction,
            None => words.named("lesson", self.open.first()?),
        };
        Some(Tone::Quiet.line(sentence))
    }

    fn introduction(&self, words: Words) -> Option<String> {
        if self.is_introduced() {
            return None;
        }
        words.introduction(self.view.rules())
    }

    fn pointer(&self, Example { lesson, step }: Example, words: Words) -> Option<String> {
        // The first press on a card that can also be built only selects it.
        let can_build = self.view.steps_from(step.from).count() > 1;
        Some(match (lesson, step.play) {
            (Lesson::Home, Move::Home(card)) if can_build => say!(words, "lesson-home-twice", card),
            (Lesson::Home, Move::Home(card)) => say!(words, "lesson-home-now", card),
            (Lesson::Build, Move::Build(card, onto)) => say!(words, "lesson-build-now", card, onto),
            (Lesson::Run, Move::Build(card, onto)) => say!(words, "lesson-run-now", card, onto),
            (Lesson::HoldBack, _) => {
                let card = self.held_back()?.play.card()?;
                say!(words, "lesson-hold-back-now", card)
            }
            (Lesson::Preview, play) => {
                let (card, next) = (play.card()?, *self.view.next.first()?);
                say!(words, "lesson-preview-now", card, next)
            }
            _ => return None,
        })
    }

    fn is_introduced(&self) -> bool {
        self.settings.introduced.contains(&self.view.rules())
    }

    /// What to remember when the player makes this move, with this example in view. The preview and
    /// the introduction need no move of their own, so they count only once they have been seen.
    pub fn after(&self, step: Step, example: Option<Example>) -> Vec<Setting> {
        if let Some(lesson) = of_knots::current(self.view, self.settings) {
            return self.remember(&[lesson], false);
        }
        let (rules, shown) = (self.view.rules(), example.map(|example| example.lesson));
        let has_own_move = rules.has_waste() || rules.building().is_some();
        let is_own_move = !matches!(step.play, Move::Home(_));
        let is_introduced = self.view.played + 1 >= INTRODUCTION
            && is_own_move == has_own_move
            && shown.is_none()
            && self.view.game().is_some();
        let mut used = self.open.clone();
        used.retain(|&lesson| {
            self.uses(lesson, step) && (lesson != Lesson::Preview || shown == Some(lesson))
        });
        self.remember(&used, is_introduced)
    }

    /// What to remember when the player dismisses the sentence in view.
    pub fn hidden(&self, example: Option<Example>, words: Words) -> Vec<Setting> {
        let of_knot = of_knots::current(self.view, self.settings);
        match of_knot.or(example.map(|example| example.lesson)) {
            Some(lesson) => self.remember(&[lesson], false),
            None if self.introduction(words).is_some() => self.remember(&[], true),
            None => self.remember(&self.open[..self.open.len().min(1)], false),
        }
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
