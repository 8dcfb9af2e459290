//! Lines of moves on the cards, cards that lie face down, and pictures of a table.

use carpet_core::{Command, Move};
use carpet_ui::frame::{Arrow, Row, Voice};
use carpet_ui::input::Target;
use macroquad::math::ivec2;

use super::table::index_of;
use super::*;
use crate::art::Art;
use crate::quad::Pixels;
use crate::scene::motion::Piece;

/// A table with piles, and the next seven moves of a win as numbered arrows.
pub fn with_line(played: usize) -> Frame {
    let moves: Vec<&str> = samples::PILES.split(';').collect();
    let mut app = samples::app(
        "complex:1",
        &moves[..played].join(";"),
        "",
        english(),
        phone(),
    );
    let mut frame = app.frame();
    frame.board.arrows.clear();
    for (play, number) in moves[played..].iter().zip(1..=7) {
        let play = play.parse().unwrap();
        let step = app.view().step_of(play).unwrap();
        frame.board.arrows.push(Arrow {
            voice: Voice::Coach,
            from: step.from,
            card: match play {
                Move::Home(card) | Move::Build(card, _) => Some(card),
                _ => None,
            },
            to: Some(step.to),
            number: Some(number),
        });
        app.execute(Command::Move(play)).unwrap();
    }
    frame
}

#[test]
fn a_line_numbers_each_move_hides_no_index_and_its_first_move_stands_out() {
    for frame in [0, 7, 14, 21].map(with_line) {
        for screen in screens() {
            let quads = sheet(&frame, screen).quads;
            let thickness = |art: &Art| match art {
                Art::Arrow(arc, ..) => Some(arc.thickness),
                _ => None,
            };
            let shafts: Vec<u32> = quads
                .iter()
                .filter_map(|quad| thickness(quad.art.as_ref()?))
                .collect();
            assert!(shafts.len() == 7 && shafts[..6].iter().all(|later| *later < shafts[6]));
            let over = quads
                .iter()
                .rposition(|quad| quad.art.as_ref().and_then(thickness).is_some());
            let mut numbers = String::new();
            for quad in &quads[over.unwrap()..] {
                if let Some(Art::Text(number, ..)) = &quad.art
                    && numbers.len() < 7
                {
                    numbers += number;
                    let mut indices = quads.iter().filter_map(index_of);
                    let hidden = indices.find(|(_, index)| index.shared(quad.area).is_some());
                    assert_eq!(hidden, None, "under {number} at {screen:?}");
                }
            }
            assert_eq!(numbers, "1234567");
        }
    }
}

#[test]
fn an_arrow_starts_on_the_card_to_be_grabbed_wherever_it_lies_in_its_pile() {
    let mut frame = with_line(0);
    let arrow = frame.board.arrows[0];
    for cards in [3, 5, 9].map(|count| run(Suit::Hearts, count)) {
        lay(&mut frame, &[(arrow.from, cards.clone())]);
        for card in cards.into_iter().map(Some) {
            frame.board.arrows = vec![Arrow { card, ..arrow }];
            for screen in screens() {
                let sheet = sheet(&frame, screen);
                let tail = sheet.quads.iter().find_map(|quad| match quad.art {
                    Some(Art::Arrow(arc, ..)) => {
                        Some(arc.tail() + ivec2(quad.area.left, quad.area.top))
                    }
                    _ => None,
                });
                let under = sheet.target_at(tail.unwrap().as_vec2() / sheet.unit);
                assert_eq!(under, Some(&Target::Place(arrow.from, card)), "{screen:?}");
            }
        }
    }
}

#[test]
fn a_card_that_comes_face_down_flies_from_the_stock_and_back() {
    let before = frame("hard:1", "", "");
    let mut after = before.clone();
    let spot = after.board.spots.last_mut().unwrap();
    spot.cards.clear();
    spot.is_face_down = true;
    let (place, layout) = (spot.place, Layout::new(screen(PHONE, 1.0), &before));
    let [stock, cell] = [Place::Stock, place].map(|place| layout.places.slot(place).point());
    let mut motion = Motion::settled(&before.board, &layout.places);
    for (frame, start, way) in [(&after, 0.0, [stock, cell]), (&before, 2.0, [cell, stock])] {
        motion.chase(&frame.board, &layout.places, start);
        let poses =
            [start, start + 1.0].map(|now| motion.pose(Piece::Back(place), &layout.places, now));
        assert_eq!(poses.map(|pose| pose.corner), way);
        assert!(poses.iter().all(|pose| pose.is_face_down()));
    }
    let at_cell = |area: Pixels| ivec2(area.left, area.top) == cell.round().as_ivec2();
    let quads = sheet(&after, layout.screen).quads;
    assert!(
        quads
            .iter()
            .any(|quad| matches!(quad.art, Some(Art::Back(..))) && at_cell(quad.area))
    );
}

#[test]
fn a_leap_to_a_far_position_is_over_in_well_under_a_second() {
    let (start, end) = (frame("carpet:1", "", ""), frame("carpet:1", "plod", ""));
    let places = Layout::new(screen(PHONE, 1.0), &start).places;
    let mut motion = Motion::settled(&start.board, &places);
    motion.chase(&end.board, &places, 0.0);
    assert!(motion.is_moving(0.2) && !motion.is_moving(0.6));
}

#[test]
fn a_picture_shows_every_card_and_arrow_on_the_narrowest_phone_and_takes_no_press() {
    let board = with_line(7).board;
    let mut frame = frame("carpet:1", "", "m");
    lay(&mut frame, &[]);
    frame.page.as_mut().unwrap().rows = vec![Row::Picture(board.clone())];
    let sheet = sheet(&frame, screen((320, 480), 1.0));
    let cells = board
        .spots
        .iter()
        .filter(|spot| matches!(spot.place, Place::Cell(_)));
    for card in cells.flat_map(|spot| &spot.cards).chain(&board.next) {
        let (_, index) = (sheet.quads.iter().filter_map(index_of))
            .find(|(shown, _)| shown == card)
            .unwrap();
        assert!(index.size().1 >= 11, "{card}");
    }
    let arrows = sheet
        .quads
        .iter()
        .filter(|quad| matches!(quad.art, Some(Art::Arrow(..))));
    assert_eq!((arrows.count(), sheet.targets().count()), (7, 1));
}
