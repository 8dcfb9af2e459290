//! The stage in motion: flights, drags, and the patches that follow them.

use carpet_core::{Card, Place, Status};
use carpet_ui::input::{Input, Key};
use carpet_ui::samples::PILES;
use macroquad::math::{Vec2, vec2};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::*;
use crate::art::Art;
use crate::canvas::{Canvas, photograph};
use crate::quad::Quad;
use crate::stage::{Event, Stage};

fn stage(deal: &str, commands: &str, size: Size) -> Stage {
    Stage::new(
        samples::app(deal, commands, "", english(), Device::Window),
        size,
        1.0,
    )
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// The top left corner of a card, if its face shows.
fn corner_of(name: &str, sheet: &Sheet) -> Option<Vec2> {
    let quad = sheet.quads.iter().find(|quad| {
        matches!(quad.art, Some(Art::Face(shown, ..) | Art::Slip(shown, ..)) if shown == card(name))
    })?;
    Some(vec2(quad.area.left as f32, quad.area.top as f32))
}

fn press(stage: &mut Stage, key: char, now: f64) {
    stage.take(Event::Other(Input::Key(Key::Char(key))), now);
}

#[test]
fn a_card_glides_home_its_refill_turns_over_on_the_way_and_then_all_is_still() {
    let mut stage = stage("classic:1", "", (1280, 800));
    let places = Layout::new(screen((1280, 800), 1.0), stage.frame()).places;
    let home = places.slot(Place::Foundation(Suit::Spades)).point().round();
    let cell = corner_of("AS", &stage.sheet(0.0)).unwrap();
    press(&mut stage, 'z', 1.0);

    let start = stage.sheet(1.0);
    assert_eq!(
        (corner_of("AS", &start), corner_of("5S", &start)),
        (Some(cell), None)
    );
    let midway = corner_of("AS", &stage.sheet(1.1)).unwrap();
    assert!(stage.is_moving(1.1) && midway != cell && midway != home);
    let end = stage.sheet(2.0);
    assert_eq!(
        (corner_of("AS", &end), corner_of("5S", &end)),
        (Some(home), Some(cell))
    );
    assert!(!stage.is_moving(2.0));
}

#[test]
fn a_run_lifts_whole_from_the_grabbed_card_and_lands_where_it_is_let_go() {
    let mut stage = stage("complex:1", PILES, (1280, 800));
    let before = stage.sheet(0.0);
    let inside = vec2(9.0, 9.0);
    let (from, to) = (
        corner_of("JH", &before).unwrap(),
        corner_of("QD", &before).unwrap(),
    );
    stage.take(Event::Down(from + inside), 0.0);
    stage.take(Event::Moved(to + inside), 0.0);

    let held = stage.sheet(1.0);
    let run = ["JH", "10C", "9C", "8C", "7D", "6D", "5C", "4S"]
        .map(|name| corner_of(name, &held).unwrap());
    assert!(run[0].distance(to) < 2.0);
    assert!(run.is_sorted_by(|one, next| one.x < next.x && one.y == next.y));
    let is_left_whole =
        |quad: &Quad| matches!(quad.art, Some(Art::Face(shown, ..)) if shown == card("QS"));
    assert!(held.quads.iter().any(is_left_whole));

    stage.take(Event::Up(to + inside), 1.0);
    let piles = &stage.frame().board.spots;
    assert!(
        piles
            .iter()
            .any(|spot| spot.cards.starts_with(&[card("QD"), card("JH")]))
    );
}

#[test]
fn a_win_moves_no_tool_and_flies_no_card_over_a_button() {
    for size in SMALL
        .into_iter()
        .chain([(800, 600), (320, 568), (1280, 800)])
    {
        let mut stage = stage("carpet:1", "plod", size);
        press(&mut stage, '0', 0.0);
        let tools = |stage: &Stage| Layout::new(screen(size, 1.0), stage.frame()).parts.toolbar;
        let before = tools(&stage).area;
        press(&mut stage, ' ', 1.0);
        assert_eq!(stage.frame().board.status, Status::Won);
        assert!(
            tools(&stage).area.point().distance(before.point()) < 0.01,
            "{size:?}"
        );
        for now in [1.0, 1.3, 1.9] {
            let sheet = stage.sheet(now);
            let cards = (sheet.quads.iter()).filter(|quad| matches!(quad.art, Some(Art::Face(..))));
            for card in cards {
                let mut buttons = sheet.targets();
                assert!(
                    buttons.all(|(_, area)| area.shared(card.area).is_none()),
                    "{size:?}"
                );
            }
        }
    }
}

#[test]
fn a_card_that_is_let_go_outside_the_window_flies_back() {
    let mut stage = stage("classic:1", "", (800, 600));
    let cell = corner_of("AS", &stage.sheet(0.0)).unwrap();
    stage.take(Event::Down(cell + 9.0), 0.0);
    stage.take(Event::Up(vec2(-300.0, 900.0)), 0.0);
    assert!(stage.is_moving(0.1));
    assert_eq!(corner_of("AS", &stage.sheet(1.0)), Some(cell));
}

#[test]
fn the_patches_of_each_frame_make_the_same_picture_as_painting_it_whole() {
    const SIZE: Size = (401, 613);
    let mut stage = stage("classic:1", "", SIZE);
    let (mut canvas, mut window) = (Canvas::default(), Pixmap::new(SIZE.0, SIZE.1).unwrap());
    for (key, step) in "z uhmm".chars().zip(0..) {
        let start = 0.2 * f64::from(step);
        press(&mut stage, key, start);
        for now in [start + 0.05, start + 0.15] {
            canvas.prepare(stage.sheet(now));
            for patch in canvas.take_patches() {
                let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
                window.draw_pixmap(
                    patch.area.left,
                    patch.area.top,
                    patch.pixmap.as_ref(),
                    &paint,
                    unmoved,
                    None,
                );
            }
            assert!(
                photograph(&stage.sheet(now)).unwrap() == window,
                "after {key:?}"
            );
        }
    }
}

#[test]
fn a_frame_that_has_not_changed_paints_nothing_and_a_move_paints_a_small_part() {
    let mut stage = stage("classic:1", "AS", (800, 600));
    let mut canvas = Canvas::default();
    let mut painted = |sheet: Sheet| {
        canvas.prepare(sheet);
        let patches = canvas.take_patches();
        patches
            .iter()
            .map(|patch| patch.pixmap.pixels().len())
            .sum::<usize>()
    };
    press(&mut stage, ' ', 0.0);
    let whole = painted(stage.sheet(0.1));
    assert!((1..whole / 10).contains(&painted(stage.sheet(0.15))));
    assert_eq!((whole, painted(stage.sheet(0.15))), (800 * 600, 0));
}

#[test]
fn a_press_on_the_curve_shows_that_move() {
    let app = samples::app("hard:3", "plod", "k", english(), Device::Window);
    let mut stage = Stage::new(app, PHONE, 1.0);
    let quads = stage.sheet(0.0).quads;
    let plot = quads
        .iter()
        .find(|quad| matches!(quad.art, Some(Art::Curve(..))));
    let plot = plot.unwrap().area;
    let last = stage.frame().panel.curve.as_ref().unwrap().points.len() - 1;
    for number in [last, 1, 0] {
        let x = plot.left as f32 + plot.size().0 as f32 * number as f32 / last as f32;
        let at = vec2(x, plot.top.midpoint(plot.bottom) as f32);
        stage.take(Event::Down(at), 0.0);
        stage.take(Event::Up(at), 0.0);
        assert_eq!(stage.frame().panel.curve.as_ref().unwrap().current, number);
    }
}
