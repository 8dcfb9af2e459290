//! The ideas of play. Each is defined by what a player who lacks it cannot do.

use std::fmt;
use std::str::FromStr;

use super::InView;
use crate::rules::Position;

/// An idea of Complex and Hard. A position needs it if its goal is out of reach under the
/// restriction that is given here. It prints and parses as its id, such as `hold-back`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Idea {
    /// Without it, the next card comes face down too.
    Next,
    /// Without it, only single cards move, in Complex too.
    Ride,
    /// Without it, nothing is built on a card that has moved.
    Bring,
    /// Without it, while a card can go home, one must.
    HoldBack,
    /// Without it, a card goes home only if that empties its cell.
    Uncover,
    /// Without it, every build empties a cell.
    Shuttle,
}

impl Idea {
    /// Every idea, in the order in which the course teaches them.
    pub const ALL: [Idea; 6] = [
        Idea::Next,
        Idea::Ride,
        Idea::Bring,
        Idea::HoldBack,
        Idea::Uncover,
        Idea::Shuttle,
    ];

    /// The rarer an idea, the more it tells.
    pub(crate) const RAREST_FIRST: [Idea; 6] = [
        Idea::Uncover,
        Idea::Shuttle,
        Idea::HoldBack,
        Idea::Ride,
        Idea::Bring,
        Idea::Next,
    ];
}

/// The ideas that a position needs, the most telling first. It prints and parses as their ids with
/// commas between them, or as `-` if there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ideas([Option<Idea>; Idea::ALL.len()]);

impl Ideas {
    /// The ideas without which so many cells cannot be emptied, with `shown` stock cards face up.
    pub fn needed(position: &Position, shown: usize, cells: usize) -> Ideas {
        Ideas::among(Idea::RAREST_FIRST, &InView::of(position, shown), cells)
    }

    /// The same, in this order.
    pub(crate) fn among(order: [Idea; 6], view: &InView, cells: usize) -> Ideas {
        let is_needed = |idea: &Idea| view.needs(*idea, cells);
        order.into_iter().filter(is_needed).collect()
    }

    /// The most telling one.
    pub fn main(self) -> Option<Idea> {
        self.0[0]
    }

    /// Each of them, the most telling first.
    pub fn iter(self) -> impl Iterator<Item = Idea> {
        self.0.into_iter().flatten()
    }
}

impl FromIterator<Idea> for Ideas {
    fn from_iter<T: IntoIterator<Item = Idea>>(ideas: T) -> Ideas {
        let mut ideas = ideas.into_iter().fuse();
        Ideas(std::array::from_fn(|_| ideas.next()))
    }
}

impl fmt::Display for Ideas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<String> = self.iter().map(|idea| idea.to_string()).collect();
        match self.main() {
            Some(_) => f.write_str(&ids.join(",")),
            None => f.write_str("-"),
        }
    }
}

impl FromStr for Ideas {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Ideas, strum::ParseError> {
        match text {
            "-" => Ok(Ideas::default()),
            _ => text.split(',').map(str::parse).collect(),
        }
    }
}
