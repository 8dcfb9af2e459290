//! Laws of the table and its panel, over many sizes.

use std::collections::HashSet;

use carpet_core::{Card, Place, RuleSet, Status, Suit};
use carpet_ui::action::Action;
use carpet_ui::frame::{Frame, Tone, Voice};
use carpet_ui::input::Target;
use macroquad::math::{Rect, vec2};

use super::*;
use crate::art::{Art, INDEX, Icon, NAME};
use crate::canvas::photograph;
use crate::quad::{Pixels, Quad};
use crate::scene::geometry::{TOUCH, grown};

/// The least height of a line that can be read, in logical pixels.
const LEGIBLE: f32 = 11.0;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = grown(outer, 0.5);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

fn overlap(one: Rect, other: Rect) -> bool {
    grown(one, -0.5).overlaps(&grown(other, -0.5))
}

/// The card that a quad shows, and the pixels that hold its rank and suit.
pub fn index_of(quad: &Quad) -> Option<(Card, Pixels)> {
    let (card, size) = match *quad.art.as_ref()? {
        Art::Face(card, (width, _), ..) => (card, (INDEX * width as f32).as_uvec2().into()),
        Art::Slip(card, (width, _), line, _) => {
            (card, (width.min((NAME * line as f32) as u32), line))
        }
        _ => return None,
    };
    // Rounding may cost a pixel at the edge, where there is only paper.
    let size = (size.0 - 1, size.1 - 1);
    Some((card, Pixels::new(quad.area.left, quad.area.top, size)))
}

fn assert_all_cards_can_be_read(frame: &Frame, screen: Screen) {
    let sheet = sheet(frame, screen);
    let piles = (frame.board.spots.iter()).filter(|spot| spot.wanted.is_none());
    for card in piles.flat_map(|spot| &spot.cards).chain(&frame.board.next) {
        let mut quads = sheet.quads.iter();
        let (_, index) = (quads.by_ref().filter_map(index_of))
            .find(|(shown, _)| shown == card)
            .unwrap_or_else(|| panic!("{card} is not drawn at {screen:?}"));
        let over = quads.find(|quad| {
            !matches!(quad.art, Some(Art::Shadow(_) | Art::Ring(_)))
                && quad.shown.shared(index).is_some()
        });
        assert_eq!(over, None, "over {card} at {screen:?}");
        assert!(
            Pixels::new(0, 0, sheet.size).holds(index),
            "{card} at {screen:?}"
        );
        assert!(
            index.size().1 as f32 >= LEGIBLE * screen.scale,
            "{card} at {screen:?}"
        );
    }
}

#[test]
fn every_card_of_neighbouring_piles_of_up_to_thirteen_can_be_read() {
    let mut frame = frame("complex:1", "", "");
    let grid = frame.board.rules.grid();
    let cells =
        [(0, 0), (1, 0), (0, 1), (3, 3)].map(|(x, y)| Place::Cell(grid.cell(x, y).unwrap()));
    for count in 1..=13 {
        let piles: Vec<_> = cells
            .into_iter()
            .zip(Suit::ALL.map(|suit| run(suit, count)))
            .collect();
        lay(&mut frame, &piles);
        for screen in screens() {
            assert_all_cards_can_be_read(&frame, screen);
        }
    }
}

#[test]
fn a_pile_of_any_height_fills_just_its_cell_with_names_above_its_top_card() {
    let mut frame = frame("complex:1", "", "");
    let cell = Place::Cell(frame.board.rules.grid().cell(1, 1).unwrap());
    for count in 2..=13 {
        lay(&mut frame, &[(cell, run(Suit::Hearts, count))]);
        for size in DESKTOPS.into_iter().chain([PHONE]) {
            let screen = screen(size, 1.0);
            let sheet = sheet(&frame, screen);
            let slot = sheet.snapped(Layout::new(screen, &frame).places.slot(cell));
            let cards = sheet.quads.iter().filter(|quad| index_of(quad).is_some());
            let cards: Vec<&Quad> = cards.collect();
            let (top, covered) = cards.split_last().unwrap();
            assert!(
                matches!(top.art, Some(Art::Face(..))),
                "{count} at {size:?}"
            );
            assert!(top.area.bottom.abs_diff(slot.bottom) <= 1);
            assert_eq!((covered.len(), covered[0].area.top), (count - 1, slot.top));
            for slip in covered {
                assert!(matches!(slip.art, Some(Art::Slip(..))) && slip.area.top < top.area.top);
                assert!(slip.area.left >= slot.left && slip.area.right <= slot.right + 1);
            }
        }
    }
}

#[test]
fn where_neighbours_matter_the_grid_is_even_and_the_next_card_lies_apart() {
    let frame = frame("hard:1", "", "");
    let grid = frame.board.rules.grid();
    for screen in screens().chain([screen((320, 568), 1.0)]) {
        let places = Layout::new(screen, &frame).places;
        let [first, right, below, last] = [(0, 0), (1, 0), (0, 1), (3, 3)]
            .map(|(x, y)| places.slot(Place::Cell(grid.cell(x, y).unwrap())));
        let gap = right.x - first.right();
        assert!((below.y - first.bottom() - gap).abs() < 0.01, "{screen:?}");
        let near = grown(first.combine_with(last), 1.5 * gap);
        for outer in [places.slot(Place::Stock), places.next(0)] {
            assert!(!outer.overlaps(&near) && outer.w < first.w, "{screen:?}");
        }
    }
}

#[test]
fn on_a_phone_a_grid_of_four_columns_has_cards_no_smaller_than_one_of_five() {
    let (plain, mut hard) = (frame("carpet:1", "", ""), frame("hard:1", "", ""));
    for size in [PHONE, (390, 664), (360, 640), (375, 553), (320, 568)] {
        let width = |frame: &Frame| Layout::new(screen(size, 1.0), frame).places.card.x;
        for preview in [0, 1, 3] {
            hard.board.preview = preview;
            assert!(width(&hard) >= width(&plain), "{preview} at {size:?}");
        }
    }
}

#[test]
fn a_foundation_names_the_card_that_it_wants_in_smaller_type_than_its_own() {
    let frame = frame("complex:1", samples::PILES, "");
    for size in DESKTOPS.into_iter().chain([PHONE]) {
        let quads = sheet(&frame, screen(size, 1.0)).quads;
        let mut indices = quads.iter().filter_map(index_of);
        let (_, index) = indices.find(|(card, _)| card.to_string() == "2C").unwrap();
        let label = quads.iter().find_map(|quad| match &quad.art {
            Some(Art::Text(text, _, em)) if text == "→ 3♣" => Some(em.pixels()),
            _ => None,
        });
        assert!(label.unwrap() <= index.size().1 as f32 / 2.0, "{size:?}");
    }
}

#[test]
fn on_the_narrowest_phone_large_text_keeps_the_heading_and_enlarges_the_tools() {
    let named = ["advice", "knot", "selected pile"];
    for Sample { frame, name, lang } in ON_PHONE.iter().filter(|one| named.contains(&one.name)) {
        let mut frame = frame.clone();
        frame.style.text_percent = 200;
        let screen = screen((320, 568), 1.0);
        assert!(
            Layout::new(screen, &frame).parts.titles.count > 0,
            "{name} in {lang}"
        );
        let quads = sheet(&frame, screen).quads;
        let is_large = |quad: &Quad| {
            matches!(&quad.art, Some(Art::Text(text, _, em))
                if *text == frame.panel.toolbar[0].label && em.pixels() >= 18.0)
        };
        assert!(quads.iter().any(is_large), "{name} in {lang}");
    }
}

#[test]
fn on_a_phone_the_verdict_and_the_question_need_no_scrolling() {
    let named = ["dead end", "analysis", "a better move is asked for"];
    for Sample { frame, name, lang } in ON_PHONE.iter().filter(|one| named.contains(&one.name)) {
        for size in [PHONE, (390, 664)] {
            let quads = sheet(frame, screen(size, 1.0)).quads;
            let whole = quads.iter().filter(|quad| quad.shown == quad.area);
            let lines = whole.filter_map(|quad| match &quad.art {
                Some(Art::Text(line, ..)) => Some(line.as_str()),
                _ => None,
            });
            let in_view = lines.collect::<String>().replace(' ', "");
            let paragraphs = frame.panel.notice.paragraphs.iter();
            let spoken: Vec<_> = paragraphs.filter(|line| line.tone == Tone::Coach).collect();
            assert!(!spoken.is_empty(), "{name}");
            for line in spoken {
                let letters = line.text.replace(char::is_whitespace, "");
                assert!(
                    in_view.contains(&letters),
                    "{line:?} of {name} in {lang} at {size:?}"
                );
            }
        }
    }
}

#[test]
fn the_waste_fans_three_and_can_be_read_whole_when_it_holds_all_the_stock() {
    let mut frame = frame("classic:1", "", "");
    let cards = Card::pack()[..frame.board.stock].to_vec();
    lay(&mut frame, &[(Place::Waste, cards)]);
    for screen in screens().filter(|screen| screen.size != (360, 640) && screen.size != (480, 600))
    {
        assert_all_cards_can_be_read(&frame, screen);
        let quads = sheet(&frame, screen).quads;
        let faces = quads
            .iter()
            .filter(|quad| matches!(quad.art, Some(Art::Face(..))));
        assert_eq!(faces.count(), 3, "{screen:?}");
    }
}

#[test]
fn the_next_three_cards_can_be_read() {
    let mut frame = frame("hard:1", "", "");
    lay(&mut frame, &[]);
    frame.board.next = run(Suit::Clubs, 3);
    frame.board.preview = 3;
    for screen in screens() {
        assert_all_cards_can_be_read(&frame, screen);
    }
}

#[test]
fn the_card_that_would_fill_a_cell_shows_there_while_a_move_is_chosen() {
    let frame = frame("complex:1", samples::PILES, "e");
    let spot = frame
        .board
        .spots
        .iter()
        .find(|spot| spot.incoming.is_some())
        .unwrap();
    for screen in screens() {
        let sheet = sheet(&frame, screen);
        let mut shown = sheet.quads.iter().filter_map(index_of);
        let (_, index) = shown
            .rfind(|(card, _)| Some(*card) == spot.incoming)
            .unwrap();
        let cell = Layout::new(screen, &frame).places.extent(spot);
        assert!(cell.contains(vec2(index.left as f32, index.top as f32) / sheet.unit));
    }
}

#[test]
fn each_voice_has_a_line_a_colour_and_a_sign_of_its_own() {
    let mut frame = frame("hard:2", "taught", "i");
    let (mut lines, mut colours, mut signs) = (HashSet::new(), HashSet::new(), HashSet::new());
    for voice in [Voice::Hint, Voice::Coach, Voice::Played, Voice::Lesson] {
        frame.board.arrows.truncate(1);
        frame.board.arrows[0].voice = voice;
        let mut arts = sheet(&frame, screen(PHONE, 1.0))
            .quads
            .into_iter()
            .filter_map(|quad| quad.art);
        let Some(Art::Arrow(_, line, colour)) = arts.find(|art| matches!(art, Art::Arrow(..)))
        else {
            panic!("{voice:?} has no arrow");
        };
        let sign = arts.find(|art| !matches!(art, Art::Icon(Icon::Dot, _)));
        assert!(
            lines.insert(line) && colours.insert(colour) && signs.insert(sign),
            "{voice:?}"
        );
    }
}

#[test]
fn at_any_size_the_places_lie_apart_on_the_carpet_and_clear_of_the_panel() {
    let sides = [320, 390, 480, 600, 719, 777, 1000, 1280, 2160, 3840];
    for (rules, preview) in [
        (RuleSet::Carpet, 0),
        (RuleSet::Classic, 0),
        (RuleSet::Hard, 3),
    ] {
        let mut frame = frame(&format!("{rules}:1"), "", "");
        frame.board.preview = preview;
        for spot in &mut frame.board.spots {
            let is_pile = rules.building().is_some() && matches!(spot.place, Place::Cell(_));
            spot.cards = run(Suit::Clubs, if is_pile { 5 } else { 1 });
        }
        for size in sides
            .iter()
            .flat_map(|width| sides.map(|height| (*width, height)))
        {
            let layout = Layout::new(screen(size, 1.0), &frame);
            let Layout { parts, places, .. } = &layout;
            let mut taken = vec![
                parts.figures.area,
                parts.notice,
                parts.toolbar.area,
                layout.banner,
            ];
            for spot in &frame.board.spots {
                let mut area = places.extent(spot);
                if spot.place == Place::Stock {
                    area = (0..preview)
                        .map(|number| places.next(number))
                        .fold(area, Rect::combine_with);
                }
                let case = format!("{:?} of {rules} at {size:?}", spot.place);
                assert!(
                    holds(layout.field, area) && holds(layout.screen.window(), area),
                    "{case}"
                );
                assert!(!taken.iter().any(|other| overlap(*other, area)), "{case}");
                taken.push(area);
            }
        }
    }
}

#[test]
fn on_a_phone_cards_are_60_wide_and_all_that_can_be_pressed_is_44_each_way() {
    let analysis = samples::app("classic:2", "plod", "k", english(), phone()).frame();
    assert!(analysis.panel.curve.is_some());
    let samples = ON_PHONE.iter().map(|sample| (sample.name, &sample.frame));
    for (name, frame) in samples.chain([("analysis with a waste", &analysis)]) {
        for screen in SCALES.map(|scale| screen(PHONE, scale)) {
            assert_eq!(screen.unit(), screen.scale);
            let width = Layout::new(screen, frame).places.card.x;
            assert!(
                width >= 60.0 || frame.board.status == Status::Won,
                "{width} in {name} at {screen:?}"
            );
            let sheet = sheet(frame, screen);
            let view = sheet
                .extent
                .as_ref()
                .filter(|page| page.whole > page.visible);
            for (area, target) in &sheet.hotspots {
                let is_part = match target {
                    // A card of a pile, or a point of the curve, is a part of something larger.
                    Target::Place(Place::Waste, _) => true,
                    Target::Place(..) => sheet
                        .hotspots
                        .iter()
                        .any(|(whole, _)| whole != area && holds(*whole, *area)),
                    Target::Action(Action::Seek(_)) => area.h >= TOUCH,
                    // A row may be half scrolled out of view.
                    Target::Action(_) => view.is_some() && area.bottom() > sheet.window.h - TOUCH,
                };
                let is_large = area.size().min_element() >= TOUCH - 0.01;
                assert!(is_large || is_part, "{target:?} of {name} is {area:?}");
            }
        }
    }
}

#[test]
fn what_is_pressed_is_the_card_that_shows_there() {
    let frame = frame("complex:1", carpet_ui::samples::PILES, "");
    for screen in screens() {
        let sheet = sheet(&frame, screen);
        for spot in frame
            .board
            .spots
            .iter()
            .filter(|spot| spot.wanted.is_none())
        {
            for (card, index) in sheet.quads.iter().filter_map(index_of) {
                let middle = vec2(
                    (index.left + index.right) as f32,
                    (index.top + index.bottom) as f32,
                ) / 2.0;
                if spot.cards.contains(&card) {
                    let target = Target::Place(spot.place, Some(card));
                    assert_eq!(
                        sheet.target_at(middle / sheet.unit),
                        Some(&target),
                        "{screen:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_foundations_lie_above_the_grid_and_the_stock_at_the_left_unless_the_screen_is_low() {
    for rules in RuleSet::ALL {
        let frame = frame(&format!("{rules}:1"), "", "");
        let first = Place::Cell(rules.grid().cell(0, 0).unwrap());
        for size in DESKTOPS
            .into_iter()
            .chain([PHONE, (375, 553), (320, 480), (667, 331)])
        {
            let places = Layout::new(screen(size, 1.0), &frame).places;
            let [stock, clubs, cell] = [Place::Stock, Place::Foundation(Suit::Clubs), first]
                .map(|place| places.slot(place));
            // The names in a pile need larger cards than single cards do.
            let lowest = if rules.building().is_some() { 554 } else { 332 };
            assert_eq!(
                clubs.bottom() < cell.y,
                size.1 >= lowest,
                "{rules} at {size:?}"
            );
            let is_beside = size == (1280, 800) && rules.building().is_none();
            let is_left = stock.right() < if is_beside { cell.x } else { clubs.x };
            assert!(is_left, "{rules} at {size:?}");
        }
    }
}

#[test]
fn the_list_of_the_waste_starts_with_the_card_that_surfaces_first_and_rings_it() {
    let frame = frame("classic:1", &"draw;".repeat(9), "");
    let waste = &frame.board.spot(Place::Waste).unwrap().cards;
    for screen in screens() {
        let sheet = sheet(&frame, screen);
        let slips = sheet.quads.iter().filter_map(|quad| match quad.art {
            Some(Art::Slip(card, ..)) => Some((card, quad.area)),
            _ => None,
        });
        let mut slips: Vec<(Card, Pixels)> = slips.collect();
        slips.sort_by_key(|(_, area)| (area.top, area.left));
        assert!(
            slips
                .iter()
                .map(|(card, _)| card)
                .eq(waste.iter().rev().skip(3))
        );
        let is_ring =
            |quad: &Quad| matches!(quad.art, Some(Art::Ring(_))) && quad.area.holds(slips[0].1);
        assert!(sheet.quads.iter().any(is_ring), "{screen:?}");
    }
}

#[test]
fn every_screen_can_be_painted_in_a_window_of_any_shape() {
    for Sample { name, frame, .. } in IN_WINDOW.iter().filter(|sample| sample.lang == "ru") {
        for size in [(1, 1), (3000, 2), (5, 1500), (90, 70)] {
            let picture = photograph(&sheet(frame, screen(size, 1.0))).unwrap();
            assert!(
                picture.pixels().iter().all(|pixel| pixel.is_opaque()),
                "{name} at {size:?}"
            );
        }
    }
}

/// A knot is solved with cards still on the grid, also in piles that are too long to lie whole.
#[test]
fn no_card_stays_on_a_won_carpet() {
    let mut frame = frame("complex:1", "", "");
    let cell = frame.board.spots.last().unwrap().place;
    lay(&mut frame, &[(cell, run(Suit::ALL[0], 13))]);
    frame.board.status = Status::Won;
    for screen in screens() {
        let quads = sheet(&frame, screen).quads;
        let is_seen = |quad: &Quad| quad.tint.alpha > 0 && index_of(quad).is_some();
        assert!(!quads.iter().any(is_seen), "{screen:?}");
    }
}
