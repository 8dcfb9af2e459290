//! Facts: counts that a player can make on the table for any move. The reason against a move is a
//! fact in which the better move differs from it, so it is never true of both.

use super::Sight;
use crate::hand::{Hand, InView};
use crate::rules::{Card, CardSet, Cell, Move, Place, Play, Position, Step};

/// A count for the move that was played, and for the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Both {
    /// For the move that was played.
    pub played: u8,
    /// For the coach's move.
    pub best: u8,
}

/// Something to count. Each uses only the cards that are in view before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The most cells that a line beginning with the move empties.
    InHand,
    /// The open cells after the move: those that one more move would empty.
    OpenCells,
    /// Of so many unseen cards, those that would have a move in the cell that the move empties.
    FitTheHole(u8),
    /// Of so many unseen cards, those that would add to the moves in hand if they were shown next.
    Helpful(u8),
    /// The different ranks on top of the piles after the move.
    Ranks,
    /// The grid's cards that could go home after the move, one after another.
    HeldBack,
    /// The cards now in the waste that a line beginning with the move takes out, with no other draw.
    DugOut,
    /// The place from the top, after the move, of the waste card that is needed soonest. It is 0
    /// once that card is out, and here less is better.
    Depth(Card),
}

/// A fact that favours the coach's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// What is counted.
    pub fact: Fact,
    /// The counts, which differ.
    pub counts: Both,
}

/// The weightiest fact that favours `best` over `played`, if any does.
pub(super) fn compare(sight: &Sight, played: Step, best: Step) -> Option<Comparison> {
    let mut facts = Fact::all(sight);
    // A move that empties no cell leaves more open only because it has done less.
    let position = sight.position();
    if position.rules().building().is_some()
        && empties(position, played)
        && !empties(position, best)
    {
        facts.retain(|fact| matches!(fact, Fact::InHand | Fact::Helpful(_)));
    }
    facts.into_iter().find_map(|fact| {
        let counts = fact.of_both(sight, played, best)?;
        let favours_best = match fact {
            Fact::Depth(_) => counts.best < counts.played,
            _ => counts.best > counts.played,
        };
        favours_best.then_some(Comparison { fact, counts })
    })
}

impl Fact {
    /// The facts that bear on a sight, the weightiest first.
    fn all(sight: &Sight) -> Vec<Fact> {
        let position = sight.position();
        let unseen = sight.unseen().len() as u8;
        match position.rules().play() {
            Play::HomeOnly => Vec::new(),
            Play::Building(_) => vec![
                Fact::InHand,
                Fact::FitTheHole(unseen),
                Fact::OpenCells,
                Fact::Helpful(unseen),
                Fact::Ranks,
            ],
            Play::Drawing => {
                let wait = |card: &Card| (CardSet::before(*card) - position.home().0).len();
                let soonest = position.waste().into_iter().rev().min_by_key(wait);
                let mut facts = vec![Fact::HeldBack, Fact::DugOut];
                facts.extend(soonest.map(Fact::Depth));
                facts
            }
        }
    }

    pub(super) fn of_both(self, sight: &Sight, played: Step, best: Step) -> Option<Both> {
        Some(Both {
            played: self.of(sight, played)? as u8,
            best: self.of(sight, best)? as u8,
        })
    }

    /// The count for a legal step. None where the fact says nothing of it.
    pub(super) fn of(self, sight: &Sight, step: Step) -> Option<usize> {
        let before = InView::of(sight.position(), sight.next().len());
        let view = after(&before, step)?;
        let position = view.position();
        match self {
            Fact::InHand => {
                position.rules().building()?;
                Some(view.emptied() + view.count_within(0, Hand::MOST - view.emptied()))
            }
            Fact::OpenCells => {
                let emptying = || view.steps().filter(|step| empties(position, *step));
                let is_open = |cell: &Cell| emptying().any(|step| step.from == Place::Cell(*cell));
                Some(position.rules().grid().cells().filter(is_open).count())
            }
            Fact::FitTheHole(_) => Some((fitting(&view)? & sight.unseen()).len()),
            Fact::Helpful(_) => {
                let left = view.count();
                let helps =
                    |more: &InView| after(more, step).is_some_and(|view| view.can_empty(left + 1));
                let is_exact = view.emptied() + left < Hand::MOST;
                is_exact.then(|| sight.with_one_more().filter(helps).count())
            }
            Fact::Ranks if !view.face_down().is_empty() => None,
            Fact::Ranks => {
                let tops = position.piles().iter().filter_map(|pile| pile.top());
                let ranks = tops.fold(0_u16, |ranks, top| ranks | 1 << top.rank().number());
                Some(ranks.count_ones() as usize)
            }
            Fact::HeldBack => {
                let grid = position.piles().iter().flat_map(|pile| pile.cards());
                let home = position.home();
                Some(home.after_taking(grid.collect()).total() - home.total())
            }
            Fact::DugOut => {
                let left = dug(view).position().waste();
                let waste = sight.position().waste().into_iter();
                Some(waste.filter(|card| !left.contains(card)).count())
            }
            Fact::Depth(card) => {
                let waste = position.waste().into_iter();
                Some(waste.skip_while(|other| *other != card).count())
            }
        }
    }
}

fn after(view: &InView, step: Step) -> Option<InView> {
    let mut view = view.clone();
    view.play(step.play).ok()?;
    Some(view)
}

/// Whether a legal step leaves a hole.
pub(super) fn empties(position: &Position, step: Step) -> bool {
    match (step.play, step.from) {
        (Move::Home(card) | Move::Build(card, _), Place::Cell(cell)) => {
            position.piles()[cell.index()].only_bottom().contains(card)
        }
        _ => false,
    }
}

/// The cards that would have a move in the face-down cell, if there is one: they could go home, go
/// onto a neighbour, or take a neighbour's card.
fn fitting(view: &InView) -> Option<CardSet> {
    let position = view.position();
    let hole = *view.face_down().first()?;
    let building = position.rules().building()?;
    let mut cards = position.home().needed();
    for neighbour in position.rules().grid().neighbours(hole) {
        let pile = position.piles()[neighbour.index()];
        let takes_one = |card: &Card| CardSet::of(*card).takes().meets(pile.movable(building));
        cards |= pile.takes() | CardSet::PACK.cards().filter(takes_one).collect();
    }
    Some(cards)
}

/// The view once no more cards in view can go home. Each that leaves the grid lifts a card off
/// the waste, so the waste's own top card goes first.
fn dug(mut view: InView) -> InView {
    loop {
        let homeward = view.steps().filter(|step| step.play != Move::Draw);
        let step = homeward.max_by_key(|step| step.from == Place::Waste);
        match step.and_then(|step| after(&view, step)) {
            Some(next) => view = next,
            None => return view,
        }
    }
}
