//! Finds the knot that training has in mind.

use std::ops::RangeInclusive;

use super::Rating;
use super::returning::Failure;
use crate::hand::{Hand, Idea};
use crate::knot::{self, Grade, Knot, KnotId, Origin, Puzzle, Source, Symmetry};
use crate::play::KnotProgress;
use crate::rules::SplitMix;
use crate::search::pause;

/// After so many knots of the grade, any will do whose idea is not that of the last.
const PATIENCE: usize = 16;
/// The fewest moves of a solution up to 7.0, up to 8.0, and above. Random play almost never solves
/// a knot of grade 7, so its chance cannot tell the hardest.
const FEWEST_MOVES: [usize; 3] = [0, 11, 12];
/// A mistake makes a knot only if its goal is exact, and worth the trouble.
const MISTAKE_GOALS: RangeInclusive<usize> = 3..=Hand::MOST - 1;
/// And only if its solution has no more free moves than the hardest knots have.
const MOST_FREE_MOVES: usize = 5;
/// The number of the first symmetry that is no mirror image across a row or a column.
const HALF_TURN: u8 = 3;

/// All that it takes to find the next knot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The knot of the course, if that goes on.
    pub(super) lesson: Option<KnotId>,
    /// Else the first of these that makes a knot, and not one of the last idea.
    pub(super) returns: Vec<Failure>,
    /// Else a fresh knot of this grade, which the rest describes further.
    pub(super) grade: Grade,
    /// As [`Rating::beyond_knots`].
    pub(super) beyond: usize,
    /// The most telling idea, if one is sought.
    pub(super) idea: Option<Idea>,
    /// Those of the last two knots, the latest first.
    pub(super) last_ideas: [Option<Idea>; 2],
    pub(super) seed: u64,
}

/// A knot before its first move.
pub(crate) type Found = (Puzzle, KnotProgress);

/// How well a fresh knot meets a plan, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    LikeOneBefore,
    Different,
    Sought,
}

impl Plan {
    pub(crate) async fn find(self) -> Found {
        if let Some(knot) = self.lesson.and_then(Knot::of) {
            return start(&knot);
        }
        for failure in &self.returns {
            if let Some((puzzle, knot)) = bring_back(failure, self.seed)
                && (knot.ideas.main()).is_none_or(|idea| Some(idea) != self.last_ideas[0])
            {
                return (puzzle, knot);
            }
            pause().await;
        }
        let (puzzle, mut progress) = start(&self.find_fresh().await);
        progress.source = Source::Fresh;
        (puzzle, progress)
    }

    async fn find_fresh(&self) -> Knot {
        let is_possible = |idea: &Idea| {
            grades_of(*idea).contains(&self.grade.number()) && Some(*idea) != self.last_ideas[0]
        };
        let sought = self.idea.filter(is_possible);
        let perfect = sought.map_or(Fit::Different, |_| Fit::Sought);
        let mut numbers = SplitMix(self.seed);
        let mut best: Option<(Fit, Knot)> = None;
        let mut drawn = 0;
        loop {
            let knot = draw(self.grade, &mut numbers).await;
            drawn += 1;
            if let Some(fit) = self.fit(&knot, sought)
                && best.as_ref().is_none_or(|(best, _)| fit > *best)
            {
                best = Some((fit, knot));
            }
            if let Some((_, knot)) = best.take_if(|(fit, _)| *fit == perfect || drawn >= PATIENCE) {
                return knot;
            }
        }
    }

    /// None if the knot will not do at all.
    fn fit(&self, knot: &Knot, sought: Option<Idea>) -> Option<Fit> {
        let fewest = FEWEST_MOVES[self.beyond.min(FEWEST_MOVES.len() - 1)];
        if fewest > 0 && knot.solution().len() < fewest {
            return None;
        }
        let idea = Some(knot.ideas().main()?);
        if idea == self.last_ideas[0] {
            None
        } else if idea == sought {
            Some(Fit::Sought)
        } else if idea == self.last_ideas[1] {
            Some(Fit::LikeOneBefore)
        } else {
            Some(Fit::Different)
        }
    }
}

/// The knot of an id, as it is when the player asks for it.
pub(crate) fn start(knot: &Knot) -> Found {
    let progress = KnotProgress::of(Origin::Id(knot.id()), knot.grade(), knot.puzzle());
    (knot.puzzle().clone(), progress)
}

/// A failed position, turned anew. A bare mirror image would be recognised at a glance.
fn bring_back(failure: &Failure, seed: u64) -> Option<Found> {
    let others = (HALF_TURN..Symmetry::COUNT).filter_map(Symmetry::new);
    let others: Vec<Symmetry> = others.filter(|one| *one != failure.symmetry).collect();
    let symmetry = others[SplitMix(seed).below(others.len())];
    let puzzle = Puzzle::of(&failure.origin, symmetry)?;
    // The game may have shown more stock cards than a knot does, or fewer.
    if let Some(played) = failure.played
        && !(MISTAKE_GOALS.contains(&puzzle.goal())
            && puzzle.start().exact_count(Hand::MOST).is_some()
            && puzzle.misstep(&[played]).is_some()
            && puzzle.solution().len() <= puzzle.goal() + MOST_FREE_MOVES)
    {
        return None;
    }
    let mut progress = KnotProgress::of(failure.origin.clone(), failure.grade, &puzzle);
    progress.symmetry = symmetry;
    progress.source = match progress.origin {
        Origin::Id(_) => Source::Again,
        Origin::Mistake { .. } => Source::Mistake,
    };
    Some((puzzle, progress))
}

/// A knot whose most telling idea is this one, as near to the player's grade as there are such.
pub(crate) async fn of_idea(idea: Idea, rating: Rating, seed: u64) -> Knot {
    let mut numbers = SplitMix(seed);
    let (grades, own) = (grades_of(idea), rating.draw_grade(&mut numbers));
    let grade = Grade::new(own.number().clamp(*grades.start(), *grades.end())).unwrap_or(own);
    loop {
        let knot = draw(grade, &mut numbers).await;
        if knot.ideas().main() == Some(idea) {
            return knot;
        }
    }
}

async fn draw(grade: Grade, numbers: &mut SplitMix) -> Knot {
    pause().await;
    knot::of_grade(grade, numbers.below(u32::MAX as usize) as u64).await
}

/// The grades in which an idea is the most telling of one knot in twenty or more, by
/// `cargo bench --bench knots`.
fn grades_of(idea: Idea) -> RangeInclusive<u8> {
    match idea {
        Idea::Next => 1..=2,
        Idea::Bring => 1..=5,
        Idea::Ride | Idea::HoldBack => 1..=7,
        Idea::Shuttle | Idea::Uncover => 3..=7,
    }
}
