//! Lays each element over what it names, so that a finger finds it there.

use carpet_gfx::art::Art;
use carpet_gfx::quad::Pixels;
use carpet_gfx::scene::Sheet;
use carpet_ui::action::Action;
use carpet_ui::input::Target;

use super::node::Node;

/// A line of the picture's text: its letters and digits, and its area.
type Written = (String, Pixels);

/// `nodes` are in reading order, so a page's way back is the last.
pub fn place(nodes: &mut [Node], sheet: &Sheet) {
    let mut lines = lines_of(sheet);
    let mut free: Vec<(&Target, Pixels)> = sheet.targets().collect();
    for node in nodes.iter_mut() {
        if node.is_field() {
            node.area = sheet.field;
        } else if node.is_prose() {
            node.area = take_lines(&mut lines, &letters_of(&node.text));
        } else if let Some(own) = &node.target {
            // A place is drawn whole before its cards are. Controls that do the same, such as
            // Continue and Back, are told apart by what is written on them.
            let name = letters_of(&node.text);
            let is_named = |area: Pixels| {
                (lines.iter()).any(|(letters, line)| area.holds(*line) && name.starts_with(letters))
            };
            let index = free.iter().position(|(target, area)| {
                *target == own && (matches!(own, Target::Place(..)) || is_named(*area))
            });
            node.area = index.map(|index| free.remove(index).1);
        }
    }
    // Of the controls with no name on them, the last gets the area that was drawn last. The dusk
    // around a page leads back too, and stands for no row of it.
    for (from_end, node) in nodes.iter_mut().rev().enumerate() {
        let is_row_back = from_end > 0 && node.target == Some(Target::Action(Action::Back));
        if node.area.is_none() && !node.is_field() && !is_row_back {
            let index = (free.iter()).rposition(|(own, _)| Some(*own) == node.target.as_ref());
            node.area = index.map(|index| free.remove(index).1);
        }
    }
}

fn letters_of(text: &str) -> String {
    let letters = text.chars().filter(|letter| letter.is_alphanumeric());
    letters.collect()
}

/// The lines in the order of drawing, but for those that a page has covered.
fn lines_of(sheet: &Sheet) -> Vec<Written> {
    let window = Pixels::new(0, 0, sheet.size);
    let mut lines = Vec::new();
    for quad in &sheet.quads {
        match &quad.art {
            None if quad.shown == window => lines.clear(),
            Some(Art::Text(text, ..)) => lines.push((letters_of(text), quad.shown)),
            _ => {}
        }
    }
    lines.retain(|(letters, _)| !letters.is_empty());
    lines
}

/// Takes the first lines in a row that make up a text, and gives the area around them.
fn take_lines(lines: &mut Vec<Written>, letters: &str) -> Option<Pixels> {
    let run = (0..lines.len()).find_map(|first| {
        let mut rest = letters;
        for (last, (line, _)) in lines.iter().enumerate().skip(first) {
            rest = rest.strip_prefix(line)?;
            if rest.is_empty() {
                return Some(first..=last);
            }
        }
        None
    })?;
    let areas = lines.drain(run).map(|(_, area)| area);
    areas.reduce(|all, area| Pixels {
        left: all.left.min(area.left),
        top: all.top.min(area.top),
        right: all.right.max(area.right),
        bottom: all.bottom.max(area.bottom),
    })
}
