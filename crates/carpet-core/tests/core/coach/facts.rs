//! What is said against a marked move is counted again, by the rules alone.

use std::collections::HashSet;
use std::mem::discriminant;

use carpet_core::coach::{Both, Comparison, Fact, Preview, Sight, judge};
use carpet_core::{Card, Deal, DealNumber, Move, Position};

use super::{
    GAMES, after, careless_game, end_of, moves, names, piles, swapped, turns_a_card,
    would_have_a_move,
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
    fn of(deal: &'a Deal, played: &'a [Move], shown: usize) -> Moment<'a> {
        let position = end_of(&deal.position(), played);
        let unseen = position.stock().iter().skip(shown);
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

    fn count(&self, fact: Fact, turn: &[Move]) -> usize {
        let (before, now) = (&self.position, end_of(&self.position, turn));
        let mut emptying = self.in_view(&now);
        emptying.retain(|next| turns_a_card(&now, *next));
        let (stock, waste) = (before.stock().len(), before.waste());
        let emptied = |end: &Position| stock - end.stock().len();
        match fact {
            Fact::GoesHome(card) => self.most(now, 1, |end| end.home().holds(card).into()),
            Fact::NextPlays(card) => {
                assert_eq!(before.stock()[0], card);
                emptying.iter().filter(|play| names(**play, card)).count()
            }
            Fact::InHand => self.most(now, stock.min(10), emptied),
            Fact::OpenCells => {
                let leaves = |pile: &&Vec<Card>| {
                    emptying.iter().any(|next| {
                        matches!(next, Move::Home(card) | Move::Build(card, _) if *card == pile[0])
                    })
                };
                piles(&now).iter().filter(leaves).count()
            }
            Fact::FitTheHole(unseen) => {
                assert_eq!(usize::from(unseen), self.unseen.len());
                let line = [self.played, turn].concat();
                let fits = |card: &&Card| would_have_a_move(self.deal, &line, **card);
                self.unseen.iter().filter(fits).count()
            }
            Fact::Helpful(unseen) => {
                assert_eq!(usize::from(unseen), self.unseen.len());
                let in_hand = self.count(Fact::InHand, turn);
                let helps = |card: &&Card| {
                    let deal = swapped(self.deal, self.unseen.len() - 1, **card);
                    let other = Moment::of(&deal, self.played, stock - self.unseen.len() + 1);
                    other.most(end_of(&other.position, turn), in_hand + 1, emptied) > in_hand
                };
                self.unseen.iter().filter(helps).count()
            }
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

/// Judges every move after `played`, counts each fact again, and gives those facts.
fn checked_facts(deal: &Deal, played: &[Move], preview: Preview) -> Vec<Fact> {
    let moment = Moment::of(deal, played, preview.cards());
    let sight = Sight::of(&moment.position, preview);
    let check = |play: Move| {
        let judged = judge(&sight, play).unwrap();
        let has_hand = judged.mark.is_some() && deal.rules().building().is_some();
        assert_eq!(judged.hand.is_some(), has_hand);
        let count_again = |&Comparison { fact, counts }: &Comparison| {
            let turns = [&[play][..], &judged.better];
            let [played, best] = turns.map(|turn| moment.count(fact, turn) as u8);
            assert_eq!(counts, Both { played, best }, "{deal} {judged:?}");
            assert_ne!(played, best);
            assert_eq!(best < played, matches!(fact, Fact::Depth(_)));
            fact
        };
        Vec::from_iter(judged.reasons.iter().map(count_again))
    };
    let moves = moment.position.moves().into_iter();
    moves.flat_map(check).collect()
}

#[test]
fn a_fact_given_against_a_move_is_counted_rightly_and_is_never_true_of_both_moves() {
    // These have the rarest facts.
    let mut facts = checked_facts(&deal("hard:28"), &[], Preview::One);
    facts.extend(checked_facts(&deal("complex:6"), &[], Preview::None));
    facts.extend(checked_facts(&deal("aces:8"), &[Move::Draw], Preview::None));
    for (rules, preview) in GAMES {
        for number in (1..=4).filter_map(DealNumber::new) {
            let deal = Deal::numbered(rules, number);
            let moves = careless_game(&deal.position(), preview);
            for played in (0..moves.len().min(20)).step_by(2) {
                facts.extend(checked_facts(&deal, &moves[..played], preview));
            }
        }
    }
    let kinds: HashSet<_> = facts.iter().map(discriminant).collect();
    assert_eq!(kinds.len(), 10, "{facts:?}");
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
        assert_eq!(judged.reasons.last().unwrap().fact, Fact::InHand);
    }
}
