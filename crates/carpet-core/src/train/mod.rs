//! Training: from the history, the day and a seed to the player's grade and the next knot.
//!
//! Nothing is stored for it, so two devices whose histories have been merged agree.

mod plan;
mod rating;
mod returning;

pub(crate) use plan::{Found, Plan, of_idea, start};
pub use rating::Rating;

use crate::day::Day;
use crate::hand::Idea;
use crate::knot::{KnotId, Source, course};
use crate::play::GameId;
use crate::rules::SplitMix;
use crate::store::{History, KnotRecord};
use rating::Climb;
use returning::Returning;

/// An idea is judged by its latest so many knots.
const LATEST: usize = 20;
/// Nothing is said of an idea that has been met in fewer knots than this.
const ENOUGH_KNOTS: usize = 5;
/// Nor is it called weak after fewer failures.
const ENOUGH_FAILURES: usize = 3;
/// All fresh knots but one in so many are sought for the weakest idea, unless the last had it.
const UNSOUGHT_ONE_IN: usize = 3;

/// Where a player stands in training.
#[derive(Clone, Debug, Default)]
pub struct Training {
    /// The last play that has counted.
    last: Option<GameId>,
    climb: Climb,
    /// The grade after each fresh knot since the statistics began.
    curve: Vec<Rating>,
    /// For each idea, whether its latest knots were solved at the first try.
    by_idea: [Vec<bool>; Idea::ALL.len()],
    /// The most telling ideas of the last two knots, the latest first.
    last_ideas: [Option<Idea>; 2],
    tried_in_course: Vec<KnotId>,
    /// Whether a fresh knot has been played since the last of the course.
    has_left_course: bool,
    returning: Returning,
}

/// How the player does in the latest knots whose most telling idea is one and the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdeaFigures {
    /// The idea.
    pub idea: Idea,
    /// How many knots that is.
    pub tried: usize,
    /// How many were solved at the first try, with no help.
    pub first_try: usize,
}

/// Where training is to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Where the player was.
    Usual,
    /// In the course, if any of it is left.
    Course,
    /// With a fresh knot, which skips the course.
    Fresh,
}

impl Training {
    /// What a history comes to.
    pub fn of(history: &History) -> Training {
        let mut training = Training {
            returning: Returning::of_games(&history.records),
            ..Training::default()
        };
        // Two merged files have the lines of one day in different orders.
        let mut records: Vec<&KnotRecord> = history.knots.iter().collect();
        records.sort_by_key(|record| (record.moment, record.id.0));
        for record in records {
            training.note(record);
        }
        training
    }

    /// Takes in one more play of a knot.
    pub(crate) fn note(&mut self, record: &KnotRecord) {
        let (knot, is_success) = (&record.knot, record.is_first_try());
        if knot.repeat || record.is_undecided() {
            return;
        }
        self.last = Some(record.id);
        let idea = knot.ideas.main();
        self.last_ideas = [idea, self.last_ideas[0]];
        self.returning.note(record);
        match knot.source {
            Source::Course => {
                self.tried_in_course.extend(knot.id());
                self.has_left_course = false;
                return;
            }
            Source::Mistake | Source::Again => return,
            Source::Fresh => {
                self.has_left_course = true;
                self.climb.step(is_success);
                if !record.archived {
                    self.curve.push(self.climb.rating);
                }
            }
            Source::Daily | Source::Asked => {}
        }
        if let Some(idea) = idea
            && !record.archived
        {
            let latest = &mut self.by_idea[idea as usize];
            latest.push(is_success);
            latest.drain(..latest.len().saturating_sub(LATEST));
        }
    }

    /// The player's grade. Only fresh knots move it.
    pub fn rating(&self) -> Rating {
        self.climb.rating
    }

    /// The same before the last of them.
    pub(crate) fn rating_before(&self) -> Rating {
        self.climb.before
    }

    /// Whether this play of a knot is the last that has counted.
    pub(crate) fn ends_with(&self, play: GameId) -> bool {
        self.last == Some(play)
    }

    /// The grade after each fresh knot since the statistics began.
    pub fn curve(&self) -> &[Rating] {
        &self.curve
    }

    /// The figures of each idea that has been met often enough to say.
    pub fn ideas(&self) -> impl Iterator<Item = IdeaFigures> {
        let figures = |idea: Idea| {
            let latest = &self.by_idea[idea as usize];
            IdeaFigures {
                idea,
                tried: latest.len(),
                first_try: latest.iter().filter(|is_success| **is_success).count(),
            }
        };
        let all = Idea::ALL.into_iter().map(figures);
        all.filter(|figures| figures.tried >= ENOUGH_KNOTS)
    }

    /// The idea that is failed most often, which fresh knots bring more often than the others.
    pub fn weakest(&self) -> Option<Idea> {
        self.ideas()
            .filter(|idea| idea.tried - idea.first_try >= ENOUGH_FAILURES)
            .min_by_key(|idea| idea.first_try * 100 / idea.tried)
            .map(|weakest| weakest.idea)
    }

    /// The first knot of the course that has not been tried.
    pub fn untried_in_course(&self) -> Option<KnotId> {
        let mut knots = course().into_iter();
        knots.find(|id| !self.tried_in_course.contains(id))
    }

    /// The same, unless the player has skipped the course.
    pub fn next_in_course(&self) -> Option<KnotId> {
        self.untried_in_course().filter(|_| !self.has_left_course)
    }

    /// How the next knot is to be found.
    pub(crate) fn plan(&self, track: Track, today: Day, seed: u64) -> Plan {
        let (lesson, returns) = match track {
            Track::Usual => (self.next_in_course(), self.returning.due(today)),
            Track::Course => (self.untried_in_course(), Vec::new()),
            Track::Fresh => (None, Vec::new()),
        };
        let mut numbers = SplitMix(seed);
        let grade = self.rating().draw_grade(&mut numbers);
        let seeks_weakest = numbers.below(UNSOUGHT_ONE_IN) > 0;
        Plan {
            lesson,
            returns,
            grade,
            beyond: self.rating().beyond_knots(),
            idea: self.weakest().filter(|_| seeks_weakest),
            last_ideas: self.last_ideas,
            seed: numbers.below(u32::MAX as usize) as u64,
        }
    }
}
