//! The solver at work for the player: hints, outlook, rewind, review, and whether a deal could ever be won.

use std::collections::VecDeque;

use super::job::{Job, Patience};
use super::{Event, Table};
use crate::day::Day;
use crate::rules::{Deal, Move, RuleSet, Step};
use crate::solver::{
    Hindsight, Outlook, Solution, find_daily_deal, find_outlook, find_solution, look_back,
    outlook_at_a_glance,
};
use crate::store::Switch;

enum Answer {
    Hint(Solution),
    Review(Hindsight),
    Rewind(Hindsight),
    Daily(Day, Option<Deal>),
}

/// What is known of the game on the table, and the searches for more.
pub(super) struct Advice {
    pub(super) outlook: Option<Outlook>,
    pub(super) hint: Option<Step>,
    /// A winning line from the position on the table. It is kept while it is followed, so that hints never cycle.
    line: VecDeque<Move>,
    /// What the player asked last.
    question: Job<Answer>,
    /// The outlook of the position on the table.
    watch: Job<Outlook>,
    /// The outlook before the first move, which no move changes.
    verdict: Job<Outlook>,
    tells_verdict: bool,
}

impl Default for Advice {
    fn default() -> Advice {
        let (question, watch, verdict) = (Job::IDLE, Job::IDLE, Job::IDLE);
        Advice {
            outlook: None,
            hint: None,
            line: VecDeque::new(),
            question,
            watch,
            verdict,
            tells_verdict: false,
        }
    }
}

impl Advice {
    pub(super) fn is_asked(&self) -> bool {
        self.question.is_running()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.question.is_running() || self.watch.is_running() || self.verdict.is_running()
    }

    /// Keeps what still holds after a move, or after an undo, and cancels the searches of the last position.
    pub(super) fn follow(&mut self, play: Option<Move>) {
        (self.question, self.watch, self.hint) = (Job::IDLE, Job::IDLE, None);
        if play.is_none() || self.line.pop_front() != play {
            self.line.clear();
            self.outlook = self
                .outlook
                .filter(|outlook| play.is_some() && *outlook == Outlook::Lost);
        }
    }
}

impl Table {
    pub(super) fn ask_for_hint(&mut self) {
        if self.advice.line.is_empty() {
            let position = self.held.game.position().clone();
            self.ask(async move { Answer::Hint(find_solution(position).await) });
        } else {
            self.advice.question = Job::IDLE;
            self.give_hint(Outlook::Winnable);
        }
    }

    pub(super) fn ask_to_rewind(&mut self) {
        self.ask_for_hindsight(Answer::Rewind);
    }

    pub(super) fn ask_for_review(&mut self) {
        self.ask_for_hindsight(Answer::Review);
    }

    pub(super) fn ask_for_daily(&mut self, rules: RuleSet, day: Day) {
        self.ask(async move { Answer::Daily(day, find_daily_deal(rules, day).await) });
    }

    fn ask_for_hindsight(&mut self, answer: fn(Hindsight) -> Answer) {
        let (positions, moves) = (self.held.game.positions(), self.held.game.played().to_vec());
        self.ask(async move { answer(look_back(positions, moves).await) });
    }

    fn ask(&mut self, search: impl Future<Output = Answer> + Send + 'static) {
        self.advice.question = Job::start(&self.waker, search);
    }

    /// Finds the outlook, if the player wants it. Most are found at a glance, so the sign does not blink at each move.
    pub(super) fn watch_outlook(&mut self) {
        if !self.settings.is_on(Switch::Outlook) || self.advice.outlook.is_some() {
            return;
        }
        let position = self.held.game.position().clone();
        match outlook_at_a_glance(&position) {
            Outlook::Unknown => {
                self.advice.watch = Job::start(&self.waker, find_outlook(position));
            }
            outlook => self.learn_outlook(outlook),
        }
    }

    fn learn_outlook(&mut self, outlook: Outlook) {
        self.advice.outlook = Some(outlook);
        self.events.push(Event::Outlook(outlook));
    }

    /// Finds whether the deal could ever be won, unless that is known.
    pub(super) fn judge_deal(&mut self, tells_verdict: bool) {
        self.advice.tells_verdict = tells_verdict;
        if self.held.game.winnable.is_none() {
            let position = self.held.game.first_position().clone();
            self.advice.verdict = Job::start(&self.waker, find_outlook(position));
        }
    }

    /// Waits for the verdict on a game that is being given up, since a hopeless deal is no loss. The search began with
    /// the deal, and all but the rarest end before a person can make a move.
    pub(super) fn settle_verdict(&mut self) {
        self.advice.tells_verdict = false;
        self.take_verdict(Patience::Wait);
    }

    fn take_verdict(&mut self, patience: Patience) {
        if let Some(outlook @ (Outlook::Winnable | Outlook::Lost)) =
            self.advice.verdict.answer(patience)
        {
            self.held.game.winnable = Some(outlook == Outlook::Winnable);
            self.events.extend(
                (outlook == Outlook::Lost && self.advice.tells_verdict)
                    .then_some(Event::Unwinnable),
            );
        }
    }

    pub(super) fn take_answers(&mut self, patience: Patience) {
        self.take_verdict(patience);
        if let Some(outlook) = self.advice.watch.answer(patience) {
            self.learn_outlook(outlook);
        }
        match self.advice.question.answer(patience) {
            Some(Answer::Hint(solution)) => {
                self.advice.line = solution.moves.into();
                self.give_hint(solution.outlook);
            }
            Some(Answer::Review(hindsight)) => {
                self.count_hint();
                self.events.push(Event::Reviewed(hindsight));
            }
            Some(Answer::Rewind(hindsight)) => {
                self.count_hint();
                if let Hindsight::LostBy(review) = hindsight {
                    let _ = self.go_back_to(review.number - 1);
                }
                self.events.push(Event::Rewound(hindsight));
            }
            Some(Answer::Daily(day, Some(deal))) => self.deal_daily(day, deal),
            Some(Answer::Daily(_, None)) | None => {}
        }
    }

    fn give_hint(&mut self, outlook: Outlook) {
        self.advice.outlook = Some(outlook);
        self.advice.hint = self
            .advice
            .line
            .front()
            .and_then(|play| self.held.game.position().check(*play).ok());
        self.count_hint();
        self.events.push(Event::Hint(outlook, self.advice.hint));
    }

    fn count_hint(&mut self) {
        let tally = &mut self.held.game.tally;
        tally.hints = tally.hints.saturating_add(1);
        self.store.save(&mut self.held);
    }
}
