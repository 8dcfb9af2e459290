//! A whole game of a deal.

use super::{Asked, GameId, Helper, Kind, Made, Play, Tally, Terms};
use crate::coach::Preview;
use crate::hand::{Finish, InView};
use crate::rules::{Deal, Illegal, Move, Position, Status};

/// The most moves that are kept as a player's own choices, so that a save stays small.
const MAX_OWN_CHOICES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) play: Play,
    pub(crate) deal: Deal,
    pub(crate) kind: Kind,
    pub(crate) terms: Terms,
    /// Whether the deal could be won before the first move, once that is known.
    pub(crate) winnable: Option<bool>,
    /// Whether it was analysed at a dead end. That is help if the player goes back, or is dealt the
    /// same cards again.
    pub(crate) analysed: bool,
    pub(crate) tally: Tally,
    pub(crate) asked: Vec<Asked>,
    /// The moves as they were at the first help, or at the first undo of a move that turned a card.
    pub(crate) own: Option<Vec<Move>>,
}

impl Game {
    pub(crate) fn new(id: GameId, deal: Deal) -> Game {
        Game {
            play: Play::new(id, deal.position()),
            deal,
            kind: Kind::Ordinary,
            terms: Terms::PLAIN,
            winnable: None,
            analysed: false,
            tally: Tally::default(),
            asked: Vec::new(),
            own: None,
        }
    }

    /// A position of this game as the coach should take it. Nobody has sifted an own layout.
    pub(crate) fn for_the_coach(&self, position: &Position) -> Position {
        match self.deal.number() {
            Some(_) => position.clone(),
            None => position.unsifted(),
        }
    }

    /// What the player sees of the position.
    pub(crate) fn in_view(&self) -> InView {
        let position = self.for_the_coach(self.play.position());
        InView::of(&position, self.terms.preview.cards())
    }

    /// The moves of a finish, and then those that send all cards home.
    pub(crate) fn winning_line(&self, finish: &Finish) -> Option<Vec<Move>> {
        let Finish::Line(line) = finish else {
            return None;
        };
        let mut position = self.play.position().after(line)?;
        let line: Vec<Move> = line.iter().copied().chain(position.play_out()).collect();
        (!line.is_empty()).then_some(line)
    }

    pub(crate) fn has_own_move(&self) -> bool {
        let (played, undone) = (self.play.played().len(), self.play.undone().len());
        self.kind.has_own_move(played, undone, self.tally)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.play.position().is_decided() && self.play.position().status() == Status::Won
    }

    /// Whether the number of cards shown can still change.
    pub(crate) fn takes_preview(&self) -> bool {
        !self.play.is_begun() && self.kind.is_real() && self.deal.rules().building().is_some()
    }

    /// Shows so many cards whatever the settings say, and says whether it could.
    pub(crate) fn pin_preview(&mut self, preview: Option<Preview>) -> bool {
        match preview {
            Some(preview) if self.takes_preview() => {
                self.terms.show(preview);
                self.terms.pinned = true;
                true
            }
            _ => false,
        }
    }

    /// Makes a move, which ends the redo list.
    pub(crate) fn make(&mut self, play: Move) -> Result<Made, Illegal> {
        let step = self.play.position().check(play)?;
        if self.play.undone().first() != Some(&play) {
            let played = self.play.played().len();
            self.asked.retain(|asked| asked.played <= played);
        }
        Ok(self.play.make(step))
    }

    pub(super) fn undo_to(&mut self, played: usize) {
        let stock = |position: &Position| position.stock().len();
        if self.analysed || stock(self.play.position_at(played)) > stock(self.play.position()) {
            self.end_own_choices();
        }
        if std::mem::take(&mut self.analysed) {
            self.tally.add(Helper::Coach);
        }
        self.tally.undos = self.tally.undos.saturating_add(1);
        self.play.go_back_to(played);
    }

    pub(super) fn reopen(&mut self) {
        self.own = Some(Vec::new());
        if self.kind.side().is_none() {
            self.kind = Kind::Reopened(self.kind.daily());
        }
    }

    /// From here on the player knows more than the cards in view tell.
    pub(super) fn end_own_choices(&mut self) {
        let played = self.play.played().iter().copied().take(MAX_OWN_CHOICES);
        self.own.get_or_insert_with(|| played.collect());
    }

    /// The moves that show the player's skill: those made from the deal with no help, and with no
    /// card known beforehand. None if there are none, and in a layout.
    pub(crate) fn own_choices(&self) -> Option<&[Move]> {
        let moves = self.own.as_deref().unwrap_or(self.play.played());
        let is_fair = self.deal.number().is_some() && self.terms.peeked == self.terms.preview;
        (is_fair && !moves.is_empty()).then_some(moves)
    }
}
