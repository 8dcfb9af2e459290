//! The seven grades, and what a position needs to be a knot of one. Ids and dates rest on all of
//! this, so it may never change.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::odds::{self, CERTAIN};
use crate::day::Day;
use crate::hand::{InView, Shift, Spread};
use crate::rules::ParseError;
use crate::rules::square::Cells;
use crate::text::Excerpt;

/// How hard a knot is, from 1 to 7. It prints and parses as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
pub struct Grade(u8);

/// What a grade asks of a position.
struct Demands {
    /// Random play reaches the goal at most once in so many tries.
    one_in: u64,
    goals: RangeInclusive<usize>,
    /// The most moves of the solution that empty no cell.
    free_moves: usize,
    /// Habit fails when it takes over after fewer than so many moves of the solution.
    insight: usize,
}

#[rustfmt::skip]
const DEMANDS: [Demands; 7] = [
    Demands { one_in: 3, goals: 4..=5, free_moves: 0, insight: 0 },
    Demands { one_in: 5, goals: 4..=6, free_moves: 0, insight: 1 },
    Demands { one_in: 7, goals: 5..=6, free_moves: 1, insight: 1 },
    Demands { one_in: 10, goals: 5..=7, free_moves: 1, insight: 1 },
    Demands { one_in: 16, goals: 6..=8, free_moves: 2, insight: 2 },
    Demands { one_in: 30, goals: 6..=10, free_moves: 4, insight: 2 },
    Demands { one_in: 100, goals: 7..=10, free_moves: 5, insight: 3 },
];

const FEWEST_MOVES: usize = 3;
/// More cards than this on the grid are tiring to read, and slow to search.
const MOST_CARDS: usize = 21;
/// From this grade up, only one first move is right.
const ONE_FIRST_MOVE: Grade = Grade(4);
/// A knot's chance keeps away from each limit by one part in so many.
const MARGIN: u64 = 10;

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 7] = [
        Grade(1),
        Grade(2),
        Grade(3),
        Grade(4),
        Grade(5),
        Grade(6),
        Grade(7),
    ];

    pub(crate) const HIGHEST: Grade = Grade(7);

    /// The grade with this number, if it is from 1 to 7.
    pub fn new(number: u8) -> Option<Grade> {
        Grade::ALL.into_iter().find(|grade| grade.0 == number)
    }

    /// The grade of a day's knot: 1 on Monday, and 7 on Sunday.
    pub fn of_day(day: Day) -> Grade {
        Grade::ALL[day.weekday() as usize]
    }

    /// From 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn demands(self) -> &'static Demands {
        &DEMANDS[usize::from(self.0) - 1]
    }

    /// The chances of random play that lie between this grade's limit and the next one's.
    fn chances(self) -> RangeInclusive<u64> {
        let limit = |grade: Grade| CERTAIN / grade.demands().one_in;
        let (upper, lower) = (limit(self), Grade::new(self.0 + 1).map_or(0, limit));
        lower + lower / MARGIN..=upper - upper / MARGIN
    }

    /// The goal of a position, if it makes a knot of this grade. The cheap questions come first.
    pub(super) fn goal_of(self, start: &InView) -> Option<usize> {
        let demands = self.demands();
        let (goals, insight) = (&demands.goals, demands.insight);
        let cards: usize = start.position().piles().iter().map(|pile| pile.len()).sum();
        if cards > MOST_CARDS || start.steps().count() < FEWEST_MOVES {
            return None;
        }
        let beyond_habit = if insight > 0 { by_habit(start) + 1 } else { 0 };
        let goals = beyond_habit.max(*goals.start())..=*goals.end();
        let goal =
            (!goals.is_empty()).then(|| start.count_within(*goals.start(), goals.end() + 1))?;
        if !goals.contains(&goal) {
            return None;
        }
        let is_knot = !habit_soon_wins(start, goal, insight)
            && (self < ONE_FIRST_MOVE || ways_on(start, goal).nth(1).is_none())
            && self.chances().contains(&odds::of_random_play(start, goal)?)
            && start.hand()?.line.len() <= goal + demands.free_moves;
        is_knot.then_some(goal)
    }
}

/// The positions one move on from which the goal can still be reached.
fn ways_on(view: &InView, goal: usize) -> impl Iterator<Item = InView> {
    view.steps().filter_map(move |step| {
        let after = view.after(&[step.play])?;
        after
            .can_empty(goal.saturating_sub(after.emptied()))
            .then_some(after)
    })
}

/// Whether fewer than `moves` right moves are enough for habit to do the rest.
fn habit_soon_wins(view: &InView, goal: usize, moves: usize) -> bool {
    let wins_later = |after: InView| habit_soon_wins(&after, goal, moves - 1);
    moves > 0 && (by_habit(view) >= goal || moves > 1 && ways_on(view, goal).any(wins_later))
}

/// The cells emptied by a player who never looks ahead or shuttles. It goes home first, and else
/// builds always the lowest card or always the highest, whichever does better.
fn by_habit(start: &InView) -> usize {
    let Some(building) = start.position().rules().building() else {
        return 0;
    };
    let play_out = |direction: i8| {
        let order = |shift: &Shift| {
            let card = shift.to.and(shift.run.only_bottom().top())?;
            Some(direction * card.rank().number() as i8)
        };
        let mut spread = Spread::of(start.position());
        loop {
            let forward = spread
                .shifts(Cells::MAX, building)
                .filter(|shift| !shift.is_shuttle());
            match forward.min_by_key(order) {
                Some(shift) => spread = spread.after(shift, start.next()),
                None => return start.emptied() + spread.emptied,
            }
        }
    };
    play_out(1).max(play_out(-1))
}

impl FromStr for Grade {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Grade, ParseError> {
        let grade = text.trim().parse().ok().and_then(Grade::new);
        grade.ok_or_else(|| ParseError::Grade(Excerpt::of(text.trim())))
    }
}
