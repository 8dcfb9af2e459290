//! The one way in: commands go to a table, and events and views come back.
//!
//! [`Table`] is declared here. Its work is in `playing` (the cards and the clock), `dealing` (how games
//! and knots come and go), `training` and `looking_back`. A game's help is in `game_help`, and a knot's in
//! `knot_help`.

mod answer;
mod dealing;
mod game_help;
mod knot_help;
mod known;
mod looking_back;
mod past;
mod path;
mod pick;
mod playing;
mod searches;
mod training;

use std::cell::Cell;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use crate::day::Day;
use crate::host::{Host, latest_day};
use crate::interface::{Command, Event, Playing, Question, Refusal, Stake, Start, View};
use crate::play::{Game, GameId, Subject};
use crate::rules::{Deal, DealNumber, RuleSet, Status};
use crate::store::{Held, Setting, Settings, Storage, Store, Wanted};
use answer::{Answer, Arrival};
use dealing::Timing;
use known::Known;
use past::Past;
pub use path::PathStep;
use searches::{Purpose, Searches};
use training::Trainer;

/// A game or a knot in play, with the solver, the coach and the stored files behind it. Dropping it saves and
/// closes the game.
pub struct Table {
    host: Arc<dyn Host>,
    store: Store,
    settings: Settings,
    held: Held,
    /// If another tab has taken over what is on the table, the id that takes it back.
    taken_over: Option<GameId>,
    paused: bool,
    awaits_deal: bool,
    /// Whether the game that is being dealt stands in for one that is open elsewhere.
    has_met_open_game: bool,
    /// The whole seconds on the clock at the last tick.
    seconds: u64,
    searches: Searches<Answer>,
    known: Known,
    past: Past,
    trainer: Trainer,
    /// What [`Table::path_step`] last found, with the history's revision then.
    path_step: Cell<Option<(u64, Option<PathStep>)>>,
    events: Vec<Event>,
}

impl Table {
    /// Sets a table up, with a game on it. The first [`Table::advance`] or [`Table::wait`] tells
    /// whether that was dealt or resumed, and of any trouble.
    pub fn open(storage: Storage, start: Start) -> Table {
        let host = Arc::clone(&storage.host);
        let mut store = Store::open(storage);
        let settings = store.settings();
        let any_deal = Deal::numbered(RuleSet::default(), DealNumber(NonZeroU32::MIN));
        let mut table = Table {
            searches: Searches::new(Arc::clone(&host)),
            host,
            store,
            settings,
            held: Held::placeholder(Game::new(GameId(0), any_deal).into()),
            taken_over: None,
            paused: false,
            awaits_deal: false,
            has_met_open_game: false,
            seconds: 0,
            known: Known::default(),
            past: Past::default(),
            trainer: Trainer::default(),
            path_step: Cell::default(),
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
        self.obey(|table| {
            table.run(command, Timing::Now)?;
            table.help_game(|help| help.count_now());
            Ok(())
        })
    }

    /// As [`Table::execute`], but a deal of a level, or a knot, is found in the background too.
    /// Until [`Event::Dealt`] comes, [`View::searching`] is true and the cards cannot be played.
    /// Among tall piles, [`View::can_finish`] and [`View::hand`] may come later too.
    ///
    /// # Errors
    /// As [`Table::execute`].
    pub fn submit(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| table.run(command, Timing::Background))
    }

    /// The clock's tick, and the answers that have come. It never waits. On a host with no threads
    /// it first runs one slice of a search, which takes a few milliseconds.
    pub fn advance(&mut self) -> Vec<Event> {
        self.searches.advance();
        self.take_answers();
        if std::mem::take(&mut self.past.has_judged) {
            self.events.push(Event::Judged);
        }
        let seconds = self.held.subject.play().clock.time(self.now()).as_secs();
        if std::mem::replace(&mut self.seconds, seconds) != seconds {
            self.events.push(Event::Tick);
        }
        self.take_events()
    }

    /// Whether searches remain that only [`Table::advance`] runs, so that it should be called again
    /// soon.
    pub fn has_work(&self) -> bool {
        self.searches.has_work()
    }

    /// Waits for the answers to all commands so far, for the solver's word on deals, and for the
    /// coach's on a finished game on the table.
    pub fn wait(&mut self) -> Vec<Event> {
        while self.searches.is_pending_up_to(Purpose::Judging) {
            self.searches.wait_for_answer();
            self.take_answers();
        }
        self.take_events()
    }

    /// How long until the clock shows another second; never while it stands.
    pub fn until_tick(&self) -> Option<Duration> {
        self.held.subject.play().clock.until_next_second(self.now())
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

    /// The table as the player sees it. The first call after a win reads the history.
    pub fn view(&self) -> View {
        let (status, now) = (self.held.status, self.now());
        let mut view = match &self.held.subject {
            Subject::Game(game) => {
                let mut view = View::of_game(game, status, now);
                self.known.show(&mut view, game, &self.settings);
                if let Playing::Game(shown) = &mut view.playing {
                    if status != Status::Playing {
                        shown.summary =
                            Some(self.past.game_summary(&self.store, game, self.today()));
                    } else if !self.held.has_ended() {
                        shown.stake = Stake::of(game);
                    }
                }
                view
            }
            Subject::Knot(tries) => {
                let mut view = View::of_tries(tries, status, now);
                if let Playing::Knot(shown) = &mut view.playing {
                    shown.solving.clone_from(&self.held.solving);
                    if status != Status::Playing {
                        shown.standing = self.standing(tries);
                    }
                    if status == Status::Won {
                        shown.summary = Some(self.past.knot_summary(&self.store, tries));
                    }
                }
                view
            }
        };
        view.searching = self.searches.is_pending_up_to(Purpose::Question);
        view.is_taken_over = self.taken_over.is_some();
        view.id = (!self.held.has_ended())
            .then(|| self.held.handle())
            .or(self.taken_over);
        view
    }

    /// The stored files, which answer for the past.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The same, for what may also write to them.
    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.store
    }

    /// Follows the date and other programs, and says whether the view or the history may have changed
    /// since the last call, as by a win in another tab. It costs one look at a file's size.
    pub fn refresh(&mut self) -> bool {
        self.note_day();
        self.notice_takeover() | self.past.refresh(&self.store, self.today())
    }

    fn notice_takeover(&mut self) -> bool {
        let Some(id) = self.held.let_go_if_taken(&*self.host) else {
            return false;
        };
        self.taken_over = Some(id);
        self.searches.cancel(Purpose::Question);
        self.set_clock();
        true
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
        self.notice_takeover();
        action(self)?;
        if self.events[earlier..].iter().any(Event::changes_cards) {
            self.pause(false);
        }
        Ok(self.take_events())
    }

    /// The table, for a command that plays its cards or asks about them.
    fn with_cards(&mut self) -> Result<&mut Table, Refusal> {
        if self.awaits_deal {
            Err(Refusal::Dealing)
        } else if self.taken_over.is_some() {
            Err(Refusal::TakenOver)
        } else {
            Ok(self)
        }
    }

    fn run(&mut self, command: Command, timing: Timing) -> Result<(), Refusal> {
        let (own_rules, played) = (self.held.subject.rules(), self.played());
        match command {
            Command::Move(play) => self.with_cards()?.play(&[play])?,
            Command::Undo => self.with_cards()?.go_back_to(played.saturating_sub(1))?,
            Command::Restart => self.with_cards()?.restart()?,
            Command::Redo => self.with_cards()?.redo(1)?,
            Command::GoTo(played) => self.with_cards()?.go_to(played)?,
            Command::Finish => self.with_cards()?.ask(Question::Finish)?,
            Command::Hint => self.with_cards()?.ask(Question::Hint)?,
            Command::Rewind => self.with_cards()?.ask(Question::Rewind)?,
            Command::Review => self.with_cards()?.ask(Question::Review)?,
            Command::Advice => self.with_cards()?.ask(Question::Advice)?,
            Command::Hand => self.with_cards()?.ask(Question::Hand)?,
            Command::Analyse => self.with_cards()?.ask(Question::Analyse)?,
            Command::Solution => self.with_cards()?.ask(Question::Solution)?,
            Command::Clue => self.with_cards()?.ask(Question::Clue)?,
            Command::Skip => self.with_cards()?.skip(timing)?,
            Command::Train(track) => self.train(track, timing),
            Command::Play(rules) => self.resume_or_pick(Wanted::Rules(rules), rules, timing),
            Command::PlayDeal(deal) => self.deal(self.new_game(deal), Arrival::Named),
            Command::ResumeDeal(deal, preview) => self.resume_deal(deal, preview),
            Command::ResumeGame(id) => self.resume_game(id)?,
            Command::Back => self.go_back(timing),
            Command::New(rules) => {
                self.give_up_for(rules.unwrap_or(own_rules));
                self.deal_picked(rules.unwrap_or(own_rules), timing);
            }
            Command::NewDeal(deal) => {
                self.give_up_for(deal.rules());
                self.deal(self.new_game(deal), Arrival::Named);
            }
            Command::Daily(rules, day, preview) => {
                let day = day.unwrap_or(self.today());
                self.daily(rules.unwrap_or(own_rules), day, preview, timing)?;
            }
            Command::Knot(which) => self.knot(which, timing)?,
            Command::Pause => self.pause(true),
            Command::Resume => self.pause(false),
            Command::Set(setting) => self.set(setting),
            Command::ResetStatistics => {
                self.store.reset_statistics();
                self.past.forget_history();
                self.events.push(Event::StatisticsReset);
            }
            Command::Share => match self.held.subject.knot() {
                Some(tries) if tries.progress.id().is_none() => return Err(Refusal::NotShared),
                _ => self.events.push(Event::Share),
            },
            Command::Help => self.events.push(Event::Help),
            Command::Quit => self.events.push(Event::Quit),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        self.store.set(setting.clone());
        if let (Setting::Preview(_), Some(game)) = (&setting, self.held.subject.game_mut())
            && game.takes_preview()
        {
            game.terms.pinned = false;
        }
        self.events.push(Event::Set(setting));
        self.follow_settings();
    }

    fn take_answers(&mut self) {
        while let Some(answer) = self.searches.take_any() {
            self.take_answer(answer);
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Picked(game) => self.deal(*game, Arrival::Picked),
            Answer::Daily(day, deal, preview) => self.take_daily(day, deal, preview),
            Answer::Knot(tries) => self.take_knot(*tries),
            Answer::NextKnot(plan, knot) => self.take_next_knot(plan, *knot),
            Answer::Game(answer) => {
                if let Some(reply) = self.help_game(|help| help.take(answer)) {
                    let _ = self.follow(reply);
                }
                // A dead end is no loss once its deal is known to be hopeless.
                if self.held.status == Status::DeadEnd {
                    self.store.save(&mut self.held);
                }
            }
            Answer::Analysis(replay, analysis) => self.take_analysis(&replay, analysis),
            Answer::LateOutlook(outlook, id) => {
                self.store.settle(id, outlook);
                self.find_late_outlook();
            }
            Answer::Judged(replay, analysis) => {
                self.past.take_judgement(&mut self.store, &replay, analysis);
            }
            Answer::LateJudged(replay, analysis) => {
                past::note_findings(&mut self.store, &replay, &analysis);
                self.past.has_judged = true;
                self.past.judge_backlog(&mut self.searches);
            }
        }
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

#[cfg(test)]
mod tests {
    use super::answer::GameAnswer;
    use super::*;
    use crate::host::Memory;
    use crate::solver::{Hindsight, Outlook, Solution};
    use crate::store::Outcome;

    /// A table at move 1 of a hopeless deal, none of whose searches has run.
    fn hopeless() -> Table {
        let start = Start::Deal("hard:42".parse().unwrap());
        let mut table = Table::open(Memory::default().storage(), start);
        table.execute("AC".parse().unwrap()).unwrap();
        table
    }

    #[test]
    fn a_search_that_reached_its_cap_names_no_move_and_undoes_none() {
        let mut table = hopeless();
        let no_line = Solution {
            outlook: Outlook::Unknown,
            moves: Vec::new(),
        };
        for answer in [
            GameAnswer::Hint(no_line),
            GameAnswer::Rewind(Hindsight::Unknown),
            GameAnswer::DealOutlook(Outlook::Unknown, Arrival::Named),
        ] {
            table.take_answer(Answer::Game(answer));
        }
        let expected = [
            Event::Hint(Outlook::Unknown, None),
            Event::Rewound(Hindsight::Unknown),
        ];
        assert_eq!(table.take_events(), expected);
        let winnable = table.held.subject.game().unwrap().winnable;
        assert_eq!((table.view().played, winnable), (1, None));
    }

    #[test]
    fn a_game_whose_outlook_stays_unknown_stays_lost_and_is_not_searched_again() {
        let mut table = hopeless();
        let id = table.held.subject.play().id;
        table
            .execute(Command::NewDeal("hard:2".parse().unwrap()))
            .unwrap();
        table.searches.cancel(Purpose::LateOutlook);
        table.take_answer(Answer::LateOutlook(Outlook::Unknown, id));
        table.wait();
        assert_eq!(table.store.history().records[0].outcome, Outcome::Lost);
    }
}
