//! The picking of a knot.

use crate::day::Day;
use crate::hand::Idea;
use crate::knot::{self, Grade, Knot};
use crate::play::{GameId, Tries};
use crate::train::{self, Rating};

/// All that it takes to find a knot that the player asks for.
#[derive(Clone)]
pub(super) enum KnotPick {
    Day(Day),
    /// One that was named by its id, and may be today's.
    Named(Box<Knot>),
    Grade(Grade, u64),
    Idea(Idea, Rating, u64),
}

impl KnotPick {
    pub(super) async fn tries(self, id: GameId, today: Day) -> Tries {
        let (knot, day) = match self {
            KnotPick::Day(day) => (knot::of_day(day).await, Some(day)),
            KnotPick::Named(named) => {
                let is_todays = named.grade() == Some(Grade::of_day(today))
                    && knot::of_day(today).await.id() == named.id();
                (*named, is_todays.then_some(today))
            }
            KnotPick::Grade(grade, seed) => (knot::of_grade(grade, seed).await, None),
            KnotPick::Idea(idea, rating, seed) => (train::of_idea(idea, rating, seed).await, None),
        };
        let (puzzle, mut progress) = train::start(&knot);
        if let Some(day) = day {
            progress.name_day(day, today);
        }
        Tries::new(id, puzzle, progress)
    }
}
