//! Where a knot's position comes from, how it lies, and why it is played.

use std::fmt;
use std::sync::Arc;

use super::KnotId;
use crate::day::Day;
use crate::rules::square::SIDE;
use crate::rules::{Deal, Move, Position};
use crate::text::joined;

/// Where a knot's position comes from. It prints as the id, or as `hard:2/2026-12-20/AS,7H>8C`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The position that an id names.
    Id(KnotId),
    /// The position in which the player made a mistake.
    Mistake {
        /// The game's deal.
        deal: Deal,
        /// The day on which the game ended.
        day: Day,
        /// The moves before the mistake.
        moves: Arc<[Move]>,
    },
}

impl Origin {
    /// The knot's id. One that was made of a mistake has none.
    pub fn id(&self) -> Option<KnotId> {
        match self {
            Origin::Id(id) => Some(*id),
            Origin::Mistake { .. } => None,
        }
    }

    /// The deal that the position comes from.
    pub fn deal(&self) -> Deal {
        match self {
            Origin::Id(id) => id.deal(),
            Origin::Mistake { deal, .. } => deal.clone(),
        }
    }

    /// The position, unless the moves that lead to it are illegal or run out.
    pub(super) fn position(&self) -> Option<Position> {
        match self {
            Origin::Id(id) => id.walk(),
            Origin::Mistake { deal, moves, .. } => deal.position().after(moves),
        }
    }

    /// Reads what was printed.
    pub(crate) fn read(text: &str) -> Option<Origin> {
        let Some((deal, rest)) = text.split_once('/') else {
            return text.parse().ok().map(Origin::Id);
        };
        let (day, moves) = rest.split_once('/')?;
        let moves = moves.split_terminator(',').map(|play| play.parse().ok());
        Some(Origin::Mistake {
            deal: deal.parse().ok()?,
            day: day.parse().ok()?,
            moves: moves.collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Id(id) => id.fmt(f),
            Origin::Mistake { deal, day, moves } => {
                write!(f, "{deal}/{day}/{}", joined(moves, ","))
            }
        }
    }
}

/// One of the eight ways to turn or mirror the grid, none of which changes a cell's neighbours. It
/// prints as a number from 0, which leaves the grid as it is, to 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
pub struct Symmetry(u8);

impl Symmetry {
    /// How many there are.
    pub const COUNT: u8 = 8;
    const MIRRORS_COLUMNS: u8 = 1;
    const MIRRORS_ROWS: u8 = 2;
    const SWAPS_ROWS_AND_COLUMNS: u8 = 4;

    /// The symmetry of this number.
    pub fn new(number: u8) -> Option<Symmetry> {
        (number < Symmetry::COUNT).then_some(Symmetry(number))
    }

    pub(super) fn apply(self, position: &Position) -> Position {
        let mirror = |place: usize, bit: u8| {
            if self.0 & bit == 0 {
                place
            } else {
                SIDE - 1 - place
            }
        };
        let mut piles = *position.piles();
        for (cell, pile) in position.piles()[..SIDE * SIDE].iter().enumerate() {
            let mut column = mirror(cell % SIDE, Symmetry::MIRRORS_COLUMNS);
            let mut row = mirror(cell / SIDE, Symmetry::MIRRORS_ROWS);
            if self.0 & Symmetry::SWAPS_ROWS_AND_COLUMNS != 0 {
                std::mem::swap(&mut column, &mut row);
            }
            piles[row * SIDE + column] = *pile;
        }
        position.with_piles(piles)
    }
}

/// Why a knot is played. It prints and parses as its name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// It is a day's knot.
    Daily,
    /// It is a knot of the course.
    Course,
    /// Training found it, at the player's grade.
    Fresh,
    /// Training made it of a mistake.
    Mistake,
    /// Training brought it back after a failure.
    Again,
    /// The player asked for it, by its id or its grade.
    Asked,
}

impl Source {
    /// Those of the knots that training serves.
    pub(crate) const OF_TRAINING: &[Source] = &[
        Source::Course,
        Source::Fresh,
        Source::Mistake,
        Source::Again,
    ];

    /// Those that it serves after the course.
    pub(crate) const OF_PRACTICE: &[Source] = &[Source::Fresh, Source::Mistake, Source::Again];

    /// Whether training serves such knots.
    pub fn is_of_training(self) -> bool {
        Source::OF_TRAINING.contains(&self)
    }

    /// Whether it does so after the course.
    pub fn is_practice(self) -> bool {
        Source::OF_PRACTICE.contains(&self)
    }

    /// Whether the position is one that the player has met before, and is to solve afresh.
    pub fn is_return(self) -> bool {
        matches!(self, Source::Mistake | Source::Again)
    }
}
