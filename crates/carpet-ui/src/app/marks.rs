//! What the player's own keys and choices add to a board.

use carpet_core::{Place, Step, View};

use super::selection::Selection;
use crate::frame::{Board, Drag, Mark};
use crate::input::gestures::steps_of;
use crate::input::keyboard::Caps;
use crate::input::keys::cell_key;
use crate::text::{Words, say};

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
            if steps.iter().any(|step| view.empties(*step)) {
                spot.incoming = board.next.first().copied();
            }
        } else {
            let is_target = steps.iter().any(|step| step.to == spot.place);
            spot.mark = is_target.then_some(Mark::Target);
        }
    }
    if let Some((from, _)) = held {
        board.arrows.retain(|arrow| arrow.from == from);
    }
    board.drag = drag;
}
