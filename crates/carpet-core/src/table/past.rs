//! Finished games: their results, and the coach's word on them.

use std::cell::OnceCell;
use std::sync::Arc;

use super::answer::Answer;
use super::dealing::Timing;
use super::searches::{Purpose, Searches};
use crate::coach::{Analysis, Level, has_decisions};
use crate::day::Day;
use crate::interface::{GameSummary, KnotSummary, Replay};
use crate::play::{Game, Tries};
use crate::store::{Findings, History, Record, Store};

/// What has been worked out about finished games, and what is still to be.
#[derive(Default)]
pub(super) struct Past {
    /// What the history says of the win on the table.
    game_summary: OnceCell<GameSummary>,
    knot_summary: OnceCell<KnotSummary>,
    /// The date and the history's revision at the last look.
    seen: (Day, u64),
    /// The analysis of the finished game on the table.
    pub(super) judgement: Option<Arc<Analysis>>,
    /// Games of the history that the coach has still to judge, the next one last.
    backlog: Vec<Replay>,
    /// Whether the coach has judged a game that the front end has not been told of.
    pub(super) has_judged: bool,
}

impl Past {
    pub(super) fn forget_history(&mut self) {
        self.game_summary.take();
        self.knot_summary.take();
    }

    /// Whether the date or the history has changed since the last call.
    pub(super) fn refresh(&mut self, store: &Store, today: Day) -> bool {
        let now = (today, store.revision());
        let has_changed = std::mem::replace(&mut self.seen, now) != now;
        if has_changed {
            self.forget_history();
        }
        has_changed
    }

    /// Has the coach judge the last few games, whose mistakes are to come back as knots.
    pub(super) fn judge_latest(
        &mut self,
        store: &mut Store,
        searches: &mut Searches<Answer>,
        timing: Timing,
    ) {
        let mut latest = store.latest_games();
        store.fill_in_findings(&mut latest);
        let replays = replays_of(latest.unjudged(&[]));
        if timing == Timing::Now {
            for replay in replays {
                note_findings(store, &replay, &replay.analysis());
            }
        } else if !searches.is_pending(Purpose::LateJudging) {
            self.backlog = replays;
            self.judge_backlog(searches);
        }
    }

    /// Has the coach judge the games that a history's statistics lack.
    pub(super) fn judge_history(&mut self, history: &History, searches: &mut Searches<Answer>) {
        if !searches.is_pending(Purpose::LateJudging) {
            let levels = Level::ALL.iter().copied().map(Some);
            self.backlog = replays_of(history.unjudged(&Vec::from_iter(levels.chain([None]))));
            self.judge_backlog(searches);
        }
    }

    /// The first call for a win reads the history.
    pub(super) fn game_summary(&self, store: &Store, game: &Game, today: Day) -> GameSummary {
        let compare = || GameSummary::of_win(game, store.peek_at_history(), today);
        let mut summary = GameSummary::default();
        if game.is_won() {
            summary = *self.game_summary.get_or_init(compare);
        }
        if let Some(analysis) = &self.judgement {
            let mut conclusion = analysis.conclusion();
            // Only a fair deal is known to be won by the coach. Of another that would be a peek.
            if game.terms.level().is_none() {
                conclusion.parting = None;
            }
            summary.conclusion = Some(conclusion);
        }
        summary
    }

    /// The first call for a day's knot reads the history.
    pub(super) fn knot_summary(&self, store: &Store, tries: &Tries) -> KnotSummary {
        *self.knot_summary.get_or_init(|| {
            let Some(day) = tries.progress.day else {
                return KnotSummary::default();
            };
            let history = store.peek_at_history();
            KnotSummary {
                daily_run: history.daily_run(),
                month: Some(history.month(day)),
            }
        })
    }

    /// Forgets what held for the last position, and has the coach judge a game that is over.
    pub(super) fn follow(&mut self, searches: &mut Searches<Answer>, finished: Option<Replay>) {
        self.forget_history();
        self.judgement = None;
        searches.cancel(Purpose::Judging);
        if let Some(replay) = finished {
            judge(searches, Purpose::Judging, replay, Answer::Judged);
        }
    }

    pub(super) fn take_judgement(
        &mut self,
        store: &mut Store,
        replay: &Replay,
        analysis: Arc<Analysis>,
    ) {
        note_findings(store, replay, &analysis);
        self.has_judged |= self.judgement.replace(analysis).is_none();
    }

    pub(super) fn judge_backlog(&mut self, searches: &mut Searches<Answer>) {
        if let Some(replay) = self.backlog.pop() {
            judge(searches, Purpose::LateJudging, replay, Answer::LateJudged);
        }
    }
}

impl Store {
    /// As [`Store::history`], once the coach has judged the games that the statistics of one level,
    /// or those of all together, lack.
    pub fn judged_history(&mut self, level: Option<Level>) -> History {
        self.history_with(|history| history.unjudged(&[level]))
    }

    /// As [`Store::history`], once the latest 200 games that count for skill have theirs.
    pub fn history_with_skills(&mut self) -> History {
        self.history_with(History::unjudged_of_list)
    }

    fn history_with(&mut self, unjudged: impl Fn(&History) -> Vec<&Record>) -> History {
        let mut history = self.history();
        while let replays @ [_, ..] = &replays_of(unjudged(&history))[..] {
            for replay in replays {
                self.note_findings(Findings::of(replay.id(), &replay.analysis()));
            }
            self.fill_in_findings(&mut history);
        }
        history
    }
}

fn replays_of(records: Vec<&Record>) -> Vec<Replay> {
    records.into_iter().filter_map(Replay::of_record).collect()
}

/// Starts the analysis of a game.
pub(super) fn judge(
    searches: &mut Searches<Answer>,
    purpose: Purpose,
    replay: Replay,
    answer: fn(Replay, Arc<Analysis>) -> Answer,
) {
    searches.start(purpose, async move || {
        answer(replay.clone(), replay.find_analysis().await)
    });
}

pub(super) fn note_findings(store: &mut Store, replay: &Replay, analysis: &Analysis) {
    let game = replay.game();
    if game.kind.is_recorded() && has_decisions(game.deal.rules()) {
        store.note_findings(Findings::of(replay.id(), analysis));
    }
}
