//! Finished games: their results, their analyses, and the history.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;
use std::time::Duration;

use super::Table;
use super::answer::Answer;
use super::event::{Event, Refusal};
use super::next::Next;
use super::replay::Replay;
use super::searches::Purpose;
use crate::coach::{Analysis, Verdict, has_decisions};
use crate::day::Day;
use crate::game::{Clock, GameId, Tally};
use crate::rules::{RuleSet, Status};
use crate::store::{Count, History, Merged, Record, Storage, Store, Untimed};

/// How the finished game on the table went, against the player's other games of its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The best time before this game.
    pub best: Option<Duration>,
    /// The median time before this game.
    pub median: Option<Duration>,
    /// Whether this game set the best time.
    pub is_best: bool,
    /// If it was won, why its time cannot be a best time.
    pub untimed: Option<Untimed>,
    /// Days in a row on which a daily deal of any rule set was won, with this game.
    pub daily_run: usize,
    /// What the coach says of it, after [`Event::Judged`] or [`Table::wait`].
    pub verdict: Option<Verdict>,
    /// How many mistakes the coach found, from then on too.
    pub mistakes: Option<u32>,
}

/// What has been worked out about finished games, and what is still to be.
#[derive(Default)]
pub(super) struct Past {
    /// What the history says of the game on the table.
    summary: OnceCell<Summary>,
    /// Whether a day's deal still waits.
    daily_waits: Cell<Option<(Day, bool)>>,
    /// The analysis of the finished game on the table.
    judgement: Option<Arc<Analysis>>,
    /// Games of the history whose mistakes have not been counted, the next one last.
    backlog: Vec<Replay>,
    has_judged: bool,
}

impl Past {
    /// Whether the coach has judged a game since the last call.
    pub(super) fn take_has_judged(&mut self) -> bool {
        std::mem::take(&mut self.has_judged)
    }

    fn forget_history(&mut self) {
        self.summary.take();
        self.daily_waits.take();
    }
}

impl Table {
    /// Reads the history, in which other programs' games are too. The coach then counts, in the
    /// background, the mistakes that the statistics lack; [`Event::Judged`] follows each game.
    pub fn history(&mut self) -> History {
        let history = self.store.history();
        self.past.forget_history();
        if !self.searches.is_pending(Purpose::LateJudging) {
            let graded = RuleSet::ALL.iter().filter(|rules| has_decisions(**rules));
            let mut lacking: Vec<&Record> = graded
                .flat_map(|rules| history.lacking_mistakes(*rules))
                .collect();
            lacking.sort_by_key(|record| record.day);
            let replays = lacking.into_iter().filter_map(|record| self.replay(record));
            self.past.backlog = replays.collect();
            self.judge_backlog();
        }
        history
    }

    /// How the game on the table went, once it is won or at a dead end. The first call for a game
    /// reads the history.
    pub fn summary(&self) -> Option<Summary> {
        if self.status == Status::Playing {
            return None;
        }
        let judgement = self.past.judgement.as_deref();
        Some(Summary {
            verdict: judgement.map(|analysis| analysis.verdict),
            mistakes: judgement.map(mistakes_in),
            ..*self
                .past
                .summary
                .get_or_init(|| self.compare_with_history())
        })
    }

    fn compare_with_history(&self) -> Summary {
        let game = &self.held.game;
        let mut history = self.store.peek_at_history();
        let daily_run = history.daily_run();
        let place = history
            .records
            .iter()
            .position(|record| record.id() == game.id);
        let own = match place {
            Some(place) => history.records.remove(place),
            None => Record::of(game, self.today()),
        };
        let before = history.statistics(game.deal.rules());
        let untimed = match own.untimed() {
            _ if self.status != Status::Won => None,
            _ if game.recorded && !game.is_trial() => Some(Untimed::Replayed),
            untimed => untimed,
        };
        let is_timed = self.status == Status::Won && untimed.is_none();
        Summary {
            best: before.best_time,
            median: before.median_time,
            is_best: is_timed && before.best_time.is_none_or(|best| own.time < best),
            untimed,
            daily_run,
            verdict: None,
            mistakes: None,
        }
    }

    /// Whether no deal of today is on the table or has been finished. It reads only the end of the
    /// history, and that seldom.
    pub fn daily_waits(&self) -> bool {
        let today = self.today();
        if self.held.game.terms.daily == Some(today) {
            return false;
        }
        match self.past.daily_waits.get() {
            Some((day, waits)) if day == today => waits,
            _ => {
                let waits = self.store.history_since(today).daily(today, None).is_none();
                self.past.daily_waits.set(Some((today, waits)));
                waits
            }
        }
    }

    /// A game of the history, unless its moves were damaged.
    pub fn replay(&self, record: &Record) -> Option<Replay> {
        record.game().map(Replay::of_finished)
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
    /// or another question is asked first. For the game on the table it counts as a hint; at a dead
    /// end, only if a move is then undone.
    pub fn analyse(&mut self, replay: &Replay) {
        let mut known = None;
        if replay.has_same_play(&self.held.game) {
            known.clone_from(&self.past.judgement);
        }
        let replay = replay.clone();
        self.searches.start(Purpose::Question, move || {
            let (replay, known) = (replay.clone(), known.clone());
            async move {
                let analysis = match known {
                    Some(analysis) => analysis,
                    None => replay.find_analysis().await,
                };
                Answer::Analysis(replay, analysis)
            }
        });
    }

    pub(super) fn take_analysis(&mut self, replay: &Replay, analysis: Arc<Analysis>) {
        self.count_analysis_of(replay);
        if self.status != Status::Playing && replay.has_same_play(&self.held.game) {
            self.searches.cancel(Purpose::Judging);
            self.take_judgement(replay, Arc::clone(&analysis));
        }
        self.events.push(Event::Analysed(analysis));
    }

    fn count_analysis_of(&mut self, replay: &Replay) {
        if replay.id() == self.held.game.id {
            match self.status {
                Status::Playing => self.count_hint(),
                Status::DeadEnd => {
                    self.held.game.analysed = true;
                    self.store.save(&mut self.held);
                }
                Status::Won => {}
            }
        }
    }

    /// Plays on after the first so many moves of a game. For the unfinished game on the table that
    /// is [`Command::GoTo`](super::Command::GoTo). For any other it puts that game away and begins
    /// practice, which changes no statistic and is dropped when it is left for another game.
    ///
    /// # Errors
    /// When the game has fewer moves, or a deal is being picked.
    pub fn try_from(&mut self, replay: &Replay, played: usize) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| {
            if table.awaits_deal {
                Err(Refusal::Dealing)
            } else if played > replay.moves().len() {
                Err(Refusal::NothingToRedo)
            } else if !replay.is_finished() && table.goes_through(replay) {
                table.go_to(played)
            } else {
                table.begin_trial(replay, played);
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

    fn begin_trial(&mut self, replay: &Replay, played: usize) {
        // Practice shows as much of a game as its analysis does.
        self.count_analysis_of(replay);
        let mut game = replay.game_at(played);
        game.id = GameId(self.host.seed());
        game.terms.daily = None;
        game.terms.late = false;
        game.terms.practice = true;
        game.recorded = true;
        game.analysed = false;
        game.clock = Clock::default();
        game.tally = Tally::default();
        self.turn_to(Next::picked(&self.store, game));
    }

    /// Forgets what held for the last position, and has the coach judge a game that is over.
    pub(super) fn judge_if_finished(&mut self) {
        self.past.summary.take();
        self.past.judgement = None;
        self.searches.cancel(Purpose::Judging);
        if self.held.game.terms.daily.is_some() {
            self.past.daily_waits.take();
        }
        if self.status != Status::Playing {
            self.judge(Purpose::Judging, self.current_replay(), Answer::Judged);
        }
    }

    fn judge_backlog(&mut self) {
        if let Some(replay) = self.past.backlog.pop() {
            self.judge(Purpose::LateJudging, replay, Answer::LateJudged);
        }
    }

    fn judge(
        &mut self,
        purpose: Purpose,
        replay: Replay,
        answer: fn(Replay, Arc<Analysis>) -> Answer,
    ) {
        self.searches.start(purpose, move || {
            let replay = replay.clone();
            async move {
                let analysis = replay.find_analysis().await;
                answer(replay, analysis)
            }
        });
    }

    pub(super) fn take_judgement(&mut self, replay: &Replay, analysis: Arc<Analysis>) {
        if !self.held.game.recorded {
            self.note_mistakes(replay, &analysis);
        }
        self.past.has_judged |= self.past.judgement.replace(analysis).is_none();
    }

    pub(super) fn take_late_judgement(&mut self, replay: &Replay, analysis: &Analysis) {
        self.note_mistakes(replay, analysis);
        self.past.has_judged = true;
        self.judge_backlog();
    }

    fn note_mistakes(&mut self, replay: &Replay, analysis: &Analysis) {
        if has_decisions(replay.game().deal.rules()) {
            self.store.note_mistakes(Count {
                id: replay.id(),
                played: replay.moves().len(),
                mistakes: mistakes_in(analysis),
            });
        }
    }

    pub(super) fn reset_statistics(&mut self) {
        self.store.reset_statistics();
        self.past.forget_history();
        self.events.push(Event::StatisticsReset);
    }

    /// The history as a text that [`Table::merge_history`] takes, here or on another machine.
    pub fn export_history(&mut self) -> String {
        self.store.history().export()
    }

    /// Adds the games of another history that this one lacks. It may be an export or the file
    /// itself, of any release.
    ///
    /// # Errors
    /// When the bytes are no history or a newer one, or the result cannot be written. Nothing
    /// changes then.
    pub fn merge_history(&mut self, other: &[u8]) -> Result<Merged, Refusal> {
        self.past.forget_history();
        Ok(self.store.merge_history(other)?)
    }
}

impl Storage {
    /// As [`Table::export_history`], with no table.
    pub fn export_history(&self) -> String {
        let (history, _) = self.history();
        history.export()
    }

    /// As [`Table::merge_history`], with no table.
    ///
    /// # Errors
    /// As there.
    pub fn merge_history(&self, other: &[u8]) -> Result<Merged, Refusal> {
        Ok(Store::new(self.clone()).merge_history(other)?)
    }
}

fn mistakes_in(analysis: &Analysis) -> u32 {
    analysis.mistakes().try_into().unwrap_or(u32::MAX)
}
