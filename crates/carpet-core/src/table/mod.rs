//! The one way in: commands go to a table, and events and views come back.
//!
//! [`Table`] is declared here. Its work is in `playing` (the cards and the clock), `start` and
//! `dealing` (how games come and go), `questions` (the solver and the coach), `knots` and
//! `looking_back`.

mod answer;
mod command;
mod dealing;
mod event;
mod knots;
mod known;
mod looking_back;
mod past;
mod pick;
mod playing;
mod questions;
mod replay;
mod searches;
mod start;
mod summary;
mod view;

use std::num::NonZeroU32;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::time::Duration;

pub use command::Command;
pub use event::{Event, Refusal};
pub use knots::WhichKnot;
pub use replay::Replay;
pub use start::Start;
pub use summary::Summary;
pub use view::View;

use crate::day::Day;
use crate::game::{Game, GameId};
use crate::host::{Host, latest_day};
use crate::rules::{Deal, DealNumber, Status};
use crate::store::{Held, Setting, Settings, Storage, Store, Switch};
use answer::Answer;
use dealing::{Leaving, Timing};
use known::Known;
use past::Past;
use searches::{Purpose, Searches};

/// A game in play, with the solver, the coach and the stored files behind it. Dropping it saves and
/// closes the game.
pub struct Table {
    host: Arc<dyn Host>,
    store: Store,
    settings: Settings,
    held: Held,
    /// How the game stands. A dead end takes a search to find, so it is found once a move.
    status: Status,
    paused: bool,
    awaits_deal: bool,
    /// Whether the game that is being dealt stands in for one that is open elsewhere.
    has_met_open_game: bool,
    /// The whole seconds on the clock at the last tick.
    seconds: u64,
    searches: Searches<Answer>,
    known: Known,
    past: Past,
    events: Vec<Event>,
}

// Locks are opaque and caches are filled whole, so a panic can leave neither half changed.
impl UnwindSafe for Table {}
impl RefUnwindSafe for Table {}

impl Table {
    /// Sets a table up, with a game on it. The first [`Table::advance`] or [`Table::wait`] tells
    /// whether that was dealt or resumed, and of any trouble.
    pub fn open(storage: Storage, start: Start) -> Table {
        let host = storage.host();
        let mut store = Store::new(storage);
        let settings = store.settings();
        store.tidy_up();
        let any_deal = Deal::numbered(start.rules(), DealNumber(NonZeroU32::MIN));
        let mut table = Table {
            searches: Searches::new(Arc::clone(&host)),
            host,
            store,
            settings,
            held: Held::placeholder(Game::new(GameId(0), any_deal)),
            status: Status::Playing,
            paused: false,
            awaits_deal: false,
            has_met_open_game: false,
            seconds: 0,
            known: Known::default(),
            past: Past::default(),
            events: Vec::new(),
        };
        table.start(start);
        table.refresh();
        table
    }

    /// Gives the table a way to say, from any thread, that [`Table::advance`] has something to do.
    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.searches.on_wake(Box::new(wake));
    }

    /// Carries a command out. The answers of the solver and the coach come later, from
    /// [`Table::advance`] or [`Table::wait`], and so does a daily deal.
    ///
    /// # Errors
    /// When the command cannot be carried out. An illegal move is counted in the game's
    /// [`Tally`](crate::Tally); nothing else changes.
    pub fn execute(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| table.run(command, Timing::Now))
    }

    /// As [`Table::execute`], but a deal of a level, or a knot, is found in the background too.
    /// Until [`Event::Dealt`] comes, [`View::searching`] is true and the cards cannot be played.
    ///
    /// # Errors
    /// As [`Table::execute`].
    pub fn submit(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| table.run(command, Timing::Background))
    }

    /// The clock's tick, and the answers that have come. It never waits. On a host with no threads
    /// it first runs one slice of a search, which takes a few milliseconds.
    pub fn advance(&mut self) -> Vec<Event> {
        self.advance_at(self.now())
    }

    /// Whether searches remain that only [`Table::advance`] runs, so that it should be called again
    /// soon.
    pub fn has_work(&self) -> bool {
        self.searches.has_work()
    }

    /// Waits for the answers to all commands so far, for the verdicts on deals, and for the coach's
    /// on a finished game on the table.
    pub fn wait(&mut self) -> Vec<Event> {
        const AWAITED: [Purpose; 6] = [
            Purpose::Dealing,
            Purpose::Question,
            Purpose::Outlook,
            Purpose::Verdict,
            Purpose::LateVerdict,
            Purpose::Judging,
        ];
        while AWAITED
            .iter()
            .any(|awaited| self.searches.is_pending(*awaited))
        {
            self.searches.wait_for_answer();
            self.take_answers();
        }
        self.take_events()
    }

    /// How long until the clock shows another second; never while it stands.
    pub fn until_tick(&self) -> Option<Duration> {
        self.held.game.clock.until_next_second(self.now())
    }

    /// Saves the game and stops its clock for as long as `stopped` takes, such as a suspension of
    /// the process.
    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        let was_paused = self.paused;
        self.pause(true);
        stopped();
        self.pause(was_paused);
    }

    /// The host's steady clock.
    pub fn now(&self) -> Duration {
        self.host.now()
    }

    /// The host's date.
    pub fn today(&self) -> Day {
        self.host.today()
    }

    /// The last day whose daily deal can be played: one that has begun anywhere on earth.
    pub fn latest_day(&self) -> Day {
        latest_day(&*self.host)
    }

    /// How long until the host's date changes.
    pub fn until_midnight(&self) -> Duration {
        self.host.until_midnight()
    }

    /// The table as the player sees it.
    pub fn view(&self) -> View {
        let mut view = View::of(&self.held.game, self.status, self.now());
        view.at_stake &= !self.held.has_ended();
        if self.keeps_in_view(Switch::Outlook) {
            view.outlook = self.known.outlook;
        }
        view.hint = self.known.hint;
        view.advice = self.known.sighted.advice;
        view.hand = self.hand_in_view();
        view.can_finish = self.known.sighted.finishing_line(&self.held.game).is_some();
        view.searching = self.searches.is_pending(Purpose::Question)
            || self.searches.is_pending(Purpose::Dealing);
        view
    }

    /// Whether the cards are closed to play until the next deal has been picked.
    pub fn awaits_deal(&self) -> bool {
        self.awaits_deal
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Does what the player asked. If that changes the cards, it ends a pause, which an answer that
    /// comes by itself does not.
    fn obey(
        &mut self,
        action: impl FnOnce(&mut Table) -> Result<(), Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let earlier = self.events.len();
        action(self)?;
        if self.events[earlier..].iter().any(Event::changes_cards) {
            self.pause(false);
        }
        Ok(self.take_events())
    }

    fn run(&mut self, command: Command, timing: Timing) -> Result<(), Refusal> {
        if self.awaits_deal && command.needs_cards() {
            return Err(Refusal::Dealing);
        }
        if let Some(knot) = self.held.game.knot()
            && self.run_in_knot(&command, &knot)?
        {
            return Ok(());
        }
        let own_rules = self.held.game.deal.rules();
        match command {
            Command::Move(play) => self.play(&[play])?,
            Command::Finish => self.finish()?,
            Command::Undo => self.go_back_to(self.held.game.played().len().saturating_sub(1))?,
            Command::Restart => self.restart()?,
            Command::Redo => self.redo(1)?,
            Command::GoTo(played) => self.go_to(played)?,
            Command::Play(rules) => self.play_rules(rules, timing),
            Command::PlayDeal(deal) => self.deal_named(deal, Leaving::PutAway),
            Command::ResumeDeal(deal, preview) => self.resume_deal(deal, preview),
            Command::ResumeGame(id) => self.resume_game(id)?,
            Command::Back => self.go_back(timing),
            Command::New(rules) => {
                self.deal_picked(rules.unwrap_or(own_rules), Leaving::GiveUp, timing)
            }
            Command::NewDeal(deal) => self.deal_named(deal, Leaving::GiveUp),
            Command::Daily(rules, day, preview) => {
                let day = day.unwrap_or(self.today());
                self.daily(rules.unwrap_or(own_rules), day, preview, timing)?
            }
            Command::Knot(which) => self.knot(which, timing)?,
            Command::Solution => return Err(Refusal::NotAKnot),
            Command::Hint => self.ask_for_hint(),
            Command::Rewind => self.ask_for_hindsight(Answer::Rewind),
            Command::Review => self.ask_for_hindsight(Answer::Review),
            Command::Advice => self.ask_for_advice(),
            Command::Hand => self.ask_for_hand(),
            Command::Analyse => self.analyse(&self.current_replay()),
            Command::Pause => self.pause(true),
            Command::Resume => self.pause(false),
            Command::Set(setting) => self.set(setting),
            Command::ResetStatistics => self.reset_statistics(),
            Command::Share => self.events.push(Event::Share),
            Command::Help => self.events.push(Event::Help),
            Command::Quit => self.events.push(Event::Quit),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        self.store.set(setting.clone());
        if matches!(setting, Setting::Preview(_)) && self.held.game.takes_preview() {
            self.held.game.terms.pinned = false;
        }
        self.events.push(Event::Set(setting));
        self.apply_preview();
        self.count_standing_help();
        self.store.save(&mut self.held);
        self.watch_outlook();
    }

    fn advance_at(&mut self, now: Duration) -> Vec<Event> {
        self.searches.advance();
        self.take_answers();
        if self.past.take_has_judged() {
            self.events.push(Event::Judged);
        }
        let seconds = self.held.game.clock.time(now).as_secs();
        if std::mem::replace(&mut self.seconds, seconds) != seconds {
            self.events.push(Event::Tick);
        }
        self.take_events()
    }

    fn take_events(&mut self) -> Vec<Event> {
        let troubles = self.store.new_troubles();
        self.events.extend(troubles.into_iter().map(Event::Trouble));
        std::mem::take(&mut self.events)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.store.close(&mut self.held);
    }
}
