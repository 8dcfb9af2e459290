//! Cards, rule sets, deals, positions and moves. Knows nothing of games, searches or files on disk.

mod card;
mod deal;
mod foundations;
mod grid;
mod layout;
mod moves;
mod parse_error;
mod pile;
mod position;
mod rule_set;
mod shuffle;
mod words;

pub use card::{Card, Rank, Suit};
pub use deal::{Deal, DealNumber};
pub use foundations::Foundations;
pub use grid::{Cell, Grid, Place};
pub use layout::LayoutError;
pub use moves::{Illegal, Misstep, Move, Refill, Step};
pub use parse_error::ParseError;
pub use position::{Position, Status};
pub use rule_set::{Building, RuleSet};

pub(crate) use grid::{MAX_CELLS, square};
pub(crate) use pile::{CardSet, Piles};
pub(crate) use rule_set::Play;
pub(crate) use shuffle::SplitMix;
