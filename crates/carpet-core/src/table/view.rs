//! What a player can see.

use std::time::Duration;

use super::command::Command;
use crate::coach::{Advice, Level, Preview};
use crate::day::Day;
use crate::game::{Game, Tally};
use crate::rules::{Card, Deal, Foundations, Move, Place, Refill, RuleSet, Status, Step};
use crate::solver::Outlook;

/// The table as a player sees it: everything but the order of the hidden stock.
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
    /// Whether the game can still be won, if the outlook setting is on and that is known.
    pub outlook: Option<Outlook>,
    /// The move that the last hint named, until the cards change.
    pub hint: Option<Step>,
    /// Whether the answer to a question, or a deal, is still to come.
    pub searching: bool,
    /// The stock cards that are shown, the top one first.
    pub next: Vec<Card>,
    /// How many stock cards this game shows.
    pub preview: Preview,
    /// The level that the deal was picked for. It goes if the preview is changed.
    pub level: Option<Level>,
    /// The coach's last advice, until the cards change.
    pub advice: Option<Advice>,
    /// The help that the player has had.
    pub tally: Tally,
    /// Whether the game is left out of the statistics: a daily deal played again, or play from a
    /// position of a finished game.
    pub practice: bool,
    /// Whether it is a daily deal that is played after its day.
    pub late: bool,
}

impl View {
    /// The view with no answer of the solver or the coach in it.
    pub(super) fn of(game: &Game, status: Status, now: Duration) -> View {
        let position = game.position();
        let cells = position.rules().grid().cells();
        let shown = position.stock().iter().take(game.terms.preview.cards());
        View {
            deal: game.deal.clone(),
            daily: game.terms.daily,
            status,
            played: game.played().len(),
            undone: game.undone().len(),
            grid: cells.map(|cell| position.pile(cell)).collect(),
            home: position.home(),
            stock: position.stock().len(),
            waste: position.waste(),
            steps: position.steps().collect(),
            fresh: game.last_refill(),
            can_finish: position.is_decided() && status != Status::Won,
            at_stake: game.is_at_stake(),
            time: game.clock.time(now),
            outlook: None,
            hint: None,
            searching: false,
            next: shown.copied().collect(),
            preview: game.terms.preview,
            level: game.terms.level(),
            advice: None,
            tally: game.tally,
            practice: game.terms.practice,
            late: game.terms.late,
        }
    }

    /// Whether a command would give this game up, and put it into the history.
    pub fn gives_up(&self, command: &Command) -> bool {
        let next_rules = match command {
            Command::New(rules) => rules.unwrap_or(self.rules()),
            Command::NewDeal(deal) => deal.rules(),
            _ => return false,
        };
        self.at_stake && next_rules == self.rules()
    }

    /// A move with its places, if it is legal.
    pub fn step_of(&self, play: Move) -> Option<Step> {
        self.steps.iter().copied().find(|step| step.play == play)
    }

    /// Whether a move takes the last card out of a cell.
    pub fn empties(&self, step: Step) -> bool {
        match (step.play, step.from) {
            (Move::Home(card) | Move::Build(card, _), Place::Cell(_)) => {
                self.pile(step.from).first() == Some(&card)
            }
            _ => false,
        }
    }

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

    /// The move that a player means by pointing at two places. If they join no legal move, it is
    /// the illegal one whose refusal says why.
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
