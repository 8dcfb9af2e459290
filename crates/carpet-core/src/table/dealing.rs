//! How a game or a knot comes onto the table, and how the last one leaves it.

use super::Table;
use super::answer::{Answer, Arrival};
use super::known::Known;
use super::pick::KnotPick;
use super::searches::Purpose;
use crate::coach::{self, Preview};
use crate::day::Day;
use crate::interface::{Command, Event, Refusal, Start, WhichKnot};
use crate::knot::{Knot, has_knot};
use crate::play::{Daily, Game, GameId, Kind, Subject, Tries};
use crate::rules::{Deal, RuleSet, Status};
use crate::search::finish;
use crate::solver;
use crate::store::{Held, Resumed, Settings, Unfinished, Wanted};

/// When a deal that takes a while is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Now,
    Background,
}

impl Command {
    /// The command that a player means by choosing a rule set, and the begun one of the unfinished
    /// games that it resumes. A deal with no move makes way for a new one if it is not of the level
    /// that is set.
    pub fn choosing<'a>(
        rules: RuleSet,
        games: &'a [Unfinished],
        settings: &Settings,
    ) -> (Command, Option<&'a Unfinished>) {
        let level = settings.level_of(rules);
        let mut wanted = Wanted::Rules(rules).among(games).into_iter();
        match wanted.find(|game| !game.elsewhere) {
            Some(game) if game.begun => (Command::Play(rules), Some(game)),
            Some(game) if level.is_some() && game.level() != level => {
                (Command::New(Some(rules)), None)
            }
            _ => (Command::Play(rules), None),
        }
    }
}

impl Table {
    /// Every unfinished game and knot: the one on the table, then the latest first.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        self.store.unfinished(&self.held)
    }

    /// Puts the first game or knot on the table, however long it takes to find.
    pub(super) fn start(&mut self, start: Start) {
        let now = Timing::Now;
        let mut refusal: Option<Refusal> = None;
        match start {
            Start::Latest => {}
            Start::LastPlayed => match self.store.last_played().unwrap_or_default() {
                (rules, true) => self.resume_or_pick(Wanted::Rules(rules), rules, now),
                (rules, false) => self.resume_or_pick(Wanted::Latest, rules, now),
            },
            Start::Deal(deal) => self.deal(self.new_game(deal), Arrival::Named),
            Start::Command(command) => refusal = self.run(command, now).err(),
        }
        while self.searches.is_pending(Purpose::Dealing) {
            self.searches.wait_for_answer();
            if let Some(answer) = self.searches.take(Purpose::Dealing) {
                self.take_answer(answer);
            }
        }
        if self.held.has_ended() {
            self.resume_or_pick(Wanted::Latest, RuleSet::default(), now);
        }
        self.events.extend(refusal.map(Event::Refused));
    }

    pub(super) fn resume_or_pick(&mut self, wanted: Wanted, rules: RuleSet, timing: Timing) {
        if !self.resume(wanted, None) {
            self.deal_picked(rules, timing);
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
        if self.held.subject.is_side_game() {
            self.store.end(&mut self.held);
        }
        self.resume_or_pick(Wanted::LeftLast, self.held.subject.rules(), timing);
    }

    pub(super) fn deal_picked(&mut self, rules: RuleSet, timing: Timing) {
        let (id, seed) = (GameId(self.host.seed()), self.host.seed());
        let (choice, preview) = (self.settings.deals, self.settings.preview.under(rules));
        let level = self.settings.level_of(rules);
        // Only a deal of a level can take a while to find.
        let timing = if level.is_some() { timing } else { Timing::Now };
        self.find(timing, async move || {
            let deal = match level {
                Some(level) => coach::find_deal(rules, level, preview, seed).await,
                None => solver::find_deal(rules, choice, seed).await,
            };
            let mut game = Game::new(id, deal);
            game.terms.grade = level.map(|level| (level, preview));
            game.terms.picked = true;
            game.winnable = solver::is_always_winnable(rules, choice).then_some(true);
            Answer::Picked(Box::new(game))
        });
    }

    /// Finds what comes onto the table next. In the background, the cards are out of play until then.
    pub(super) fn find<F>(
        &mut self,
        timing: Timing,
        search: impl FnOnce() -> F + Clone + Send + Sync + 'static,
    ) where
        F: Future<Output = Answer> + Send + 'static,
    {
        match timing {
            Timing::Now => self.take_answer(finish(search())),
            Timing::Background => {
                self.awaits_deal = true;
                self.searches.cancel(Purpose::Question);
                self.searches.start(Purpose::Dealing, search);
            }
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
            let search = async move || {
                Answer::Daily(day, solver::find_daily_deal(rules, day).await, preview)
            };
            // It can take seconds, so no command waits for it.
            match timing {
                Timing::Now => self.searches.start(Purpose::Dealing, search),
                Timing::Background => self.find(timing, search),
            }
        }
        Ok(())
    }

    pub(super) fn take_daily(&mut self, day: Day, deal: Option<Deal>, preview: Option<Preview>) {
        let Some(deal) = deal else {
            self.events.push(Event::Refused(Refusal::OutOfMemory));
            self.awaits_deal = false;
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

    pub(super) fn knot(&mut self, which: WhichKnot, timing: Timing) -> Result<(), Refusal> {
        let pick = match which {
            WhichKnot::Today => return self.knot(WhichKnot::Of(self.today()), timing),
            WhichKnot::Of(day) if day > self.latest_day() => return Err(Refusal::DayToCome(day)),
            WhichKnot::Of(day) if !has_knot(day) => return Err(Refusal::NoKnotThatDay(day)),
            WhichKnot::Of(day) if self.resume(Wanted::KnotOf(day), None) => return Ok(()),
            WhichKnot::Of(day) => KnotPick::Day(day),
            WhichKnot::Id(id) => {
                KnotPick::Named(Box::new(Knot::of(id).ok_or(Refusal::NoSuchKnot)?))
            }
            WhichKnot::Grade(grade) => KnotPick::Grade(grade, self.host.seed()),
            WhichKnot::Idea(idea) => {
                KnotPick::Idea(idea, self.training().rating(), self.host.seed())
            }
        };
        let (id, today) = (GameId(self.host.seed()), self.today());
        self.find(timing, async move || {
            Answer::Knot(Box::new(pick.tries(id, today).await))
        });
        Ok(())
    }

    /// Turns to a knot, where it was left if it was begun.
    pub(super) fn take_knot(&mut self, tries: Tries) {
        let (id, day) = (tries.progress.id(), tries.progress.day);
        let is_new = tries.progress.source.is_return();
        if is_new || !id.is_some_and(|id| self.resume(Wanted::Knot(id), None)) {
            let held = self.store.hold_knot(tries);
            self.turn_to(held, Arrival::Picked);
        }
        if let (Subject::Knot(tries), Some(day)) = (&mut self.held.subject, day) {
            tries.progress.name_day(day, self.host.today());
            self.store.save(&mut self.held);
        }
        self.prepare_next_knot();
    }

    pub(super) fn new_game(&self, deal: Deal) -> Game {
        Game::new(GameId(self.host.seed()), deal)
    }

    /// Turns to the first unfinished game or knot that is `wanted`, which may be the one on the table.
    fn resume(&mut self, wanted: Wanted, preview: Option<Preview>) -> bool {
        let (resumed, is_elsewhere) = self.store.resume(wanted, &self.held);
        self.has_met_open_game = is_elsewhere;
        self.take_up(resumed, preview)
    }

    /// Turns to what the store has found, and says whether that is anything.
    pub(super) fn take_up(&mut self, resumed: Resumed, preview: Option<Preview>) -> bool {
        match resumed {
            Resumed::None => return false,
            Resumed::Held(mut held) => {
                if let Some(game) = held.subject.game_mut() {
                    game.pin_preview(preview);
                }
                self.turn_to(*held, Arrival::Resumed);
            }
            Resumed::OnTable => {
                self.searches.cancel(Purpose::Dealing);
                self.announce(Event::Resumed);
                if self.help_game(|help| help.pin_preview(preview)) == Some(true) {
                    self.store.save(&mut self.held);
                }
            }
        }
        true
    }

    /// Gives up what a new game of `rules` gives up: those left at a dead end, and the one on the
    /// table.
    pub(super) fn give_up_for(&mut self, rules: RuleSet) {
        self.has_met_open_game = false;
        let mut has_lost = self.store.give_up_dead_ends(rules, &self.held);
        if let Some(game) = self.held.subject.game()
            && game.deal.rules() == rules
            && game.play.is_begun()
            && !self.held.has_ended()
        {
            has_lost |= game.kind.is_recorded();
            // The player need not be told of it any more.
            if let Some(Answer::Game(found)) = self.searches.take(Purpose::DealOutlook) {
                self.help_game(|help| help.take(found));
            }
            self.searches.cancel(Purpose::DealOutlook);
            self.store.end(&mut self.held);
        }
        if has_lost {
            self.events.push(Event::GaveUp);
        }
    }

    pub(super) fn deal(&mut self, game: Game, arrival: Arrival) {
        self.turn_to(self.store.hold(game), arrival);
    }

    fn turn_to(&mut self, next: Held, arrival: Arrival) {
        let mut last = std::mem::replace(&mut self.held, next);
        if last.subject.is_side_game() && last.status == Status::DeadEnd {
            self.store.end(&mut last);
        }
        if is_real_game(&last) && !is_real_game(&self.held) {
            self.store.set_aside(last);
        } else {
            self.store.leave(last);
        }
        self.known = Known::default();
        self.taken_over = None;
        self.announce(match arrival {
            Arrival::Resumed => Event::Resumed,
            Arrival::Picked | Arrival::Named => Event::Dealt,
        });
        self.seconds = self.held.subject.play().clock.time(self.now()).as_secs();
        self.searches.cancel(Purpose::DealOutlook);
        self.cards_changed();
        self.help_game(|help| help.find_deal_outlook(arrival));
        self.find_late_outlook();
    }

    fn announce(&mut self, arrival: Event) {
        self.awaits_deal = false;
        self.events.push(arrival);
        if std::mem::take(&mut self.has_met_open_game) {
            self.events.push(Event::OpenElsewhere);
        }
    }

    /// Goes on finding whether the deals of games that were given up could be won.
    pub(super) fn find_late_outlook(&mut self) {
        if let Some(game) = self.store.awaiting_outlook()
            && !self.searches.is_pending(Purpose::LateOutlook)
        {
            let (id, position) = (game.play.id, game.play.position_at(0).clone());
            self.searches.start(Purpose::LateOutlook, async move || {
                Answer::LateOutlook(solver::find_outlook(position).await, id)
            });
        }
    }
}

fn is_real_game(held: &Held) -> bool {
    held.subject.game().is_some_and(|game| game.kind.is_real())
}
