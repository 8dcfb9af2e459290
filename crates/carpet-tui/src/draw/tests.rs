use carpet_core::{Place, RuleSet};
use carpet_ui::legacy::app::{Action, Face};
use carpet_ui::legacy::samples;
use carpet_ui::legacy::text::{Lang, Notation, Words};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::*;

fn drawn(app: &App, width: u16, height: u16, depth: Depth) -> (Buffer, Hotspots) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let hotspots = screen(&mut buffer, app, &Look::new(app, depth, None));
    (buffer, hotspots)
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
        .collect()
}

fn every_screen(words: Words, width: u16, height: u16) -> String {
    let shot = |(name, app): (&str, App)| {
        format!(
            "{name}\n{}\n",
            text(&drawn(&app, width, height, Depth::None).0)
        )
    };
    samples::timeless(
        &samples::all(words, Face::Terminal)
            .map(shot)
            .collect::<String>(),
    )
}

#[test]
fn screens_look_as_they_did() {
    for (code, lang) in [("en", Lang::English), ("ru", Lang::Russian)] {
        for (width, height) in [(80, 24), (40, 16)] {
            insta::assert_snapshot!(
                format!("{code}-{width}x{height}"),
                every_screen(Words::new(lang), width, height)
            );
        }
    }
    let (_, piles) = samples::all(Words::new(Lang::English), Face::Terminal)
        .nth(2)
        .unwrap();
    insta::assert_snapshot!(
        "large",
        samples::timeless(&text(&drawn(&piles, 130, 50, Depth::True).0))
    );
}

#[test]
fn ascii_screens_have_nothing_else() {
    for (width, height) in [
        (39, 10),
        (40, 16),
        (80, 24),
        (100, 32),
        (120, 40),
        (160, 50),
    ] {
        let screens = every_screen(
            Words {
                lang: Lang::English,
                notation: Notation::Letters,
            },
            width,
            height,
        );
        assert_eq!(screens.chars().find(|letter| !letter.is_ascii()), None);
    }
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    for (_, app) in samples::all(Words::new(Lang::English), Face::Terminal) {
        let colours = |depth| {
            drawn(&app, 80, 24, depth)
                .0
                .content
                .into_iter()
                .flat_map(|cell| [cell.fg, cell.bg])
        };
        assert!(colours(Depth::None).all(|colour| colour == Color::Reset));
        assert!(
            colours(Depth::Sixteen)
                .all(|colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
        );
        assert!(colours(Depth::Palette).all(|colour| !matches!(colour, Color::Rgb(..))));
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_asks_for_room_below_the_least() {
    let sizes = [1, 2, 15, 16, 17, 23, 39, 40, 41, 55, 56, 64, 79, 131];
    for (name, app) in samples::all(Words::new(Lang::Russian), Face::Terminal) {
        for (width, height) in sizes
            .into_iter()
            .flat_map(|width| sizes.map(|height| (width, height)))
        {
            let asks = text(&drawn(&app, width, height, Depth::Sixteen).0).starts_with('К');
            assert_eq!(
                asks,
                width < 40 || height < 16,
                "{name} at {width}×{height}"
            );
        }
    }
}

#[test]
fn from_the_least_size_up_every_card_shows_and_can_be_clicked() {
    for rules in [RuleSet::Classic, RuleSet::Hard] {
        let app = samples::app(
            &format!("{rules}:1"),
            "",
            "",
            Words::new(Lang::English),
            Face::Terminal,
        );
        for (width, height) in (40..150)
            .step_by(3)
            .flat_map(|width| (16..56).step_by(2).map(move |height| (width, height)))
        {
            let (buffer, hotspots) = drawn(&app, width, height, Depth::None);
            let layout = Layout::new(buffer.area, rules.grid()).unwrap();
            for place in rules.grid().cells().map(Place::Cell) {
                let area = layout.place(place);
                let shown: String = area
                    .positions()
                    .map(|position| buffer[position].symbol())
                    .collect();
                assert!(
                    shown.contains(&app.words().card(app.view().pile(place)[0])),
                    "{width}×{height}"
                );
                assert_eq!(
                    hotspots.at(Position::new(area.x, area.y)),
                    Some(&Action::Press(place))
                );
                assert!(!area.intersects(layout.panel));
            }
        }
    }
}
