//! The answers that the table keeps, and how long they hold.

use std::collections::VecDeque;

use crate::coach::Advice;
use crate::hand::{Finish, Hand, InView};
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
        if let Some(count) = &self.sighted.count {
            view.can_finish = game.winning_line(&count.finish).is_some();
            if self.sighted.wants_hand(game, settings) {
                view.hand.clone_from(&count.hand);
            }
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
    /// None while its search is under way.
    pub(super) count: Option<Count>,
}

impl Sighted {
    pub(super) fn wants_hand(&self, game: &Game, settings: &Settings) -> bool {
        self.is_hand_asked || keeps_hand_in_view(game, settings)
    }
}

/// What the cards in view come to.
pub(super) struct Count {
    pub(super) finish: Finish,
    /// The moves in hand, if they were wanted.
    pub(super) hand: Option<Hand>,
}

impl Count {
    pub(super) async fn find(view: InView, with_hand: bool) -> Count {
        Count {
            finish: view.find_finish().await,
            hand: if with_hand {
                view.find_quick_hand().await
            } else {
                None
            },
        }
    }
}

pub(super) fn keeps_hand_in_view(game: &Game, settings: &Settings) -> bool {
    settings.is_on(Switch::Hand) && game.deal.rules().building().is_some()
}
