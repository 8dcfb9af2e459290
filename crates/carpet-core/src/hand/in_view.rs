//! A position in which only the cards in view can be used.

use super::search::{FEW_WAYPOINTS, MOST_WAYPOINTS, Question};
use super::spread::Spread;
use super::{Hand, Idea};
use crate::rules::{Card, CardSet, Cell, Illegal, Move, Place, Position, Refill, Step};

/// A position in which only the cards in view can be used. It does not know the order of the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InView {
    /// The unseen cards are sorted, and a face-down cell is empty.
    position: Position,
    unseen: CardSet,
    emptied: usize,
}

impl InView {
    /// What a player sees of `position` with `shown` stock cards face up.
    pub(crate) fn of(position: &Position, shown: usize) -> InView {
        let mut position = position.clone();
        let hidden = position.stock_mut().get_mut(shown..).unwrap_or_default();
        hidden.sort_unstable();
        InView {
            unseen: hidden.iter().copied().collect(),
            position,
            emptied: 0,
        }
    }

    /// Where the cards lie. A face-down cell is empty, and the stock's cards after
    /// [`InView::next`] only hold places.
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The shown stock cards that are still to come.
    pub(crate) fn next(&self) -> &[Card] {
        let stock = self.position.stock();
        &stock[..stock.partition_point(|card| !self.unseen.contains(*card))]
    }

    /// The cells that were filled face down.
    pub(crate) fn face_down(&self) -> Vec<Cell> {
        if self.unseen.is_empty() {
            return Vec::new();
        }
        let cells = self.position.rules().grid().cells();
        cells
            .filter(|cell| self.position.piles()[cell.index()].is_empty())
            .collect()
    }

    /// How many cells have been emptied and filled again.
    pub(crate) fn emptied(&self) -> usize {
        self.emptied
    }

    /// The legal moves of the cards in view.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> {
        let steps = self.position.steps();
        steps.filter(|step| self.unseen_card_of(step.play).is_none())
    }

    /// Makes a move. The refill is given only if its card comes face up.
    pub(crate) fn play(&mut self, play: Move) -> Result<(Step, Option<Refill>), Illegal> {
        let step = match (play, self.unseen_card_of(play)) {
            // An unseen card that was drawn lies on the waste, where the rules would find it.
            (Move::Home(_), Some(card)) => Err(Illegal::InStock(card)),
            _ => self.position.check(play),
        }?;
        let refill = self.position.apply(step);
        let face_up = refill.filter(|refill| !self.unseen.contains(refill.card));
        if let Some(Place::Cell(hole)) = refill.map(|refill| refill.to) {
            self.emptied += 1;
            if face_up.is_none() {
                self.position.clear(hole);
            }
        }
        Ok((step, face_up))
    }

    fn unseen_card_of(&self, play: Move) -> Option<Card> {
        match play {
            Move::Home(card) => self.unseen.contains(card).then_some(card),
            Move::Build(..) | Move::Draw => None,
        }
    }

    /// The moves in hand from here on; none with no building.
    pub(crate) fn hand(&self) -> Option<Hand> {
        Some(self.question(Hand::MOST)?.line(0, MOST_WAYPOINTS))
    }

    /// The same count, with a line that is a shortest one only if that is soon found.
    pub(crate) fn quick_hand(&self) -> Option<Hand> {
        Some(self.question(Hand::MOST)?.line(0, FEW_WAYPOINTS))
    }

    /// The count of [`InView::hand`], which is quicker to find than its line.
    pub(crate) fn count(&self) -> usize {
        self.count_within(0, Hand::MOST)
    }

    /// Whether so many more cells can be emptied.
    pub(crate) fn can_empty(&self, cells: usize) -> bool {
        self.count_within(cells, cells) == cells
    }

    /// Whether so many more cells can be emptied by a player who lacks an idea.
    pub(crate) fn can_empty_without(&self, idea: Idea, cells: usize) -> bool {
        let question = self.question(cells);
        question.is_some_and(|question| question.without(idea).any_line(cells).count == cells)
    }

    /// The count, up to `most`. Any count under `least` may be given as 0, which saves work.
    pub(crate) fn count_within(&self, least: usize, most: usize) -> usize {
        let question = self.question(most);
        question.map_or(0, |question| question.any_line(least).count)
    }

    /// The most that a line beginning with `play` reaches, that move included. A shuttle loses
    /// nothing, since the line may take it back. None if the move is illegal, or with no building.
    pub(crate) fn hand_beginning_with(&self, play: Move) -> Option<Hand> {
        let mut after = self.clone();
        after.play(play).ok()?;
        let gained = after.emptied - self.emptied;
        let mut hand = after.question(Hand::MOST - gained)?.line(0, FEW_WAYPOINTS);
        hand.count += gained;
        hand.line.insert(0, play);
        Some(hand)
    }

    /// A line of cards in view that empties stock and waste. With building there is one when the
    /// moves in hand equal the stock.
    pub(crate) fn finishing_line(&self) -> Option<Vec<Move>> {
        let stock = self.position.stock().len();
        if let Some(question) = self.question(stock) {
            let hand = (stock <= Hand::MOST).then(|| question.line(stock, FEW_WAYPOINTS))?;
            return (hand.count == stock).then_some(hand.line);
        }
        // Each card that goes home takes one from the waste or the stock, and puts none out of
        // reach, so any order will do. A draw only covers the waste with an unseen card.
        let mut view = self.clone();
        let mut line = Vec::new();
        while !view.position.is_decided() {
            let step = view.steps().find(|step| step.play != Move::Draw)?;
            view.play(step.play).ok()?;
            line.push(step.play);
        }
        Some(line)
    }

    fn question(&self, most: usize) -> Option<Question<'_>> {
        Some(Question {
            building: self.position.rules().building()?,
            start: Spread::of(&self.position),
            shown: self.next(),
            most: most.min(self.position.stock().len()),
            forbidden: None,
        })
    }
}
