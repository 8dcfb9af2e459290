//! The names of knots, what the line modes say of one, and its result for a friend.

use std::time::Duration;

use carpet_core::knot::Grade;
use carpet_core::knot::course;
use carpet_core::{KnotProgress, Status, Summary, View, WhichKnot};

use super::{Words, clock};
use crate::device::Device;
use crate::link;

impl Words {
    pub(crate) fn grade(self, grade: Grade) -> String {
        say!(self, "knot-grade", grade = grade.number())
    }

    /// A knot's day or id, and its grade or its place in the course.
    fn knot_names(self, knot: &KnotProgress) -> Vec<String> {
        let mut names = vec![link::name_of(knot).to_string()];
        names.extend(knot.grade.map(|grade| self.grade(grade)));
        if let Some(place) = knot.course {
            names.push(say!(
                self,
                "knot-of-course",
                number = place + 1,
                count = course().len()
            ));
        }
        names
    }

    /// Which knot it is, and by which rules it is played.
    pub(super) fn knot_subtitle(self, knot: &KnotProgress) -> String {
        let mut parts = vec![self.short_name(knot.rules)];
        // The course's knots go by their numbers.
        let skipped = usize::from(knot.course.is_some());
        parts.extend(self.knot_names(knot).into_iter().skip(skipped));
        parts.extend(knot.late.then(|| say!(self, "tag-late")));
        parts.join(" · ")
    }

    /// What is said as a knot comes onto the table.
    pub(super) fn knot_opening(self, view: &View) -> Vec<String> {
        let mut sentences = vec![say!(self, "line-knot"), say!(self, "knot-moves")];
        sentences.extend(self.introduction(view.rules()));
        sentences.push(say!(self, "knot-face-down"));
        let place = view.knot.as_ref().and_then(|knot| knot.course);
        sentences.extend(place.map(|place| self.course_before(place)));
        sentences
    }

    /// The goal, and how far the try has come.
    pub(super) fn knot_standing(self, view: &View) -> Option<String> {
        let knot = view.knot.as_ref()?;
        let (emptied, goal) = (knot.emptied, knot.goal);
        Some(if view.status == Status::DeadEnd {
            say!(self, "line-knot-failed", emptied = emptied, goal = goal)
        } else {
            say!(
                self,
                "line-knot-goal",
                goal = self.knot_goal(knot),
                emptied = emptied
            )
        })
    }

    pub(super) fn knot_ending(self, view: &View, summary: Option<&Summary>) -> Vec<String> {
        let mut sentences = vec![say!(self, "line-knot-won")];
        sentences.extend(self.knot_solved(view, summary));
        let place = view.knot.as_ref().and_then(|knot| knot.course);
        sentences.extend(place.map(|place| self.course_after(place)));
        sentences
    }

    /// What may be typed before the first try, and once a try has ended.
    pub(super) fn knot_prompt(self, knot: &KnotProgress, status: Status) -> Option<String> {
        if knot.tries.is_empty() {
            return Some(say!(self, "line-before-try"));
        }
        if status == Status::DeadEnd {
            return Some(say!(self, "line-after-try"));
        }
        let next = match knot
            .course
            .and_then(|place| course().get(place + 1).copied())
        {
            Some(id) => WhichKnot::Id(id),
            None => WhichKnot::Grade(knot.grade.unwrap_or(Grade::ALL[0])),
        };
        (status == Status::Won).then(|| say!(self, "line-after-knot", next = next.to_string()))
    }

    /// It has a row of squares for each try, and tells no move.
    pub(crate) fn share_knot(self, knot: &KnotProgress, time: Duration, device: &Device) -> String {
        let mut heading = self.knot_names(knot);
        heading.push(clock(time));
        heading.extend(knot.helped.then(|| say!(self, "tag-helped")));
        if knot.repeat {
            heading.push(say!(self, "tag-practice"));
        } else if knot.late {
            heading.push(say!(self, "tag-late"));
        }
        let row = |emptied: &usize| {
            "🟩".repeat(*emptied) + &"⬜".repeat(knot.goal.saturating_sub(*emptied))
        };
        let mut lines = vec![say!(self, "share-knot", knot = self.list(heading))];
        lines.extend(knot.tries.iter().map(row));
        lines.push(say!(
            self,
            "share-invitation",
            how = link::knot_invitation(knot, device)
        ));
        lines.join("\n")
    }
}
