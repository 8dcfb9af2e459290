//! What a player can see.

use std::time::Duration;

use crate::day::Day;
use crate::rules::{Card, Deal, Foundations, Move, Place, Refill, RuleSet, Status, Step};
use crate::solver::Outlook;

/// The table as a player sees it: everything but the order of the stock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The deal.
    pub deal: Deal,
    /// The day whose daily deal it is.
    pub daily: Option<Day>,
    /// How the game stands.
    pub status: Status,
    /// How many moves stand.
    pub played: usize,
    /// How many moves redo could play.
    pub undone: usize,
    /// The cells row by row, each pile from bottom to top.
    pub grid: Vec<Vec<Card>>,
    /// The foundations.
    pub home: Foundations,
    /// How many cards the stock holds.
    pub stock: usize,
    /// The waste, from bottom to top.
    pub waste: Vec<Card>,
    /// Every legal move.
    pub steps: Vec<Step>,
    /// The card that the last move brought into play.
    pub fresh: Option<Refill>,
    /// Whether `finish` would be accepted.
    pub can_finish: bool,
    /// Whether `new` would give this game up, and put it into the history.
    pub at_stake: bool,
    /// The time played.
    pub time: Duration,
    /// Whether the game can still be won, if the outlook setting is on and the search has answered.
    pub outlook: Option<Outlook>,
    /// The move that the last hint named, until the cards change.
    pub hint: Option<Step>,
    /// Whether the answer to `hint`, `rewind`, `review` or `daily` is still to come.
    pub searching: bool,
}

impl View {
    /// The rule set in play.
    pub fn rules(&self) -> RuleSet {
        self.deal.rules()
    }

    /// The cards of a cell or of the waste, from bottom to top. Other places have none to pick up.
    pub fn pile(&self, place: Place) -> &[Card] {
        match place {
            Place::Cell(cell) => self.grid.get(cell.index()).map_or(&[], Vec::as_slice),
            Place::Waste => &self.waste,
            Place::Stock | Place::Foundation(_) => &[],
        }
    }

    /// The legal moves that start at `place`.
    pub fn steps_from(&self, place: Place) -> impl Iterator<Item = Step> {
        self.steps
            .iter()
            .copied()
            .filter(move |step| step.from == place)
    }

    /// The move that a player means by pointing at two places. If they join no legal move, it is the illegal one whose
    /// refusal says why.
    pub fn move_between(&self, from: Place, to: Place) -> Option<Move> {
        if let Some(step) = self.steps_from(from).find(|step| step.to == to) {
            return Some(step.play);
        }
        let card = *self.pile(from).last()?;
        match to {
            Place::Foundation(_) => Some(Move::Home(card)),
            Place::Cell(_) if to != from => Some(Move::Build(card, *self.pile(to).last()?)),
            Place::Cell(_) | Place::Stock | Place::Waste => None,
        }
    }
}
