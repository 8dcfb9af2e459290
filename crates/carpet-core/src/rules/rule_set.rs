//! The six rule sets, as values of one engine: each is a grid, a kind of play and a way to deal.

use std::str::FromStr;

use strum::{Display, VariantNames};

use super::{Grid, ParseError, square};
use crate::text::Excerpt;

/// What a build may pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Building {
    /// Only a pile's top card.
    TopCard,
    /// Any card of a pile, with the cards on top of it.
    Runs,
}

/// What a player may do besides sending cards home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    HomeOnly,
    Drawing,
    Building(Building),
}

/// Which shuffle of its stream a deal number names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dealing {
    /// The first.
    Plain,
    /// The first that comes out when cards only go home.
    Sifted,
    /// The first, with its aces taken out and put home.
    AcesOut,
}

/// A way to play: a grid, its moves and its deals.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Display, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    /// 5 × 4, cards only go home; every deal comes out.
    #[default]
    Carpet,
    /// 4 × 4, runs are built on neighbours.
    Complex,
    /// 4 × 4, single cards are built on neighbours.
    Hard,
    /// 5 × 4 with a waste.
    Classic,
    /// 5 × 4 with a waste; the aces start at home.
    Aces,
    /// [`RuleSet::Carpet`] with any shuffle.
    Pure,
}

const WIDE: Grid = Grid::new(5, 4);
const SQUARE: Grid = Grid::new(square::SIDE as u8, square::SIDE as u8);

impl RuleSet {
    /// Every rule set, in the order of the menus: the family first, easiest first.
    pub const ALL: &[RuleSet] = &[
        RuleSet::Carpet,
        RuleSet::Complex,
        RuleSet::Hard,
        RuleSet::Pure,
        RuleSet::Classic,
        RuleSet::Aces,
    ];

    /// The name in commands and deal ids, such as `hard`.
    pub const fn name(self) -> &'static str {
        RuleSet::VARIANTS[self as usize]
    }

    /// The shape of the grid.
    pub const fn grid(self) -> Grid {
        match self.play() {
            Play::HomeOnly | Play::Drawing => WIDE,
            Play::Building(_) => SQUARE,
        }
    }

    /// Whether stock cards are drawn onto a waste.
    pub const fn has_waste(self) -> bool {
        matches!(self.play(), Play::Drawing)
    }

    /// How cards are built on their neighbours, if they are.
    pub const fn building(self) -> Option<Building> {
        match self.play() {
            Play::Building(building) => Some(building),
            Play::HomeOnly | Play::Drawing => None,
        }
    }

    /// The rule set to suggest to a player who has won this one.
    pub const fn harder(self) -> Option<RuleSet> {
        match self {
            RuleSet::Carpet | RuleSet::Pure | RuleSet::Classic => Some(RuleSet::Complex),
            RuleSet::Complex => Some(RuleSet::Hard),
            RuleSet::Aces => Some(RuleSet::Classic),
            RuleSet::Hard => None,
        }
    }

    pub(crate) const fn play(self) -> Play {
        match self {
            RuleSet::Carpet | RuleSet::Pure => Play::HomeOnly,
            RuleSet::Complex => Play::Building(Building::Runs),
            RuleSet::Hard => Play::Building(Building::TopCard),
            RuleSet::Classic | RuleSet::Aces => Play::Drawing,
        }
    }

    pub(super) const fn dealing(self) -> Dealing {
        match self {
            RuleSet::Carpet => Dealing::Sifted,
            RuleSet::Aces => Dealing::AcesOut,
            RuleSet::Complex | RuleSet::Hard | RuleSet::Classic | RuleSet::Pure => Dealing::Plain,
        }
    }

    /// Whether a new game may get any deal number, whatever the settings say.
    pub(crate) const fn takes_any_deal(self) -> bool {
        matches!(self, RuleSet::Pure)
    }
}

impl FromStr for RuleSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<RuleSet, ParseError> {
        let name = text.trim();
        let known = RuleSet::ALL
            .iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name));
        known
            .copied()
            .ok_or_else(|| ParseError::RuleSet(Excerpt::of(name)))
    }
}
