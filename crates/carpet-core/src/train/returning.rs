//! The mistakes and the failed knots that are to come back, and when.
//!
//! Only the latest are kept, so they never pile up.

use crate::day::{DAY, Day};
use crate::knot::{Grade, Origin, Symmetry};
use crate::rules::Move;
use crate::store::{KnotRecord, Record};

/// So many other knots lie between two that return.
const KNOTS_BETWEEN: usize = 2;
/// The most failed knots that wait, and the most mistakes that have not been knots yet.
const MOST_WAITING: usize = 30;
/// The days from a knot's first failure to its return, from its second, and so on.
const GAPS: [u32; 6] = [1, 3, 7, 14, 30, 60];
/// Two mistakes of one game that are fewer moves apart would be much the same knot.
const MOVES_APART: usize = 3;

/// A position that the player has got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Failure {
    pub(super) origin: Origin,
    pub(super) grade: Option<Grade>,
    /// How it lay the last time.
    pub(super) symmetry: Symmetry,
    /// The move of the game, if the position has not been a knot yet.
    pub(super) played: Option<Move>,
    /// How often it has come back.
    returns: usize,
    day: Day,
}

impl Failure {
    fn is_due(&self, today: Day) -> bool {
        let gap = GAPS[self.returns.min(GAPS.len() - 1)];
        today.since_1970() >= self.day.since_1970() + DAY * gap
    }

    fn is_mistake(&self) -> bool {
        self.origin.id().is_none()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Returning {
    /// Mistakes that have not been knots yet, and knots that were failed; the latest last.
    mistakes: Vec<Failure>,
    failed: Vec<Failure>,
    /// How many knots have been played since one returned, and whether that was a mistake.
    knots_since: usize,
    was_mistake: bool,
}

impl Returning {
    pub(super) fn of_games(games: &[Record]) -> Returning {
        let latest = games.iter().rev().flat_map(mistakes_in);
        let mut mistakes: Vec<Failure> = latest.take(MOST_WAITING).collect();
        mistakes.reverse();
        Returning {
            mistakes,
            ..Returning::default()
        }
    }

    pub(super) fn note(&mut self, record: &KnotRecord) {
        let knot = &record.knot;
        let is_it = |failure: &mut Failure| failure.origin == knot.origin;
        let earlier = self.failed.extract_if(.., is_it).next();
        let mut returns = earlier.map_or(0, |failure| failure.returns);
        if knot.source.is_return() {
            self.mistakes.retain(|other| other.origin != knot.origin);
            self.was_mistake = knot.id().is_none();
            self.knots_since = 0;
            returns += 1;
        } else {
            self.knots_since += 1;
        }
        if record.is_first_try() {
            return;
        }
        if self.failed.len() == MOST_WAITING {
            // One that has begun to come back goes on doing so.
            let oldest = self.failed.iter().position(|other| other.returns == 0);
            self.failed.remove(oldest.unwrap_or(0));
        }
        self.failed.push(Failure {
            origin: knot.origin.clone(),
            grade: knot.grade,
            symmetry: knot.symmetry,
            played: None,
            returns,
            day: record.day,
        });
    }

    /// What may come back as the next knot, the best first. Mistakes and failed knots take turns.
    /// Of either kind, those that have come back before go first, and then the latest.
    pub(super) fn due(&self, today: Day) -> Vec<Failure> {
        if self.knots_since < KNOTS_BETWEEN {
            return Vec::new();
        }
        let waiting = self.mistakes.iter().chain(&self.failed).rev();
        let mut due: Vec<Failure> = waiting.filter(|one| one.is_due(today)).cloned().collect();
        due.sort_by_key(|one| (one.is_mistake() == self.was_mistake, one.returns == 0));
        due
    }
}

/// The marked moves of a game whose better line empties more cells.
fn mistakes_in(game: &Record) -> Vec<Failure> {
    let mut places = game.missed().to_vec();
    places.dedup_by(|later, earlier| later.abs_diff(*earlier) < MOVES_APART);
    let Some(replayed) = places.first().and_then(|_| game.game()) else {
        return Vec::new();
    };
    let moves = replayed.play.played();
    let mistake = |place: usize| {
        Some(Failure {
            played: Some(*moves.get(place)?),
            origin: Origin::Mistake {
                deal: game.deal.clone(),
                day: game.day,
                moves: moves[..place].into(),
            },
            grade: None,
            symmetry: Symmetry::default(),
            returns: 0,
            day: game.day,
        })
    };
    places.into_iter().filter_map(mistake).collect()
}
