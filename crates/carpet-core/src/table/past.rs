//! Finished games: their results, and the coach's word on them.

use std::cell::OnceCell;
use std::sync::Arc;

use super::Table;
use super::answer::Answer;
use super::dealing::Timing;
use super::searches::Purpose;
use crate::coach::{Analysis, Level, has_decisions};
use crate::day::Day;
use crate::interface::{GameSummary, KnotSummary, Replay};
use crate::play::{Game, Tries};
use crate::rules::Status;
use crate::store::{Findings, History, Record, Store};

/// What has been worked out about finished games, and what is still to be.
#[derive(Default)]
pub(super) struct Past {
    /// What the history says of the win on the table.
    game_summary: OnceCell<GameSummary>,
    knot_summary: OnceCell<KnotSummary>,
    /// The date and the history's revision at the last look.
    pub(super) seen: (Day, u64),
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
}

impl Table {
    /// Has the coach judge, in the background, the games that a history's statistics lack.
    /// [`Event::Judged`](crate::Event::Judged) follows each game.
    pub fn judge(&mut self, history: &History) {
        if !self.searches.is_pending(Purpose::LateJudging) {
            let levels = Vec::from_iter(Level::ALL.iter().copied().map(Some).chain([None]));
            self.past.backlog = replays_of(history.unjudged(&levels));
            self.judge_backlog();
        }
    }

    /// Has the coach judge the last few games, whose mistakes are to come back as knots.
    pub(super) fn judge_latest(&mut self, timing: Timing) {
        let mut latest = self.store.latest_games();
        self.store.fill_in_findings(&mut latest);
        let replays = replays_of(latest.unjudged(&[]));
        if timing == Timing::Now {
            for replay in replays {
                self.note_findings(&replay, &replay.analysis());
            }
        } else if !self.searches.is_pending(Purpose::LateJudging) {
            self.past.backlog = replays;
            self.judge_backlog();
        }
    }

    pub(super) fn judge_backlog(&mut self) {
        if let Some(replay) = self.past.backlog.pop() {
            self.start_analysis(Purpose::LateJudging, replay, Answer::LateJudged);
        }
    }

    /// Forgets what held for the last position, and has the coach judge a game that is over.
    pub(super) fn judge_if_over(&mut self) {
        self.past.forget_history();
        self.past.judgement = None;
        self.searches.cancel(Purpose::Judging);
        if self.held.status != Status::Playing
            && let Some(replay) = self.current_replay()
        {
            self.start_analysis(Purpose::Judging, replay, Answer::Judged);
        }
    }

    pub(super) fn start_analysis(
        &mut self,
        purpose: Purpose,
        replay: Replay,
        answer: fn(Replay, Arc<Analysis>) -> Answer,
    ) {
        self.searches.start(purpose, async move || {
            answer(replay.clone(), replay.find_analysis().await)
        });
    }

    pub(super) fn take_judgement(&mut self, replay: &Replay, analysis: Arc<Analysis>) {
        self.note_findings(replay, &analysis);
        self.past.has_judged |= self.past.judgement.replace(analysis).is_none();
    }

    pub(super) fn note_findings(&mut self, replay: &Replay, analysis: &Analysis) {
        let game = replay.game();
        if game.kind.is_recorded() && has_decisions(game.deal.rules()) {
            self.store
                .note_findings(Findings::of(replay.id(), analysis));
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
