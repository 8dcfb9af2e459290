//! The solver and the coach at work for the player: hints, advice, outlook, rewind, review, and
//! whether a deal could ever be won.

use super::Table;
use super::answer::{Answer, Arrival};
use super::event::Event;
use super::known::Sighted;
use super::searches::Purpose;
use crate::coach::{self, Sight};
use crate::game::Helper;
use crate::hand::Hand;
use crate::rules::{Position, Status};
use crate::solver::{self, Hindsight, Outlook};
use crate::store::Switch;

impl Table {
    pub(super) fn cancel_searches_of_last_position(&mut self) {
        self.has_met_open_game = false;
        for purpose in [Purpose::Dealing, Purpose::Question, Purpose::Outlook] {
            self.searches.cancel(purpose);
        }
    }

    /// Advice rests on the cards shown, so it goes when they change.
    pub(super) fn forget_advice(&mut self) {
        self.known.sighted = Sighted::default();
        self.searches.cancel(Purpose::Question);
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.known.line.is_empty() {
            let position = self.held.game.position().clone();
            self.searches.start(Purpose::Question, move || {
                let position = position.clone();
                async { Answer::Hint(solver::find_solution(position).await) }
            });
        } else {
            self.searches.cancel(Purpose::Question);
            self.give_hint(Outlook::Winnable);
        }
    }

    pub(super) fn ask_for_hindsight(&mut self, answer: fn(Hindsight) -> Answer) {
        let positions = self.held.game.positions();
        let moves = self.held.game.played().to_vec();
        self.searches.start(Purpose::Question, move || {
            let search = solver::look_back(positions.clone(), moves.clone());
            async move { answer(search.await) }
        });
    }

    pub(super) fn ask_for_advice(&mut self) {
        let game = &self.held.game;
        let sight = Sight::of(&game.for_the_coach(game.position()), game.terms.preview);
        self.searches.start(Purpose::Question, move || {
            let search = coach::find_advice(sight.clone());
            async { Answer::Advice(search.await) }
        });
    }

    pub(super) fn ask_for_hand(&mut self) {
        let hand = self.known.sighted.ask_for_hand(&self.held.game);
        if hand.is_some() && self.status == Status::Playing {
            self.count_help(Helper::Coach);
        }
        self.events.push(Event::Hand(hand));
    }

    /// The moves in hand, if they have been asked for or the settings keep them in view.
    pub(super) fn hand_in_view(&self) -> Option<Hand> {
        let is_in_view = self.known.sighted.is_hand_asked || self.keeps_hand_in_view();
        is_in_view.then(|| self.known.sighted.hand(&self.held.game))?
    }

    fn keeps_hand_in_view(&self) -> bool {
        self.keeps_in_view(Switch::Hand) && self.held.game.deal.rules().building().is_some()
    }

    /// Whether a setting that helps is on. None applies to a knot.
    pub(super) fn keeps_in_view(&self, help: Switch) -> bool {
        self.settings.is_on(help) && self.held.game.kind.knot().is_none()
    }

    /// Finds the outlook, if the player wants it. Most are found at a glance, so the sign does not
    /// blink at each move.
    pub(super) fn watch_outlook(&mut self) {
        if !self.keeps_in_view(Switch::Outlook) {
            return self.searches.cancel(Purpose::Outlook);
        }
        if self.known.outlook.is_some() || self.searches.is_pending(Purpose::Outlook) {
            return;
        }
        let position = self.held.game.position().clone();
        match solver::outlook_at_a_glance(&position) {
            Outlook::Unknown => self.find_outlook(Purpose::Outlook, position, Answer::Outlook),
            outlook => self.learn_outlook(outlook),
        }
    }

    /// Finds whether the deal on the table could ever be won, unless that is known, and goes on
    /// with the deals of games that were given up first. A side game asks from where it starts.
    pub(super) fn find_verdicts(&mut self, arrival: Arrival) {
        if self.held.game.kind.side().is_some() {
            if arrival != Arrival::Resumed && self.status == Status::Playing {
                let position = self.held.game.position().clone();
                self.find_outlook(Purpose::Verdict, position, Answer::SideVerdict);
            }
        } else if self.held.game.kind.is_real() && self.held.game.winnable.is_none() {
            let position = self.held.game.first_position().clone();
            let answer = move |outlook| Answer::Verdict(outlook, arrival);
            self.find_outlook(Purpose::Verdict, position, answer);
        }
        self.find_late_verdict();
    }

    fn find_late_verdict(&mut self) {
        if let Some(game) = self.store.awaiting_verdict()
            && !self.searches.is_pending(Purpose::LateVerdict)
        {
            let (id, position) = (game.id, game.first_position().clone());
            let answer = move |outlook| Answer::LateVerdict(outlook, id);
            self.find_outlook(Purpose::LateVerdict, position, answer);
        }
    }

    fn find_outlook(
        &mut self,
        purpose: Purpose,
        position: Position,
        answer: impl Fn(Outlook) -> Answer + Copy + Send + Sync + 'static,
    ) {
        self.searches.start(purpose, move || {
            let search = solver::find_outlook(position.clone());
            async move { answer(search.await) }
        });
    }

    /// For a game that is being given up, so the player need not be told.
    pub(super) fn take_verdict_if_found(&mut self) {
        if let Some(Answer::Verdict(outlook, _)) = self.searches.take(Purpose::Verdict) {
            self.learn_verdict(outlook);
        }
        self.searches.cancel(Purpose::Verdict);
    }

    pub(super) fn take_answers(&mut self) {
        while let Some(answer) = self.searches.take_any() {
            self.take_answer(answer);
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Picked(game) => self.deal(*game, Arrival::Picked),
            Answer::Daily(day, deal, preview) => self.take_daily(day, deal, preview),
            Answer::Knot(knot, day) => self.take_knot(&knot, day),
            Answer::Hint(solution) => {
                self.known.line = solution.moves.into();
                self.give_hint(solution.outlook);
            }
            Answer::Review(hindsight) => {
                self.count_help(Helper::Solver);
                self.events.push(Event::Reviewed(hindsight));
            }
            Answer::Rewind(hindsight) => {
                self.count_help(Helper::Solver);
                if let Hindsight::LostBy(review) = hindsight {
                    let _ = self.go_back_to(review.number - 1);
                }
                self.events.push(Event::Rewound(hindsight));
            }
            Answer::Advice(advice) => {
                if advice.is_some() {
                    self.count_help(Helper::Coach);
                }
                self.known.sighted.advice = advice;
                self.known.sighted.is_hand_asked |= advice.is_some();
                self.events.push(Event::Advice(advice));
            }
            Answer::Analysis(replay, analysis) => self.take_analysis(&replay, analysis),
            Answer::Outlook(outlook) => self.learn_outlook(outlook),
            Answer::Verdict(outlook, arrival) => {
                self.learn_verdict(outlook);
                if outlook == Outlook::Lost && arrival == Arrival::Named {
                    self.events.push(Event::Unwinnable);
                }
            }
            Answer::SideVerdict(Outlook::Lost) => self.events.push(Event::Unbeatable),
            Answer::SideVerdict(_) => {}
            Answer::LateVerdict(outlook, id) => {
                self.store.settle(id, outlook);
                self.find_late_verdict();
            }
            Answer::Judged(replay, analysis) => {
                self.past.take_judgement(&mut self.store, &replay, analysis);
            }
            Answer::LateJudged(replay, analysis) => {
                self.past
                    .take_late_judgement(&mut self.store, &replay, &analysis);
                self.past.judge_backlog(&mut self.searches);
            }
        }
    }

    fn learn_outlook(&mut self, outlook: Outlook) {
        self.known.outlook = Some(outlook);
        self.events.push(Event::Outlook(outlook));
    }

    fn learn_verdict(&mut self, outlook: Outlook) {
        if outlook != Outlook::Unknown {
            self.held.game.winnable = Some(outlook == Outlook::Winnable);
        }
    }

    fn give_hint(&mut self, outlook: Outlook) {
        let position = self.held.game.position();
        let next = self.known.line.front();
        self.known.hint = next.and_then(|play| position.check(*play).ok());
        self.known.outlook = Some(outlook);
        // The search for the outlook would only do the same work again.
        self.searches.cancel(Purpose::Outlook);
        self.count_help(Helper::Solver);
        self.events.push(Event::Hint(outlook, self.known.hint));
    }

    pub(super) fn count_help(&mut self, helper: Helper) {
        if !self.held.has_ended() {
            self.held.game.count_help(helper);
            self.store.save(&mut self.held);
        }
    }

    /// Counts the help that the settings keep in view.
    pub(super) fn count_standing_help(&mut self) {
        if self.status != Status::Playing || self.held.has_ended() {
            return;
        }
        if self.keeps_in_view(Switch::Outlook) {
            self.held.game.count_standing_help(Helper::Solver);
        }
        if self.keeps_hand_in_view() {
            self.held.game.count_standing_help(Helper::Coach);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Memory;
    use crate::solver::Solution;
    use crate::store::Outcome;
    use crate::table::{Command, Start};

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
        table.take_answer(Answer::Hint(Solution {
            outlook: Outlook::Unknown,
            moves: Vec::new(),
        }));
        table.take_answer(Answer::Rewind(Hindsight::Unknown));
        table.take_answer(Answer::Verdict(Outlook::Unknown, Arrival::Named));
        let expected = [
            Event::Hint(Outlook::Unknown, None),
            Event::Rewound(Hindsight::Unknown),
        ];
        assert_eq!(table.take_events(), expected);
        assert_eq!((table.view().played, table.held.game.winnable), (1, None));
    }

    #[test]
    fn a_game_whose_verdict_stays_unknown_stays_lost_and_is_not_searched_again() {
        let mut table = hopeless();
        let id = table.held.game.id;
        table
            .execute(Command::NewDeal("hard:2".parse().unwrap()))
            .unwrap();
        table.searches.cancel(Purpose::LateVerdict);
        table.take_answer(Answer::LateVerdict(Outlook::Unknown, id));
        table.wait();
        assert_eq!(table.history().records[0].outcome, Outcome::Lost);
    }
}
