//! The rules of a knot, for a player who may have come by a friend's link and know nothing. They
//! are told a sentence at a time, on its own cards. An example is any legal move, good or bad, so it
//! gives nothing away.

use carpet_core::{Card, Lesson, Move, Place, Rank, Settings, Status, Step, View};

use crate::board;
use crate::frame::{Arrow, Voice};
use crate::text::{Words, say};

/// What a player who has built in a game knows already.
const BASICS: [Lesson; 3] = [Lesson::Empty, Lesson::Neighbours, Lesson::Suits];

/// The lesson that is in view. The knots of the course have sentences of their own.
pub fn current(view: &View, settings: &Settings) -> Option<Lesson> {
    let knot = view.knot()?;
    if knot.progress.course().is_some() || view.status != Status::Playing {
        return None;
    }
    let is_new = |lesson: &Lesson| !settings.learned.contains(lesson);
    let basics = BASICS.into_iter().filter(|_| is_new(&Lesson::Build));
    basics.chain([Lesson::FaceDown]).find(is_new)
}

/// A lesson's sentence, and the cards that it names.
pub fn teach(lesson: Lesson, view: &View, words: Words) -> (String, Vec<Arrow>) {
    let point = |from: Place, card: Option<Card>| board::pointer(Voice::Lesson, from, card);
    match (lesson, example(view), view.next.first()) {
        (Lesson::FaceDown, _, Some(&card)) => (
            say!(words, "lesson-next-now", card),
            vec![point(Place::Stock, Some(card))],
        ),
        (Lesson::FaceDown, ..) => (say!(words, "knot-face-down"), Vec::new()),
        (Lesson::Empty, Some((step, card, onto)), _) if view.empties(step) => (
            say!(words, "lesson-empty-now", card, onto),
            vec![point(step.from, Some(card)), point(step.to, Some(onto))],
        ),
        (Lesson::Neighbours, Some((step, card, _)), _) => {
            let around = neighbours(step.from, view).into_iter();
            let tops = around.map(|place| point(place, view.pile(place).last().copied()));
            let sentence = say!(words, "lesson-neighbours-now", card);
            (sentence, tops.collect())
        }
        (Lesson::Suits, Some((step, card, onto)), _) => (
            say!(words, "lesson-suits-now", card, onto),
            vec![point(step.from, Some(card)), point(step.to, Some(onto))],
        ),
        (Lesson::Empty, ..) => (say!(words, "lesson-empty"), Vec::new()),
        _ => (say!(words, "lesson-build"), Vec::new()),
    }
}

/// A build with its two cards: best of all one that empties its cell, mixes suits, and starts from
/// the middle of the grid, where a card has four neighbours.
fn example(view: &View) -> Option<(Step, Card, Card)> {
    let builds = view.steps.iter().filter_map(|step| match step.play {
        Move::Build(card, onto) if card.rank() != Rank::ACE => Some((*step, card, onto)),
        _ => None,
    });
    builds.max_by_key(|(step, card, onto)| {
        let (is_mixed, around) = (card.suit() != onto.suit(), neighbours(step.from, view));
        (view.empties(*step), is_mixed, around.len())
    })
}

fn neighbours(place: Place, view: &View) -> Vec<Place> {
    let Place::Cell(cell) = place else {
        return Vec::new();
    };
    let cells = view.rules().grid().neighbours(cell);
    cells.map(Place::Cell).collect()
}
