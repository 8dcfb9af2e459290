use std::collections::BTreeSet;
use std::sync::OnceLock;

use carpet_core::{Card, Place, Rank, Suit};
use carpet_ui::action::Action;
use carpet_ui::device::Device;
use carpet_ui::frame::{
    Arrow, Curve, CurveMark, CurvePoint, Drag, Figure, Line, Mark, Point, Row, Spot, Tone, Voice,
};
use carpet_ui::input::{Input, Key, Target};
use carpet_ui::samples;
use carpet_ui::text::{Lang, Notation, Words};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::*;

const USUAL: Size = Size::new(80, 24);
const LEAST: Size = Size::new(40, 16);

fn english() -> Words {
    Words::new(Lang::ENGLISH)
}

fn russian() -> Words {
    Words::new(Lang::from_code("ru").unwrap())
}

fn letters() -> Words {
    Words {
        notation: Notation::Letters,
        ..english()
    }
}

/// Every sample's frame. Playing the samples takes a while, so it is done once.
fn all_frames(words: Words) -> &'static [(&'static str, Frame)] {
    static FRAMES: [OnceLock<Vec<(&str, Frame)>>; 3] = [const { OnceLock::new() }; 3];
    let index = [english(), russian(), letters()]
        .iter()
        .position(|own| *own == words);
    FRAMES[index.unwrap()].get_or_init(|| {
        samples::all(words, Device::Terminal)
            .map(|(name, app)| (name, app.frame()))
            .collect()
    })
}

fn dealt(deal: &str, words: Words) -> Frame {
    samples::app(deal, "", "", words, Device::Terminal).frame()
}

fn drawn(frame: &Frame, size: Size, depth: Depth) -> Canvas {
    screen(frame, &Look::new(frame, depth, None), size)
}

fn plain(frame: &Frame, size: Size) -> Canvas {
    drawn(frame, size, Depth::None)
}

fn text_in(canvas: &Canvas, area: Rect) -> String {
    let area = area.intersection(canvas.area());
    let line = |y: u16| {
        let cells = &canvas.row(y).0[area.left().into()..area.right().into()];
        let line: String = cells.iter().map(|cell| cell.symbol()).collect();
        format!("{}\n", line.trim_end())
    };
    (area.top()..area.bottom()).map(line).collect()
}

fn text(canvas: &Canvas) -> String {
    text_in(canvas, canvas.area())
}

/// The room of all targets of a kind, with whatever lies on top of them.
fn hits(canvas: &Canvas, is_target: impl Fn(&Target) -> bool) -> Option<Rect> {
    let targets = canvas.hotspots.targets.iter();
    let areas = targets
        .filter(|(_, target)| is_target(target))
        .map(|(area, _)| *area);
    areas.reduce(Rect::union)
}

fn clickable(canvas: &Canvas, action: &Action) -> Option<Rect> {
    hits(
        canvas,
        |target| matches!(target, Target::Action(own) if own == action),
    )
}

/// Whether a card's name can be read on the screen, at a place where a press grabs that card.
fn shows(canvas: &Canvas, words: Words, place: Place, card: Card) -> bool {
    let grab = Target::Place(place, Some(card));
    canvas.hotspots.targets.iter().any(|(area, target)| {
        *target == grab
            && canvas.hotspots.at(area.as_position()) == Some(&grab)
            && text_in(canvas, *area).contains(&words.card(card))
    })
}

fn sizes(least: Size) -> impl Iterator<Item = Size> {
    let widths = [0, 1, 10, 16, 23, 40, 90].map(|more| least.width + more);
    let heights = [0, 1, 3, 6, 11, 17, 30].map(|more| least.height + more);
    widths
        .into_iter()
        .flat_map(move |width| heights.map(|height| Size::new(width, height)))
}

/// A pile of so many cards of a suit, from a rank down.
fn run(suit: Suit, bottom: u8, length: u8) -> Vec<Card> {
    (0..length)
        .map(|under| Card::new(Rank::new(bottom - under).unwrap(), suit))
        .collect()
}

fn cells(frame: &mut Frame) -> Vec<&mut Spot> {
    let spots = frame.board.spots.iter_mut();
    spots
        .filter(|spot| matches!(spot.place, Place::Cell(_)))
        .collect()
}

#[test]
fn screens_look_as_they_did() {
    let samples = [
        "refusal",
        "selected pile",
        "hint",
        "dead end",
        "three shown",
        "menu",
        "daily",
        "overview",
        "a mistake explained",
        "a line of moves",
        "failed knot",
    ];
    for (name, words, size) in [
        ("en-80x24", english(), USUAL),
        ("ru-40x16", russian(), LEAST),
    ] {
        let mut screens = String::new();
        for (name, frame) in all_frames(words)
            .iter()
            .filter(|(name, _)| samples.contains(name))
        {
            let whole = text(&plain(frame, size));
            let is_written = |line: &&str| line.contains(|glyph| !" ♦◊▪▴▾".contains(glyph));
            let lines: Vec<&str> = whole.lines().filter(is_written).collect();
            screens += &format!("{name}:\n{}\n\n", lines.join("\n"));
        }
        insta::assert_snapshot!(name, screens);
    }
}

#[test]
fn ascii_screens_have_nothing_else() {
    for (name, frame) in all_frames(letters()) {
        for size in [Size::new(39, 10), LEAST, USUAL, Size::new(160, 50)] {
            let screen = text(&drawn(frame, size, Depth::True));
            assert!(screen.is_ascii(), "{name}:\n{screen}");
        }
    }
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    for (name, frame) in all_frames(english()) {
        let only = |depth: Depth, is_known: fn(Color) -> bool| {
            let canvas = drawn(frame, USUAL, depth);
            let mut cells = (0..USUAL.height).flat_map(|y| canvas.row(y).0);
            assert!(
                cells.all(|cell| is_known(cell.fg) && is_known(cell.bg)),
                "{name}"
            );
        };
        only(Depth::None, |colour| colour == Color::Reset);
        only(Depth::Sixteen, |colour| {
            !matches!(colour, Color::Rgb(..) | Color::Indexed(_))
        });
        only(Depth::Palette, |colour| !matches!(colour, Color::Rgb(..)));
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_asks_for_room_below_the_least() {
    let sides = [0, 1, 15, 16, 39, 40, 56, 101];
    for (name, frame) in all_frames(russian()) {
        for size in sides
            .into_iter()
            .flat_map(|width| sides.map(|height| Size::new(width, height)))
        {
            let canvas = drawn(frame, size, Depth::Sixteen);
            let is_playable = hits(&canvas, |_| true).is_some();
            let is_large_enough = size.width >= LEAST.width && size.height >= LEAST.height;
            assert_eq!(is_playable, is_large_enough, "{name} at {size}");
        }
        let request = text(&plain(frame, Size::new(200, 1)));
        assert_eq!(request.trim_end(), frame.too_small.replace('\u{a0}', " "));
    }
}

#[test]
fn at_every_size_the_parts_of_the_table_lie_apart_and_on_the_screen() {
    for (deal, preview) in [
        ("carpet:1", 0),
        ("classic:1", 0),
        ("hard:1", 1),
        ("hard:1", 3),
    ] {
        let mut board = dealt(deal, english()).board;
        board.preview = preview;
        for size in (40..200).flat_map(|width| (16..66).map(move |height| Size::new(width, height)))
        {
            let layout = Layout::new(size, &board).unwrap();
            // Of the grid, the first and the last cell are enough.
            let spots = board.spots.iter().take(7).chain(board.spots.last());
            let mut parts: Vec<Rect> = spots.map(|spot| layout.place(spot.place)).collect();
            parts.push(layout.panel);
            parts.extend((preview > 0).then(|| layout.preview()));
            let inside = layout.border.inside();
            while let Some(part) = parts.pop() {
                assert!(
                    !part.is_empty() && inside.union(part) == inside,
                    "{deal} at {size}"
                );
                assert!(
                    !parts.iter().any(|other| other.intersects(part)),
                    "{deal} at {size}"
                );
            }
            if size.width >= USUAL.width && size.height >= USUAL.height {
                let least = if preview > 0 { 4 } else { 3 };
                assert!(layout.shape.card.height >= least, "{deal} at {size}");
            }
        }
    }
}

#[test]
fn from_the_least_size_up_every_cell_and_wanted_card_shows() {
    for deal in ["carpet:1", "classic:1", "hard:1"] {
        let frame = dealt(deal, russian());
        for size in sizes(LEAST) {
            let canvas = plain(&frame, size);
            for spot in &frame.board.spots {
                let area = hits(
                    &canvas,
                    |target| matches!(target, Target::Place(place, _) if *place == spot.place),
                );
                let written = text_in(&canvas, area.unwrap());
                for card in spot.cards.iter().chain(&spot.wanted) {
                    assert!(
                        written.contains(&russian().card(*card)),
                        "{card} of {deal} at {size}"
                    );
                }
            }
        }
    }
}

#[test]
fn from_80x24_up_every_card_of_any_pile_can_be_read() {
    for words in [english(), russian(), letters()] {
        let mut frame = dealt("complex:1", words);
        let piles = (1..=13).flat_map(|bottom| (1..=bottom).map(move |length| (bottom, length)));
        // Each size gets sixteen of the 91 piles in turn, and the usual size gets them all.
        let mut piles = piles.cycle();
        for size in [USUAL; 6].into_iter().chain(sizes(USUAL)) {
            for (spot, (bottom, length)) in cells(&mut frame).into_iter().zip(&mut piles) {
                spot.cards = run(Suit::Hearts, bottom, length);
                spot.mark = Some(Mark::Target);
                spot.is_fresh = true;
            }
            let canvas = plain(&frame, size);
            for spot in cells(&mut frame) {
                for card in &spot.cards {
                    assert!(
                        shows(&canvas, words, spot.place, *card),
                        "{card}:\n{}",
                        text(&canvas)
                    );
                }
            }
        }
    }
}

#[test]
fn from_80x24_up_the_longest_waste_can_be_read_and_says_which_card_surfaces_next() {
    let mut frame = dealt("classic:1", russian());
    let mut widest_first = Card::pack();
    widest_first.sort_by_key(|card| !matches!(card.rank().number(), 1 | 10..));
    let cards = &widest_first[..frame.board.stock];
    let waste = frame
        .board
        .spots
        .iter_mut()
        .find(|spot| spot.place == Place::Waste);
    waste.unwrap().cards = cards.to_vec();
    for size in sizes(USUAL) {
        let canvas = plain(&frame, size);
        let listed_first = format!("▴{}", russian().card(cards[cards.len() - 4]));
        assert!(text(&canvas).contains(&listed_first), "{}", text(&canvas));
        for card in cards {
            assert!(
                shows(&canvas, russian(), Place::Waste, *card),
                "{card}:\n{}",
                text(&canvas)
            );
        }
    }
}

#[test]
fn any_size_shows_where_the_wanted_cards_lie_and_the_pointed_pile_whole() {
    let pile = run(Suit::Clubs, 13, 13);
    let wanted_runs = pile[..12].windows(4).cycle();
    let small =
        (16..24).flat_map(|height| [40, 50, 66, 79, 120].map(|width| Size::new(width, height)));
    for (size, wanted) in [LEAST; 9].into_iter().chain(small).zip(wanted_runs) {
        for words in [english(), russian()] {
            let mut frame = dealt("hard:1", words);
            for (foundation, card) in frame.board.spots.iter_mut().zip(wanted) {
                foundation.wanted = Some(*card);
            }
            let spot = cells(&mut frame).remove(15);
            spot.cards = pile.clone();
            let place = spot.place;
            let canvas = plain(&frame, size);
            for card in wanted.iter().chain(pile.last()) {
                assert!(
                    shows(&canvas, words, place, *card),
                    "{card}:\n{}",
                    text(&canvas)
                );
            }
            cells(&mut frame)[15].is_pointed = true;
            let canvas = plain(&frame, size);
            assert!(
                pile.iter().all(|card| shows(&canvas, words, place, *card)),
                "{}",
                text(&canvas)
            );
        }
    }
}

#[test]
fn the_card_that_would_fill_a_hole_points_at_it() {
    let mut frame = dealt("complex:1", english());
    let spot = cells(&mut frame).remove(5);
    spot.cards = run(Suit::Hearts, 9, 3);
    spot.incoming = "10S".parse().ok();
    let place = spot.place;
    for size in sizes(LEAST) {
        let canvas = plain(&frame, size);
        let room = Layout::new(size, &frame.board).unwrap().place(place);
        let row = |y: u16| text_in(&canvas, Rect::new(room.x, y, room.width, 1));
        assert!(
            row(room.y - 1).contains("▾10♠") || row(room.bottom()).contains("▴10♠"),
            "{size}"
        );
    }
}

#[test]
fn no_card_is_shaped_by_a_glyph() {
    let frame = samples::app("complex:1", samples::PILES, "", english(), Device::Terminal).frame();
    for size in [LEAST, USUAL, Size::new(160, 50)] {
        let screen = text(&drawn(&frame, size, Depth::Palette));
        assert!(
            !screen.contains(|glyph| ('▀'..='▟').contains(&glyph)),
            "{screen}"
        );
    }
}

#[test]
fn without_colour_every_mark_and_voice_has_its_own_sign_on_its_own_card() {
    for (words, size) in [(english(), USUAL), (letters(), USUAL), (english(), LEAST)] {
        let mut unmarked = dealt("hard:1", words);
        let (from, to) = (cells(&mut unmarked)[5].place, cells(&mut unmarked)[6].place);
        let mut frames = vec![unmarked.clone()];
        for mark in [Mark::Selected, Mark::Target, Mark::Movable] {
            frames.push(unmarked.clone());
            cells(frames.last_mut().unwrap())[5].mark = Some(mark);
        }
        for voice in [Voice::Hint, Voice::Coach, Voice::Played, Voice::Lesson] {
            let mut frame = unmarked.clone();
            frame.board.arrows = vec![Arrow {
                number: None,
                voice,
                from,
                card: None,
                to: Some(to),
            }];
            frames.push(frame);
        }
        let card = |frame: &Frame| {
            let canvas = plain(frame, size);
            let is_card =
                |target: &Target| matches!(target, Target::Place(place, Some(_)) if *place == from);
            text_in(&canvas, hits(&canvas, is_card).unwrap())
        };
        assert_eq!(
            frames.iter().map(card).collect::<BTreeSet<String>>().len(),
            frames.len()
        );
    }
}

/// The opening of `hard:1` with a line of three moves, of which two start in one cell, and with the
/// last cell face down.
fn with_a_line(words: Words) -> Frame {
    let mut frame = dealt("hard:1", words);
    let places: Vec<Place> = cells(&mut frame).iter().map(|spot| spot.place).collect();
    let home = Place::Foundation(Suit::Clubs);
    let line = [(9, 7, places[6]), (10, 4, home), (11, 7, places[11])];
    frame.board.arrows = Vec::from(line.map(|(number, from, to)| Arrow {
        voice: Voice::Coach,
        from: places[from],
        card: None,
        to: Some(to),
        number: Some(number),
    }));
    let last = cells(&mut frame).remove(15);
    last.cards.clear();
    last.is_face_down = true;
    frame
}

#[test]
fn a_line_is_numbered_on_its_cells_and_a_face_down_card_shows_its_back() {
    let mut frame = with_a_line(english());
    for size in sizes(LEAST) {
        let (canvas, layout) = (plain(&frame, size), Layout::new(size, &frame.board));
        let layout = layout.unwrap();
        for (cell, sign) in [(7, "9◂"), (7, "11▾"), (4, "10▴▴"), (6, "✓"), (15, "♦◊♦")]
        {
            let mut room = layout.place(cells(&mut frame)[cell].place);
            room.height += u16::from(!layout.has_free_gaps());
            assert!(text_in(&canvas, room).contains(sign), "{}", text(&canvas));
        }
        // Only the move to come marks where it ends.
        let later_end = layout.place(cells(&mut frame)[11].place);
        assert!(!text_in(&canvas, later_end).contains('✓'), "{size}");
    }
}

#[test]
fn a_picture_in_a_page_shows_its_cards_and_its_line_and_takes_no_press() {
    for (words, step) in [(russian(), "9◂"), (letters(), "9<")] {
        let board = with_a_line(words).board;
        let mut frame = samples::app("hard:1", "", "m", words, Device::Terminal).frame();
        frame.page.as_mut().unwrap().rows = vec![Row::Picture(board.clone())];
        for size in [LEAST, USUAL] {
            let canvas = plain(&frame, size);
            let written = text(&canvas);
            let cards = board.spots.iter().flat_map(|spot| &spot.cards);
            let mut names = cards.chain(&board.next).map(|card| words.card(*card));
            assert!(names.all(|name| written.contains(&name)), "{written}");
            assert!(written.contains(step), "{written}");
            assert!(hits(&canvas, |target| matches!(target, Target::Place(..))).is_none());
        }
    }
}

#[test]
fn three_figures_show_at_any_size_even_at_a_dead_end() {
    let mut frame = samples::app("hard:3", "plod", "", russian(), Device::Terminal).frame();
    let figures = [
        ("Освобождено", "10 из 10"),
        ("Попытка", "12"),
        ("Время", "12:41"),
    ];
    frame.panel.figures = Vec::from(figures.map(|(label, value)| Figure {
        label: label.to_owned(),
        value: value.to_owned(),
    }));
    for size in sizes(LEAST) {
        let written = text(&plain(&frame, size));
        let parts = ["Освобождено 10 из 10", " 12 ", "12:41"];
        assert!(parts.iter().all(|part| written.contains(part)), "{written}");
    }
}

#[test]
fn the_preview_shows_in_order_and_takes_no_press() {
    let mut frame = dealt("hard:1", russian());
    frame.board.next = run(Suit::Spades, 12, 3);
    frame.board.preview = 3;
    for size in sizes(LEAST) {
        let canvas = plain(&frame, size);
        let room = Layout::new(size, &frame.board).unwrap().preview();
        let written = text_in(&canvas, room);
        let column = |card: &Card| {
            written
                .lines()
                .find_map(|line| Some(line[..line.find(&russian().card(*card))?].chars().count()))
        };
        let columns: Option<Vec<usize>> = frame.board.next.iter().map(column).collect();
        assert!(
            columns.is_some_and(|columns| columns.is_sorted()),
            "{size}:\n{written}"
        );
        assert!(room.positions().all(|at| canvas.hotspots.at(at).is_none()));
    }
}

#[test]
fn buttons_are_whole_and_no_message_moves_them() {
    for (name, frame) in all_frames(russian()) {
        let mut wordy = frame.clone();
        let message = Line {
            tone: Tone::Bad,
            text: "слово ".repeat(90),
        };
        wordy.panel.notice.paragraphs.insert(0, message);
        for size in sizes(LEAST)
            .step_by(10)
            .chain([USUAL])
            .filter(|_| frame.page.is_none())
        {
            let (canvas, wordy) = (plain(frame, size), plain(&wordy, size));
            let panel = Layout::new(size, &frame.board).unwrap().panel;
            for button in &frame.panel.notice.buttons {
                let written = text(&canvas);
                let is_whole = button
                    .label
                    .split_whitespace()
                    .all(|word| written.contains(word));
                assert!(is_whole, "{} in {name}:\n{written}", button.label);
                let target = Target::Action(button.action.clone());
                for at in panel
                    .positions()
                    .filter(|at| canvas.hotspots.at(*at) == Some(&target))
                {
                    assert_eq!(wordy.hotspots.at(at), Some(&target), "{name} at {size}");
                }
            }
        }
    }
}

#[test]
fn no_word_of_a_notice_is_lost() {
    let letters = |text: &str| -> String { text.matches(char::is_alphanumeric).collect() };
    for (name, frame) in [english(), russian()].into_iter().flat_map(all_frames) {
        for size in [LEAST, USUAL].into_iter().filter(|_| frame.page.is_none()) {
            let mut panel = Layout::new(size, &frame.board).unwrap().panel;
            panel.height += 1;
            let mut look = Look::new(frame, Depth::None, None);
            let mut written = String::new();
            for page in 0..screen(frame, &look, size).notice_pages {
                look.notice_page = page;
                written += &text_in(&screen(frame, &look, size), panel);
            }
            let lines = frame
                .panel
                .notice
                .title
                .iter()
                .chain(&frame.panel.notice.paragraphs);
            for word in lines.flat_map(|line| line.text.split_whitespace()) {
                assert!(
                    letters(&written).contains(&letters(word)),
                    "{word} of {name}:\n{written}"
                );
            }
        }
    }
}

#[test]
fn an_answer_on_a_page_moves_no_row_and_leaves_the_focus_in_view() {
    let mut app = samples::app("hard:1", "", "mo", russian(), Device::Terminal);
    for _ in 0..LEAST.height {
        app.take(Input::Key(Key::Down));
        let mut frame = app.frame();
        let before = text(&plain(&frame, LEAST));
        frame.page.as_mut().unwrap().said = vec![Line {
            tone: Tone::Bad,
            text: "слово ".repeat(11) + "конец",
        }];
        let after = text(&plain(&frame, LEAST));
        let mut changed = before
            .lines()
            .zip(after.lines())
            .filter(|(old, new)| old != new);
        assert!(after.contains("конец"), "{after}");
        assert!(
            changed.all(|(old, new)| new.contains("слово") && !old.starts_with(" ▸")),
            "{after}"
        );
    }
}

#[test]
fn a_banner_shows_at_any_size_and_hides_no_card() {
    let mut frame = dealt("hard:1", english());
    frame.board.banner = Some(Line {
        tone: Tone::Bad,
        text: "No way on".to_owned(),
    });
    for size in sizes(LEAST) {
        let canvas = plain(&frame, size);
        assert!(text(&canvas).contains("No way on"), "{size}");
        for spot in cells(&mut frame) {
            assert!(
                shows(&canvas, english(), spot.place, spot.cards[0]),
                "{size}"
            );
        }
    }
}

#[test]
fn a_dragged_run_leaves_its_pile_and_covers_the_place_that_it_is_over() {
    let mut frame = dealt("complex:1", english());
    let pile = run(Suit::Hearts, 6, 3);
    cells(&mut frame)[0].cards = pile.clone();
    let (from, below) = (cells(&mut frame)[0].place, cells(&mut frame)[4].place);
    let layout = Layout::new(USUAL, &frame.board).unwrap();
    // The grabbed card lies a row below the top of its pile.
    let down = layout.place(below).y - layout.place(from).y - 1;
    let offset = Point {
        x: 0.0,
        y: down.into(),
    };
    frame.board.drag = Some(Drag {
        from,
        cards: pile[1..].to_vec(),
        offset,
    });
    let canvas = plain(&frame, USUAL);
    let (left, carried) = (
        text_in(&canvas, layout.place(from)),
        text_in(&canvas, layout.place(below)),
    );
    assert!(
        left.contains("6♥") && !left.contains("5♥") && !left.contains("4♥"),
        "{left}"
    );
    assert!(
        carried.contains("5♥") && carried.contains("4♥"),
        "{carried}"
    );
    assert_eq!(canvas.hotspots.under_carried(), [(below, 1.0)]);
}

#[test]
fn both_ends_of_a_curve_and_its_mistakes_can_be_clicked() {
    let mut frame = dealt("hard:1", english());
    for length in [1, 5, 60, 400] {
        let mistake = length / 2;
        let point = |index| CurvePoint {
            chance: index as f32 / length as f32,
            mark: (index == mistake).then_some(CurveMark::Mistake),
        };
        let points = (0..length).map(point).collect();
        frame.panel.curve = Some(Curve {
            points,
            current: 0,
            legend: Vec::new(),
        });
        for size in [LEAST, USUAL] {
            let canvas = plain(&frame, size);
            assert!(clickable(&canvas, &Action::Seek(0)).is_some());
            assert!(clickable(&canvas, &Action::Seek(length - 1)).is_some());
            let marked = clickable(&canvas, &Action::Seek(mistake)).unwrap();
            assert!(text_in(&canvas, marked).contains('✗'));
        }
    }
}

#[test]
fn all_of_the_front_page_can_be_clicked_in_80x24() {
    for words in [english(), russian()] {
        let frame =
            samples::app("classic:1", "AS;play hard:1", "m", words, Device::Terminal).frame();
        let canvas = drawn(&frame, USUAL, Depth::True);
        let extent = canvas.extent.as_ref().unwrap();
        assert!(extent.whole <= extent.visible, "{}", text(&canvas));
        let items = frame
            .page
            .iter()
            .flat_map(|page| &page.rows)
            .flat_map(|row| match row {
                Row::Item(item) => std::slice::from_ref(item),
                Row::Links(items) => items,
                _ => &[],
            });
        for item in items {
            let area = clickable(&canvas, &item.action).unwrap();
            assert!(
                text_in(&canvas, area).contains(&item.label),
                "{}",
                item.label
            );
        }
    }
}

#[test]
fn the_months_arrow_stays_under_the_pointer_in_any_terminal() {
    for size in [LEAST, Size::new(60, 20), Size::new(80, 23), USUAL] {
        let played = "daily carpet 2026-11-30;plod;finish";
        let mut app = samples::app("carpet:1", played, "md", russian(), Device::Terminal);
        let mut arrows = BTreeSet::new();
        for _ in 0..12 {
            let canvas = plain(&app.frame(), size);
            let mut cells = canvas.area().positions();
            let arrow = cells.find(|at| canvas.row(at.y).0[usize::from(at.x)].symbol() == "‹");
            let arrow = arrow.unwrap();
            arrows.insert((arrow.x, arrow.y));
            app.take(Input::Measured(canvas.extent.clone().unwrap()));
            app.take(Input::Chosen(canvas.hotspots.at(arrow).unwrap().clone()));
        }
        assert!(text(&plain(&app.frame(), size)).contains("Декабрь 2025"));
        assert_eq!(arrows.len(), 1, "{arrows:?} in {size}");
    }
}

#[test]
fn six_weeks_and_a_days_result_can_be_read_whole_in_80x24_without_colour() {
    for words in [english(), russian(), letters()] {
        let played = "daily carpet 2026-11-29;plod;finish;knot 2026-11-30;coach";
        let mut app = samples::app("carpet:1", played, "", words, Device::Terminal);
        let late = if words == letters() { '+' } else { '◊' };
        let frame = app.frame();
        let result = text(&plain(&frame, USUAL));
        assert!(result.contains(&format!("30{late}")), "{result}");
        let cells = frame.board.spots.iter();
        for spot in cells.filter(|spot| matches!(spot.place, Place::Cell(_))) {
            let top = spot.cards.last().map(|card| words.card(*card));
            assert!(top.is_none_or(|top| result.contains(&top)), "{result}");
        }

        samples::press(&mut app, "md\t\t");
        app.take(Input::Key(Key::Left));
        let canvas = plain(&app.frame(), USUAL);
        let (extent, page) = (canvas.extent.as_ref().unwrap(), text(&canvas));
        assert!(extent.whole <= extent.visible, "{page}");
        assert!((1..=28).all(|day| page.contains(&format!("{day:>2}"))));
        assert!(page.contains(&format!("29{late}")), "{page}");
    }
}
