//! Laws of the pages.

use carpet_ui::action::Action;
use carpet_ui::frame::{Row, Tile, Value};
use carpet_ui::input::Target;

use super::*;
use crate::art::Art;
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
