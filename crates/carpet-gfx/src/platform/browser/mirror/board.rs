//! The cards: the foundations, the stock, the waste, the grid, and the moves that are pointed out.

use carpet_core::Place;
use carpet_ui::action::Tool;
use carpet_ui::frame::{Arrow, Board, Mark, Spot, Voice};
use carpet_ui::input::Target;
use carpet_ui::text::{Spoken, Words};

use super::node::Node;

/// The table in play.
pub fn parts(board: &Board, words: Words) -> Vec<Node> {
    let button = |spot: &Spot| {
        let place = words.spoken_place(spot.place, board.rules.grid());
        let name = format!("{place}: {}", contents(spot, board, words));
        pressable(Node::text("button", name).id(place), spot)
    };
    let foundations =
        (board.spots.iter()).filter(|spot| matches!(spot.place, Place::Foundation(_)));
    let mut parts = vec![
        Node::part("group", words.spoken(Spoken::Foundations)).children(foundations.map(button)),
    ];
    parts.extend(board.spot(Place::Stock).map(button));
    parts.extend(next_cards(board, words));
    parts.extend(board.spot(Place::Waste).map(button));

    // Tab stops at one cell only, and the arrows lead on from there.
    let stop = (cells(board).find(|spot| spot.has_cursor)).or(cells(board).next());
    parts.push(grid(board, words, "grid", |cell, spot| {
        pressable(cell, spot)
            .with("role", "gridcell")
            .with("tabindex", if Some(spot) == stop { 0 } else { -1 })
            .flag("aria-selected", spot.mark == Some(Mark::Selected))
    }));
    parts.extend(board.banner.iter().map(|line| Node::text("p", &line.text)));
    parts.extend(arrows(board, words));
    parts
}

/// A table that is only to be looked at.
pub fn picture(board: &Board, words: Words) -> Node {
    let table = grid(board, words, "table", |cell, _| cell.with("role", "cell"));
    Node::part("group", words.spoken(Spoken::Picture))
        .children(next_cards(board, words))
        .children([table])
        .children(arrows(board, words))
}

fn cells(board: &Board) -> impl Iterator<Item = &Spot> {
    (board.spots.iter()).filter(|spot| matches!(spot.place, Place::Cell(_)))
}

fn grid(board: &Board, words: Words, role: &str, finish: impl Fn(Node, &Spot) -> Node) -> Node {
    let cell = |spot: &&Spot| finish(Node::text("div", contents(spot, board, words)), spot);
    let spots: Vec<&Spot> = cells(board).collect();
    let rows = spots.chunks(board.rules.grid().columns()).map(|spots| {
        let row = Node::new("div").with("role", "row");
        row.children(spots.iter().map(cell))
    });
    Node::part(role, words.spoken(Spoken::Grid)).children(rows)
}

fn pressable(node: Node, spot: &Spot) -> Node {
    node.aimed_at(Target::Place(spot.place, spot.cards.last().copied()))
        .cursor(spot.has_cursor)
        .takes_tab(spot.place == Place::Waste)
}

/// What lies in a place, and why it stands out.
fn contents(spot: &Spot, board: &Board, words: Words) -> String {
    let cards = match spot.place {
        Place::Stock => words.spoken(Spoken::Count(board.stock)),
        Place::Foundation(_) => words.spoken(Spoken::Wanted(spot.wanted)),
        _ if spot.is_face_down => words.spoken(Spoken::FaceDown),
        _ => words.spoken_pile(&spot.cards),
    };
    match spot.mark {
        Some(Mark::Target) => format!("{cards}, {}", words.spoken(Spoken::Target)),
        Some(Mark::Movable) => format!("{cards}, {}", words.spoken(Spoken::Movable)),
        Some(Mark::Selected) | None => cards,
    }
}

fn next_cards(board: &Board, words: Words) -> Option<Node> {
    let names = board.next.iter().map(|card| words.spoken_card(*card));
    let names = names.collect::<Vec<String>>().join(", ");
    (!names.is_empty()).then(|| Node::text("p", format!("{}: {names}", board.next_caption)))
}

fn arrows(board: &Board, words: Words) -> Option<Node> {
    let place = |place: Place| words.spoken_place(place, board.rules.grid());
    let arrow = |arrow: &Arrow| {
        let voice = words.spoken(match arrow.voice {
            Voice::Hint => Spoken::Tool(Tool::Hint),
            Voice::Coach => Spoken::Tool(Tool::Advice),
            Voice::Played => Spoken::PlayedArrow,
            Voice::Lesson => Spoken::LessonArrow,
        });
        let number = arrow.number.map(|number| format!(" {number}"));
        let from = match arrow.card {
            Some(card) => format!("{} ({})", words.spoken_card(card), place(arrow.from)),
            None => place(arrow.from),
        };
        let way = match arrow.to {
            Some(to) => words.spoken_arrow(from, place(to)),
            None => from,
        };
        Node::text("p", format!("{voice}{}: {way}", number.unwrap_or_default()))
    };
    let list = Node::list(board.arrows.iter().map(arrow));
    (!board.arrows.is_empty()).then(|| list.with("aria-label", words.spoken(Spoken::Arrows)))
}
