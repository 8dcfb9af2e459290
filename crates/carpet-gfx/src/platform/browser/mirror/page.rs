//! A page: headings, paragraphs, lists, tables and buttons.

use carpet_ui::action::{Action, Tool};
use carpet_ui::frame::{Bar, Calendar, Item, Page, Row, Stop, Tile, Value};
use carpet_ui::input::Target;
use carpet_ui::text::{Spoken, Words};

use super::board;
use super::node::Node;

pub fn dialog(page: &Page, words: Words) -> Node {
    // A page for reading has no cursor, so the focus goes to its title.
    let title = Node::text("h1", &page.title).with("tabindex", -1);
    let mut parts = vec![title];
    parts.extend(page.said.iter().map(|line| Node::text("p", &line.text)));
    let mut start = 0;
    for rows in page.rows.chunk_by(are_one_part) {
        let (before, rest) = page.rows.split_at(start);
        start += rows.len();
        match &rows[0] {
            Row::Gap => {}
            Row::Heading(text) => parts.push(Node::text("h2", text)),
            Row::Text(line) => parts.push(Node::text("p", &line.text)),
            Row::Figure(_) | Row::Keys(..) => parts.push(pairs(rows)),
            Row::Table(lines) => parts.push(table(lines)),
            Row::Chart(bars) => parts.push(chart(bars, words)),
            Row::Graph(graph) => parts.push(Node::text("p", &graph.spoken)),
            Row::Map(name, stops) => {
                parts.extend([Node::text("h2", name), Node::list(stops.iter().map(stop))]);
            }
            Row::Field(typed) => parts.push(field(typed, before, rest, &page.title)),
            Row::Buttons(buttons) => parts.extend(buttons.iter().map(Node::button)),
            Row::Item(item) => parts.extend(controls(item, words)),
            Row::Links(items) => {
                let links = items.iter().flat_map(|item| controls(item, words));
                parts.push(Node::list(links));
            }
            Row::Tiles(tiles) => parts.push(Node::list(tiles.iter().map(tile))),
            Row::Carpet(_) => parts.push(Node::part("img", words.spoken(Spoken::Carpet))),
            Row::Calendar(calendar) => parts.push(month(calendar)),
            Row::Picture(board) => parts.push(board::picture(board, words)),
        }
    }
    parts.push(Node::button(&page.back));
    Node::part("dialog", page.title.clone()).children(parts)
}

/// Figures that follow each other make one table, and so do keys.
fn are_one_part(row: &Row, next: &Row) -> bool {
    matches!(
        (row, next),
        (Row::Figure(_), Row::Figure(_)) | (Row::Keys(..), Row::Keys(..))
    )
}

fn table_of(rows: impl IntoIterator<Item = Node>) -> Node {
    Node::new("table").children([Node::new("tbody").children(rows)])
}

fn column_headings(names: &[String]) -> Node {
    let heading = |name: &String| match name.as_str() {
        "" => Node::new("td"),
        name => Node::text("th", name).with("scope", "col"),
    };
    Node::new("tr").children(names.iter().map(heading))
}

fn named_row(name: &str, cells: &[String]) -> Node {
    Node::new("tr")
        .children([Node::text("th", name).with("scope", "row")])
        .children(cells.iter().map(|cell| Node::text("td", cell)))
}

fn pairs(rows: &[Row]) -> Node {
    table_of(rows.iter().filter_map(|row| {
        let (name, value) = match row {
            Row::Figure(figure) => (&figure.label, &figure.value),
            Row::Keys(keys, meaning) => (keys, meaning),
            _ => return None,
        };
        Some(named_row(name, std::slice::from_ref(value)))
    }))
}

fn table(lines: &[Vec<String>]) -> Node {
    let headings = lines.first().map(|names| column_headings(names));
    let rows = lines.iter().skip(1).filter_map(|line| line.split_first());
    let rows = rows.map(|(name, cells)| named_row(name, cells));
    table_of(headings.into_iter().chain(rows))
}

fn chart(bars: &[Bar], words: Words) -> Node {
    Node::list(bars.iter().map(|bar| {
        let spoken = match bar {
            Bar::Height(height) => Spoken::Bar(*height),
            Bar::Cross => Spoken::Cross,
        };
        Node::text("span", words.spoken(spoken))
    }))
}

/// A field is named by the text above it. It stands for the item below it, which Enter chooses.
fn field(typed: &str, above: &[Row], below: &[Row], title: &str) -> Node {
    let name = match above.last() {
        Some(Row::Text(prompt)) => &prompt.text,
        _ => title,
    };
    let mut field = Node::new("input")
        .with("aria-label", name)
        .with("value", typed)
        .with("inputmode", "url")
        .with("enterkeyhint", "go")
        .with("autocomplete", "off")
        .with("autocapitalize", "none")
        .with("autocorrect", "off")
        .with("spellcheck", false);
    let submit = below.iter().find_map(|row| match row {
        Row::Item(item) => Some(item),
        _ => None,
    });
    if let Some(item) = submit {
        let target = Target::Action(item.action.clone());
        field = field.aimed_at(target).cursor(item.is_focused);
    }
    field
}

/// An item's button, and those that turn its choice.
fn controls(item: &Item, words: Words) -> Vec<Node> {
    let label = &item.label;
    let name = match &item.value {
        Value::None | Value::Switch(..) => label.clone(),
        Value::Note(value) | Value::Choice { name: value, .. } => format!("{label}: {value}"),
    };
    let button = Node::control(name, &item.action)
        .id(label)
        .maybe("aria-description", item.detail.as_ref())
        .cursor(item.is_focused);
    let turn = |way: Spoken, action: &Action| {
        Node::control(format!("{label}: {}", words.spoken(way)), action)
    };
    match &item.value {
        Value::None | Value::Note(_) => vec![button],
        Value::Switch(is_on, _) => vec![button.with("role", "switch").with("aria-checked", is_on)],
        Value::Choice { previous, next, .. } => vec![
            button,
            turn(Spoken::Tool(Tool::Previous), previous),
            turn(Spoken::Tool(Tool::Next), next),
        ],
    }
}

fn stop(stop: &Stop) -> Node {
    Node::control(stop.spoken.clone(), &stop.action).cursor(stop.is_focused)
}

fn tile(tile: &Tile) -> Node {
    let name = format!("{}, {}", tile.label, tile.detail);
    Node::control(name, &tile.action).cursor(tile.is_focused)
}

/// The days that have come, as a plain list.
fn month(calendar: &Calendar) -> Node {
    Node::list(calendar.days.iter().filter_map(|day| {
        let button = Node::control(day.spoken.clone(), day.action.as_ref()?);
        let button = button.flag("aria-current", day.day == calendar.chosen);
        Some(button.cursor(day.is_focused))
    }))
}
