//! The board of a frame, made from any view: of a game, an analysis, a line or a picture in Help.

use carpet_core::{Card, Move, Place, Playing, Rank, Status, Step, Suit, View};

use crate::calendar;
use crate::frame::{Arrow, Board, Prize, Spot, Tone, Voice};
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
        weave: Weave::of(&view.deal, view.game().and_then(|game| game.level)),
        status: view.status,
        prize: prize(view, words),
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

fn prize(view: &View, words: Words) -> Prize {
    let Playing::Knot(knot) = &view.playing else {
        return Prize::Carpet;
    };
    let month = knot.summary.as_ref().and_then(|summary| summary.month);
    match month.zip(knot.progress.day) {
        Some((month, day)) => Prize::Part(calendar::plain(month, day, day, words)),
        None => Prize::Position,
    }
}

fn spot(place: Place, view: &View, words: Words) -> Spot {
    let mut spot = Spot {
        place,
        cards: view.pile(place).to_vec(),
        is_face_down: view.is_face_down(place),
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

/// Points at a card, and at no place for it to go.
pub fn pointer(voice: Voice, from: Place, card: Option<Card>) -> Arrow {
    Arrow {
        voice,
        from,
        card,
        to: None,
        number: None,
    }
}

pub fn arrow(voice: Voice, step: Step) -> Arrow {
    Arrow {
        to: Some(step.to),
        ..pointer(voice, step.from, step.play.card())
    }
}

/// The numbered arrows of a line of moves, with the view before each.
pub fn line(voice: Voice, moves: &[Move], views: &[View]) -> impl Iterator<Item = Arrow> {
    let steps = moves.iter().zip(views);
    let steps = steps.map_while(|(play, view)| view.step_of(*play));
    steps.zip(1..).map(move |(step, number)| Arrow {
        number: Some(number),
        ..arrow(voice, step)
    })
}
