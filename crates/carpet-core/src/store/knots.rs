//! Solved knots: their lines in the history, and their figures. docs/files.md describes the lines.

use std::fmt;
use std::time::Duration;

use super::format::{Words, or_dash, read_moment, unless_dash, write_flags};
use super::history::History;
use crate::day::Day;
use crate::game::{Game, GameId, KnotProgress};
use crate::hand::Hand;
use crate::knot::{Grade, KnotId};

/// One solving of a knot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnotRecord {
    pub(super) id: GameId,
    /// The time from 1970 until it was solved.
    pub(super) moment: Duration,
    /// The day on which it was solved.
    pub day: Day,
    /// The knot, with its tries.
    pub knot: KnotProgress,
    /// The time that all tries took.
    pub time: Duration,
    /// Whether the statistics were started afresh after it.
    pub archived: bool,
}

/// The figures of one grade. Only a knot's first solving is in them, and none from before a reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnotStatistics {
    /// Knots solved.
    pub solved: usize,
    /// Those solved at the first try, with no help.
    pub first_try: usize,
}

impl History {
    /// The figures of the knots of one grade.
    pub fn knot_statistics(&self, grade: Grade) -> KnotStatistics {
        let mut figures = KnotStatistics::default();
        for KnotRecord { knot, archived, .. } in &self.knots {
            if knot.grade == Some(grade) && !knot.repeat && !archived {
                figures.solved += 1;
                figures.first_try += usize::from(knot.tries.len() == 1 && !knot.helped);
            }
        }
        figures
    }

    /// The first solving of a day's knot, and rather one on its day than a late one.
    pub fn daily_knot(&self, day: Day) -> Option<&KnotRecord> {
        let solvings = self.knots.iter();
        solvings
            .filter(|record| record.knot.day == Some(day))
            .min_by_key(|record| record.knot.late)
    }

    /// Whether a knot was ever solved.
    pub fn has_solved(&self, id: KnotId) -> bool {
        self.knots.iter().any(|record| record.knot.id == id)
    }
}

impl KnotRecord {
    /// The record of a knot whose clock has been stopped. None for any other game.
    pub(super) fn of(game: &Game, day: Day, moment: Duration) -> Option<KnotRecord> {
        let millis = game.clock.time(Duration::ZERO).as_millis();
        Some(KnotRecord {
            id: game.id,
            moment: Duration::from_micros(moment.as_micros().try_into().ok()?),
            day,
            knot: KnotProgress {
                is_trying: false,
                ..game.knot()?
            },
            time: Duration::from_millis(millis.try_into().unwrap_or(u64::MAX)),
            archived: false,
        })
    }

    pub(super) fn parse(line: &str) -> Option<KnotRecord> {
        let unarchived = line.strip_suffix("archived");
        let mut words = Words(unarchived.unwrap_or(line));
        let mut record = KnotRecord {
            id: words.value()?,
            day: words.value()?,
            moment: read_moment(words.take())?,
            time: Duration::from_millis(words.value()?),
            knot: read_progress(words)?,
            archived: unarchived.is_some(),
        };
        record.knot.emptied = record.knot.goal;
        Some(record)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moment, time) = (self.moment.as_micros(), self.time.as_millis());
        write!(f, "knot {} {} {moment} {time} ", self.id, self.day)?;
        write_progress(f, &self.knot)?;
        write_flags(f, &[(self.archived, "archived")])?;
        f.write_str(" .")
    }
}

/// A knot as the history and a save have it.
pub(super) fn write_progress(f: &mut fmt::Formatter<'_>, knot: &KnotProgress) -> fmt::Result {
    let tries: Vec<String> = knot.tries.iter().map(usize::to_string).collect();
    let tries = or_dash((!tries.is_empty()).then(|| tries.join(",")));
    write!(f, "{} {} {} ", knot.id, or_dash(knot.grade), knot.goal)?;
    write!(f, "{tries} {}", or_dash(knot.day))?;
    let flags = [
        (knot.late, "late"),
        (knot.helped, "helped"),
        (knot.repeat, "repeat"),
        (knot.is_trying, "trying"),
    ];
    write_flags(f, &flags)
}

pub(super) fn read_progress(mut words: Words) -> Option<KnotProgress> {
    let (id, grade) = (words.value()?, unless_dash(words.take()).ok()?);
    let goal = words.value().filter(|goal| *goal <= Hand::MOST)?;
    let mut knot = KnotProgress::new(id, grade, goal);
    let read_try = |cells: &str| cells.parse().ok().filter(|cells| *cells <= goal);
    knot.tries = match words.take() {
        "-" => Vec::new(),
        tries => tries.split(',').map(read_try).collect::<Option<_>>()?,
    };
    knot.day = unless_dash(words.take()).ok()?;
    for flag in words.0.split_whitespace() {
        match flag {
            "late" => knot.late = true,
            "helped" => knot.helped = true,
            "repeat" => knot.repeat = true,
            "trying" => knot.is_trying = true,
            _ => return None,
        }
    }
    Some(knot)
}
