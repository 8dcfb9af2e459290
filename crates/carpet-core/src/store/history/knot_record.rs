//! Knots that were tried: their lines in the history, and their figures. docs/files.md describes the
//! lines.

use std::fmt;
use std::time::Duration;

use hashbrown::HashSet;

use super::History;
use crate::day::Day;
use crate::hand::Hand;
use crate::knot::{Grade, KnotId, Origin, Source, Symmetry};
use crate::play::{GameId, KnotProgress, Tries};
use crate::rules::Status;
use crate::store::format::{Words, or_dash, read_moment, unless_dash, write_flags};
use crate::text::joined;

/// One play of a knot, with all its tries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnotRecord {
    pub(crate) id: GameId,
    /// The time from 1970 until it was solved, or last failed or left.
    pub(crate) moment: Duration,
    /// The day of that.
    pub day: Day,
    /// The knot, with its tries.
    pub knot: KnotProgress,
    /// Whether it was solved.
    pub is_solved: bool,
    /// The time that all tries took.
    pub time: Duration,
    /// Whether the statistics were started afresh after it.
    pub archived: bool,
}

/// The figures of one grade. A knot is in each of them once, and not from before a reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnotStatistics {
    /// Knots that were tried.
    pub tried: usize,
    /// Knots solved.
    pub solved: usize,
    /// Those solved with help.
    pub helped: usize,
    /// Those solved at the first try, with no help.
    pub first_try: usize,
}

impl History {
    /// The figures of the knots of one grade.
    pub fn knot_statistics(&self, grade: Grade) -> KnotStatistics {
        let mut figures = KnotStatistics::default();
        let (mut tried, mut helped, mut solved) = (HashSet::new(), HashSet::new(), HashSet::new());
        for record in &self.knots {
            let knot = &record.knot;
            if knot.grade != Some(grade) || knot.repeat {
                continue;
            }
            let is_first_play = tried.insert(&knot.origin);
            let is_first_solving = record.is_solved && solved.insert(&knot.origin);
            if knot.helped {
                helped.insert(&knot.origin);
            }
            if !record.archived {
                figures.tried += usize::from(is_first_play);
                figures.solved += usize::from(is_first_solving);
                figures.helped += usize::from(is_first_solving && helped.contains(&knot.origin));
                figures.first_try += usize::from(is_first_play && record.is_first_try());
            }
        }
        figures
    }

    /// The first solving of a day's knot, and rather one on its day than a late one.
    pub fn daily_knot(&self, day: Day) -> Option<&KnotRecord> {
        self.solved_knots()
            .filter(|record| record.knot.day == Some(day))
            .min_by_key(|record| (record.knot.late, record.knot.repeat))
    }

    /// The first solving of a knot.
    pub fn solving_of(&self, id: KnotId) -> Option<&KnotRecord> {
        self.solved_knots()
            .filter(|record| record.knot.id() == Some(id))
            .min_by_key(|record| record.knot.repeat)
    }

    /// The knots that were solved, oldest first.
    pub fn solved_knots(&self) -> impl Iterator<Item = &KnotRecord> {
        self.knots.iter().filter(|record| record.is_solved)
    }
}

impl KnotRecord {
    /// The record of a knot as it is now. Its clock has been stopped.
    pub(crate) fn of(tries: &Tries, day: Day, moment: Duration) -> KnotRecord {
        KnotRecord {
            id: tries.play.id,
            moment,
            day,
            knot: KnotProgress {
                is_trying: tries.progress.is_trying && tries.status() == Status::Playing,
                ..tries.progress.clone()
            },
            is_solved: tries.is_solved(),
            time: tries.play.clock.whole_millis(),
            archived: false,
        }
    }

    /// What tells this play from every other.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether it was solved at the first try, with no help.
    pub fn is_first_try(&self) -> bool {
        self.is_solved && self.knot.tries.len() == 1 && !self.knot.helped
    }

    /// Whether its first try is still under way, with no help.
    pub(crate) fn is_undecided(&self) -> bool {
        self.knot.is_trying && self.knot.tries.len() == 1 && !self.knot.helped
    }

    /// Whether this line of a play takes the place of another: its first solving, else its latest.
    pub(crate) fn replaces(&self, other: &KnotRecord) -> bool {
        match (self.is_solved, other.is_solved) {
            (true, true) => self.moment < other.moment,
            (false, false) => self.moment > other.moment,
            (is_solved, _) => is_solved,
        }
    }

    pub(super) fn parse(line: &str) -> Option<KnotRecord> {
        let unarchived = line.strip_suffix("archived");
        let line = unarchived.unwrap_or(line).trim_end();
        let unsolved = line.strip_suffix("unsolved");
        let mut words = Words(unsolved.unwrap_or(line));
        Some(KnotRecord {
            id: words.value()?,
            day: words.value()?,
            moment: read_moment(words.take())?,
            time: Duration::from_millis(words.value()?),
            knot: read_progress(words)?,
            is_solved: unsolved.is_none(),
            archived: unarchived.is_some(),
        })
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moment, time) = (self.moment.as_micros(), self.time.as_millis());
        write!(f, "knot {} {} {moment} {time} ", self.id, self.day)?;
        write_progress(f, &self.knot)?;
        write_flags(
            f,
            &[(!self.is_solved, "unsolved"), (self.archived, "archived")],
        )?;
        f.write_str(" .")
    }
}

/// A knot as the history and a save have it.
pub(crate) fn write_progress(f: &mut fmt::Formatter<'_>, knot: &KnotProgress) -> fmt::Result {
    let tries = or_dash((!knot.tries.is_empty()).then(|| joined(&knot.tries, ",")));
    write!(f, "{} {} {} ", knot.origin, or_dash(knot.grade), knot.goal)?;
    write!(f, "{tries} {} source={}", or_dash(knot.day), knot.source)?;
    if knot.ideas.main().is_some() {
        write!(f, " ideas={}", knot.ideas)?;
    }
    if knot.symmetry != Symmetry::default() {
        write!(f, " turn={}", knot.symmetry)?;
    }
    let flags = [
        (knot.late, "late"),
        (knot.helped, "helped"),
        (knot.revealed, "revealed"),
        (knot.repeat, "repeat"),
        (knot.is_trying, "trying"),
    ];
    write_flags(f, &flags)
}

pub(crate) fn read_progress(mut words: Words) -> Option<KnotProgress> {
    let origin = Origin::read(words.take())?;
    let grade = unless_dash(words.take()).ok()?;
    let goal = words.value().filter(|goal| *goal <= Hand::MOST)?;
    let mut knot = KnotProgress::new(origin, grade, goal);
    let read_try = |cells: &str| cells.parse().ok().filter(|cells| *cells <= goal);
    knot.tries = match words.take() {
        "-" => Vec::new(),
        tries => tries.split(',').map(read_try).collect::<Option<_>>()?,
    };
    knot.day = unless_dash(words.take()).ok()?;
    if knot.day.is_some() {
        knot.source = Source::Daily;
    }
    for tag in words.0.split_whitespace() {
        match tag.split_once('=').unwrap_or((tag, "")) {
            ("source", source) => knot.source = source.parse().ok()?,
            ("ideas", ideas) => knot.ideas = ideas.parse().ok()?,
            ("turn", symmetry) => knot.symmetry = Symmetry::new(symmetry.parse().ok()?)?,
            ("late", "") => knot.late = true,
            ("helped", "") => knot.helped = true,
            ("revealed", "") => knot.revealed = true,
            ("repeat", "") => knot.repeat = true,
            ("trying", "") => knot.is_trying = true,
            _ => return None,
        }
    }
    Some(knot)
}
