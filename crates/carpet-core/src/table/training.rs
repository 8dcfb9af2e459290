//! Training at the table: which knot comes next, found while this one is played.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use super::Table;
use super::answer::Answer;
use super::dealing::Timing;
use super::searches::Purpose;
use crate::interface::{Refusal, Standing};
use crate::knot::Source;
use crate::play::{GameId, Subject, Tries};
use crate::rules::Status;
use crate::store::{Held, KnotRecord, Resumed, Wanted};
use crate::train::{Found, Plan, Track, Training};

#[derive(Default)]
pub(super) struct Trainer {
    /// What the history comes to, with its revision.
    training: RefCell<Option<(u64, Arc<Training>)>>,
    /// The seed of the next knot, once that is being looked for.
    seed: Option<u64>,
    /// The ways in which training may go on, and the knots that have been found for some.
    plans: Vec<Plan>,
    found: Vec<(Plan, Found)>,
}

impl Table {
    /// Where the player stands in training. It reads the history if that has changed.
    pub fn training(&self) -> Arc<Training> {
        let revision = self.store.judged_revision();
        let mut known = self.trainer.training.borrow_mut();
        known.take_if(|(then, _)| *then != revision);
        let read = || Arc::new(Training::of(&self.store.peek_at_history()));
        Arc::clone(&known.get_or_insert_with(|| (revision, read())).1)
    }

    /// What the knot on the table has done to training, now that a try has ended.
    pub(super) fn standing(&self, tries: &Tries) -> Option<Standing> {
        let training = || Some(self.training()).filter(|all| all.ends_with(tries.play.id));
        match tries.progress.source {
            Source::Fresh => {
                training().map(|all| Standing::Graded(all.rating_before(), all.rating()))
            }
            Source::Course if training()?.untried_in_course().is_none() => {
                Some(Standing::CourseEnded)
            }
            _ => None,
        }
    }

    /// Gives up the knot on the table, and trains on.
    pub(super) fn skip(&mut self, timing: Timing) -> Result<(), Refusal> {
        let Subject::Knot(tries) = &mut self.held.subject else {
            return Err(Refusal::NotAKnot);
        };
        tries.give_up();
        self.store.end(&mut self.held);
        self.train(Track::Usual, timing);
        Ok(())
    }

    /// Resumes a try that is under way, else serves the next knot.
    pub(super) fn train(&mut self, track: Track, timing: Timing) {
        let source = self.held.subject.knot().map(|tries| tries.progress.source);
        let sources = match track {
            Track::Course => &[Source::Course],
            Track::Fresh => Source::OF_PRACTICE,
            Track::Usual if source == Some(Source::Course) => &[Source::Course],
            Track::Usual => Source::OF_TRAINING,
        };
        if self.resume_try(sources) {
            return self.prepare_next_knot();
        }
        self.past
            .judge_latest(&mut self.store, &mut self.searches, timing);
        let seed = self.trainer.seed.unwrap_or_else(|| self.host.seed());
        let plan = self.training().plan(track, self.today(), seed);
        let id = GameId(self.host.seed());
        let answer = move |(puzzle, knot)| Answer::Knot(Box::new(Tries::new(id, puzzle, knot)));
        let found = std::mem::take(&mut self.trainer.found);
        self.searches.cancel(Purpose::NextKnot);
        self.trainer.plans.clear();
        self.trainer.seed = None;
        match found.into_iter().find(|(other, _)| *other == plan) {
            Some((_, knot)) => self.take_answer(answer(knot)),
            None => self.find(timing, async move || answer(plan.find().await)),
        }
    }

    /// Turns to a knot from one of these sources that has not been failed. It ends those that have.
    fn resume_try(&mut self, sources: &[Source]) -> bool {
        loop {
            match self.store.resume(Wanted::KnotsFrom(sources), &self.held).0 {
                Resumed::OnTable if is_failed(&self.held) => self.store.end(&mut self.held),
                Resumed::Held(mut held) if is_failed(&held) => self.store.end(&mut held),
                resumed => return self.take_up(resumed, None),
            }
        }
    }

    /// Looks for the knot that will follow the one on the table, however that goes.
    pub(super) fn prepare_next_knot(&mut self) {
        let knot = self.held.subject.knot();
        let Some(tries) = knot.filter(|tries| tries.progress.source.is_of_training()) else {
            return;
        };
        let (training, today) = (self.training(), self.today());
        let seed = *self.trainer.seed.get_or_insert_with(|| self.host.seed());
        let plan_after = |is_solved: bool| {
            let mut record = KnotRecord::of(tries, today, Duration::ZERO);
            record.is_solved = is_solved;
            record.knot.tries = vec![0];
            record.knot.is_trying = false;
            let mut training = Training::clone(&training);
            training.note(&record);
            training.plan(Track::Usual, today, seed)
        };
        let plans = if training.ends_with(tries.play.id) {
            vec![training.plan(Track::Usual, today, seed)]
        } else {
            vec![plan_after(true), plan_after(false)]
        };
        if plans.iter().any(|plan| !self.trainer.plans.contains(plan)) {
            self.trainer.plans = plans;
            self.trainer.found.clear();
            self.find_planned_knot();
        }
    }

    pub(super) fn take_next_knot(&mut self, plan: Plan, knot: Found) {
        self.trainer.found.push((plan, knot));
        self.find_planned_knot();
    }

    fn find_planned_knot(&mut self) {
        let Trainer { plans, found, .. } = &self.trainer;
        let is_lacking = |plan: &&Plan| found.iter().all(|(other, _)| other != *plan);
        if let Some(plan) = plans.iter().find(is_lacking).cloned() {
            self.searches.start(Purpose::NextKnot, async move || {
                Answer::NextKnot(plan.clone(), Box::new(plan.find().await))
            });
        }
    }
}

/// Whether the last try has come to its dead end, or has been taken back whole.
fn is_failed(held: &Held) -> bool {
    let is_taken_back = |tries: &Tries| tries.play.is_begun() && tries.play.played().is_empty();
    held.status == Status::DeadEnd || held.subject.knot().is_some_and(is_taken_back)
}
