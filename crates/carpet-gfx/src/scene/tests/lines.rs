//! Lines of moves on the cards, cards that lie face down, and pictures of a table.

use carpet_core::{Command, Move, Step};
use carpet_ui::frame::{Arrow, Row, Voice};
use carpet_ui::input::Target;
use macroquad::math::ivec2;

use super::table::index_of;
use super::*;
use crate::art::{Art, Icon};
use crate::quad::{Pixels, Quad};
use crate::scene::motion::Piece;

fn arrow(voice: Voice, step: Step) -> Arrow {
    Arrow {
        voice,
        from: step.from,
        card: match step.play {
            Move::Home(card) | Move::Build(card, _) => Some(card),
            Move::Draw => None,
        },
        to: Some(step.to),
        number: None,
    }
}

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
            number: Some(number),
            ..arrow(Voice::Coach, step)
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
                Art::Arrow(dart, ..) => Some(dart.thickness),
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
fn a_covered_card_that_is_to_be_grabbed_has_a_ring_of_its_own() {
    let mut frame = with_line(0);
    let arrow = frame.board.arrows[0];
    for cards in [3, 5, 9].map(|count| run(Suit::Hearts, count)) {
        lay(&mut frame, &[(arrow.from, cards.clone())]);
        for card in cards[..cards.len() - 1].iter().copied().map(Some) {
            frame.board.arrows = vec![Arrow { card, ..arrow }];
            for screen in screens() {
                let sheet = sheet(&frame, screen);
                let rings =
                    (sheet.quads.iter()).filter(|quad| matches!(quad.art, Some(Art::Ring(_))));
                let least = rings.map(|quad| quad.area).min_by_key(|area| area.size().1);
                let Pixels {
                    left,
                    top,
                    right,
                    bottom,
                } = least.unwrap();
                let middle = ivec2(left + right, top + bottom).as_vec2() / 2.0;
                let under = sheet.target_at(middle / sheet.unit);
                assert_eq!(under, Some(&Target::Place(arrow.from, card)), "{screen:?}");
            }
        }
    }
}

/// The pixels of an arrow or a sign that are not see-through.
fn inked(quad: &Quad) -> Vec<Pixels> {
    let Some(art @ (Art::Arrow(..) | Art::Icon(Icon::Dot, _))) = &quad.art else {
        return Vec::new();
    };
    let (picture, Pixels { left, top, .. }) = (art.paint().unwrap(), quad.area);
    let width = picture.width() as i32;
    let pixels = (0..).zip(picture.pixels());
    let solid = pixels.filter(|(_, pixel)| pixel.is_opaque());
    (solid.map(|(at, _)| Pixels::new(left + at % width, top + at / width, (1, 1)))).collect()
}

#[test]
fn no_arrow_or_sign_of_an_analysis_covers_the_name_of_a_card_or_the_count_of_the_stock() {
    let moves: Vec<&str> = samples::PILES.split(';').collect();
    let mut app = samples::app("complex:1", "", "", english(), phone());
    let mut games: Vec<(Frame, Vec<Step>)> = Vec::new();
    for four in moves.chunks(4) {
        samples::run(&mut app, &four.join(";"));
        games.push((app.frame(), app.view().steps.clone()));
    }
    samples::run(&mut app, "play classic:1;draw;draw");
    games.push((app.frame(), app.view().steps.clone()));
    for (mut frame, steps) in games {
        for (played, better) in steps.iter().zip(steps.iter().cycle().skip(1)) {
            let played = arrow(Voice::Played, *played);
            let lucky = Arrow {
                from: Place::Stock,
                card: frame.board.next.first().copied(),
                to: None,
                ..played
            };
            frame.board.arrows = vec![played, arrow(Voice::Coach, *better), lucky];
            for size in [PHONE, (320, 568)] {
                let quads = sheet(&frame, screen(size, 1.0)).quads;
                let count = frame.board.stock.to_string();
                let count = (quads.iter())
                    .find(|quad| matches!(&quad.art, Some(Art::Text(text, ..)) if *text == count));
                let mut names: Vec<Pixels> = (quads.iter().filter_map(index_of))
                    .map(|(_, index)| index)
                    .collect();
                names.push(count.unwrap().area);
                for pixel in quads.iter().flat_map(inked) {
                    let hidden = names.iter().find(|name| name.holds(pixel));
                    assert_eq!(hidden, None, "{played:?} and {better:?} at {size:?}");
                }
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
        assert_eq!(poses.map(|pose| pose.area.point()), way);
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
