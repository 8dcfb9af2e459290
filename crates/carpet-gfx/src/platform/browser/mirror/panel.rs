//! What stands beside the cards.

use carpet_ui::action::Action;
use carpet_ui::frame::{Curve, CurvePoint, Figure, Line, Panel, Tone};
use carpet_ui::text::{Spoken, Words};

use super::node::Node;

/// What is read before the cards.
pub fn heading(panel: &Panel) -> Vec<Node> {
    let mut parts = vec![
        Node::text("h1", &panel.name),
        Node::text("p", &panel.subtitle),
    ];
    for Figure { label, value } in &panel.figures {
        parts.push(Node::text("p", format!("{label}: {value}")));
    }
    parts.extend(panel.outlook.iter().map(|line| Node::text("p", &line.text)));
    parts
}

/// What is read after them.
pub fn rest(panel: &Panel, words: Words) -> Vec<Node> {
    let notice = &panel.notice;
    let paragraphs = notice.paragraphs.iter();
    let mut parts = vec![
        Node::new("section")
            .children(notice.title.iter().map(title))
            .children(paragraphs.map(|line| Node::text("p", &line.text)))
            .children(notice.buttons.iter().map(Node::button)),
    ];
    parts.extend(panel.aside.iter().map(Node::button));
    let tools = panel.toolbar.iter().map(Node::button);
    parts.push(Node::part("group", words.spoken(Spoken::Tools)).children(tools));
    parts.extend(panel.curve.iter().map(|curve| points(curve, words)));
    parts
}

/// The focus goes to the title of a result when it comes.
fn title(line: &Line) -> Node {
    let title = Node::text("h2", &line.text).with("tabindex", -1);
    title.flag("data-result", line.tone == Tone::Win)
}

/// A button for each point of the curve. Tab stops only at the one that the table shows.
fn points(curve: &Curve, words: Words) -> Node {
    let button = |(played, point): (usize, &CurvePoint)| {
        let mut name = vec![words.spoken(Spoken::Point(played, point.chance))];
        let marks = (curve.legend.iter()).filter(|(mark, _)| Some(*mark) == point.mark);
        name.extend(marks.map(|(_, meaning)| meaning.clone()));
        Node::control(name.join(", "), &Action::Seek(played))
            .flag("aria-current", played == curve.current)
            .with("tabindex", if played == curve.current { 0 } else { -1 })
    };
    let list = Node::list(curve.points.iter().enumerate().map(button));
    list.id("curve")
        .with("aria-label", words.spoken(Spoken::Curve))
}
