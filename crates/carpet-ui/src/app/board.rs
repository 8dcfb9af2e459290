//! The board of a frame, made from any view.

use carpet_core::{Card, Place, Rank, Status, Step, Suit, View};

use super::selection::Selection;
use crate::frame::{Arrow, Board, Drag, Mark, Spot, Tone, Voice};
use crate::input::gestures::{card_of, steps_of};
use crate::input::keyboard::Caps;
use crate::input::keys::cell_key;
use crate::text::{Words, say};
use crate::weave::Weave;

/// The cards as they lie, with no keys and no marks of the player's.
pub fn plain(view: &View, words: Words) -> Board {
    let rules = view.rules();
    let mut places: Vec<Place> = Suit::ALL.map(Place::Foundation).to_vec();
    places.push(Place::Stock);
    if rules.has_waste() {
        places.push(Place::Waste);
    }
    places.extend(rules.grid().cells().map(Place::Cell));
    Board {
        rules,
        weave: Weave::of(&view.deal, view.level),
        status: view.status,
        spots: places
            .into_iter()
            .map(|place| spot(place, view, words))
            .collect(),
        stock: view.stock,
        next: view.next.clone(),
        preview: view.preview.cards(),
        next_caption: say!(words, "next-card"),
        banner: (view.status == Status::DeadEnd).then(|| Tone::Bad.line(say!(words, "dead-end"))),
        arrows: Vec::new(),
        drag: None,
    }
}

fn spot(place: Place, view: &View, words: Words) -> Spot {
    let mut spot = Spot {
        place,
        cards: view.pile(place).to_vec(),
        is_face_down: matches!(place, Place::Cell(cell) if view.face_down.contains(&cell)),
        caption: None,
        key: None,
        wanted: None,
        mark: None,
        incoming: None,
        has_cursor: false,
        is_fresh: false,
        is_pointed: false,
    };
    match place {
        Place::Foundation(suit) => {
            let ranks = (1..).map_while(Rank::new).take(view.home.count(suit));
            spot.cards = ranks.map(|rank| Card::new(rank, suit)).collect();
            spot.wanted = view.home.needs(suit);
        }
        Place::Stock => spot.caption = Some(say!(words, "stock")),
        Place::Waste => spot.caption = Some(say!(words, "waste")),
        _ => spot.is_fresh = view.fresh.is_some_and(|fresh| fresh.to == place),
    }
    spot
}

pub fn arrow(voice: Voice, step: Step) -> Arrow {
    Arrow {
        voice,
        from: step.from,
        card: card_of(step.play),
        to: Some(step.to),
        number: None,
    }
}

pub fn add_keys(board: &mut Board, view: &View, caps: Caps, words: Words) {
    for spot in &mut board.spots {
        spot.key = match spot.place {
            Place::Stock if view.rules().has_waste() || view.can_finish => {
                caps.word(say!(words, "key-space"))
            }
            Place::Waste => caps.word("Tab"),
            _ if spot.cards.is_empty() => None,
            place => cell_key(view.rules().grid(), place).and_then(|name| caps.of(name)),
        };
    }
}

pub fn mark_movable(board: &mut Board, view: &View) {
    for spot in &mut board.spots {
        spot.mark = view.steps_from(spot.place).next().map(|_| Mark::Movable);
    }
}

/// Shows the cursor, and the move that is being chosen by a selection or a drag.
pub fn add_choice(board: &mut Board, view: &View, selection: &Selection, drag: Option<Drag>) {
    let held: Option<(Place, Vec<Step>)> = match &drag {
        Some(drag) => Some((drag.from, steps_of(drag, view))),
        None => selection
            .selected
            .map(|from| (from, view.steps_from(from).collect())),
    };
    for spot in &mut board.spots {
        spot.has_cursor = selection.cursor == Some(spot.place);
        spot.is_pointed = selection.pointed == Some(spot.place);
        let Some((from, steps)) = &held else { continue };
        if spot.place == *from {
            spot.mark = Some(Mark::Selected);
            spot.incoming = board
                .next
                .first()
                .copied()
                .filter(|_| steps.iter().any(|step| view.empties(*step)));
        } else {
            spot.mark = steps
                .iter()
                .any(|step| step.to == spot.place)
                .then_some(Mark::Target);
        }
    }
    if let Some((from, _)) = held {
        board.arrows.retain(|arrow| arrow.from == from);
    }
    board.drag = drag;
}
