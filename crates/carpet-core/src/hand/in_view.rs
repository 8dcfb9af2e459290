//! A position in which only the cards in view can be used.

use super::search::{FEW_WAYPOINTS, MOST_WAYPOINTS, Question};
use super::spread::Spread;
use super::{Finish, Hand, Idea};
use crate::rules::{Card, CardSet, Cell, Illegal, Move, Place, Position, Refill, Step};
use crate::search::finish;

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

    /// The cards in view after some moves, if those are legal with them.
    pub(crate) fn after(&self, moves: &[Move]) -> Option<InView> {
        let mut view = self.clone();
        for play in moves {
            view.play(*play).ok()?;
        }
        Some(view)
    }

    fn unseen_card_of(&self, play: Move) -> Option<Card> {
        match play {
            Move::Home(card) => self.unseen.contains(card).then_some(card),
            Move::Build(..) | Move::Draw => None,
        }
    }

    /// The moves in hand from here on; none with no building.
    pub(crate) fn hand(&self) -> Option<Hand> {
        finish(self.find_hand(MOST_WAYPOINTS))
    }

    /// The same count, with a line that is a shortest one only if that is soon found.
    pub(crate) async fn find_quick_hand(&self) -> Option<Hand> {
        self.find_hand(FEW_WAYPOINTS).await
    }

    async fn find_hand(&self, cap: usize) -> Option<Hand> {
        let question = self.question(Hand::MOST)?;
        Some(question.shorten(question.surest_line(0).await, cap).await)
    }

    /// The count up to `most`, unless its search had to be cut short.
    pub(crate) fn exact_count(&self, most: usize) -> Option<usize> {
        let hand = finish(self.question(most)?.any_line(0));
        hand.is_exact.then_some(hand.count)
    }

    /// Whether so many more cells can be emptied, unless the search had to be cut short.
    pub(crate) fn reaches(&self, cells: usize) -> Option<bool> {
        let hand = finish(self.question(cells)?.any_line(cells));
        hand.is_exact.then_some(hand.count == cells)
    }

    /// The count of [`InView::hand`], which is quicker to find than its line.
    pub(crate) fn count(&self) -> usize {
        self.count_within(0, Hand::MOST)
    }

    /// Whether so many more cells can be emptied.
    pub(crate) fn can_empty(&self, cells: usize) -> bool {
        self.reaches(cells) == Some(true)
    }

    /// Whether it is certain that a player who lacks an idea cannot empty so many more cells.
    pub(crate) fn needs(&self, idea: Idea, cells: usize) -> bool {
        self.question(cells).is_some_and(|question| {
            let hand = finish(question.without(idea).any_line(cells));
            hand.is_exact && hand.count < cells
        })
    }

    /// The count, up to `most`. Any count under `least` may be given as 0, which saves work.
    pub(crate) fn count_within(&self, least: usize, most: usize) -> usize {
        let question = self.question(most);
        question.map_or(0, |question| finish(question.any_line(least)).count)
    }

    /// The most that a line beginning with `play` reaches, that move included. A shuttle loses
    /// nothing, since the line may take it back. None if the move is illegal, or with no building.
    pub(crate) fn hand_beginning_with(&self, play: Move) -> Option<Hand> {
        let after = self.after(&[play])?;
        let gained = after.emptied - self.emptied;
        let question = after.question(Hand::MOST - gained)?;
        let any = finish(question.any_line(0));
        let mut hand = finish(question.shorten(any, FEW_WAYPOINTS));
        hand.count += gained;
        hand.line.insert(0, play);
        Some(hand)
    }

    /// A line of cards in view that empties stock and waste. With building there is one when the
    /// moves in hand equal the stock.
    pub(crate) async fn find_finish(&self) -> Finish {
        let stock = self.position.stock().len();
        let Some(question) = self.question(stock) else {
            return (self.finishing_line_without_building())
                .map_or(Finish::OutOfReach, Finish::Line);
        };
        if stock > Hand::MOST {
            return Finish::OutOfReach;
        }
        let hand = question.surest_line(stock).await;
        if hand.count == stock {
            Finish::Line(question.shorten(hand, FEW_WAYPOINTS).await.line)
        } else if hand.is_exact {
            Finish::OutOfReach
        } else {
            Finish::Unknown
        }
    }

    /// Such a line of any length, as far as one search finds it.
    pub(crate) fn finishing_line(&self) -> Option<Vec<Move>> {
        let stock = self.position.stock().len();
        let Some(question) = self.question(stock) else {
            return self.finishing_line_without_building();
        };
        let hand = (stock <= Hand::MOST).then(|| finish(question.any_line(stock)))?;
        (hand.count == stock).then_some(hand.line)
    }

    fn finishing_line_without_building(&self) -> Option<Vec<Move>> {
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
