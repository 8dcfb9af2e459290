//! The frame as a tree of HTML elements, for a screen reader and the Tab key. The page's
//! `reader.js` lays them unseen over the picture.

mod areas;
mod board;
mod news;
mod node;
mod page;
mod panel;

use carpet_gfx::quad::Pixels;
use carpet_gfx::scene::Sheet;
use carpet_ui::frame::Frame;
use carpet_ui::input::Target;

pub use news::News;
use node::Node;

#[derive(Default)]
pub struct Mirror {
    /// What the page was last given a description of.
    shown: Option<(Frame, Hotspots)>,
    /// What the elements stand for. The page names a target by its index.
    pub targets: Vec<Target>,
}

/// All that can be pressed, and where the picture shows it.
type Hotspots = Vec<(Target, Pixels)>;

impl Mirror {
    /// A record for each element in reading order, unless the page has them already.
    pub fn follow(&mut self, frame: &Frame, sheet: &Sheet) -> Option<String> {
        let targets = sheet.targets().map(|(target, area)| (target.clone(), area));
        let hotspots: Hotspots = targets.collect();
        let is_shown =
            (self.shown.as_ref()).is_some_and(|old| old.0 == *frame && old.1 == hotspots);
        // A drag changes the frame many times a second, and nothing that is read.
        if is_shown || frame.board.drag.is_some() {
            return None;
        }
        let mut nodes = nodes(frame);
        areas::place(&mut nodes, sheet);
        self.shown = Some((frame.clone(), hotspots));
        self.targets.clear();
        let mut records = String::new();
        for mut node in nodes {
            if let Some(target) = node.target.take() {
                node = node.with("data-target", self.targets.len());
                self.targets.push(target);
            }
            node.write(frame.style.words, &mut records);
        }
        Some(records)
    }
}

/// The elements in reading order.
fn nodes(frame: &Frame) -> Vec<Node> {
    let words = frame.style.words;
    let mut nodes = Vec::new();
    // The table stays under a page, so that the focus can go back to where it was.
    Node::new("div")
        .flag("hidden", frame.page.is_some())
        .children(panel::heading(&frame.panel))
        .children(board::parts(&frame.board, words))
        .children(panel::rest(&frame.panel, words))
        .flatten(0, &mut nodes);
    if let Some(page) = &frame.page {
        page::dialog(page, words).flatten(0, &mut nodes);
    }
    nodes
}
