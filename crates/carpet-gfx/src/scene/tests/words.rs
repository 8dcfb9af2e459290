//! Laws of the text: all of it can be read, and none of it moves a button.

use std::collections::HashSet;

use carpet_ui::action::Action;
use carpet_ui::frame::{Button, Extent, Item, Line, Row, Scroll, Tone, Value};
use carpet_ui::input::{Input, Key, Target};
use macroquad::math::{Rect, vec2};

use super::*;
use crate::art::{Art, Icon, has_glyphs};
use crate::quad::{Pixels, Quad};
use crate::stage::{Event, Stage};

const PHONES: [Size; 6] = [
    (320, 480),
    (568, 320),
    (375, 553),
    (667, 331),
    PHONE,
    (844, 390),
];
const WINDOWS: [Size; 4] = [(320, 480), (568, 320), (800, 600), (1280, 800)];
/// The least type that can be read, in units.
const LEGIBLE: f32 = 9.0;
/// How far a page is scrolled between two looks, in units.
const STRIDE: f32 = 160.0;

/// Every sample at every size of its device, with the usual and the largest text.
fn cases() -> impl Iterator<Item = (String, Frame, Screen)> {
    let devices = [(&*ON_PHONE, &PHONES[..]), (&*IN_WINDOW, &WINDOWS[..])];
    let samples = devices
        .into_iter()
        .flat_map(|(all, sizes)| all.iter().map(move |one| (one, sizes)));
    samples.flat_map(|(Sample { name, lang, frame }, sizes)| {
        let settings = sizes.iter().flat_map(|size| [(*size, 100), (*size, 200)]);
        settings.map(move |(size, percent)| {
            let mut frame = frame.clone();
            frame.style.text_percent = percent;
            (
                format!("{name} in {lang} at {size:?} and {percent} %"),
                frame,
                screen(size, 1.0),
            )
        })
    })
}

/// A page's scroll at each stride. Only the app can make one.
static SCROLLS: LazyLock<Vec<Scroll>> = LazyLock::new(|| {
    let mut app = samples::app("carpet:1", "", "m", english(), Device::Window);
    app.take(Input::Measured(Extent {
        whole: f32::MAX,
        line: STRIDE,
        ..Extent::default()
    }));
    let scroll_by = |strides: f32| {
        app.take(Input::Wheel(strides));
        app.frame().page.unwrap().scroll
    };
    [0.0].into_iter().chain([1.0; 200]).map(scroll_by).collect()
});

fn of_item(item: &Item) -> Vec<&String> {
    let value = match &item.value {
        Value::Note(name) | Value::Choice { name, .. } => Some(name),
        Value::None | Value::Switch(..) => None,
    };
    [Some(&item.label), item.detail.as_ref(), value]
        .into_iter()
        .flatten()
        .collect()
}

fn of_row(row: &Row) -> Vec<&String> {
    match row {
        Row::Gap | Row::Chart(_) | Row::Carpet(_) | Row::Picture(_) | Row::Field(_) => Vec::new(),
        Row::Heading(text) | Row::Text(Line { text, .. }) => vec![text],
        Row::Figure(figure) => vec![&figure.label, &figure.value],
        Row::Keys(keys, meaning) => vec![keys, meaning],
        Row::Table(lines) => lines.iter().flatten().collect(),
        Row::Buttons(buttons) => buttons.iter().map(|button| &button.label).collect(),
        Row::Graph(graph) => (graph.landmarks.iter().map(|(_, name)| name))
            .chain([&graph.latest])
            .collect(),
        Row::Map(name, _) => vec![name],
        Row::Item(item) => of_item(item),
        Row::Links(links) => links.iter().flat_map(of_item).collect(),
        Row::Tiles(tiles) => tiles
            .iter()
            .flat_map(|tile| [&tile.label, &tile.detail])
            .collect(),
        Row::Calendar(month) => month
            .legend
            .iter()
            .map(|(_, name)| name)
            .chain(&month.weekdays)
            .collect(),
    }
}

/// The texts that are always in view, and those that may have to be scrolled to.
fn texts_of(frame: &Frame) -> (Vec<&String>, Vec<&String>) {
    if let Some(page) = &frame.page {
        let said = page.said.iter().map(|line| &line.text);
        return (
            said.chain([&page.title, &page.back.label]).collect(),
            page.rows.iter().flat_map(of_row).collect(),
        );
    }
    let (panel, notice) = (&frame.panel, &frame.panel.notice);
    let buttons = panel
        .toolbar
        .iter()
        .chain(&notice.buttons)
        .chain(&panel.aside);
    let fixed = (buttons.map(|button: &Button| &button.label))
        .chain(
            panel
                .figures
                .iter()
                .flat_map(|figure| [&figure.label, &figure.value]),
        )
        .chain(frame.board.banner.iter().map(|line| &line.text));
    let lines = notice
        .title
        .iter()
        .chain(&notice.paragraphs)
        .chain(&panel.outlook);
    let legend = panel.curve.iter().flat_map(|curve| &curve.legend);
    let others = (lines.map(|line| &line.text)).chain(legend.map(|(_, name)| name));
    (
        fixed.collect(),
        others.chain([&panel.name, &panel.subtitle]).collect(),
    )
}

/// A text without what a line break may take the place of.
fn letters(text: &str) -> String {
    text.replace(|letter: char| letter.is_whitespace() || letter == '·', "")
}

/// Whether a text is made of these lines.
fn is_among(text: &str, lines: &HashSet<String>) -> bool {
    let starts = |line: &String| {
        text.strip_prefix(line)
            .is_some_and(|rest| is_among(rest, lines))
    };
    text.is_empty() || lines.iter().any(starts)
}

/// Adds the lines that a sheet shows whole, and notes those that are too small or lie on another.
fn read(sheet: &Sheet, lines: &mut HashSet<String>, faults: &mut Vec<String>) {
    let is_cover = |quad: &Quad| quad.art.is_none() && quad.shown.size() == sheet.size;
    let mut inks: Vec<(String, Pixels)> = Vec::new();
    for quad in &sheet.quads[sheet.quads.iter().rposition(is_cover).unwrap()..] {
        let Some(Art::Text(text, font, em)) = &quad.art else {
            inks.retain(|(_, ink)| !quad.shown.shared(*ink).is_some_and(|part| quad.hides(part)));
            continue;
        };
        let (air, area) = ((em.pixels() / 4.0) as i32, quad.area);
        let ink = Pixels {
            left: area.left + 2,
            top: area.top + air,
            right: area.right - 2,
            bottom: area.bottom - air,
        };
        if !quad.shown.holds(ink) || letters(text).is_empty() {
            continue;
        }
        let is_over_another = inks.iter().any(|(_, other)| other.shared(ink).is_some());
        let is_new = !lines.contains(&letters(text));
        inks.push((letters(text), ink));
        if is_over_another
            || em.pixels() < LEGIBLE * sheet.unit
            || is_new && !has_glyphs(*font, text)
        {
            faults.push(format!("“{text}” cannot be read"));
        }
    }
    lines.extend(inks.into_iter().map(|(line, _)| line));
}

#[test]
fn no_text_is_dropped_cut_or_covered() {
    let mut all = Vec::new();
    for (case, mut frame, screen) in cases() {
        let (mut lines, mut faults) = (HashSet::new(), Vec::new());
        let mut lacking = |texts: Vec<&String>, lines: &HashSet<String>| {
            let lost = texts
                .into_iter()
                .filter(|text| !is_among(&letters(text), lines));
            all.extend(lost.map(|text| format!("{case}: “{text}” is not whole")));
        };
        let first = sheet(&frame, screen);
        read(&first, &mut lines, &mut faults);
        lacking(texts_of(&frame).0, &lines);
        if let Some(notice) = first.overflow {
            let stride = notice.view.h - notice.line;
            if stride < notice.line / 2.0 {
                all.push(format!("{case}: the notice is too low"));
                continue;
            }
            for step in 1..=(notice.hidden / stride).ceil() as usize {
                read(
                    &scrolled_sheet(&frame, screen, step as f32 * stride),
                    &mut lines,
                    &mut faults,
                );
            }
        }
        if let Some(page) = first.extent.filter(|page| page.whole > page.visible) {
            for scroll in &SCROLLS[..=((page.whole - page.visible) / STRIDE).ceil() as usize] {
                frame.page.as_mut().unwrap().scroll = *scroll;
                read(&sheet(&frame, screen), &mut lines, &mut faults);
            }
        }
        lacking(texts_of(&frame).1, &lines);
        faults.dedup();
        all.extend(faults.iter().map(|fault| format!("{case}: {fault}")));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn the_largest_text_is_twice_the_size_where_there_is_room() {
    for keys in ["i", "?"] {
        let mut frame = frame("hard:2", "", keys);
        let sizes = [100, 200].map(|percent| {
            frame.style.text_percent = percent;
            let text = texts_of(&frame).1[0].split(' ').next().unwrap().to_owned();
            let quads = sheet(&frame, screen((1280, 800), 1.0)).quads;
            let size = quads.iter().rev().find_map(|quad| match &quad.art {
                Some(Art::Text(line, _, em)) if line.starts_with(&text) => Some(em.pixels()),
                _ => None,
            });
            size.unwrap()
        });
        assert!(sizes[1] >= sizes[0] * 1.7, "{sizes:?}");
    }
}

#[test]
fn no_message_moves_a_button_or_a_card() {
    for (case, mut frame, screen) in cases() {
        // A floating page may grow for a message, and so the dusk beside it shrinks.
        let controls = |frame: &Frame| {
            let mut hotspots = sheet(frame, screen).hotspots;
            let is_dusk = |area: &Rect| area.x == 0.0 || area.right() > screen.window().w - 1.0;
            hotspots.retain(|(area, _)| frame.page.is_none() || !is_dusk(area));
            hotspots
        };
        let quiet = controls(&frame);
        let long = Line {
            tone: Tone::Plain,
            text: "A long message. ".repeat(10),
        };
        match &mut frame.page {
            Some(page) => page.said.push(long),
            None => frame.panel.notice.paragraphs.insert(0, long),
        }
        assert_eq!(controls(&frame), quiet, "{case}");
    }
}

fn click(stage: &mut Stage, area: Pixels) {
    let middle = vec2(
        (area.left + area.right) as f32,
        (area.top + area.bottom) as f32,
    ) / 2.0;
    for event in [Event::Moved, Event::Down, Event::Up] {
        stage.take(event(middle), 0.0);
    }
}

#[test]
fn no_change_of_month_moves_its_arrow() {
    let month = |stage: &Stage| -> (String, Action) {
        let mut rows = stage.frame().page.as_ref().unwrap().rows.iter();
        let choice = rows.find_map(|row| match row {
            Row::Item(Item {
                value: Value::Choice { name, previous, .. },
                ..
            }) => Some((name.clone(), previous.clone())),
            _ => None,
        });
        choice.unwrap()
    };
    let arrow = |stage: &mut Stage| {
        let earlier = Target::Action(month(stage).1);
        let sheet = stage.sheet(0.0);
        let mut targets = sheet.targets();
        targets
            .find(|(target, _)| **target == earlier)
            .map(|(_, area)| area)
    };
    for lang in Lang::all() {
        for size in PHONES.into_iter().chain([(1280, 800)]) {
            let won_late = "daily carpet 2026-11-30;plod;finish";
            let app = samples::app("carpet:1", won_late, "md", Words::new(lang), phone());
            let mut stage = Stage::new(app, size, 1.0);
            // The arrow is brought as high as the page lets it come.
            for _ in 0..20 {
                if arrow(&mut stage).is_none_or(|area| area.top > 120) {
                    stage.take(Event::Pan(40.0), 0.0);
                }
            }
            let first = arrow(&mut stage).unwrap();
            for _ in 0..3 {
                let name = month(&stage).0;
                click(&mut stage, first);
                assert_ne!(month(&stage).0, name);
                assert_eq!(arrow(&mut stage), Some(first), "after {name} at {size:?}");
            }
        }
    }
}

#[test]
fn a_long_notice_says_so_scrolls_in_every_way_and_starts_anew_with_new_words() {
    let app = samples::app("hard:3", "plod", "k", english(), Device::Window);
    let mut stage = Stage::new(app, (568, 320), 1.0);
    let top = stage.sheet(0.0);
    let view = top.overflow.unwrap().view;
    let is_sign = |quad: &Quad| {
        matches!(quad.art, Some(Art::Icon(Icon::Fall, _))) && quad.area.top as f32 > view.y
    };
    assert!(top.quads.iter().any(is_sign));
    let key = |key: Key| Event::Other(Input::Key(key));
    let (low, high) = (view.center() + vec2(0.0, 20.0), view.center());
    let ways = [
        (
            vec![Event::Other(Input::Wheel(1.0))],
            vec![Event::Pan(-99.0)],
        ),
        (vec![key(Key::PageDown)], vec![key(Key::PageUp)]),
        (
            vec![Event::Down(low), Event::Up(high)],
            vec![Event::Down(high), Event::Up(low)],
        ),
        (
            vec![Event::Down(low), Event::Up(low)],
            vec![key(Key::PageUp)],
        ),
    ];
    let mut after = |events: Vec<Event>| {
        for event in events {
            stage.take(event, 0.0);
        }
        stage.take(Event::Other(Input::PointerLost), 0.0);
        stage.sheet(9.0).quads
    };
    for (down, up) in ways {
        assert!(after(down) != top.quads && after(up) == top.quads);
    }
    let there_and_back = vec![key(Key::PageDown), key(Key::Right), key(Key::Left)];
    assert!(after(there_and_back) == top.quads);
}
