//! The one way in: commands go to a table, and events and views come back.

mod advice;
mod command;
mod dealing;
mod event;
mod job;
mod view;

use std::time::Instant;

pub use command::Command;
pub use dealing::Start;
pub use event::{Event, Refusal};
pub use view::View;

use crate::game::MAX_MOVES;
use crate::rules::{Move, Status};
use crate::store::{Held, History, Settings, Storage, Store, Switch, Unfinished};
use advice::Advice;
use job::{Patience, Waker};

/// A game in play, with the solver and the stored files behind it. Dropping it saves and closes the game.
pub struct Table {
    store: Store,
    settings: Settings,
    held: Held,
    /// How the game stands. A dead end takes a search to find, so it is found once a move.
    status: Status,
    paused: bool,
    /// The whole seconds on the clock at the last tick.
    seconds: u64,
    advice: Advice,
    waker: Waker,
    events: Vec<Event>,
}

impl Table {
    /// Sets a table up. The first [`Table::poll`] tells whether its game was dealt or resumed, and of any trouble.
    pub fn open(storage: Storage, start: Start) -> Table {
        let mut store = Store::new(storage);
        let settings = store.settings();
        store.tidy_up();
        let (held, arrival) = dealing::first_game(&mut store, &settings, start);
        let (advice, waker, events) = (Advice::default(), Waker::default(), Vec::new());
        let mut table = Table {
            store,
            settings,
            held,
            status: Status::Playing,
            paused: false,
            seconds: 0,
            advice,
            waker,
            events,
        };
        table.arrive(arrival);
        table
    }

    /// Gives the table a way to say, from another thread, that [`Table::poll`] has something new.
    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.waker.set(Box::new(wake));
    }

    /// Carries a command out. The solver's answers come later, from [`Table::poll`] or [`Table::wait`].
    ///
    /// # Errors
    /// When the command cannot be carried out. An illegal move is counted in the game's [`Tally`](crate::Tally);
    /// nothing else changes.
    pub fn execute(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Move(play) => self.play(&[play])?,
            Command::Finish => self.finish()?,
            Command::Undo => self.go_back_to(self.held.game.played().len().saturating_sub(1))?,
            Command::Restart => self.go_back_to(0)?,
            Command::Redo => self.redo()?,
            Command::Play(rules) => self.play_rules(rules),
            Command::PlayDeal(deal) => self.play_deal(deal),
            Command::New(rules) => self.new_game(rules),
            Command::NewDeal(deal) => self.new_deal(deal),
            Command::Daily(rules) => self.daily(rules),
            Command::Hint => self.ask_for_hint(),
            Command::Rewind => self.ask_to_rewind(),
            Command::Review => self.ask_for_review(),
            Command::Pause => self.pause(true),
            Command::Resume => self.pause(false),
            Command::Set(setting) => {
                self.store.set(&setting);
                self.settings.apply(setting.clone());
                self.events.push(Event::Set(setting));
                self.watch_outlook();
            }
            Command::Help => self.events.push(Event::Help),
            Command::Quit => self.events.push(Event::Quit),
        }
        Ok(self.news())
    }

    /// The clock's tick, and those of the solver's answers that have come. It never waits.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        self.take_answers(Patience::Glance);
        let seconds = self.held.game.clock.time(now).as_secs();
        if std::mem::replace(&mut self.seconds, seconds) != seconds {
            self.events.push(Event::Tick);
        }
        self.news()
    }

    /// Waits for all of the solver's answers.
    pub fn wait(&mut self) -> Vec<Event> {
        while self.advice.is_searching() {
            self.take_answers(Patience::Wait);
        }
        self.news()
    }

    /// When the clock next shows another second; never while it stands.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.held.game.clock.next_second(now)
    }

    /// Saves the game and stops its clock for as long as `stopped` takes, such as a suspension of the process.
    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        let was_paused = self.paused;
        self.pause(true);
        stopped();
        self.pause(was_paused);
    }

    /// The table as the player sees it.
    pub fn view(&self) -> View {
        let game = &self.held.game;
        let position = game.position();
        View {
            deal: game.deal.clone(),
            daily: game.daily,
            status: self.status,
            played: game.played().len(),
            undone: game.undone().len(),
            grid: position
                .rules()
                .grid()
                .cells()
                .map(|cell| position.pile(cell))
                .collect(),
            home: position.home(),
            stock: position.stock().len(),
            waste: position.waste(),
            steps: position.steps().collect(),
            fresh: game.last_refill(),
            can_finish: position.is_decided() && self.status != Status::Won,
            at_stake: game.is_at_stake(),
            time: game.clock.time(Instant::now()),
            outlook: self
                .advice
                .outlook
                .filter(|_| self.settings.is_on(Switch::Outlook)),
            hint: self.advice.hint,
            searching: self.advice.is_asked(),
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Reads the history, in which other programs' games are too.
    pub fn history(&mut self) -> History {
        self.store.history()
    }

    /// The unfinished games that wait off the table, the latest first.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        self.store.unfinished()
    }

    fn news(&mut self) -> Vec<Event> {
        self.events
            .extend(self.store.news().into_iter().map(Event::Trouble));
        std::mem::take(&mut self.events)
    }

    /// Makes moves of which only the first can be illegal.
    fn play(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        if self.held.game.played().len() + moves.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        for &play in moves {
            let (step, refill) = self.held.game.play(play).inspect_err(|_| {
                let tally = &mut self.held.game.tally;
                tally.refused = tally.refused.saturating_add(1);
                self.store.save(&mut self.held);
            })?;
            self.events.push(Event::Moved(step, refill));
            self.advice.follow(Some(play));
        }
        self.cards_changed();
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Refusal> {
        let mut position = self.held.game.position().clone();
        match self.status {
            Status::Won => Err(Refusal::AlreadyWon),
            _ if position.is_decided() => self.play(&position.play_out()),
            _ => Err(Refusal::NotDecided),
        }
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let (step, refill) = self.held.game.redo().ok_or(Refusal::NothingToRedo)?;
        self.events.push(Event::Moved(step, refill));
        self.advice.follow(Some(step.play));
        self.cards_changed();
        Ok(())
    }

    fn go_back_to(&mut self, played: usize) -> Result<(), Refusal> {
        let game = &mut self.held.game;
        let undone = game
            .played()
            .get(played..)
            .filter(|moves| !moves.is_empty())
            .ok_or(Refusal::NothingToUndo)?;
        self.events.push(Event::Undone(undone.to_vec()));
        game.go_back_to(played);
        game.tally.undos = game.tally.undos.saturating_add(1);
        self.advice.follow(None);
        self.cards_changed();
        Ok(())
    }

    fn pause(&mut self, paused: bool) {
        self.paused = paused;
        self.set_clock();
        if paused {
            self.store.save(&mut self.held);
        }
    }

    fn set_clock(&mut self) {
        let game = &mut self.held.game;
        if game.is_begun() && !game.is_won() && !self.paused {
            game.clock.start(Instant::now());
        } else {
            game.clock.stop(Instant::now());
        }
    }

    fn cards_changed(&mut self) {
        self.status = self.held.game.position().status();
        self.pause(false);
        self.store.save(&mut self.held);
        match self.status {
            Status::Won => self.events.push(Event::Won),
            Status::DeadEnd => self.events.push(Event::DeadEnd),
            Status::Playing => {}
        }
        self.watch_outlook();
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.store.close(&mut self.held);
    }
}
