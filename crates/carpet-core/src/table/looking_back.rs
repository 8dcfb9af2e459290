//! What a table offers of finished games: the history, analyses and side games.

use std::sync::Arc;

use super::Table;
use super::answer::Arrival;
use super::event::{Event, Refusal};
use super::replay::Replay;
use super::searches::Purpose;
use super::summary::Summary;
use crate::coach::Analysis;
use crate::game::{GameId, Helper};
use crate::rules::Status;
use crate::store::{History, Merged, Record, Storage, Store};

impl Table {
    /// Reads the history, in which other programs' games are too. The coach then counts, in the
    /// background, the mistakes that the statistics lack; [`Event::Judged`] follows each game.
    pub fn history(&mut self) -> History {
        self.past.history(&mut self.store, &mut self.searches)
    }

    /// How the game on the table went, once it is won or at a dead end. The first call for a game
    /// reads the history.
    pub fn summary(&self) -> Option<Summary> {
        let summary = || {
            self.past
                .summary(&self.store, &self.held.game, self.today())
        };
        (self.status != Status::Playing).then(summary)
    }

    /// Whether no deal or knot of today is on the table or has been finished. It reads only the end
    /// of the history, and that seldom.
    pub fn daily_waits(&self) -> bool {
        let today = self.today();
        let kind = &self.held.game.kind;
        let day = kind.day().or(kind.knot().and_then(|knot| knot.day));
        day != Some(today) && self.past.daily_waits(&self.store, today)
    }

    /// Whether the date or the history has changed since the last call, as by a win in another
    /// tab. It costs one look at a file's size.
    pub fn refresh(&mut self) -> bool {
        self.note_day();
        self.past.refresh(&self.store, self.today())
    }

    /// A game of the history, unless its moves were damaged.
    pub fn replay(&self, record: &Record) -> Option<Replay> {
        Replay::of_record(record)
    }

    /// The game on the table, as it stands now.
    pub fn current_replay(&self) -> Replay {
        let mut game = self.held.game.clone();
        game.clock.stop(self.now());
        Replay::new(
            game,
            self.status != Status::Playing || self.held.has_ended(),
        )
    }

    /// Asks the coach for an analysis, which comes as [`Event::Analysed`] unless the cards change
    /// or another question is asked first. For the game on the table it is the coach's help, if
    /// a move stands; at a dead end, only if a move is then undone.
    pub fn analyse(&mut self, replay: &Replay) {
        if replay.is_knot() {
            return self.events.push(Event::Refused(Refusal::NotInAKnot));
        }
        self.past
            .analyse(&mut self.searches, replay, &self.held.game);
    }

    pub(super) fn take_analysis(&mut self, replay: &Replay, analysis: Arc<Analysis>) {
        self.count_analysis_of(replay);
        if self.status != Status::Playing && replay.has_same_play(&self.held.game) {
            self.searches.cancel(Purpose::Judging);
            self.past
                .take_judgement(&mut self.store, replay, Arc::clone(&analysis));
        }
        self.events.push(Event::Analysed(analysis));
    }

    fn count_analysis_of(&mut self, replay: &Replay) {
        if replay.id() == self.held.game.id && !replay.moves().is_empty() {
            match self.status {
                Status::Playing => self.count_help(Helper::Coach),
                Status::DeadEnd => {
                    self.held.game.analysed = true;
                    self.store.save(&mut self.held);
                }
                Status::Won => {}
            }
        }
    }

    /// Plays on after the first so many moves of a game. For the unfinished game on the table that
    /// is [`Command::GoTo`](super::Command::GoTo). For any other it puts the game on the table
    /// away and begins a side game, which changes no statistic.
    /// [`Command::Back`](super::Command::Back) ends that.
    ///
    /// # Errors
    /// When the game has fewer moves or is a knot, or a deal is being picked.
    pub fn try_from(&mut self, replay: &Replay, played: usize) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| {
            if table.awaits_deal {
                Err(Refusal::Dealing)
            } else if replay.is_knot() {
                Err(Refusal::NotInAKnot)
            } else if played > replay.moves().len() {
                Err(Refusal::NothingToRedo)
            } else if !replay.is_finished() && table.goes_through(replay) {
                table.go_to(played)
            } else {
                // A side game shows as much of its source as an analysis does.
                table.count_analysis_of(replay);
                let id = GameId(table.host.seed());
                table.deal(replay.side_game(id, played), Arrival::Picked);
                Ok(())
            }
        })
    }

    /// Whether undo and redo reach every position of a replay.
    fn goes_through(&self, replay: &Replay) -> bool {
        let game = &self.held.game;
        replay.id() == game.id
            && [game.played(), game.undone()]
                .concat()
                .starts_with(replay.moves())
    }

    pub(super) fn reset_statistics(&mut self) {
        self.store.reset_statistics();
        self.past.forget_history();
        self.events.push(Event::StatisticsReset);
    }

    /// The history as a text that [`Table::merge_history`] takes, here or on another machine.
    pub fn export_history(&mut self) -> String {
        self.store.export_history()
    }

    /// Adds the games of another history that this one lacks. It may be an export or the file
    /// itself, of any release.
    ///
    /// # Errors
    /// When the bytes are no history or a newer one, or the result cannot be written. Nothing
    /// changes then.
    pub fn merge_history(&mut self, other: &str) -> Result<Merged, Refusal> {
        self.past.forget_history();
        Ok(self.store.merge_history(other)?)
    }
}

impl Storage {
    /// As [`Table::export_history`], with no table.
    pub fn export_history(&self) -> String {
        let mut store = Store::new(self.clone());
        store.tidy_up();
        store.export_history()
    }

    /// As [`Table::merge_history`], with no table.
    ///
    /// # Errors
    /// As there.
    pub fn merge_history(&self, other: &str) -> Result<Merged, Refusal> {
        Ok(Store::new(self.clone()).merge_history(other)?)
    }
}
