//! Laws of the pages.

use carpet_ui::action::Action;
use carpet_ui::frame::{Item, Row, Tile, Value};
use carpet_ui::input::Target;
use macroquad::math::vec2;

use super::*;
use crate::art::Art;
use crate::quad::{Pixels, Quad};
use crate::scene::geometry::TOUCH;
use crate::stage::{Event, Stage};

#[test]
fn a_gallery_of_ten_thousand_draws_only_the_carpets_in_view_and_the_focus_is_one_of_them() {
    let mut frame = frame("carpet:1", "", "m");
    let tile = |number: usize| Tile {
        weave: frame.board.weave,
        label: "Carpet".to_owned(),
        detail: number.to_string(),
        action: Action::Seek(number),
        is_focused: number == 7777,
    };
    let tiles = (0..10_000).map(tile).collect();
    frame.page.as_mut().unwrap().rows = vec![Row::Tiles(tiles)];
    for screen in screens() {
        let sheet = sheet(&frame, screen);
        let carpets = sheet
            .quads
            .iter()
            .filter(|quad| matches!(quad.art, Some(Art::Carpet(..))));
        assert!((3..100).contains(&carpets.count()), "{screen:?}");
        let focus = Target::Action(Action::Seek(7777));
        let (area, _) = sheet
            .hotspots
            .iter()
            .find(|(_, target)| *target == focus)
            .unwrap();
        assert!(area.h > 2.0 * TOUCH, "{screen:?}");
    }
}

#[test]
fn the_arrows_of_a_choice_stay_where_they_are_whatever_is_chosen() {
    let frame = frame("carpet:1", "", "mo");
    let mut renamed = frame.clone();
    for row in &mut renamed.page.as_mut().unwrap().rows {
        if let Row::Item(item) = row
            && let Value::Choice { name, .. } = &mut item.value
        {
            *name = "x".to_owned();
        }
    }
    assert_ne!(frame, renamed);
    for screen in screens() {
        assert_eq!(
            sheet(&frame, screen).hotspots,
            sheet(&renamed, screen).hotspots
        );
    }
}

#[test]
fn the_front_page_needs_no_scrolling_on_a_phone() {
    for lang in Lang::all() {
        let frame = samples::app("hard:1", "", "m", Words::new(lang), phone()).frame();
        let page = sheet(&frame, screen(PHONE, 3.0)).extent.unwrap();
        assert!(page.whole <= page.visible, "{page:?}");
    }
}

#[test]
fn a_page_that_was_scrolled_past_its_start_answers_the_wheel_at_once() {
    let app = samples::app("carpet:1", "", "mo", english(), phone());
    let mut stage = Stage::new(app, (320, 480), 1.0);
    let top = stage.sheet(0.0).quads;
    stage.take(Event::Pan(-900.0), 0.0);
    stage.take(Event::Pan(40.0), 0.0);
    assert!(stage.sheet(0.0).quads != top);
}

#[test]
fn no_card_can_be_pressed_through_a_page() {
    let frame = frame("carpet:1", "", "m");
    for screen in screens() {
        let hotspots = sheet(&frame, screen).hotspots;
        assert!(
            hotspots
                .iter()
                .all(|(_, target)| matches!(target, Target::Action(_)))
        );
    }
}

/// The arrows of a page's choice of this number, counted from the top.
fn arrows(stage: &mut Stage, number: usize) -> Option<[Pixels; 2]> {
    let rows = stage.frame().page.as_ref()?.rows.iter();
    let mut choices = rows.filter_map(|row| match row {
        Row::Item(Item {
            value: Value::Choice { previous, .. },
            ..
        }) => Some(Target::Action(previous.clone())),
        _ => None,
    });
    let previous = choices.nth(number)?;
    let sheet = stage.sheet(0.0);
    let mut from_left = sheet
        .targets()
        .skip_while(|(target, _)| **target != previous);
    let pair = [from_left.next()?.1, from_left.next()?.1];
    (pair[0].size().1 as f32 >= TOUCH * sheet.unit - 1.0).then_some(pair)
}

#[test]
fn the_size_of_text_the_language_and_the_kind_of_deals_change_under_a_resting_finger() {
    const CHOICES: [usize; 3] = [0, 2, 3];
    for size in [(320, 568), PHONE, (844, 390), (1280, 800), (1280, 1000)] {
        for (number, side) in CHOICES.into_iter().flat_map(|one| [(one, 0), (one, 1)]) {
            let app = samples::app("carpet:1", "", "mo", english(), phone());
            let mut stage = Stage::new(app, size, 1.0);
            let pans = (0..20).find_map(|_| {
                stage.take(Event::Pan(30.0), 0.0);
                stage.take(Event::Pan(-20.0), 0.0);
                arrows(&mut stage, number).or_else(|| {
                    stage.take(Event::Pan(30.0), 0.0);
                    None
                })
            });
            let first = pans.unwrap();
            let finger = vec2(first[side].left as f32, first[side].top as f32) + TOUCH / 2.0;
            for tap in 1..=6 {
                let before = stage.app.settings().clone();
                for event in [Event::Down, Event::Up] {
                    stage.take(event(finger), 0.0);
                }
                let case = format!("tap {tap} on choice {number} at {size:?}");
                assert_ne!(*stage.app.settings(), before, "{case}");
                assert_eq!(arrows(&mut stage, number), Some(first), "{case}");
            }
        }
    }
}

#[test]
fn a_days_result_has_its_month_beside_the_final_position_and_weaves_one_part() {
    let mut app = samples::app("carpet:1", "knot", "", english(), phone());
    let unsolved = app.frame();
    samples::run(&mut app, "coach");
    let frame = app.frame();
    for screen in screens() {
        let layout = Layout::new(screen, &frame);
        let mut motion = Motion::settled(&unsolved.board, &layout.places);
        motion.chase(&frame.board, &layout.places, 0.0);
        let woven_at = |now: f64| -> Vec<usize> {
            let scene = Scene {
                frame: &frame,
                layout: &layout,
                motion: &motion,
                now,
                hover: None,
                scrolled: 0.0,
            };
            let months = scene
                .sheet()
                .quads
                .into_iter()
                .filter_map(|quad| match quad.art {
                    Some(Art::Month(month, _)) => Some(month.woven()),
                    _ => None,
                });
            months.collect()
        };
        assert_eq!([0.0, 1.8, 9.0].map(woven_at), [&[0][..], &[0, 1], &[1]]);
        for spot in &frame.board.spots {
            let cards = layout.places.extent(spot);
            assert!(!cards.overlaps(&layout.month), "{screen:?}");
        }
        let is_card = |quad: &&Quad| matches!(quad.art, Some(Art::Back(..)));
        let backs = frame.board.spots.iter().filter(|spot| spot.is_face_down);
        assert!(sheet(&frame, screen).quads.iter().filter(is_card).count() >= backs.count());
    }
}
