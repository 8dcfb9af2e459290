//! Every screen as text, in reading order and with its marks.

use carpet_ui::weave::Rgb;

use super::*;
use crate::art::{Art, Icon};
use crate::quad::Quad;
use crate::scene::palette::{AMBER, GOLD, LILAC, LIME, MINT, MIST, SKY, WHITE};

/// Things whose middles are this close in height stand on one line, in pixels.
const SAME_LINE: i32 = 6;

fn name_of(colour: Rgb) -> &'static str {
    match colour {
        GOLD => "gold",
        MINT => "mint",
        MIST => "mist",
        WHITE => "white",
        LILAC => "lilac",
        SKY => "sky",
        AMBER => "amber",
        LIME => "lime",
        _ => "plain",
    }
}

fn describe(quad: &Quad) -> Option<String> {
    Some(match quad.art.as_ref()? {
        Art::Text(text, ..) => text.clone(),
        Art::Face(card, ..) if quad.tint.rgb == MIST => {
            format!("[next {card}]")
        }
        Art::Face(card, ..) => format!("[{card}]"),
        Art::Slip(card, ..) => format!("({card})"),
        Art::Back(..) => "[back]".to_owned(),
        Art::Carpet(..) => "<carpet>".to_owned(),
        Art::Month(..) => "<month>".to_owned(),
        Art::Curve(..) => "<curve>".to_owned(),
        Art::Ring(ring) => format!("<{:?} {} ring>", ring.line, name_of(quad.tint.rgb)),
        Art::Arrow(_, line, colour) => format!("<{line:?} {} arrow>", name_of(*colour)),
        Art::Icon(Icon::Suit(_) | Icon::Dot | Icon::Lozenge, _) => return None,
        Art::Icon(Icon::Tool(tool), _) => format!("<{tool:?}>"),
        Art::Icon(icon, _) => format!("<{icon:?}>"),
        Art::Shadow(_) | Art::Disc(_) | Art::Emblem(_) | Art::Strip(..) => return None,
    })
}

/// A line for each height at which something stands. Of a page, only the page.
fn outline(frame: &Frame, screen: Screen) -> String {
    let quads = sheet(frame, screen).quads;
    let is_cover = |quad: &Quad| quad.art.is_none() && quad.shown.size() == screen.size;
    let first = quads.iter().rposition(is_cover).unwrap();
    let middle = |quad: &Quad| quad.shown.top.midpoint(quad.shown.bottom);
    let mut things: Vec<(i32, i32, String)> = (quads[first..].iter())
        .filter_map(|quad| Some((middle(quad), quad.shown.left, describe(quad)?)))
        .collect();
    things.sort();
    let mut text = String::new();
    for line in things.chunk_by_mut(|one, next| next.0 - one.0 <= SAME_LINE) {
        let height = line[0].0;
        line.sort_by_key(|(_, left, _)| *left);
        let parts: Vec<&str> = line.iter().map(|(.., part)| part.as_str()).collect();
        text += &format!("{height:>4}  {}\n", parts.join("  "));
    }
    text
}

#[test]
fn screens_look_as_they_did() {
    for (code, size, samples) in [("en", (1280, 800), &IN_WINDOW), ("ru", PHONE, &ON_PHONE)] {
        let shots: Vec<String> = (samples.iter().filter(|sample| sample.lang == code))
            .map(|Sample { name, frame, .. }| {
                format!("{name}\n{}", outline(frame, screen(size, 1.0)))
            })
            .collect();
        insta::assert_snapshot!(format!("{code}-{}x{}", size.0, size.1), shots.join("\n"));
    }
}
