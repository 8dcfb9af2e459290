//! Knots: their ids, their grades and the course.

use std::collections::HashSet;

use carpet_core::hand::{Hand, Idea, Ideas};
use carpet_core::input::ParseError;
use carpet_core::knot::{Grade, Knot, KnotId, Topic};
use carpet_core::knot::{course, place_in_course};
use carpet_core::{Card, Day, Deal, Move, Position, RuleSet};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// The opening of `hard:29`.
const LAST_OF_COURSE: &str = "k000dxc0";
/// Random play reaches the goal of each grade at most once in so many tries.
const ONE_IN: [usize; 7] = [3, 5, 7, 10, 16, 30, 100];
const TRIES: usize = 20_000;
const LONGEST_TRY: usize = 60;

fn start(knot: &Knot) -> Position {
    knot.puzzle().position().clone()
}

/// Whether one try of random play reaches the goal, by the public rules alone.
fn wins_at_random(start: &Position, goal: usize, rng: &mut SmallRng) -> bool {
    let is_seen = |card: &Card| !start.stock()[1..].contains(card);
    let mut position = start.clone();
    for _ in 0..LONGEST_TRY {
        let (mut forward, mut shuttles) = (Vec::new(), Vec::new());
        for play in position.moves() {
            let mut next = position.clone();
            next.play(play).unwrap();
            match play {
                Move::Home(card) if is_seen(&card) => forward.push(next),
                Move::Build(card, onto) if is_seen(&card) && is_seen(&onto) => {
                    let is_shuttle = next.stock().len() == position.stock().len();
                    if is_shuttle {
                        &mut shuttles
                    } else {
                        &mut forward
                    }
                    .push(next);
                }
                _ => {}
            }
        }
        match forward.choose(rng).or_else(|| shuttles.choose(rng)) {
            Some(next) => position = next.clone(),
            None => break,
        }
    }
    start.stock().len() - position.stock().len() >= goal
}

fn two_weeks() -> impl Iterator<Item = (Day, Knot)> {
    let days = std::iter::successors(Day::new(2026, 12, 21), |day| day.next());
    days.take(14).map(|day| (day, Knot::of_day(day)))
}

#[test]
fn a_daily_knot_meets_its_weekdays_grade_and_not_the_next() {
    let mut rng = SmallRng::seed_from_u64(1);
    for (day, knot) in two_weeks().take(ONE_IN.len()) {
        let (start, place) = (start(&knot), day.weekday() as usize);
        assert_eq!(knot.grade(), Grade::new(place as u8 + 1));
        let least_goal = if place == 6 { 7 } else { 4 };
        assert!(
            (least_goal..=10).contains(&knot.puzzle().goal()) && start.moves().len() >= 3,
            "{day}"
        );

        let wins = (0..TRIES)
            .filter(|_| wins_at_random(&start, knot.puzzle().goal(), &mut rng))
            .count();
        assert!(wins * ONE_IN[place] <= TRIES, "{day}: {wins}");
        assert!(
            ONE_IN.get(place + 1).is_none_or(|next| wins * next > TRIES),
            "{day}: {wins}"
        );

        let is_right = |play: &Move| knot.misstep(&[*play]).is_none();
        assert!(
            place < 3 || start.moves().into_iter().filter(is_right).count() == 1,
            "{day}"
        );
    }
}

#[test]
fn daily_knots_come_in_both_rule_sets_with_piles_and_without_and_open_by_their_ids() {
    let mut kinds: HashSet<(RuleSet, bool)> = HashSet::new();
    for (_, knot) in two_weeks() {
        let start = start(&knot);
        let has_piles = knot
            .id()
            .rules()
            .grid()
            .cells()
            .any(|cell| start.pile(cell).len() > 1);
        kinds.insert((knot.id().rules(), has_piles));
        assert_eq!(Knot::of(knot.id().to_string().parse().unwrap()), Some(knot));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn any_seed_leads_to_a_knot_of_the_grade_asked_for() {
    let mut ids = HashSet::new();
    for (grade, seed) in Grade::ALL
        .into_iter()
        .zip([0, 1, u64::MAX, 3, 1 << 40, 5, 6])
    {
        let knot = Knot::of_grade(grade, seed);
        assert_eq!(knot.grade(), Some(grade));
        assert!(ids.insert(knot.id()));
    }
    for text in ["0", "8", "-1", "five", ""] {
        assert!(
            matches!(text.parse::<Grade>(), Err(ParseError::Grade(_))),
            "{text}"
        );
    }
}

#[test]
fn an_id_is_read_in_any_case_and_is_no_date_or_deal() {
    for text in ["k000dxc0", " K000DXC0 ", "kOo0dxcO"] {
        assert_eq!(text.parse::<KnotId>().unwrap().to_string(), LAST_OF_COURSE);
        assert!(text.parse::<Day>().is_err() && text.parse::<Deal>().is_err());
    }
    let too_large = "kzzzzzzz";
    for text in [
        "",
        "k",
        "000dxc0",
        "k00dxc0",
        "k0000dxc0",
        "k000dxcж",
        "2026-12-27",
        "hard:29",
        too_large,
    ] {
        assert!(
            matches!(text.parse::<KnotId>(), Err(ParseError::Knot(_))),
            "{text}"
        );
    }
}

#[test]
fn an_id_with_one_wrong_sign_or_two_swapped_is_refused() {
    let id = Knot::of_grade(Grade::ALL[0], 1)
        .id()
        .to_string()
        .into_bytes();
    for place in 1..id.len() {
        let mut swapped = id.clone();
        swapped.swap(place - 1, place);
        let mistyped = b"0123456789abcdefghjkmnpqrstuvwxyz"
            .map(|sign| [&id[..place], &[sign], &id[place + 1..]].concat());
        for text in mistyped
            .into_iter()
            .chain([swapped])
            .filter(|text| *text != id)
        {
            assert!(String::from_utf8(text).unwrap().parse::<KnotId>().is_err());
        }
    }
}

#[test]
fn a_sound_id_of_a_position_with_no_grade_names_no_knot() {
    let opening_of_hard_1: KnotId = "k0000000".parse().unwrap();
    assert_eq!(Knot::of(opening_of_hard_1), None);
}

#[test]
fn a_misstep_is_the_first_move_that_loses_the_goal() {
    let knot = Knot::of(LAST_OF_COURSE.parse().unwrap()).unwrap();
    assert_eq!(
        (knot.id().deal().to_string().as_str(), knot.puzzle().goal()),
        ("hard:29", 6)
    );
    let moves = |text: &str| {
        text.split(' ')
            .map(|play| play.parse().unwrap())
            .collect::<Vec<Move>>()
    };
    let mut first_moves = start(&knot).moves();
    assert_eq!(first_moves.len(), 7);
    first_moves.retain(|play| knot.misstep(&[*play]).is_none());
    assert_eq!(first_moves, moves("JH>QC"));

    let line = moves("JH>QC 3S>4D 9D>10S QS>KS");
    let misstep = knot.misstep(&line).unwrap();
    assert_eq!((misstep.number, misstep.played), (3, line[2]));
    assert_eq!(knot.misstep(&[line[0], line[1], misstep.better]), None);
}

#[test]
fn the_course_starts_at_two_cells_and_every_later_knot_can_be_failed() {
    assert_eq!(course().len(), 20);
    for (place, id) in course().into_iter().enumerate() {
        let knot = Knot::of(id).unwrap();
        assert_eq!((place_in_course(id), knot.grade()), (Some(place), None));
        assert_eq!(knot.misstep(&knot.solution()), None);
        let can_fail = start(&knot)
            .moves()
            .iter()
            .any(|play| knot.misstep(&[*play]).is_some());
        assert_eq!(
            (knot.puzzle().goal() == 2, can_fail),
            (place == 0, place > 0),
            "{id}"
        );
    }
}

#[test]
fn a_knot_of_the_course_is_named_for_the_idea_that_it_teaches() {
    let mut taught = Vec::new();
    for id in course() {
        let (knot, topic) = (Knot::of(id).unwrap(), Topic::of(id).unwrap());
        // The last knot about riding shows how Hard does without it.
        if let Topic::Idea(idea) = topic
            && (idea, id.rules()) != (Idea::Ride, RuleSet::Hard)
        {
            assert_eq!(knot.ideas().main(), Some(idea), "{id}");
            taught.push(idea);
        }
    }
    taught.dedup();
    assert_eq!(taught, Idea::ALL);
}

#[test]
fn the_picture_of_an_idea_is_a_position_that_needs_it() {
    for idea in Idea::ALL {
        let example = idea.example();
        let mut position = example.deal.position();
        for play in example.before {
            position.play(play).unwrap();
        }
        let cells = Hand::of(&position, 1).unwrap().count;
        let needed = Ideas::needed(&position, 1, cells);
        assert!(needed.iter().any(|other| other == idea), "{idea}");
        for play in example.line {
            position.play(play).unwrap();
        }
    }
}

#[test]
fn ideas_are_listed_with_the_rarest_first_and_read_back() {
    let ideas = |id: &str| Knot::of(id.parse().unwrap()).unwrap().ideas();
    for (id, text) in [("k007ekfx", "-"), ("k005akt8", "uncover,hold-back,next")] {
        assert_eq!(ideas(id).to_string(), text);
        assert_eq!(text.parse(), Ok(ideas(id)));
    }
    assert!("next,trick".parse::<Ideas>().is_err());
}
