//! From the places that the player presses to moves. What is legal, it asks the view.

use carpet_core::{Card, Command, Move, Place, Status, Step, View};

use crate::action::Direction;
use crate::text::{Words, say};

/// What a press comes to.
pub enum Outcome {
    Send(Command),
    Say(Vec<String>),
}

const NOTHING: Outcome = Outcome::Say(Vec::new());

#[derive(Default)]
pub struct Selection {
    /// The place whose move is being chosen.
    pub selected: Option<Place>,
    pub cursor: Option<Place>,
    /// The place that was last pointed at, in any way.
    pub pointed: Option<Place>,
}

fn play(play: Move) -> Outcome {
    Outcome::Send(Command::Move(play))
}

fn is_home(step: &Step) -> bool {
    matches!(step.play, Move::Home(_))
}

impl Selection {
    /// A press acts at once only when going home is the place's only move. A build always takes
    /// two.
    pub fn press(&mut self, place: Place, view: &View, words: Words) -> Outcome {
        let selected = self.selected.take();
        self.point_at(place);
        if view.status == Status::Won {
            return NOTHING;
        }
        let steps: Vec<Step> = view.steps_from(place).collect();
        let Some(&top) = view.pile(place).last() else {
            return press_without_a_card(selected, place, view, words);
        };
        let has_just_come = view.fresh.is_some_and(|fresh| fresh.to == place);
        match selected {
            Some(from) if from == place && steps.iter().any(is_home) => play(Move::Home(top)),
            Some(from) if from == place => NOTHING,
            // A second press never sends another card home: it may have been meant as a target.
            Some(from) if steps.is_empty() || seems_a_target(from, place, view) => {
                join(from, place, view)
            }
            // A newcomer presses a card twice to send it home, and the second press meets the next.
            None if steps.is_empty() && view.game().is_none() && has_just_come => {
                Outcome::Say(vec![say!(words, "just-came", card = top)])
            }
            None if steps.iter().all(is_home) => play(Move::Home(top)),
            _ => self.select(place, top, &steps, words),
        }
    }

    /// Makes a place's move home, else its only build. With more builds than one, it is selected.
    pub fn obvious(&mut self, place: Place, view: &View, words: Words) -> Outcome {
        self.selected = None;
        let steps: Vec<Step> = view.steps_from(place).collect();
        match (steps.iter().find(|step| is_home(step)), &steps[..]) {
            (Some(step), _) | (None, [step]) => {
                self.point_at(place);
                play(step.play)
            }
            (None, _) => self.press(place, view, words),
        }
    }

    fn point_at(&mut self, place: Place) {
        self.pointed = Some(place);
        if self.cursor.is_some() && !matches!(place, Place::Foundation(_)) {
            self.cursor = Some(place);
        }
    }

    fn select(&mut self, place: Place, top: Card, steps: &[Step], words: Words) -> Outcome {
        self.selected = Some(place);
        let mut builds: Vec<Move> = steps.iter().map(|step| step.play).collect();
        builds.retain(|play| *play != Move::Home(top));
        let mut sentences: Vec<String> = Vec::new();
        match builds[..] {
            [] => {}
            [Move::Build(card, onto)] => {
                sentences.push(say!(words, "only-place", card, onto));
            }
            _ => sentences.push(say!(words, "choose-place", moves = builds)),
        }
        if steps.iter().any(is_home) {
            sentences.push(say!(words, "press-again", card = top));
        }
        Outcome::Say(sentences)
    }

    /// The cursor appears on the first cell. Left of the grid lie the stock and, below it, the
    /// waste.
    pub fn move_cursor(&mut self, direction: Direction, view: &View) {
        let grid = view.rules().grid();
        let cell = |column: usize, row: usize| grid.cell(column, row).map(Place::Cell);
        let beside = |row: usize| {
            if row > 0 && view.rules().has_waste() {
                Place::Waste
            } else {
                Place::Stock
            }
        };
        let from = self.cursor.or(self.selected);
        let to = match (from, direction) {
            (None, _) => cell(0, 0),
            (Some(Place::Cell(at)), _) => match (grid.locate(at), direction) {
                ((0, row), Direction::Left) => Some(beside(row)),
                ((column, row), Direction::Left) => cell(column - 1, row),
                ((column, row), Direction::Right) => cell(column + 1, row),
                ((column, row), Direction::Up) => cell(column, row.saturating_sub(1)),
                ((column, row), Direction::Down) => cell(column, row + 1),
            },
            (Some(place), Direction::Right) => cell(0, usize::from(place == Place::Waste)),
            (Some(_), Direction::Up) => Some(beside(0)),
            (Some(_), Direction::Down) => Some(beside(1)),
            (Some(_), Direction::Left) => None,
        };
        self.cursor = to.or(from);
        self.pointed = self.cursor;
    }
}

fn press_without_a_card(
    selected: Option<Place>,
    place: Place,
    view: &View,
    words: Words,
) -> Outcome {
    let sentence = match (place, selected) {
        (Place::Stock, _) if view.step_of(Move::Draw).is_some() => return play(Move::Draw),
        (Place::Stock, _) if view.can_finish => return Outcome::Send(Command::Finish),
        (Place::Foundation(_), Some(from)) => return join(from, place, view),
        (Place::Stock, _) => words.stock(view),
        (Place::Foundation(suit), None) => match view.home.needs(suit) {
            Some(card) => say!(words, "foundation-needs", card),
            None => return NOTHING,
        },
        (Place::Waste, _) if view.rules().has_waste() => say!(words, "waste-is-empty"),
        (Place::Waste, _) => say!(words, "no-waste"),
        _ if view.is_face_down(place) => say!(words, "cell-is-face-down"),
        _ => say!(words, "cell-is-empty"),
    };
    Outcome::Say(vec![sentence])
}

/// What there is to say of a card that is clicked but never played: one of the stock where there is
/// no drawing, or a covered one of the waste.
pub fn explain(place: Place, card: Option<Card>, view: &View, words: Words) -> Option<String> {
    match place {
        Place::Stock if view.stock > 0 && !view.rules().has_waste() => Some(words.stock(view)),
        Place::Waste => {
            let card = card?;
            let depth = view.waste.iter().rev().position(|own| *own == card)?;
            (depth > 0).then(|| say!(words, "waste-depth", card, count = depth))
        }
        _ => None,
    }
}

/// Whether the player probably meant to build there, and should hear why not rather than select it.
fn seems_a_target(from: Place, to: Place, view: &View) -> bool {
    let (Place::Cell(source), Place::Cell(target)) = (from, to) else {
        return false;
    };
    let tops = view.pile(from).last().zip(view.pile(to).last());
    view.rules()
        .grid()
        .neighbours(source)
        .any(|cell| cell == target)
        || tops.is_some_and(|(card, onto)| card.rank().above() == Some(onto.rank()))
}

fn join(from: Place, to: Place, view: &View) -> Outcome {
    view.move_between(from, to).map_or(NOTHING, play)
}

/// The move of a dragged card that is let go over a place.
pub fn drop_on(card: Card, to: Place, view: &View) -> Outcome {
    match (to, view.pile(to).last()) {
        (Place::Foundation(_), _) => play(Move::Home(card)),
        (Place::Cell(_), Some(onto)) => play(Move::Build(card, *onto)),
        _ => NOTHING,
    }
}
