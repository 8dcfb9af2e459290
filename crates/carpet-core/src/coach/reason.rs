//! Why the coach would make a move: one fact that a player can check on the table. What a reason
//! says of later moves is what the coach goes on to advise.

use super::Sight;
use super::board::TurnBoard;
use super::building::Layout;
use super::fact::Fact;
use super::player::next_step;
use super::waste::WasteBoard;
use crate::rules::{Building, Card, CardSet, Move, Place, Play, Position, Step};

/// A fact that speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The move lets a card go home that could not before.
    Frees {
        /// That card.
        card: Card,
    },
    /// The move opens a build that could not be made before.
    Prepares {
        /// The card to be built.
        card: Card,
        /// The card that it will go onto.
        onto: Card,
    },
    /// The coach would make the move just before another.
    Before {
        /// The other move, never a draw.
        then: Move,
    },
    /// So many of the unseen cards would have a move in the emptied cell.
    Fits {
        /// How many would.
        fitting: u8,
        /// How many are unseen.
        unseen: u8,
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
    /// The move digs towards a covered waste card, which the coach then sends home from the waste
    /// with no draw.
    Digs {
        /// That card.
        card: Card,
    },
    /// The card goes home from the waste, and takes up no cell.
    FromWaste,
}

/// The reason for the coach's `step`.
pub(super) async fn explain(sight: &Sight, step: Step) -> Reason {
    let position = sight.position();
    match position.rules().play() {
        _ if position.is_decided() => Reason::Decided,
        Play::HomeOnly => Reason::AnyOrder,
        _ if position.steps().count() == 1 => Reason::OnlyMove,
        Play::Drawing => with_waste(sight, step).await,
        Play::Building(_) if sight.turns_a_card(step) => emptying(sight, step),
        Play::Building(building) => preparing(sight, step, building).await,
    }
}

async fn with_waste(sight: &Sight, step: Step) -> Reason {
    let position = sight.position();
    if WasteBoard::of(sight).is_safe() {
        return Reason::Decided;
    }
    if step.from == Place::Waste {
        return Reason::FromWaste;
    }
    let held = position.steps_home().find(|step| step.from != Place::Waste);
    let (held, top) = (held.map(|step| step.play), position.waste().pop());
    match (step.play, held, top) {
        (Move::Draw, Some(Move::Home(card)), _) => Reason::HoldBack { card },
        (Move::Home(_), _, Some(top)) => match dug_for(sight, step).await {
            Some(card) => Reason::Digs { card },
            None => Reason::Lifts { card: top },
        },
        _ => Reason::NewCard,
    }
}

/// The first card that the coach sends home from the waste after `step`, before it turns a card.
async fn dug_for(sight: &Sight, mut step: Step) -> Option<Card> {
    let mut here = sight.clone();
    while step.from != Place::Waste {
        here = here.after(step)?;
        step = next_step(&here).await?;
    }
    here.position().waste().pop()
}

/// The reason for a step that empties a cell.
fn emptying(sight: &Sight, step: Step) -> Reason {
    let (Some(&next), Some(after)) = (sight.next().first(), sight.after(step)) else {
        let unseen = sight.unseen().len() as u8;
        return match Fact::FitTheHole(unseen).of(sight, &[step.play]) {
            Some(fitting @ 1..) => Reason::Fits {
                fitting: fitting as u8,
                unseen,
            },
            _ => Reason::NewCard,
        };
    };
    let (before, after) = (sight.position(), after.position());
    let opens_a_step = || after.steps().find_map(|then| opened(before, after, then));
    use_of(next, after)
        .or_else(opens_a_step)
        .unwrap_or(Reason::NewCard)
}

/// How `next`, which has just filled a cell, lets another cell be emptied.
fn use_of(next: Card, position: &Position) -> Option<Reason> {
    let mut steps = position.steps().filter(|step| position.empties(*step));
    steps.find_map(|step| match step.play {
        Move::Home(card) if card == next => Some(Reason::NextGoesHome { next }),
        Move::Build(card, onto) if card == next => Some(Reason::NextBuilds { next, onto }),
        Move::Build(card, onto) if onto == next => Some(Reason::NextTakes { next, card }),
        _ => None,
    })
}

/// The reason for a move, if `then` is a step forward that is open `after` it and was not `before`.
fn opened(before: &Position, after: &Position, then: Step) -> Option<Reason> {
    match then.play {
        _ if before.check(then.play).is_ok() || !after.leads_forward(then) => None,
        Move::Home(card) => Some(Reason::Frees { card }),
        Move::Build(card, onto) => Some(Reason::Prepares { card, onto }),
        Move::Draw => None,
    }
}

/// The reason for a shuttle, or for a card that goes home off a pile.
async fn preparing(sight: &Sight, step: Step, building: Building) -> Reason {
    let before = sight.position();
    let Some(after) = sight.after(step) else {
        return Reason::NewCard;
    };
    let Some(then) = next_step(&after).await else {
        return Reason::OneMoreHome;
    };
    let is_spare = matches!((step.play, step.from), (Move::Home(card), Place::Cell(cell))
        if Layout::of(before, building).is_spare(CardSet::of(card), cell.index(), CardSet::EMPTY));
    match opened(before, after.position(), then) {
        Some(reason) => reason,
        None if is_spare => Reason::Spare,
        None => Reason::Before { then: then.play },
    }
}
