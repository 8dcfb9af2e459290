//! The newcomer's path: Carpet, three knots of the course, an easy Complex, and the day's knot.

use super::Table;
use crate::store::{History, Outcome};

/// The knots of the course that come before the first game of Complex.
const FIRST_KNOTS: usize = 3;
/// A player with more wins or knots than these has gone their own way.
const MOST_WINS: usize = 3;
const MOST_KNOTS: usize = 8;

/// What a newcomer is led to next. Whoever does something else is not held up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathStep {
    /// A first win of plain Carpet. Nothing is said of knots or of the day until then.
    Carpet,
    /// The first knots of the course.
    Course,
    /// A first game of Complex.
    Complex,
    /// A first daily knot.
    DaysKnot,
}

impl PathStep {
    fn after(history: &History) -> Option<PathStep> {
        let (games, knots) = (|| history.records.iter(), || history.knots.iter());
        let wins = games().filter(|game| game.outcome == Outcome::Won).count();
        let with_building = games().filter(|game| game.deal.rules().building().is_some());
        let of_course = knots().filter(|play| play.is_solved && play.knot.course().is_some());
        let has_daily_deal = games().any(|game| game.daily.is_some());
        let has_daily_knot = knots().any(|play| play.knot.day.is_some());
        if wins > MOST_WINS || history.knots.len() > MOST_KNOTS || has_daily_deal {
            return None;
        }
        match (with_building.count(), of_course.count()) {
            (0, ..FIRST_KNOTS) if wins == 0 && history.knots.is_empty() => Some(PathStep::Carpet),
            (0, ..FIRST_KNOTS) => Some(PathStep::Course),
            (0, FIRST_KNOTS) => Some(PathStep::Complex),
            (1, _) if !has_daily_knot => Some(PathStep::DaysKnot),
            _ => None,
        }
    }
}

impl Table {
    /// The next step of a newcomer, or none for a player who is past them all.
    pub fn path_step(&self) -> Option<PathStep> {
        let now = self.store.revision();
        if let Some((then, step)) = self.path_step.get()
            && then == now
        {
            return step;
        }
        let step = PathStep::after(&self.store.latest_games());
        self.path_step.set(Some((now, step)));
        step
    }
}
