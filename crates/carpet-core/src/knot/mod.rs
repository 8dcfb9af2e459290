//! Knots: puzzles that reasoning alone unties.
//!
//! A knot is a position of Hard or Complex with one stock card shown. Its goal is to empty as many
//! cells as the position has [moves in hand](crate::hand), so nothing is left to luck.
//!
//! ```
//! use carpet_core::knot::Knot;
//!
//! let knot = Knot::of_day("2026-12-27".parse()?);
//! assert_eq!(knot.grade().map(|grade| grade.number()), Some(7));
//! assert_eq!(knot.misstep(&knot.solution()), None);
//! assert_eq!(Knot::of(knot.id().to_string().parse()?), Some(knot));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod finding;
mod grade;
mod id;
mod ideas;
mod odds;
mod origin;
mod principle;

pub use course::{Topic, course, place_in_course};
pub use finding::has_knot;
pub(crate) use finding::{of_day, of_grade};
pub use grade::Grade;
pub use id::KnotId;
pub use origin::{Origin, Source, Symmetry};
pub use principle::{Example, Principle};

use crate::day::Day;
use crate::hand::{Hand, InView};
use crate::rules::{Misstep, Move, Position};
use crate::search::finish;

/// How many stock cards a knot shows.
const SHOWN: usize = 1;

/// The knot that an id names, with its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knot {
    id: KnotId,
    grade: Option<Grade>,
    puzzle: Puzzle,
}

/// What is played as a knot: a position, and how many cells are to be emptied from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    goal: usize,
}

impl Knot {
    /// The knot that an id names. An id that no one was given may name none.
    pub fn of(id: KnotId) -> Option<Knot> {
        if course::place_in_course(id).is_none() {
            return Knot::graded(id, &Grade::ALL);
        }
        Some(Knot {
            id,
            grade: None,
            puzzle: Puzzle::of(&Origin::Id(id), Symmetry::default())?,
        })
    }

    /// The knot that an id names, if it has one of these grades.
    fn graded(id: KnotId, grades: &[Grade]) -> Option<Knot> {
        let position = id.walk()?;
        let start = InView::of(&position, SHOWN);
        let (grade, goal) = grades
            .iter()
            .find_map(|grade| Some((Some(*grade), grade.goal_of(&start)?)))?;
        let puzzle = Puzzle { position, goal };
        let knot = Knot { id, grade, puzzle };
        course::place_in_course(id).is_none().then_some(knot)
    }

    /// The knot of a date, the same for everyone.
    pub fn of_day(day: Day) -> Knot {
        finish(of_day(day))
    }

    /// A knot of this grade. The same seed gives the same knot.
    pub fn of_grade(grade: Grade, seed: u64) -> Knot {
        finish(of_grade(grade, seed))
    }

    /// The knot's name.
    pub fn id(&self) -> KnotId {
        self.id
    }

    /// How hard it is. A knot of the course has no grade.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Its position and goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// As [`Puzzle::solution`].
    pub fn solution(&self) -> Vec<Move> {
        self.puzzle.solution()
    }

    /// As [`Puzzle::misstep`].
    pub fn misstep(&self, moves: &[Move]) -> Option<Misstep> {
        self.puzzle.misstep(moves)
    }
}

impl Puzzle {
    /// A position, turned or mirrored, with its moves in hand as the goal. None if no cell of it can
    /// be emptied.
    pub fn of(origin: &Origin, symmetry: Symmetry) -> Option<Puzzle> {
        let position = symmetry.apply(&origin.position()?);
        let goal = InView::of(&position, SHOWN).count();
        (goal > 0).then_some(Puzzle { position, goal })
    }

    /// How many cells are to be emptied.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// A shortest line that reaches the goal.
    pub fn solution(&self) -> Vec<Move> {
        self.start().hand().unwrap_or_default().line
    }

    /// Where a try lost the goal. None if it has not, up to its end, its first illegal move or a
    /// position whose count is not exact.
    pub fn misstep(&self, moves: &[Move]) -> Option<Misstep> {
        let mut view = self.start();
        for (&played, number) in moves.iter().zip(1..) {
            let before = view.clone();
            view.play(played).ok()?;
            let reach = view.emptied() + view.exact_count(Hand::MOST)?;
            if reach < self.goal {
                let better = *before.hand()?.line.first()?;
                return Some(Misstep {
                    number,
                    played,
                    better,
                });
            }
        }
        None
    }

    /// The position with its whole stock.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player sees at the start of a try.
    pub(crate) fn start(&self) -> InView {
        InView::of(&self.position, SHOWN)
    }
}
