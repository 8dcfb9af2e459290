//! The answers that the table keeps, and how long they hold.

use std::cell::OnceCell;
use std::collections::VecDeque;

use crate::coach::Advice;
use crate::hand::Hand;
use crate::interface::{Playing, View};
use crate::play::Game;
use crate::rules::{Move, Step};
use crate::solver::Outlook;
use crate::store::{Settings, Switch};

/// What is known of the position of the game on the table.
#[derive(Default)]
pub(super) struct Known {
    pub(super) outlook: Option<Outlook>,
    pub(super) hint: Option<Step>,
    pub(super) sighted: Sighted,
    /// A winning line from here. It is kept while it is followed, so that hints never cycle.
    pub(super) line: VecDeque<Move>,
}

impl Known {
    /// Adds the answers that the player has asked for, or that the settings keep in view.
    pub(super) fn show(&self, view: &mut View, game: &Game, settings: &Settings) {
        view.hint = self.hint;
        view.can_finish = self.sighted.finishing_line(game).is_some();
        if self.sighted.is_hand_asked || keeps_hand_in_view(game, settings) {
            view.hand = self.sighted.hand(game);
        }
        if let Playing::Game(shown) = &mut view.playing {
            shown.advice = self.sighted.advice;
            if settings.is_on(Switch::Outlook) {
                shown.outlook = self.outlook;
            }
        }
    }

    /// Keeps what still holds after a move: a line that it follows, or that the game is lost.
    pub(super) fn follow(&mut self, play: Move) {
        self.hint = None;
        self.sighted = Sighted::default();
        if self.line.pop_front() != Some(play) {
            self.line.clear();
            if self.outlook != Some(Outlook::Lost) {
                self.outlook = None;
            }
        }
    }
}

/// What rests on the cards in view, and goes when they change.
#[derive(Default)]
pub(super) struct Sighted {
    pub(super) advice: Option<Advice>,
    pub(super) is_hand_asked: bool,
    hand: OnceCell<Option<Hand>>,
    finishing_line: OnceCell<Option<Vec<Move>>>,
}

impl Sighted {
    pub(super) fn hand(&self, game: &Game) -> Option<Hand> {
        self.hand
            .get_or_init(|| crate::search::finish(game.in_view().find_quick_hand()))
            .clone()
    }

    /// A player who asks for the line itself gets a shortest one.
    pub(super) fn ask_for_hand(&mut self, game: &Game) -> Option<Hand> {
        self.is_hand_asked = true;
        self.hand = OnceCell::from(game.in_view().hand());
        self.hand(game)
    }

    pub(super) fn finishing_line(&self, game: &Game) -> Option<&[Move]> {
        let line = self.finishing_line.get_or_init(|| game.finishing_line());
        line.as_deref()
    }
}

pub(super) fn keeps_hand_in_view(game: &Game, settings: &Settings) -> bool {
    settings.is_on(Switch::Hand) && game.deal.rules().building().is_some()
}
