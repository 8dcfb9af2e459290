//! How a game comes onto the table, and how the last one leaves it.

use super::Table;
use super::answer::{Answer, Arrival};
use super::command::Command;
use super::event::{Event, Refusal};
use super::known::Known;
use super::pick::{Pick, level_wanted};
use super::searches::Purpose;
use crate::coach::Preview;
use crate::day::Day;
use crate::game::{Daily, Game, GameId, Kind};
use crate::rules::{Deal, RuleSet, Status};
use crate::search::finish;
use crate::solver;
use crate::store::{Held, Resumed, Unfinished, Wanted};

/// What becomes of the game on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    PutAway,
    /// It is given up, if the next game is of its rule set.
    GiveUp,
}

/// When a deal that takes a while is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Now,
    Background,
}

impl Table {
    /// Every unfinished game: the one on the table, then the latest first.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        self.store.unfinished(&self.held)
    }

    /// The command that a player means by choosing a rule set, and the begun game that it resumes.
    pub fn choose<'a>(
        &self,
        games: &'a [Unfinished],
        rules: RuleSet,
    ) -> (Command, Option<&'a Unfinished>) {
        let level = level_wanted(&self.settings, rules);
        let mut wanted = Wanted::Rules(rules).among(games).into_iter();
        match wanted.find(|game| !game.elsewhere) {
            Some(game) if game.begun => (Command::Play(rules), Some(game)),
            Some(game) if level.is_some() && game.level != level => {
                (Command::New(Some(rules)), None)
            }
            _ => (Command::Play(rules), None),
        }
    }

    pub(super) fn play_rules(&mut self, rules: RuleSet, timing: Timing) {
        self.resume_or_pick(Wanted::Rules(rules), rules, timing);
    }

    pub(super) fn resume_or_pick(&mut self, wanted: Wanted, rules: RuleSet, timing: Timing) {
        if !self.resume(wanted, None) {
            self.deal_picked(rules, Leaving::PutAway, timing);
        }
    }

    pub(super) fn resume_deal(&mut self, deal: Deal, preview: Option<Preview>) {
        if !self.resume(Wanted::Deal(&deal), preview) {
            let mut game = self.new_game(deal);
            game.pin_preview(preview);
            self.deal(game, Arrival::Named);
        }
    }

    pub(super) fn resume_game(&mut self, id: GameId) -> Result<(), Refusal> {
        if self.resume(Wanted::Id(id), None) {
            return Ok(());
        }
        self.has_met_open_game = false;
        if self.unfinished().iter().any(|game| game.id == id) {
            Err(Refusal::OpenElsewhere)
        } else {
            Err(Refusal::NoSuchGame)
        }
    }

    /// Returns to the real game that was left last.
    pub(super) fn go_back(&mut self, timing: Timing) {
        if self.held.game.kind.side().is_some() {
            self.store.end(&mut self.held);
        }
        self.resume_or_pick(Wanted::LeftLast, self.held.game.deal.rules(), timing);
    }

    pub(super) fn deal_named(&mut self, deal: Deal, leaving: Leaving) {
        self.give_up_for(deal.rules(), leaving);
        self.deal(self.new_game(deal), Arrival::Named);
    }

    pub(super) fn deal_picked(&mut self, rules: RuleSet, leaving: Leaving, timing: Timing) {
        self.give_up_for(rules, leaving);
        let pick = Pick::new(&*self.host, &self.settings, rules);
        if timing == Timing::Background && pick.is_graded() {
            self.await_deal();
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Picked(Box::new(pick.game().await))
            });
        } else {
            self.deal(finish(pick.game()), Arrival::Picked);
        }
    }

    pub(super) fn daily(
        &mut self,
        rules: RuleSet,
        day: Day,
        preview: Option<Preview>,
        timing: Timing,
    ) -> Result<(), Refusal> {
        if day > self.latest_day() {
            return Err(Refusal::DayToCome(day));
        }
        if !self.resume(Wanted::Daily(rules, day), preview) {
            if timing == Timing::Background {
                self.await_deal();
            }
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Daily(day, solver::find_daily_deal(rules, day).await, preview)
            });
        }
        Ok(())
    }

    pub(super) fn take_daily(&mut self, day: Day, deal: Option<Deal>, preview: Option<Preview>) {
        let Some(deal) = deal else {
            self.events.push(Event::Refused(Refusal::OutOfMemory));
            self.awaits_deal = false;
            if self.held.has_ended() && !self.held.game.is_won() {
                self.play_rules(self.held.game.deal.rules(), Timing::Background);
            }
            return;
        };
        let played = self.store.history_since(day).daily(day, Some(deal.rules()));
        let mut game = self.new_game(deal);
        game.kind = Kind::Daily(Daily {
            day,
            late: false,
            practice: played.is_some(),
        });
        game.pin_preview(preview);
        self.deal(game, Arrival::Picked);
    }

    pub(super) fn new_game(&self, deal: Deal) -> Game {
        Game::new(GameId(self.host.seed()), deal)
    }

    pub(super) fn await_deal(&mut self) {
        self.awaits_deal = true;
        self.searches.cancel(Purpose::Question);
    }

    /// Turns to the first unfinished game that is `wanted`, which may be the one on the table.
    pub(super) fn resume(&mut self, wanted: Wanted, preview: Option<Preview>) -> bool {
        let (resumed, is_elsewhere) = self.store.resume(wanted, &self.held);
        self.has_met_open_game = is_elsewhere;
        match resumed {
            Resumed::None => return false,
            Resumed::Game(mut held) => {
                held.game.pin_preview(preview);
                self.turn_to(*held, Arrival::Resumed);
            }
            Resumed::OnTable => {
                self.searches.cancel(Purpose::Dealing);
                self.announce(Event::Resumed);
                if self.held.game.pin_preview(preview) {
                    self.forget_advice();
                    self.store.save(&mut self.held);
                }
            }
        }
        true
    }

    /// Gives up at once what dealing a game of `rules` gives up: those left at a dead end, and the
    /// one on the table.
    fn give_up_for(&mut self, rules: RuleSet, leaving: Leaving) {
        self.has_met_open_game &= leaving == Leaving::PutAway;
        if leaving == Leaving::PutAway {
            return;
        }
        let mut has_lost = self.store.give_up_dead_ends(rules, &self.held);
        let game = &self.held.game;
        let is_left = rules == game.deal.rules() && game.kind.knot().is_none();
        if is_left && game.is_begun() && !self.held.has_ended() {
            has_lost |= game.is_at_stake();
            self.take_verdict_if_found();
            self.store.end(&mut self.held);
        }
        if has_lost {
            self.past.forget_history();
            self.events.push(Event::GaveUp);
        }
    }

    pub(super) fn deal(&mut self, game: Game, arrival: Arrival) {
        self.turn_to(self.store.hold(game), arrival);
    }

    fn turn_to(&mut self, next: Held, arrival: Arrival) {
        let mut last = std::mem::replace(&mut self.held, next);
        if last.game.kind.side().is_some() && self.status == Status::DeadEnd {
            self.store.end(&mut last);
        }
        if last.game.kind.is_real() && !self.held.game.kind.is_real() {
            self.store.set_aside(last);
        } else {
            self.store.leave(last);
        }
        self.known = Known::default();
        self.announce(match arrival {
            Arrival::Resumed => Event::Resumed,
            _ => Event::Dealt,
        });
        self.seconds = self.held.game.clock.time(self.now()).as_secs();
        self.apply_preview();
        self.searches.cancel(Purpose::Verdict);
        self.cards_changed();
        self.find_verdicts(arrival);
    }

    fn announce(&mut self, arrival: Event) {
        self.awaits_deal = false;
        self.events.push(arrival);
        if std::mem::take(&mut self.has_met_open_game) {
            self.events.push(Event::OpenElsewhere);
        }
    }
}
