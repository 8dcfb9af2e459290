//! The names of knots, what is said of one, and its result for a friend.

use std::time::Duration;

use carpet_core::knot::{Grade, Source, course};
use carpet_core::{KnotHelp, KnotProgress, KnotRecord, KnotView, Status, View};

use super::{Words, clock};
use crate::device::Device;
use crate::link;

impl Words {
    pub(crate) fn grade(self, grade: Grade) -> String {
        say!(self, "knot-grade", grade = grade.number())
    }

    /// `place` counts from 0.
    pub(crate) fn place_in_course(self, place: usize) -> String {
        let count = course().len();
        say!(self, "knot-of-course", number = place + 1, count)
    }

    /// A knot's day or id, and its grade or its place in the course.
    fn knot_names(self, knot: &KnotProgress) -> Vec<String> {
        let mut names = Vec::from_iter(link::name_of(knot).map(|name| name.to_string()));
        names.extend(knot.grade.map(|grade| self.grade(grade)));
        names.extend(knot.course().map(|place| self.place_in_course(place)));
        names
    }

    /// Which knot it is, and by which rules it is played.
    pub(crate) fn knot_subtitle(self, knot: &KnotProgress) -> String {
        let mut parts = vec![self.short_name(knot.rules())];
        let names = self.knot_names(knot);
        match knot.source {
            Source::Again => parts.push(say!(self, "train-tag-again")),
            Source::Mistake => parts.push(say!(self, "train-tag-mistake")),
            // These go by their numbers and grades, and not by their ids.
            Source::Course | Source::Fresh => parts.extend(names.into_iter().skip(1)),
            Source::Daily | Source::Asked => parts.extend(names),
        }
        parts.extend(knot.late.then(|| say!(self, "tag-late")));
        parts.join(" · ")
    }

    pub(crate) fn knot_goal(self, knot: &KnotProgress) -> String {
        say!(self, "knot-goal", count = knot.goal)
    }

    /// The time, the tries and the help that a knot was solved with.
    fn knot_result(self, knot: &KnotProgress, time: Duration) -> Vec<String> {
        let solved = say!(self, "knot-solved-in", time, count = knot.tries.len());
        let helped = knot.helped.then(|| say!(self, "knot-was-helped"));
        [solved].into_iter().chain(helped).collect()
    }

    /// How a knot was solved, and what it did for the streak of days.
    pub(crate) fn knot_solved(self, view: &View, knot: &KnotView) -> Vec<String> {
        let mut sentences = self.knot_result(&knot.progress, view.time);
        if knot.progress.repeat {
            sentences.push(say!(self, "knot-was-solved"));
        } else if let Some(summary) = knot.summary
            && !knot.progress.late
            && summary.daily_run > 1
        {
            sentences.push(say!(self, "run-of-days", count = summary.daily_run));
        }
        let month = knot.summary.as_ref().and_then(|summary| summary.month);
        sentences.extend(month.map(|month| self.part_added(month)));
        sentences
    }

    /// What is said of a knot that is opened again after it was solved.
    pub(crate) fn knot_solved_before(self, solving: &KnotRecord) -> String {
        let result = self.knot_result(&solving.knot, solving.time).join(" ");
        say!(self, "knot-solved-before", day = solving.day, result)
    }

    /// A knot's answer in words. The screens play a solution out instead.
    pub(super) fn knot_help(self, help: &KnotHelp) -> Option<String> {
        Some(match help {
            KnotHelp::Hint(way) | KnotHelp::Advice(way) => match way.step {
                _ if !way.is_in_reach => say!(self, "knot-hint-lost"),
                Some(step) => say!(self, "knot-hint", move = step.play),
                None => say!(self, "already-won"),
            },
            KnotHelp::Rewind(Some(misstep)) => {
                say!(self, "knot-rewound", number = misstep.number, move = misstep.played)
            }
            KnotHelp::Review(Some(misstep)) => say!(
                self,
                "knot-lost-by",
                number = misstep.number,
                played = misstep.played,
                better = misstep.better
            ),
            KnotHelp::Review(None) | KnotHelp::Rewind(None) => say!(self, "knot-within-reach"),
            KnotHelp::Idea(idea) => say!(self, "clue-idea", idea = self.idea_is(*idea)),
            KnotHelp::Card(card) => say!(self, "clue-card", card),
            KnotHelp::Solution(_) => return None,
        })
    }

    /// What is said as a knot comes onto the table.
    pub(super) fn knot_opening(self, knot: &KnotView) -> Vec<String> {
        let mut sentences = vec![say!(self, "line-knot"), say!(self, "knot-moves")];
        sentences.extend(self.introduction(knot.progress.rules()));
        sentences.push(say!(self, "knot-face-down"));
        sentences.extend(self.knot_preface(&knot.progress));
        if let Some(solving) = &knot.solving {
            sentences.push(self.knot_solved_before(solving));
            sentences.push(say!(self, "line-share-solving"));
        }
        sentences
    }

    /// The goal, and how far the try has come.
    pub(super) fn knot_standing(self, knot: &KnotView, status: Status) -> String {
        let emptied = knot.emptied;
        if status == Status::DeadEnd {
            say!(self, "line-knot-failed", emptied, goal = knot.progress.goal)
        } else {
            say!(
                self,
                "line-knot-goal",
                goal = self.knot_goal(&knot.progress),
                emptied
            )
        }
    }

    pub(super) fn knot_ending(self, view: &View, knot: &KnotView) -> Vec<String> {
        let mut sentences = vec![say!(self, "line-knot-won")];
        sentences.extend(self.knot_solved(view, knot));
        if knot.progress.day.is_some() && !knot.progress.late {
            sentences.push(say!(self, "knot-tomorrow"));
        }
        sentences.extend(self.knot_moral(&knot.progress));
        sentences.extend(self.training_news(knot, view.status));
        sentences
    }

    /// What may be typed before the first try, and once a try has ended.
    pub(super) fn knot_prompt(self, knot: &KnotProgress, status: Status) -> Option<String> {
        match status {
            _ if knot.tries.is_empty() => Some(say!(self, "line-before-try")),
            Status::DeadEnd => Some(say!(self, "line-after-try")),
            Status::Won => Some(say!(self, "line-after-knot")),
            Status::Playing => None,
        }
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
        let how = link::knot_invitation(knot, device);
        lines.extend(how.map(|how| say!(self, "share-invitation", how)));
        lines.join("\n")
    }
}
