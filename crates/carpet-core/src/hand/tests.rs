use std::collections::{HashSet, VecDeque};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Finish, Hand, Idea, InView};
use crate::knot::{Knot, course};
use crate::rules::{CardSet, Deal, DealNumber, Illegal, Move, Position, RuleSet};
use crate::search::finish;

/// The plain search gives up after so many positions.
const PLAIN_CAP: usize = 1_500;

fn after(deal: &str, moves: &str) -> InView {
    let mut position = deal.parse::<Deal>().unwrap().position();
    for play in moves.split_whitespace() {
        position.play(play.parse().unwrap()).unwrap();
    }
    InView::of(&position, 1)
}

/// The positions of some games of random moves.
fn positions(rules: RuleSet, deals: u32) -> Vec<Position> {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut positions = Vec::new();
    for number in (1..=deals).filter_map(DealNumber::new) {
        let mut position = Deal::numbered(rules, number).position();
        for _ in 0..80 {
            positions.push(position.clone());
            let mut steps: Vec<_> = position.steps().collect();
            steps.retain(|step| position.leads_forward(*step) && !position.is_decided());
            let Some(step) = steps.choose(&mut rng) else {
                break;
            };
            position.apply(*step);
        }
    }
    positions
}

/// Every position that the rules allow, with the fewest moves that reach it, the nearest first.
fn reachable(start: &InView) -> Option<Vec<(InView, usize)>> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([(start.clone(), 0)]);
    let mut all = Vec::new();
    while let Some((view, moves)) = waiting.pop_front() {
        for step in view.steps() {
            let mut next = view.clone();
            next.play(step.play).unwrap();
            if seen.insert(next.position().clone()) {
                waiting.push_back((next, moves + 1));
            }
        }
        all.push((view, moves));
        if seen.len() > PLAIN_CAP {
            return None;
        }
    }
    Some(all)
}

fn played(start: &InView, line: &[Move]) -> InView {
    let mut view = start.clone();
    for play in line {
        view.play(*play).unwrap();
    }
    view
}

#[test]
fn known_positions_have_their_counts_by_first_move() {
    let cases = [
        ("hard:9", "", 6, "4C>5D=6 AH=5 9D>10S=5 AH>2H=5 8S>9D=4"),
        (
            "hard:16",
            "",
            7,
            "7C>8D=7 7S>8D=7 8C>9S=7 8D>9S=6 3S>4D=6 7S>8C=5",
        ),
        ("hard:2", "10S>JC 9D>10S QS>KS", 5, "3H>4S=5 AS=3"),
        ("hard:29", "", 6, "JH>QC=6"),
        ("hard:413", "", 8, ""),
        ("complex:89", "", 9, ""),
    ];
    for (deal, moves, count, firsts) in cases {
        let view = after(deal, moves);
        assert_eq!(view.hand().unwrap().count, count, "{deal}");
        for (play, count) in firsts.split(' ').filter_map(|first| first.split_once('=')) {
            let hand = view.hand_beginning_with(play.parse().unwrap()).unwrap();
            assert_eq!(hand.count.to_string(), count, "{deal} {play}");
            assert_eq!(hand.line[0].to_string(), play);
            assert_eq!(played(&view, &hand.line).emptied(), hand.count);
        }
    }
    assert_eq!(
        after("hard:9", "").hand().unwrap().line[0].to_string(),
        "4C>5D"
    );
    assert_eq!(after("classic:1", "").hand(), None);
}

#[test]
fn the_count_and_the_length_of_its_line_are_those_of_a_plain_search() {
    let mut compared = 0;
    for rules in [RuleSet::Complex, RuleSet::Hard] {
        for (position, shown) in positions(rules, 40).iter().zip([1, 0, 1, 3].iter().cycle()) {
            let view = InView::of(position, *shown);
            let Some(all) = reachable(&view) else {
                continue;
            };
            let hand = view.hand().unwrap();
            assert_eq!(played(&view, &hand.line).emptied(), hand.count);
            let most = all.iter().map(|(view, _)| view.emptied()).max().unwrap();
            let count = most.min(Hand::MOST);
            let (_, moves) = all
                .iter()
                .find(|(view, _)| view.emptied() == count)
                .unwrap();
            assert_eq!((hand.count, hand.line.len()), (count, *moves), "{view:?}");
            assert!(view.count() == count && view.can_empty(count) && !view.can_empty(most + 1));
            assert_eq!(
                view.finishing_line().is_some(),
                count == position.stock().len()
            );
            assert!(hand.is_exact);
            compared += 1;
        }
    }
    assert!(compared > 500);
}

/// The most cells that the rules let a player empty who lacks an idea, by trying every line.
fn plain_count_without(position: &Position, idea: Idea) -> Option<usize> {
    let start = InView::of(position, usize::from(idea != Idea::Next));
    let mut seen = HashSet::new();
    let mut waiting = vec![(start, CardSet::EMPTY)];
    let mut most = 0;
    while let Some((view, moved)) = waiting.pop() {
        most = most.max(view.emptied());
        let can_go_home = view.steps().any(|step| matches!(step.play, Move::Home(_)));
        for play in view.steps().map(|step| step.play) {
            let mut next = view.clone();
            next.play(play).unwrap();
            let empties = next.emptied() > view.emptied();
            let mut piles = view.position().piles().iter();
            let (run, is_forbidden) = match play {
                Move::Build(card, onto) => {
                    let pile = piles.find(|pile| pile.contains(card)).unwrap();
                    let run = pile.run_from(CardSet::of(card));
                    let is_forbidden = match idea {
                        Idea::Bring => moved.contains(onto),
                        Idea::Ride => run.len() > 1,
                        Idea::HoldBack => can_go_home,
                        Idea::Shuttle => !empties,
                        Idea::Next | Idea::Uncover => false,
                    };
                    (run, is_forbidden)
                }
                _ => (CardSet::EMPTY, idea == Idea::Uncover && !empties),
            };
            let moved = if idea == Idea::Bring {
                moved | run
            } else {
                moved
            };
            if !is_forbidden && seen.insert((next.position().clone(), moved)) {
                waiting.push((next, moved));
            }
        }
        if seen.len() > PLAIN_CAP {
            return None;
        }
    }
    Some(most)
}

#[test]
fn the_count_without_an_idea_is_that_of_a_plain_search() {
    let positions = [RuleSet::Complex, RuleSet::Hard].map(|rules| positions(rules, 40));
    for idea in Idea::ALL {
        let mut needed = 0;
        for position in positions.iter().flatten() {
            let view = InView::of(position, 1);
            let Some(most @ ..Hand::MOST) = plain_count_without(position, idea) else {
                continue;
            };
            let counts = [most, most + 1].map(|cells| !view.needs(idea, cells));
            assert_eq!(counts, [true, false], "{idea}: {view:?}");
            needed += usize::from(view.can_empty(most + 1));
        }
        assert!(needed > 20, "{idea}: {needed}");
    }
}

/// The counts and lengths are those of a search that left nothing out.
#[test]
fn tall_runs_that_can_lie_in_very_many_ways_hide_no_cell() {
    let cases = [
        (
            "complex:12",
            "AH QH>KH 2C>3S 4C>5D 2D>3D 10S>JH AC 2C 8C>9C 5C>6H 10H>JS 9C>10H 4H>5C 5D>6C 9H>10S \
             3D>4H QS>KS JC>QH 4C>5S 4D>5D JH>QS 9D>10C 3H>4C 8C>9D 6D>7H 7H>8C 3C JS>QD 2H 3H 4C \
             AS 4S>5S",
            (8, 12),
        ),
        (
            "complex:27",
            "AD 7D>8S 7D>8D 6H>7D 10C>JH QD>KD 5S>6H 6H>7S AC 4D>5S AS JH>QD 2C 6D>7C QS>KH 9D>10H \
             10H>JC 2D AH 9C>10S 2S 3S 4S JS>QH 10D>JS 4H>5D 7C>8S 3D",
            (9, 16),
        ),
    ];
    for (deal, moves, (count, length)) in cases {
        let view = after(deal, moves);
        let (quick, hand) = (
            finish(view.find_quick_hand()).unwrap(),
            view.hand().unwrap(),
        );
        assert_eq!((hand.count, hand.line.len()), (count, length), "{deal}");
        assert_eq!(played(&view, &hand.line).emptied(), count);
        assert_eq!(played(&view, &quick.line).emptied(), count);
        assert!(quick.count == count && view.can_empty(count));
    }
}

#[test]
fn a_count_that_was_cut_short_says_so_and_refuses_no_finish() {
    let settled_by_a_second_search = after(
        "complex:3",
        "2C>3C 6D>7H 7H>8C AC 2C 8C>9S 5S>6D 4S>5S 10D>JS 9S>10D 3D>4S 3C 2D>3H 5D>6H 4D>5D JD>QH \
         QD>KC 2D>3D 8C>9H JS>QD AH 8H>9S 7S>8H 6S>7S 2S>3H 2H AD 2D 3D 6D>7D 3H>4S 4D 5D QH>KS",
    );
    let left_open = after(
        "complex:21",
        "AS 3H>4D QH>KS 8C>9C 10H>JC 7H>8D 9C>10H 6S>7H 7C>8C JD>QS 7C>8H 5H>6S 7S>8C AC 6S>7C \
         8D>9S AD 2D 6C>7H 10C>JD 5D>6C 2H>3C 9H>10C 6S>7D 6D>7C QD>KC 2S 3S 4S",
    );
    for (view, answer) in [
        (settled_by_a_second_search, Finish::OutOfReach),
        (left_open, Finish::Unknown),
    ] {
        assert_eq!((view.exact_count(10), view.reaches(10)), (None, None));
        let hand = finish(view.find_quick_hand()).unwrap();
        assert_eq!((hand.count, hand.is_exact), (9, answer != Finish::Unknown));
        assert_eq!(finish(view.find_finish()), answer);
    }
}

#[test]
fn the_goals_of_the_course_and_of_a_month_of_daily_knots_are_exact() {
    let days = (1..=31).map(|day| Knot::of_day(format!("2026-12-{day:02}").parse().unwrap()));
    for knot in course().into_iter().filter_map(Knot::of).chain(days) {
        let puzzle = knot.puzzle();
        let count = puzzle.start().exact_count(Hand::MOST);
        assert_eq!(count, Some(puzzle.goal()), "{}", knot.id());
    }
}

#[test]
fn a_shuttle_keeps_the_whole_count() {
    let mut shuttles = 0;
    for position in positions(RuleSet::Hard, 60) {
        let view = InView::of(&position, 1);
        for step in view.steps().filter(|step| !position.leads_forward(*step)) {
            assert_eq!(
                view.hand_beginning_with(step.play).unwrap().count,
                view.count()
            );
            shuttles += 1;
        }
    }
    assert!(shuttles > 20);
}

#[test]
fn without_building_a_finishing_line_is_found_whenever_there_is_one() {
    for rules in RuleSet::ALL
        .iter()
        .filter(|rules| rules.building().is_none())
    {
        let mut finished = 0;
        for position in positions(*rules, 40) {
            let view = InView::of(&position, 0);
            if let Some(line) = view.finishing_line() {
                assert!(played(&view, &line).position().is_decided());
                finished += 1;
            } else if let Some(all) = reachable(&view) {
                assert!(!all.iter().any(|(view, _)| view.position().is_decided()));
            }
        }
        assert!(finished > 0 || *rules == RuleSet::Pure, "{rules}");
    }
}

#[test]
fn nothing_tells_the_order_of_the_unseen_cards() {
    let position = "hard:9".parse::<Deal>().unwrap().position();
    let mut shuffled = position.clone();
    shuffled.stock_mut()[1..].shuffle(&mut SmallRng::seed_from_u64(1));
    let start = InView::of(&position, 1);
    assert_eq!(start, InView::of(&shuffled, 1));
    assert_eq!(start.next(), &position.stock()[..1]);

    let mut view = played(&start, &start.hand().unwrap().line);
    assert_eq!((view.face_down().len(), view.next().len()), (5, 0));
    let seen = view
        .position()
        .piles()
        .iter()
        .find_map(|pile| pile.top())
        .unwrap();
    for &card in &position.stock()[1..] {
        for play in [
            Move::Home(card),
            Move::Build(card, seen),
            Move::Build(seen, card),
        ] {
            assert_eq!(view.play(play), Err(Illegal::InStock(card)));
        }
    }
}

#[test]
fn a_misstep_leaves_five_of_a_knots_six_cells_in_reach() {
    let knot = Knot::of("k000dxc0".parse().unwrap()).unwrap();
    let mut view = knot.puzzle().start();
    let reach = ["JH>QC", "3S>4D", "9D>10S"].map(|play| {
        view.play(play.parse().unwrap()).unwrap();
        view.emptied() + view.exact_count(Hand::MOST).unwrap()
    });
    assert_eq!(reach, [6, 6, 5]);
}
