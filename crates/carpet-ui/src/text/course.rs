//! What is taught: the principles, the ideas, the course, what training says of a knot, and a
//! newcomer's next step.

use carpet_core::hand::Idea;
use carpet_core::knot::{Origin, Principle, Source, Topic};
use carpet_core::train::{Rating, Training};
use carpet_core::{KnotProgress, KnotView, PathStep, Playing, Standing, Status, View};

use super::Words;

/// An idea's number in `course.ftl`.
fn number(idea: Idea) -> usize {
    idea as usize + 1
}

impl Words {
    pub(crate) fn principle(self, principle: Principle) -> String {
        self.named("principle", principle)
    }

    /// What the principle's picture shows.
    pub(crate) fn principle_caption(self, principle: Principle) -> String {
        match principle {
            Principle::Hand => say!(self, "principle-hand-caption"),
            Principle::Next => self.idea_caption(Idea::Next),
            Principle::Open => say!(self, "principle-open-caption"),
            Principle::Unseen => say!(self, "principle-unseen-caption"),
            Principle::Shuttle => self.idea_caption(Idea::Shuttle),
        }
    }

    pub(crate) fn idea(self, idea: Idea) -> String {
        say!(self, "idea-name", idea = number(idea))
    }

    pub(crate) fn idea_means(self, idea: Idea) -> String {
        say!(self, "idea-means", idea = number(idea))
    }

    /// What the idea's picture shows.
    pub(crate) fn idea_caption(self, idea: Idea) -> String {
        say!(self, "idea-caption", idea = number(idea))
    }

    /// An idea's name with its sentence.
    pub(crate) fn idea_is(self, idea: Idea) -> String {
        say!(self, "idea-is", name = idea, means = self.idea_means(idea))
    }

    pub(crate) fn topic(self, topic: Topic) -> String {
        match topic {
            Topic::Basics => say!(self, "course-basics"),
            Topic::Idea(idea) => self.idea(idea),
            Topic::Together => say!(self, "course-together"),
        }
    }

    pub(crate) fn rating(self, rating: Rating) -> String {
        rating.to_string().replace('.', &say!(self, "decimal-mark"))
    }

    pub(crate) fn weakest(self, training: &Training) -> Option<String> {
        Some(say!(self, "ideas-weakest", name = training.weakest()?))
    }

    /// The statistics of training as lines of text.
    pub fn training(self, training: &Training) -> Vec<String> {
        let last = training.rating();
        let first = training.curve().first();
        let mut lines = Vec::from_iter(first.map(|first| say!(self, "train-curve", first, last)));
        for figures in training.ideas() {
            let (name, solved, tried) = (figures.idea, figures.first_try, figures.tried);
            lines.push(say!(self, "idea-figures", name, solved, tried));
        }
        lines.extend(self.weakest(training));
        lines
    }

    /// What to look for in a knot of the course, or why a knot has come back.
    pub(crate) fn knot_preface(self, knot: &KnotProgress) -> Option<String> {
        match (&knot.origin, knot.source) {
            (Origin::Mistake { day, .. }, _) => Some(say!(
                self,
                "train-mistake",
                weekday = day.weekday(),
                day = self.date(*day)
            )),
            (Origin::Id(_), Source::Again) => Some(say!(self, "train-again")),
            (Origin::Id(_), _) => Some(say!(self, "course-before", knot = knot.course()? + 1)),
        }
    }

    /// What a solved knot has shown.
    pub(crate) fn knot_moral(self, knot: &KnotProgress) -> Option<String> {
        let Some(place) = knot.course() else {
            return knot.ideas.main().map(|idea| self.idea_is(idea));
        };
        let means = say!(self, "course-after", knot = place + 1);
        Some(match knot.ideas.main() {
            Some(idea) => say!(self, "idea-is", name = idea, means),
            None => means,
        })
    }

    /// What a try that has ended means for training.
    pub(crate) fn training_news(self, knot: &KnotView, status: Status) -> Vec<String> {
        let mut sentences = Vec::from_iter(knot.standing.map(|standing| match standing {
            Standing::CourseEnded => say!(self, "course-ended"),
            Standing::Graded(before, now) if now > before => {
                say!(self, "train-grade-up", grade = now)
            }
            Standing::Graded(before, now) if now < before && knot.progress.tries.len() == 1 => {
                say!(self, "train-grade-down", grade = now)
            }
            Standing::Graded(_, now) => say!(self, "train-grade-now", grade = now),
        }));
        let knot = &knot.progress;
        let is_first_try = status == Status::Won && knot.tries.len() == 1 && !knot.helped;
        if is_first_try && knot.source.is_return() {
            sentences.push(say!(self, "train-returns-no-more"));
        } else if !is_first_try && status == Status::Won && knot.source.is_practice() {
            sentences.push(say!(self, "train-will-return"));
        }
        sentences
    }
}

/// A step of the newcomer's path, as it is offered.
pub struct Offer {
    pub step: PathStep,
    pub sentence: String,
    pub button: String,
    /// The sentence that names its command.
    pub typed: String,
}

impl Words {
    /// The next step, if what is on the table has ended in a way that leads to it.
    pub fn offer(self, step: Option<PathStep>, view: &View) -> Option<Offer> {
        let (step, is_won) = (step?, view.status == Status::Won);
        let is_due = match (&view.playing, step) {
            (Playing::Game(game), _) if game.kind.side().is_some() => false,
            (Playing::Game(_), PathStep::DaysKnot) => view.status != Status::Playing,
            (Playing::Knot(_), PathStep::DaysKnot) => false,
            (Playing::Knot(knot), PathStep::Course) => is_won && knot.progress.course().is_none(),
            _ => is_won,
        };
        if !is_due {
            return None;
        }
        let (sentence, button, command) = match step {
            PathStep::Carpet => return None,
            PathStep::Course => (
                say!(self, "path-course"),
                say!(self, "path-course-button"),
                "train",
            ),
            PathStep::Complex => (
                say!(self, "path-complex"),
                say!(self, "path-complex-button"),
                "play complex",
            ),
            PathStep::DaysKnot => (
                say!(self, "path-knot"),
                say!(self, "path-knot-button"),
                "knot",
            ),
        };
        Some(Offer {
            step,
            sentence,
            button,
            typed: say!(self, "line-type", command = command.to_owned()),
        })
    }
}
