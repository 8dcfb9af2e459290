//! Why the coach would make a move: one fact that a player can check on the table.

use super::Sight;
use super::board::Board;
use super::building::Layout;

use super::waste::WasteBoard;
use crate::rules::{Building, Card, CardSet, Move, Place, Play, Position, Step};

/// A fact that speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No play can lose the game any more.
    Decided,
    /// In this rule set no order of moves is wrong.
    AnyOrder,
    /// No other move is legal.
    OnlyMove,
    /// The shown card that fills the cell can go home.
    NextGoesHome {
        /// The card that comes.
        next: Card,
    },
    /// The shown card that fills the cell can be built on a neighbour.
    NextBuilds {
        /// The card that comes.
        next: Card,
        /// The card that it can go onto.
        onto: Card,
    },
    /// A neighbour can be built on the shown card that fills the cell.
    NextTakes {
        /// The card that comes.
        next: Card,
        /// The card that can go onto it.
        card: Card,
    },
    /// The move is on the way to sending home a card that cannot go yet.
    Frees {
        /// That card.
        card: Card,
    },
    /// The move is on the way to a build that cannot be made yet.
    Prepares {
        /// The card to be built.
        card: Card,
        /// The card that it will go onto.
        onto: Card,
    },
    /// The coach would make the move before another.
    Before {
        /// The other move, never a draw.
        then: Move,
    },
    /// So many of the unseen cards would, in the emptied cell, give a move that empties a cell.
    Fits {
        /// How many would.
        fitting: u8,
        /// How many are unseen.
        unseen: u8,
    },
    /// After the move, more cells can be emptied whatever comes.
    Leaves {
        /// How many at the least; one or more.
        cells: u8,
    },
    /// The move brings a new card into play.
    NewCard,
    /// The card goes home off a pile, and no card in a neighbouring cell could be built on it.
    Spare,
    /// The move brings one more card home.
    OneMoreHome,
    /// A draw keeps a card in the grid that could go home, to lift one off the waste later.
    HoldBack {
        /// The card that is kept back.
        card: Card,
    },
    /// The move lifts the waste's top card into the grid.
    Lifts {
        /// That card.
        card: Card,
    },
    /// The move digs towards a covered waste card, which can be reached and sent home with no draw.
    Digs {
        /// That card.
        card: Card,
    },
    /// The card goes home from the waste, and takes up no cell.
    FromWaste,
}

/// The reason for the coach's `step`. `sequel` holds later moves that the step is for.
pub(super) fn explain(sight: &Sight, step: Step, sequel: &[Move]) -> Reason {
    let position = sight.position();
    let reason = match position.rules().play() {
        _ if position.is_decided() => return Reason::Decided,
        Play::HomeOnly => return Reason::AnyOrder,
        Play::Drawing => with_waste(sight, step, sequel),
        Play::Building(building) if sight.turns_a_card(step) => emptying(sight, step, building),
        Play::Building(building) => match step.play {
            Move::Home(card) => off_a_pile(sight, step, card, building, sequel),
            _ => shuttling(position, sequel),
        },
    };
    if position.steps().count() == 1 {
        Reason::OnlyMove
    } else {
        reason
    }
}

fn with_waste(sight: &Sight, step: Step, sequel: &[Move]) -> Reason {
    let position = sight.position();
    if WasteBoard::of(sight).is_safe() {
        return Reason::Decided;
    }
    if step.from == Place::Waste {
        return Reason::FromWaste;
    }
    let held = position.steps_home().find_map(|step| match step.play {
        Move::Home(card) if step.from != Place::Waste => Some(card),
        _ => None,
    });
    match (step.play, held, position.waste().last()) {
        (Move::Draw, Some(card), _) => Reason::HoldBack { card },
        (Move::Home(_), _, Some(&top)) => match sequel {
            &[Move::Home(card)] => Reason::Digs { card },
            _ => Reason::Lifts { card: top },
        },
        _ => Reason::NewCard,
    }
}

/// The reason for a step that empties a cell.
fn emptying(sight: &Sight, step: Step, building: Building) -> Reason {
    let before = sight.position();
    if let (Some(&next), Some(after)) = (sight.next().first(), sight.after(step)) {
        let after = after.position();
        return use_of(next, after)
            .or_else(|| opened(before, after))
            .or_else(|| leaves(Layout::of(after, building).cells_to_empty()))
            .unwrap_or(Reason::NewCard);
    }
    let unseen = sight.unseen();
    let outcomes = unseen.cards().zip(sight.outcomes(step));
    let fitting = outcomes.filter(|(card, after)| use_of(*card, after.position()).is_some());
    match fitting.count() {
        0 => Reason::NewCard,
        fitting => Reason::Fits {
            fitting: fitting as u8,
            unseen: unseen.len() as u8,
        },
    }
}

fn leaves(cells: usize) -> Option<Reason> {
    (cells > 0).then_some(Reason::Leaves { cells: cells as u8 })
}

/// Whether a legal step leaves a hole.
fn empties(position: &Position, step: Step) -> bool {
    match (step.play, step.from) {
        (Move::Home(card) | Move::Build(card, _), Place::Cell(cell)) => {
            position.piles()[cell.index()].only_bottom().contains(card)
        }
        _ => false,
    }
}

/// How `next`, which has just filled a cell, lets another cell be emptied.
fn use_of(next: Card, position: &Position) -> Option<Reason> {
    let mut steps = position.steps().filter(|step| empties(position, *step));
    steps.find_map(|step| match step.play {
        Move::Home(card) if card == next => Some(Reason::NextGoesHome { next }),
        Move::Build(card, onto) if card == next => Some(Reason::NextBuilds { next, onto }),
        Move::Build(card, onto) if onto == next => Some(Reason::NextTakes { next, card }),
        _ => None,
    })
}

/// A step forward that is open `after` a move, and was not `before` it.
fn opened(before: &Position, after: &Position) -> Option<Reason> {
    let mut steps = after.steps().filter(|step| after.leads_forward(*step));
    let step = steps.find(|step| before.check(step.play).is_err())?;
    Some(on_the_way_to(step.play))
}

fn on_the_way_to(goal: Move) -> Reason {
    match goal {
        Move::Home(card) => Reason::Frees { card },
        Move::Build(card, onto) => Reason::Prepares { card, onto },
        Move::Draw => Reason::NewCard,
    }
}

/// The reason for sending `card` home when that leaves no hole.
fn off_a_pile(
    sight: &Sight,
    step: Step,
    card: Card,
    building: Building,
    sequel: &[Move],
) -> Reason {
    let before = sight.position();
    let mut after = before.clone();
    after.apply(step);
    let layout = Layout::of(before, building);
    let is_spare = matches!(step.from, Place::Cell(cell)
        if layout.is_spare(CardSet::of(card), cell.index(), CardSet::EMPTY));
    opened(before, &after).unwrap_or(match sequel.last() {
        _ if is_spare => Reason::Spare,
        Some(&then) => Reason::Before { then },
        None => Reason::OneMoreHome,
    })
}

/// The reason for a shuttle, after which the `sequel` leads to a step forward.
fn shuttling(position: &Position, sequel: &[Move]) -> Reason {
    let mut without_it = position.clone();
    let is_needless = sequel.iter().all(|play| without_it.play(*play).is_ok());
    match sequel.last() {
        Some(&then) if is_needless || position.check(then).is_ok() => Reason::Before { then },
        Some(&goal) => on_the_way_to(goal),
        None => Reason::OnlyMove,
    }
}
