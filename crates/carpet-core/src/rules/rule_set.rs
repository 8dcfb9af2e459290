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

/// Which deal numbers a new game may get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picking {
    /// Any number, whatever the settings say.
    Any,
    /// Those that the settings allow.
    BySettings,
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

struct Rules {
    grid: Grid,
    play: Play,
    dealing: Dealing,
    picking: Picking,
    harder: Option<RuleSet>,
}

const WIDE: Grid = Grid::new(5, 4);
const SQUARE: Grid = Grid::new(square::SIDE as u8, square::SIDE as u8);

const CARPET: Rules = Rules {
    grid: WIDE,
    play: Play::HomeOnly,
    dealing: Dealing::Sifted,
    picking: Picking::BySettings,
    harder: Some(RuleSet::Complex),
};
const COMPLEX: Rules = Rules {
    grid: SQUARE,
    play: Play::Building(Building::Runs),
    dealing: Dealing::Plain,
    picking: Picking::BySettings,
    harder: Some(RuleSet::Hard),
};
const HARD: Rules = Rules {
    play: Play::Building(Building::TopCard),
    harder: None,
    ..COMPLEX
};
const CLASSIC: Rules = Rules {
    grid: WIDE,
    play: Play::Drawing,
    dealing: Dealing::Plain,
    picking: Picking::BySettings,
    harder: Some(RuleSet::Complex),
};
const ACES: Rules = Rules {
    dealing: Dealing::AcesOut,
    harder: Some(RuleSet::Classic),
    ..CLASSIC
};
const PURE: Rules = Rules {
    dealing: Dealing::Plain,
    picking: Picking::Any,
    ..CARPET
};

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

    const fn rules(self) -> &'static Rules {
        match self {
            RuleSet::Carpet => &CARPET,
            RuleSet::Complex => &COMPLEX,
            RuleSet::Hard => &HARD,
            RuleSet::Classic => &CLASSIC,
            RuleSet::Aces => &ACES,
            RuleSet::Pure => &PURE,
        }
    }

    /// The name in commands and deal ids, such as `hard`.
    pub const fn name(self) -> &'static str {
        RuleSet::VARIANTS[self as usize]
    }

    /// The shape of the grid.
    pub const fn grid(self) -> Grid {
        self.rules().grid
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
        self.rules().harder
    }

    pub(crate) const fn play(self) -> Play {
        self.rules().play
    }

    pub(super) const fn dealing(self) -> Dealing {
        self.rules().dealing
    }

    pub(crate) const fn picking(self) -> Picking {
        self.rules().picking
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
