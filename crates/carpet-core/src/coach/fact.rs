//! Facts: counts that a player can make on the table for any move. The reason against a move is a
//! fact in which the better move differs from it, so it is never true of both.

use hashbrown::HashSet;

use super::Sight;
use crate::hand::{Hand, InView};
use crate::rules::{Card, CardSet, Cell, Move, Place, Play, Position, Step};

/// A card is said to be cut off from home only if a search of so many positions proves it.
const MOST_POSITIONS: usize = 2000;

/// A count for the move that was played, and for the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Both {
    /// For the move that was played.
    pub played: u8,
    /// For the coach's move.
    pub best: u8,
}

/// Something to count for a move or a whole turn. Each uses only the cards in view before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// 1 if some line beginning with the move sends this card home, and else 0.
    GoesHome(Card),
    /// The moves that empty a cell at once with this card, the next, where the move lets it land.
    NextPlays(Card),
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

/// The plainest fact that favours the `better` turn over `played`, if any does. If that is about
/// one card, the moves in hand follow where they agree.
pub(super) fn compare(sight: &Sight, played: Move, better: &[Move]) -> Vec<Comparison> {
    let favouring = |fact: Fact| {
        let counts = fact.of_both(sight, &[played], better)?;
        let favours_best = match fact {
            Fact::Depth(_) => counts.best < counts.played,
            Fact::NextPlays(_) => counts.best > 0 && counts.played == 0,
            _ => counts.best > counts.played,
        };
        favours_best.then_some(Comparison { fact, counts })
    };
    let facts = Fact::all(sight, played, better);
    let mut reasons = Vec::from_iter(facts.into_iter().find_map(favouring));
    if let Some(Fact::GoesHome(_) | Fact::NextPlays(_)) = reasons.first().map(|first| first.fact) {
        reasons.extend(favouring(Fact::InHand));
    }
    reasons
}

impl Fact {
    /// The facts that can tell a move from a turn, the plainest first.
    fn all(sight: &Sight, played: Move, better: &[Move]) -> Vec<Fact> {
        let position = sight.position();
        let unseen = sight.unseen().len() as u8;
        match position.rules().play() {
            Play::HomeOnly => Vec::new(),
            Play::Building(_) => {
                let after = sight.in_view_after(better);
                let home = after.map_or(position.home(), |view| dug(view).position().home());
                let sent_home = (home.0 - position.home().0).cards();
                let mut facts: Vec<Fact> = sent_home.map(Fact::GoesHome).collect();
                // A move that empties no cell differs in the other counts only by having done less.
                let step = position.check(played);
                if step.is_ok_and(|step| position.empties(step)) {
                    facts.extend(sight.next().first().copied().map(Fact::NextPlays));
                    facts.extend([Fact::InHand, Fact::FitTheHole(unseen), Fact::OpenCells]);
                    facts.extend([Fact::Helpful(unseen), Fact::Ranks]);
                } else {
                    facts.extend([Fact::InHand, Fact::Helpful(unseen)]);
                }
                facts
            }
            Play::Drawing => {
                let wait = |card: &Card| (CardSet::before(*card) - position.home().0).len();
                let soonest = position.waste().into_iter().rev().min_by_key(wait);
                let mut facts = vec![Fact::HeldBack, Fact::DugOut];
                facts.extend(soonest.map(Fact::Depth));
                facts
            }
        }
    }

    pub(super) fn of_both(self, sight: &Sight, played: &[Move], best: &[Move]) -> Option<Both> {
        Some(Both {
            played: self.of(sight, played)? as u8,
            best: self.of(sight, best)? as u8,
        })
    }

    /// The count after some legal moves. None where the fact says nothing of them, or where a
    /// search for it was cut short.
    pub(super) fn of(self, sight: &Sight, moves: &[Move]) -> Option<usize> {
        let view = sight.in_view_after(moves)?;
        let position = view.position();
        match self {
            Fact::GoesHome(card) => can_go_home(view, card).map(usize::from),
            Fact::NextPlays(card) => {
                let uses_it = |step: &Step| match step.play {
                    Move::Home(moved) => moved == card,
                    Move::Build(moved, onto) => moved == card || onto == card,
                    Move::Draw => false,
                };
                let emptying = view.steps().filter(|step| position.empties(*step));
                Some(emptying.filter(uses_it).count())
            }
            Fact::InHand => Some(view.emptied() + view.exact_count(Hand::MOST - view.emptied())?),
            Fact::OpenCells => {
                let emptying = || view.steps().filter(|step| position.empties(*step));
                let is_open = |cell: &Cell| emptying().any(|step| step.from == Place::Cell(*cell));
                Some(position.rules().grid().cells().filter(is_open).count())
            }
            Fact::FitTheHole(_) => Some((fitting(&view)? & sight.unseen()).len()),
            Fact::Helpful(_) => {
                let left = view.exact_count(Hand::MOST)?;
                if view.emptied() + left >= Hand::MOST {
                    return None;
                }
                let helps = |more: InView| more.after(moves)?.reaches(left + 1);
                let each = sight
                    .with_one_more()
                    .map(|more| helps(more).map(usize::from));
                each.sum()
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

/// Whether some line of the cards in view sends `card` home. None if there are too many to try.
fn can_go_home(view: InView, card: Card) -> Option<bool> {
    if dug(view.clone()).position().home().holds(card) {
        return Some(true);
    }
    let mut seen: HashSet<Position> = HashSet::new();
    let mut waiting = vec![view];
    while let Some(view) = waiting.pop() {
        if view.position().home().holds(card) {
            return Some(true);
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
        let next = view.steps().filter_map(|step| view.after(&[step.play]));
        waiting.extend(next.filter(|next| seen.insert(next.position().clone())));
    }
    Some(false)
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
        cards |= pile.takes() | pile.movable(building).one_higher();
    }
    Some(cards)
}

/// The view once no more cards in view can go home. Where there is a waste, each that leaves the
/// grid lifts a card off it, so its own top card goes first.
fn dug(mut view: InView) -> InView {
    loop {
        let homeward = view
            .steps()
            .filter(|step| matches!(step.play, Move::Home(_)));
        let step = homeward.max_by_key(|step| step.from == Place::Waste);
        match step.and_then(|step| view.after(&[step.play])) {
            Some(next) => view = next,
            None => return view,
        }
    }
}
