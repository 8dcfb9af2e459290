//! How a game comes onto the table, and how the last one leaves it.

use super::Table;
use super::answer::Answer;
use super::event::{Event, Refusal};
use super::known::Known;
use super::next::{Arrival, Next, Pick, refuse_day_to_come};
use super::searches::Purpose;
use crate::day::Day;
use crate::rules::{Deal, RuleSet};
use crate::search::finish;
use crate::solver;
use crate::store::Wanted;

/// What becomes of the game on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    PutAway,
    /// It is given up, if the next game is of its rule set.
    GiveUp,
}

/// When a deal that takes a while is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Now,
    Background,
}

impl Table {
    pub(super) fn play_rules(&mut self, rules: RuleSet, pace: Pace) {
        if !self.resume(Wanted::Rules(rules)) {
            self.deal_picked(rules, Leaving::PutAway, pace);
        }
    }

    pub(super) fn resume_deal(&mut self, deal: Deal) {
        if !self.resume(Wanted::Deal(&deal)) {
            self.deal_named(deal, Leaving::PutAway);
        }
    }

    pub(super) fn deal_named(&mut self, deal: Deal, leaving: Leaving) {
        self.give_up_for(deal.rules(), leaving);
        self.turn_to(Next::named(&*self.host, &self.store, deal));
    }

    pub(super) fn deal_picked(&mut self, rules: RuleSet, leaving: Leaving, pace: Pace) {
        self.give_up_for(rules, leaving);
        let pick = Pick::new(&*self.host, &self.settings, rules);
        if pace == Pace::Background && pick.is_graded() {
            self.await_deal();
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Picked(Box::new(pick.game().await))
            });
        } else {
            self.turn_to(Next::picked(&self.store, finish(pick.game())));
        }
    }

    pub(super) fn daily(&mut self, rules: RuleSet, day: Day, pace: Pace) -> Result<(), Refusal> {
        refuse_day_to_come(&*self.host, day)?;
        if !self.resume(Wanted::Daily(rules, day)) {
            if pace == Pace::Background {
                self.await_deal();
            }
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Daily(day, solver::find_daily_deal(rules, day).await)
            });
        }
        Ok(())
    }

    pub(super) fn take_daily(&mut self, day: Day, deal: Option<Deal>) {
        if let Some(deal) = deal {
            return self.turn_to(Next::daily(&*self.host, &self.store, day, deal));
        }
        self.events.push(Event::Refused(Refusal::OutOfMemory));
        self.awaits_deal = false;
        if self.held.has_ended() && !self.held.game.is_won() {
            self.deal_picked(
                self.held.game.deal.rules(),
                Leaving::PutAway,
                Pace::Background,
            );
        }
    }

    fn await_deal(&mut self) {
        self.awaits_deal = true;
        self.searches.cancel(Purpose::Question);
    }

    /// Turns to the latest unfinished game that is `wanted`, which may be the one on the table.
    fn resume(&mut self, wanted: Wanted) -> bool {
        if !self.held.has_ended() && wanted.takes(&self.held.game) {
            self.awaits_deal = false;
            self.searches.cancel(Purpose::Dealing);
            self.events.push(Event::Resumed);
            return true;
        }
        let Some(next) = Next::resumed(&mut self.store, wanted) else {
            return false;
        };
        self.turn_to(next);
        true
    }

    /// Gives the game up at once, if that is what dealing a game of `rules` means.
    fn give_up_for(&mut self, rules: RuleSet, leaving: Leaving) {
        let game = &self.held.game;
        let is_over = leaving == Leaving::GiveUp && rules == game.deal.rules() && game.is_begun();
        if !is_over || self.held.has_ended() {
            return;
        }
        if game.is_at_stake() {
            self.events.push(Event::GaveUp);
        }
        self.take_verdict_if_found();
        self.held.game.terms.note_day(self.host.today());
        self.store.end(&mut self.held);
    }

    pub(super) fn turn_to(&mut self, next: Next) {
        let mut last = std::mem::replace(&mut self.held, next.held);
        if last.game.is_trial() {
            self.store.discard(&mut last);
        }
        self.store.leave(last);
        self.arrive(next.arrival);
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.awaits_deal = false;
        self.known = Known::default();
        self.events.push(match arrival {
            Arrival::Resumed => Event::Resumed,
            Arrival::Picked | Arrival::Named => Event::Dealt,
        });
        self.seconds = self.held.game.clock.time(self.now()).as_secs();
        self.apply_preview();
        self.searches.cancel(Purpose::Verdict);
        self.cards_changed();
        self.find_verdicts(arrival);
    }
}
