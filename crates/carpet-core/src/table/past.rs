//! Finished games: their results, and the coach's word on them.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use super::answer::Answer;
use super::replay::Replay;
use super::searches::{Purpose, Searches};
use super::summary::Summary;
use crate::coach::{Analysis, has_decisions};
use crate::day::Day;
use crate::game::Game;
use crate::rules::RuleSet;
use crate::search::finish;
use crate::store::{Count, History, Record, Storage, Store, Trouble};

/// What has been worked out about finished games, and what is still to be.
#[derive(Default)]
pub(super) struct Past {
    /// What the history says of the game on the table.
    summary: OnceCell<Summary>,
    /// Whether a day's deal still waits.
    daily_waits: Cell<Option<(Day, bool)>>,
    /// The date and the history's size at the last look.
    seen: (Day, Option<u64>),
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

    pub(super) fn forget_history(&mut self) {
        self.summary.take();
        self.daily_waits.take();
    }

    /// Whether the date or the history has changed since the last call.
    pub(super) fn refresh(&mut self, store: &Store, today: Day) -> bool {
        let now = (today, store.history_size());
        let has_changed = std::mem::replace(&mut self.seen, now) != now;
        if has_changed {
            self.forget_history();
        }
        has_changed
    }

    /// Reads the history, and has the coach count the mistakes that it lacks.
    pub(super) fn history(
        &mut self,
        store: &mut Store,
        searches: &mut Searches<Answer>,
    ) -> History {
        let history = store.history();
        self.forget_history();
        if !searches.is_pending(Purpose::LateJudging) {
            self.backlog = unjudged(&history);
            self.judge_backlog(searches);
        }
        history
    }

    pub(super) fn summary(&self, store: &Store, game: &Game, today: Day) -> Summary {
        let judgement = self.judgement.as_deref();
        let compare = || Summary::of(game, store.peek_at_history(), today);
        Summary {
            verdict: judgement.map(|analysis| analysis.verdict),
            mistakes: judgement.map(mistakes_in),
            ..*self.summary.get_or_init(compare)
        }
    }

    /// Whether neither a deal of today nor its knot has been finished.
    pub(super) fn daily_waits(&self, store: &Store, today: Day) -> bool {
        match self.daily_waits.get() {
            Some((day, waits)) if day == today => waits,
            _ => {
                let history = store.history_since(today);
                let waits =
                    history.daily(today, None).is_none() && history.daily_knot(today).is_none();
                self.daily_waits.set(Some((today, waits)));
                waits
            }
        }
    }

    /// Answers with an analysis. That of the finished game on the table may be known already.
    pub(super) fn analyse(&self, searches: &mut Searches<Answer>, replay: &Replay, game: &Game) {
        let known = self.judgement.clone();
        let known = known.filter(|_| replay.has_same_play(game));
        judge(searches, Purpose::Question, replay, known, Answer::Analysis);
    }

    /// Forgets what held for the last position, and has the coach judge a game that is over.
    pub(super) fn follow(&mut self, searches: &mut Searches<Answer>, finished: Option<Replay>) {
        self.summary.take();
        self.judgement = None;
        searches.cancel(Purpose::Judging);
        if let Some(replay) = finished {
            self.daily_waits.take();
            if !replay.is_knot() {
                judge(searches, Purpose::Judging, &replay, None, Answer::Judged);
            }
        }
    }

    pub(super) fn take_judgement(
        &mut self,
        store: &mut Store,
        replay: &Replay,
        analysis: Arc<Analysis>,
    ) {
        note_mistakes(store, replay, &analysis);
        self.has_judged |= self.judgement.replace(analysis).is_none();
    }

    pub(super) fn take_late_judgement(
        &mut self,
        store: &mut Store,
        replay: &Replay,
        analysis: &Analysis,
    ) {
        note_mistakes(store, replay, analysis);
        self.has_judged = true;
    }

    pub(super) fn judge_backlog(&mut self, searches: &mut Searches<Answer>) {
        if let Some(replay) = self.backlog.pop() {
            let answer = Answer::LateJudged;
            judge(searches, Purpose::LateJudging, &replay, None, answer);
        }
    }
}

impl Storage {
    /// As [`Storage::history`], once the coach has counted the mistakes that the statistics lack.
    pub fn judged_history(&self) -> (History, Vec<Trouble>) {
        let mut store = Store::new(self.clone());
        store.tidy_up();
        let mut history = store.history();
        for replay in unjudged(&history) {
            note_mistakes(&mut store, &replay, &finish(replay.find_analysis()));
        }
        store.fill_in_mistakes(&mut history);
        (history, store.new_troubles())
    }
}

/// The games whose mistakes the statistics would show if they were counted, the latest last.
fn unjudged(history: &History) -> Vec<Replay> {
    let graded = RuleSet::ALL.iter().filter(|rules| has_decisions(**rules));
    let mut lacking: Vec<&Record> = graded
        .flat_map(|rules| history.lacking_mistakes(*rules))
        .collect();
    lacking.sort_by_key(|record| record.day);
    lacking.into_iter().filter_map(Replay::of_record).collect()
}

fn judge(
    searches: &mut Searches<Answer>,
    purpose: Purpose,
    replay: &Replay,
    known: Option<Arc<Analysis>>,
    answer: fn(Replay, Arc<Analysis>) -> Answer,
) {
    let replay = replay.clone();
    searches.start(purpose, move || {
        let (replay, known) = (replay.clone(), known.clone());
        async move {
            let analysis = match known {
                Some(analysis) => analysis,
                None => replay.find_analysis().await,
            };
            answer(replay, analysis)
        }
    });
}

fn note_mistakes(store: &mut Store, replay: &Replay, analysis: &Analysis) {
    let game = replay.game();
    if game.kind.is_recorded() && has_decisions(game.deal.rules()) {
        store.note_mistakes(Count {
            id: game.id,
            played: replay.moves().len(),
            mistakes: mistakes_in(analysis),
        });
    }
}

fn mistakes_in(analysis: &Analysis) -> u32 {
    analysis.mistakes().try_into().unwrap_or(u32::MAX)
}
