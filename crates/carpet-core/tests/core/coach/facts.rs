//! What is said against a marked move is counted again, by the rules alone.

use std::collections::HashSet;
use std::mem::discriminant;

use carpet_core::coach::{Preview, Sight};
use carpet_core::internal::coach::{Both, Comparison, Fact, judge};
use carpet_core::{Card, Deal, DealNumber, Move, Position};

use super::{
    GAMES, after, careless_game, end_of, moves, names, piles, turns_a_card, would_have_a_move,
};
use crate::deal;

/// A game up to some move, and the cards that are unseen there.
struct Moment<'a> {
    deal: &'a Deal,
    played: &'a [Move],
    position: Position,
    unseen: Vec<Card>,
}

impl<'a> Moment<'a> {
    fn of(deal: &'a Deal, played: &'a [Move], preview: Preview) -> Moment<'a> {
        let position = end_of(&deal.position(), played);
        let unseen = position.stock().iter().skip(preview.cards());
        Moment {
            deal,
            played,
            unseen: unseen.copied().collect(),
            position,
        }
    }

    /// The legal moves that name no unseen card and draw none.
    fn in_view(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.moves();
        moves.retain(|&play| play != Move::Draw && !self.unseen.iter().any(|c| names(play, *c)));
        moves
    }

    /// The most that `score` gives anywhere that moves in view lead, up to `enough`.
    fn most(&self, start: Position, enough: usize, score: impl Fn(&Position) -> usize) -> usize {
        let mut seen = HashSet::new();
        let (mut waiting, mut most) = (vec![start], 0);
        while most < enough
            && let Some(position) = waiting.pop()
        {
            most = most.max(score(&position));
            let next = self.in_view(&position).into_iter();
            let next = next.map(|play| after(&position, play));
            waiting.extend(next.filter(|next| seen.insert(next.clone())));
        }
        most
    }

    /// How many unseen cards would have a move where one of the `lines` lays its last card.
    fn fitting(&self, lines: &[Vec<Move>]) -> usize {
        let fits = |card: Card, line: &[Move]| {
            would_have_a_move(self.deal, &[self.played, line].concat(), card)
        };
        let unseen = self.unseen.iter();
        (unseen.filter(|card| lines.iter().any(|line| fits(**card, line)))).count()
    }

    fn count(&self, fact: Fact, play: Move) -> usize {
        let (before, now) = (&self.position, after(&self.position, play));
        let mut emptying = self.in_view(&now);
        emptying.retain(|next| turns_a_card(&now, *next));
        let (stock, waste) = (before.stock().len(), before.waste());
        match fact {
            Fact::InHand => self.most(now, stock.min(10), |end| stock - end.stock().len()),
            Fact::OpenCells => {
                let leaves = |pile: &&Vec<Card>| {
                    emptying.iter().any(|next| {
                        matches!(next, Move::Home(card) | Move::Build(card, _) if *card == pile[0])
                    })
                };
                piles(&now).iter().filter(leaves).count()
            }
            Fact::FitTheHole(unseen) | Fact::FitAnOpenCell(unseen)
                if usize::from(unseen) != self.unseen.len() =>
            {
                panic!("{unseen} cards are not unseen")
            }
            Fact::FitTheHole(_) => self.fitting(&[vec![play]]),
            Fact::FitAnOpenCell(_) => self.fitting(&Vec::from_iter(
                emptying.iter().map(|next| vec![play, *next]),
            )),
            Fact::Ranks => {
                let tops = piles(&now).into_iter().filter_map(|mut pile| pile.pop());
                HashSet::<_>::from_iter(tops.map(Card::rank)).len()
            }
            Fact::HeldBack => {
                let mut grid = piles(&now).concat();
                grid.retain(|card| !self.unseen.contains(card));
                let is_ready = |card: &&Card| {
                    let lower = |other: &Card| other.suit() == card.suit() && other < card;
                    let mut earlier = Card::pack().into_iter().filter(lower);
                    earlier.all(|other| now.home().holds(other) || grid.contains(&other))
                };
                grid.iter().filter(is_ready).count()
            }
            Fact::DugOut => self.most(now, waste.len(), |end| {
                let left = end.waste();
                waste.iter().filter(|card| !left.contains(card)).count()
            }),
            Fact::Depth(card) => {
                let wait = |card: &Card| {
                    usize::from(card.rank().number()) - before.home().count(card.suit())
                };
                assert_eq!(waste.iter().map(wait).min(), Some(wait(&card)));
                let place = now.waste().iter().rev().position(|other| *other == card);
                place.map_or(0, |place| place + 1)
            }
        }
    }
}

#[test]
fn a_fact_given_against_a_move_is_counted_rightly_and_is_never_true_of_both_moves() {
    let mut kinds = HashSet::new();
    for (rules, preview) in GAMES {
        for number in (1..=4).filter_map(DealNumber::new) {
            let deal = Deal::numbered(rules, number);
            let moves = careless_game(&deal.position(), preview);
            for played in (0..moves.len().min(20)).step_by(2) {
                let moment = Moment::of(&deal, &moves[..played], preview);
                let sight = Sight::of(&moment.position, preview);
                for play in moment.position.moves() {
                    let judged = judge(&sight, play).unwrap();
                    let has_hand = judged.mark.is_some() && rules.building().is_some();
                    assert_eq!(judged.hand.is_some(), has_hand);
                    let Some(Comparison { fact, counts }) = judged.comparison else {
                        continue;
                    };
                    let [played, best] =
                        [play, judged.best].map(|one| moment.count(fact, one) as u8);
                    assert_eq!(counts, Both { played, best }, "{deal} {judged:?}");
                    assert_ne!(played, best);
                    assert_eq!(best < played, matches!(fact, Fact::Depth(_)));
                    kinds.insert(discriminant(&fact));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn moves_in_hand_tell_a_mistake_from_the_better_move() {
    for (id, before, mistake, played, best) in [
        ("hard:16", "", "8D>9S", 6, 7),
        ("hard:2", "10S>JC 9D>10S QS>KS", "AS", 3, 5),
    ] {
        let position = end_of(&deal(id).position(), &moves(before));
        let sight = Sight::of(&position, Preview::One);
        let judged = judge(&sight, mistake.parse().unwrap()).unwrap();
        assert_eq!(judged.hand, Some(Both { played, best }));
        assert_eq!(judged.comparison.unwrap().fact, Fact::InHand);
    }
}
