//! What holds in every position of every rule set.

use std::collections::HashSet;

use carpet_core::{Card, Command, Deal, DealNumber, Move, Position, RuleSet, Status, View};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::table;

fn deals() -> impl Strategy<Value = Deal> {
    (select(RuleSet::ALL), 1..=u32::MAX)
        .prop_map(|(rules, number)| Deal::numbered(rules, DealNumber::new(number).unwrap()))
}

/// Every position of a game of random legal moves.
fn games() -> impl Strategy<Value = (Deal, Vec<Position>, Vec<Move>)> {
    (deals(), prop::collection::vec(any::<Index>(), 0..120)).prop_map(|(deal, choices)| {
        let (mut positions, mut moves) = (vec![deal.position()], Vec::new());
        for choice in choices {
            let mut position = positions.last().unwrap().clone();
            let legal = position.moves();
            if !legal.is_empty() {
                moves.push(*choice.get(&legal));
                position.play(*choice.get(&legal)).unwrap();
                positions.push(position);
            }
        }
        (deal, positions, moves)
    })
}

fn cards_of(view: View) -> impl PartialEq + std::fmt::Debug {
    (
        view.grid,
        view.home,
        view.stock,
        view.waste,
        view.steps,
        view.status,
        view.played,
        view.fresh,
    )
}

/// Whether any sequence of moves brings a card home or turns one, by trying them all. None if they
/// are too many.
fn can_go_forward(start: &Position) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop().filter(|_| seen.len() < 3000) {
        for play in position.moves() {
            let mut next = position.clone();
            next.play(play).unwrap();
            if next.home() != start.home() || next.stock() != start.stock() {
                return Some(true);
            }
            waiting.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    (seen.len() < 3000).then_some(false)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn there_are_always_52_different_cards((_, positions, _) in games()) {
        for position in positions {
            let mut cards: Vec<Card> = position.rules().grid().cells().flat_map(|cell| position.pile(cell)).collect();
            cards.extend(position.stock().iter().chain(&position.waste()));
            cards.extend(Card::pack().into_iter().filter(|card| position.home().holds(*card)));
            prop_assert_eq!((cards.len(), cards.iter().collect::<HashSet<_>>().len()), (52, 52));
        }
    }

    #[test]
    fn listed_moves_are_accepted_and_all_others_change_nothing((_, positions, _) in games(), at: Index) {
        let position = at.get(&positions);
        let listed = position.moves();
        let builds = Card::pack().into_iter().flat_map(|card| Card::pack().map(|onto| Move::Build(card, onto)));
        for play in builds.chain(Card::pack().map(Move::Home)).chain([Move::Draw]) {
            let mut tried = position.clone();
            prop_assert_eq!(tried.play(play).is_ok(), listed.contains(&play), "{}", play);
            prop_assert_eq!(&tried != position, listed.contains(&play));
        }
    }

    #[test]
    fn a_dead_end_is_where_no_sequence_goes_forward((_, positions, _) in games()) {
        for position in positions.iter().step_by(3).filter(|position| position.status() != Status::Won) {
            if let Some(goes_on) = can_go_forward(position) {
                prop_assert_eq!(position.status() == Status::Playing, goes_on);
            }
        }
    }

    #[test]
    fn undo_and_redo_are_exact((deal, _, moves) in games()) {
        let mut table = table(&deal.to_string());
        let mut views = vec![table.view()];
        for play in &moves {
            table.execute(Command::Move(*play)).unwrap();
            views.push(table.view());
        }
        for (command, order) in [(Command::Undo, views.iter().rev().collect::<Vec<_>>()), (Command::Redo, views.iter().collect())] {
            for view in &order[1..] {
                table.execute(command.clone()).unwrap();
                prop_assert_eq!(cards_of(table.view()), cards_of((*view).clone()));
            }
            prop_assert!(table.execute(command).is_err());
        }
    }

    #[test]
    fn text_forms_round_trip((deal, _, moves) in games()) {
        let cards: Vec<String> = deal.cards().iter().map(Card::to_string).collect();
        let layout = Deal::from_layout(deal.rules(), &cards.join(" ")).unwrap();
        prop_assert_eq!(layout.position(), deal.position());
        let rules = deal.rules();
        let words = "undo,redo,restart,finish,new,daily,hint,rewind,review,pause,resume,help,quit,set deals any,set window 9x9";
        let others = [Command::Play(rules), Command::New(Some(rules)), Command::Daily(Some(rules), None, None), Command::NewDeal(layout), Command::PlayDeal(deal)];
        for command in moves.into_iter().map(Command::Move).chain(others).chain(words.split(',').map(|word| word.parse().unwrap())) {
            for text in [command.to_string(), command.to_string().to_uppercase(), command.to_string().to_lowercase()] {
                prop_assert_eq!(text.parse::<Command>(), Ok(command.clone()));
            }
        }
    }
}
