use carpet_ui::legacy::app::Face;
use carpet_ui::legacy::samples;
use carpet_ui::legacy::text::{Lang, Words};

use super::layout::grown;
use super::*;
use crate::art::{Art, has_glyphs};
use crate::stage::Stage;

/// The words and cards of a frame with their rows, and where the cards lie.
fn outline(sheet: &Sheet) -> String {
    let mut lines: Vec<(f32, String)> = Vec::new();
    for quad in &sheet.quads {
        let part = match &quad.art {
            Art::Text(text, ..) => text.clone(),
            Art::Face(card, (width, _), _) => format!("[{card} at {} by {width}]", quad.area.x),
            _ => continue,
        };
        match lines.iter_mut().find(|(y, _)| *y == quad.area.y) {
            Some((_, line)) => *line += &format!(" | {part}"),
            None => lines.push((quad.area.y, part)),
        }
    }
    lines
        .iter()
        .map(|(y, line)| format!("{y:>4} {line}\n"))
        .collect()
}

#[test]
fn screens_look_as_they_did() {
    for (name, lang, size) in [
        ("en-1280x800", Lang::English, (1280, 800)),
        ("ru-480x600", Lang::Russian, (480, 600)),
    ] {
        let shot = |(name, app): (&str, App)| {
            let title = app.page().map(|page| page.title.clone());
            let mut sheet = Stage::new(app, size).sheet(0.0);
            // Of a page, only the page.
            let first = sheet.quads.iter().rposition(|quad| matches!(&quad.art, Art::Text(text, crate::art::Font::Display, _) if Some(text) == title.as_ref()));
            sheet.quads.drain(..first.unwrap_or(0));
            format!("{name}\n{}\n", outline(&sheet))
        };
        insta::assert_snapshot!(
            name,
            samples::timeless(
                &samples::all(Words::new(lang), Face::Window)
                    .map(shot)
                    .collect::<String>()
            )
        );
    }
}

#[test]
fn all_text_has_glyphs_and_stays_in_the_window() {
    for size in [
        (480, 600),
        (700, 600),
        (900, 1600),
        (1280, 800),
        (3840, 2160),
    ] {
        for (name, app) in [Lang::English, Lang::Russian]
            .into_iter()
            .flat_map(|lang| samples::all(Words::new(lang), Face::Window))
        {
            let window = grown(layout_of(app.view(), size).window, 1.0);
            for quad in Stage::new(app, size).sheet(0.0).quads {
                if let Art::Text(text, font, _) = &quad.art {
                    assert!(has_glyphs(*font, text), "{text}");
                    assert_eq!(
                        window.combine_with(quad.area),
                        window,
                        "“{text}” of {name} at {size:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_screen_can_be_painted_in_a_window_of_any_shape() {
    for size in [(1, 1), (3000, 2), (5, 1500)] {
        for (name, app) in samples::all(Words::new(Lang::Russian), Face::Window) {
            let painted = Stage::new(app, size)
                .sheet(0.0)
                .quads
                .iter()
                .filter_map(|quad| quad.art.paint())
                .count();
            assert!(painted > 10, "{name} at {size:?}");
        }
    }
}

#[test]
fn after_a_resize_settles_the_cards_are_painted_pixel_for_pixel() {
    let (_, app) = samples::all(Words::new(Lang::English), Face::Window)
        .next()
        .unwrap();
    let is_exact = |sheet: Sheet| {
        sheet.quads.iter().all(
            |quad| !matches!(quad.art, Art::Face(_, (width, _), _) if width as f32 != quad.area.w),
        )
    };
    let mut stage = Stage::new(app, (1280, 800));
    stage.resize((1601, 1001), 1.0);
    assert!(stage.is_moving(1.0) && !is_exact(stage.sheet(1.0)));
    stage.resize((1601, 1001), 2.0);
    assert!(!stage.is_moving(2.0) && is_exact(stage.sheet(2.0)));
}
