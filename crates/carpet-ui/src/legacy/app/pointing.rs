//! From places that the player points at to moves, and the marks that places wear. What is legal, it asks the view.

use carpet_core::{Card, Command, Move, Place, Status, Step, Switch};

use super::{App, Tone};
use crate::legacy::text::say;

/// Why a place stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected,
    /// The selected card can go here.
    Target,
    Hinted,
    /// The hinted card goes here.
    HintTarget,
    Movable,
}

impl App {
    pub fn selected(&self) -> Option<Place> {
        self.selected
    }

    pub fn cursor(&self) -> Option<Place> {
        self.cursor
    }

    /// The pile to show in full, from bottom to top: the one last pointed at, if it hides any card.
    pub fn inspected(&self) -> Option<(Place, &[Card])> {
        self.looked_at
            .map(|place| (place, self.view.pile(place)))
            .filter(|(_, pile)| pile.len() > 1)
    }

    /// Whether the card on this place has just filled a hole.
    pub fn is_fresh(&self, place: Place) -> bool {
        place != Place::Waste && self.view.fresh.is_some_and(|fresh| fresh.to == place)
    }

    /// The mark of a place, while the cards of `held` are selected or dragged.
    pub fn mark(&self, place: Place, held: Option<Place>) -> Option<Mark> {
        let hint = self.view.hint;
        match held.or(self.selected) {
            Some(from) if from == place => Some(Mark::Selected),
            Some(from) if hint.is_some_and(|hint| hint.from == from && hint.to == place) => {
                Some(Mark::HintTarget)
            }
            Some(from) => self
                .view
                .steps_from(from)
                .any(|step| step.to == place)
                .then_some(Mark::Target),
            None if hint.is_some_and(|hint| hint.from == place) => Some(Mark::Hinted),
            None if hint.is_some_and(|hint| hint.to == place) => Some(Mark::HintTarget),
            None => (self.is_on(Switch::MarkMovable)
                && self.view.steps_from(place).next().is_some())
            .then_some(Mark::Movable),
        }
    }

    pub(super) fn press(&mut self, selected: Option<Place>, place: Place) {
        self.looked_at = Some(place);
        self.cursor = self.cursor.map(|cursor| {
            if let Place::Foundation(_) = place {
                cursor
            } else {
                place
            }
        });
        let steps: Vec<Step> = self.view.steps_from(place).collect();
        match (selected, place, self.view.pile(place).last().copied()) {
            _ if self.view.status == Status::Won => {}
            (_, Place::Stock, _) => self.command(if self.view.can_finish {
                Command::Finish
            } else {
                Command::Move(Move::Draw)
            }),
            (Some(from), Place::Foundation(_), _) => self.join(from, place),
            (None, Place::Foundation(suit), _) => {
                if let Some(card) = self.view.home.needs(suit).map(|card| self.words.card(card)) {
                    self.tell(say!(
                        self.words,
                        "This foundation needs {card} next.",
                        "Этот фундамент ждёт {card}."
                    ));
                }
            }
            (_, Place::Waste, None) if !self.view.rules().has_waste() => {
                self.command(Command::Move(Move::Draw))
            }
            (_, Place::Waste, None) => {
                self.tell(self.words.pick("The waste is empty.", "Сброс пуст."))
            }
            (_, _, None) => self.tell(self.words.pick(
                "This cell is empty, and takes no card.",
                "Эта ячейка пуста, и класть в неё нельзя.",
            )),
            (Some(from), _, Some(top)) if from == place => {
                self.command(Command::Move(Move::Home(top)))
            }
            // A second press never sends another card home: it may have been meant as a target.
            (Some(from), ..) if steps.is_empty() || self.seems_a_target(from, place) => {
                self.join(from, place)
            }
            (None, _, Some(top)) if steps.iter().all(|step| matches!(step.play, Move::Home(_))) => {
                self.send_home(top)
            }
            _ => self.select(place, &steps),
        }
    }

    /// Whether the player probably meant to build there, and should hear why not rather than select it.
    fn seems_a_target(&self, from: Place, to: Place) -> bool {
        let (Place::Cell(source), Place::Cell(target)) = (from, to) else {
            return false;
        };
        let ranks = self.view.pile(from).last().zip(self.view.pile(to).last());
        self.view
            .rules()
            .grid()
            .neighbours(source)
            .any(|cell| cell == target)
            || ranks.is_some_and(|(card, onto)| card.rank().above() == Some(onto.rank()))
    }

    fn send_home(&mut self, card: Card) {
        self.command(Command::Move(Move::Home(card)));
        if let Some((Tone::Refusal, said)) = self
            .message
            .as_mut()
            .filter(|_| self.view.rules().building().is_some())
        {
            *said += self.words.pick(
                " No neighbour takes it either.",
                " Соседние карты тоже не подходят.",
            );
        }
    }

    fn select(&mut self, place: Place, steps: &[Step]) {
        self.selected = Some(place);
        let choices: Vec<String> = steps
            .iter()
            .map(|step| self.words.play(step.play))
            .collect();
        let choices = choices.join(self.words.pick(", or ", " или "));
        self.tell(say!(
            self.words,
            "Choose its place: {choices}.",
            "Выберите место: {choices}."
        ));
    }

    pub(super) fn join(&mut self, from: Place, to: Place) {
        if let Some(play) = self.view.move_between(from, to) {
            self.command(Command::Move(play));
        }
    }

    /// The cursor appears on the first cell. Left of the grid lie the stock and, below it, the waste.
    pub(super) fn move_cursor(&mut self, right: isize, down: isize) {
        let grid = self.view.rules().grid();
        let (column, row) = match self.cursor.or(self.selected) {
            Some(Place::Cell(cell)) => (
                grid.locate(cell).0 as isize + right,
                grid.locate(cell).1 as isize + down,
            ),
            Some(place) => (
                right - 1,
                (isize::from(place == Place::Waste) + down).min(1),
            ),
            None => (0, 0),
        };
        let row = row.clamp(0, grid.rows() as isize - 1) as usize;
        self.cursor = match usize::try_from(column) {
            Ok(column) => grid
                .cell(column.min(grid.columns() - 1), row)
                .map(Place::Cell),
            Err(_) if row > 0 && self.view.rules().has_waste() => Some(Place::Waste),
            Err(_) => Some(Place::Stock),
        };
        self.looked_at = self.cursor;
    }
}
