//! What is said of past games, and of those that wait.

use carpet_core::coach::{Landmark, Progress, Skill};
use carpet_core::{KnotRecord, MergeError, Merged, Outcome, Record, Tally, Unfinished, Waiting};

use super::{Words, clock};

impl Words {
    /// How a game ended, with its moves and time.
    pub(crate) fn result(self, record: &Record) -> String {
        let outcome = match record.outcome {
            Outcome::Won => say!(self, "outcome-won"),
            Outcome::Lost if record.is_dead_end() => say!(self, "tag-dead-end"),
            Outcome::Lost => say!(self, "outcome-lost"),
            Outcome::Void => say!(self, "outcome-void"),
        };
        [outcome, self.moves(record.played), clock(record.time)].join(" · ")
    }

    /// A past game's day and deal, and what else there is to know of it.
    pub(crate) fn particulars(self, record: &Record) -> String {
        let mut parts = vec![record.day.to_string(), self.deal(&record.deal)];
        parts.extend(record.daily.map(|day| say!(self, "tag-daily", day)));
        parts.extend(record.level.map(|level| self.level(level)));
        parts.extend(record.late.then(|| say!(self, "tag-late")));
        parts.extend(record.practice.then(|| say!(self, "tag-practice")));
        parts.extend(self.help_tags(record.tally));
        parts.join(" · ")
    }

    /// An old game, and help in an earlier game of the same cards, tell no kind.
    fn help_tags(self, tally: Tally) -> Vec<String> {
        let mut tags: Vec<String> = Vec::new();
        tags.extend((tally.coach > 0).then(|| say!(self, "tag-coach")));
        tags.extend((tally.solver > 0).then(|| say!(self, "tag-solver")));
        if tags.is_empty() && tally.is_helped() {
            tags.push(say!(self, "tag-helped"));
        }
        tags
    }

    /// A past game in one line.
    pub fn record(self, record: &Record) -> String {
        let game = self.rule_set(record.deal.rules());
        [game, self.particulars(record), self.result(record)].join(" · ")
    }

    /// Whether a knot was solved, with its tries and time.
    pub(crate) fn knot_outcome(self, record: &KnotRecord) -> String {
        let mut parts = vec![if record.is_solved {
            say!(self, "knot-untied")
        } else {
            say!(self, "outcome-unsolved")
        }];
        let tries = record.knot.tries.len();
        parts.extend((tries > 0).then(|| say!(self, "count-tries", count = tries)));
        parts.push(clock(record.time));
        parts.join(" · ")
    }

    /// A past knot's day and name, and what else there is to know of it.
    pub(crate) fn knot_particulars(self, record: &KnotRecord) -> String {
        let mut parts = vec![self.knot_subtitle(&record.knot)];
        match record.knot.day {
            None => parts.insert(0, record.day.to_string()),
            Some(day) if day == record.day => {}
            Some(_) => parts.push(say!(self, "train-tag-played", day = record.day)),
        }
        parts.extend(record.knot.repeat.then(|| say!(self, "tag-practice")));
        parts.extend(record.knot.helped.then(|| say!(self, "tag-helped")));
        parts.join(" · ")
    }

    /// A past knot in one line.
    pub fn knot_record(self, record: &KnotRecord) -> String {
        [
            say!(self, "knot"),
            self.knot_particulars(record),
            self.knot_outcome(record),
        ]
        .join(" · ")
    }

    /// What tells one unfinished game or knot from another.
    pub(crate) fn unfinished(self, game: &Unfinished) -> String {
        let mut parts: Vec<String> = Vec::new();
        match &game.waiting {
            Waiting::Game(kind, level) => parts.push(self.game_subtitle(&game.deal, *kind, *level)),
            Waiting::Knot(knot) => {
                parts.push(self.knot_subtitle(knot));
                parts.extend(knot.repeat.then(|| say!(self, "tag-practice")));
            }
        }
        parts.extend(game.dead_end.then(|| say!(self, "tag-dead-end")));
        parts.extend(game.on_table.then(|| say!(self, "tag-on-table")));
        parts.extend(game.elsewhere.then(|| say!(self, "tag-elsewhere")));
        parts.join(" · ")
    }

    /// Which games a skill is of, and whether it has surely changed.
    pub(crate) fn progress_in_skill(self, progress: &Progress) -> String {
        let games = say!(self, "skill-over-games", count = progress.games);
        let change = match progress.changed_from {
            Some(before) if before < progress.skill => say!(self, "skill-risen", before),
            Some(before) => say!(self, "skill-fallen", before),
            None => return games,
        };
        format!("{games} {change}")
    }

    /// The same after the skill itself, for a report.
    pub fn skill_line(self, progress: &Progress) -> String {
        let skill = say!(self, "skill-line", skill = progress.skill);
        format!("{skill} {}", self.progress_in_skill(progress))
    }

    pub(crate) fn landmark(self, landmark: Landmark, skill: Skill) -> String {
        let name = match landmark {
            Landmark::TwoPrinciples => say!(self, "landmark-two-principles"),
            Landmark::ThreePrinciples => say!(self, "landmark-three-principles"),
            Landmark::FivePrinciples => say!(self, "landmark-five-principles"),
        };
        say!(self, "landmark", name, skill)
    }

    pub(crate) fn merge_error(self, error: MergeError) -> String {
        match error {
            MergeError::NotAHistory => say!(self, "not-a-history"),
            MergeError::Newer => say!(self, "newer-history"),
            MergeError::CannotWrite(cause) => say!(self, "cannot-merge", cause),
        }
    }

    /// How many games a merge added, how many of them count, and why the others do not.
    pub(crate) fn merged(self, merged: Merged) -> String {
        let mut sentences = vec![say!(self, "history-merged", count = merged.added)];
        if merged.added > 0 {
            sentences.push(say!(self, "merged-counted", count = merged.counted));
        }
        if merged.practice > 0 {
            sentences.push(say!(self, "merged-practice", count = merged.practice));
        }
        if merged.archived > 0 {
            sentences.push(say!(self, "merged-archived", count = merged.archived));
        }
        if merged.unrated > 0 {
            sentences.push(say!(self, "merged-unrated", count = merged.unrated));
        }
        if merged.known > 0 {
            sentences.push(say!(self, "merged-known", count = merged.known));
        }
        if merged.knots > 0 {
            sentences.push(say!(self, "merged-knots", count = merged.knots));
        }
        if merged.bad_lines > 0 {
            sentences.push(self.bad_history_lines(merged.bad_lines));
        }
        sentences.join(" ")
    }
}
