//! The principles of good play, and what the course of knots says of them.

use carpet_core::knot::Principle;

use super::Words;

impl Words {
    pub(crate) fn principle(self, principle: Principle) -> String {
        match principle {
            Principle::Hand => say!(self, "principle-hand"),
            Principle::Next => say!(self, "principle-next"),
            Principle::Open => say!(self, "principle-open"),
            Principle::Unseen => say!(self, "principle-unseen"),
            Principle::Shuttle => say!(self, "principle-shuttle"),
        }
    }

    /// What the principle's picture shows.
    pub(crate) fn principle_caption(self, principle: Principle) -> String {
        match principle {
            Principle::Hand => say!(self, "principle-hand-caption"),
            Principle::Next => say!(self, "principle-next-caption"),
            Principle::Open => say!(self, "principle-open-caption"),
            Principle::Unseen => say!(self, "principle-unseen-caption"),
            Principle::Shuttle => say!(self, "principle-shuttle-caption"),
        }
    }

    /// How often the principles win.
    pub(crate) fn principle_figures(self) -> String {
        say!(self, "principle-figures")
    }

    /// What to look for in a knot of the course. `place` counts from 0.
    pub(crate) fn course_before(self, place: usize) -> String {
        say!(self, "course-before", knot = place + 1)
    }

    /// What a knot of the course has shown.
    pub(crate) fn course_after(self, place: usize) -> String {
        say!(self, "course-after", knot = place + 1)
    }
}
