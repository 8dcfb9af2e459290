//! The solver and the coach at work on the game on the table: hints, advice, the outlook, rewind,
//! review, and whether its deal could ever be won.

use super::answer::{Answer, Arrival, GameAnswer, Reply};
use super::known::{Count, Known, Sighted, keeps_hand_in_view};
use super::searches::{Purpose, Searches};
use crate::coach::{self, Preview, Sight};
use crate::hand::Finish;
use crate::interface::{Event, Question, Refusal};
use crate::play::{Game, Helper};
use crate::rules::Status;
use crate::search::{finish, glance};
use crate::solver::{self, Hindsight, Outlook};
use crate::store::{Settings, Switch};

/// A game, with all that it takes to help in it.
pub(super) struct GameHelp<'a> {
    pub(super) game: &'a mut Game,
    pub(super) status: Status,
    /// Help in a game that has ended is not counted.
    pub(super) has_ended: bool,
    pub(super) known: &'a mut Known,
    pub(super) searches: &'a mut Searches<Answer>,
    pub(super) settings: &'a Settings,
}

impl GameHelp<'_> {
    pub(super) fn ask(&mut self, question: Question) -> Result<Reply, Refusal> {
        Ok(match question {
            Question::Solution => return Err(Refusal::NotAKnot),
            Question::Finish if self.status == Status::Won => return Err(Refusal::AlreadyWon),
            Question::Finish => self.finish()?,
            Question::Hint => self.ask_for_hint(),
            Question::Rewind => self.ask_for_hindsight(GameAnswer::Rewind),
            Question::Review => self.ask_for_hindsight(GameAnswer::Review),
            Question::Advice | Question::Clue => self.ask_for_advice(),
            Question::Hand => self.count_hand(),
            Question::Analyse => Reply::Analyse,
        })
    }

    fn finish(&mut self) -> Result<Reply, Refusal> {
        self.count_now();
        let found = self.known.sighted.count.as_ref().map(|count| &count.finish);
        match found.and_then(|found| self.game.winning_line(found)) {
            Some(line) => Ok(Reply::Play(line)),
            None if found == Some(&Finish::Unknown) => Err(Refusal::NotCounted),
            None => Err(Refusal::NotDecided),
        }
    }

    /// Counts what the cards in view come to. That is mostly done at a glance, and else left to the
    /// background.
    fn watch_count(&mut self) {
        self.searches.cancel(Purpose::Count);
        let sighted = &mut self.known.sighted;
        let with_hand = sighted.wants_hand(self.game, self.settings);
        if (sighted.count.as_ref()).is_some_and(|count| count.hand.is_some() || !with_hand) {
            return;
        }
        let view = self.game.in_view();
        match glance(Count::find(view.clone(), with_hand)) {
            Some(count) => sighted.count = Some(count),
            None => self.searches.start(Purpose::Count, async move || {
                Answer::Game(GameAnswer::Count(Count::find(view, with_hand).await))
            }),
        }
    }

    /// Brings a count that was left to the background to its end.
    pub(super) fn count_now(&mut self) {
        if self.searches.is_pending(Purpose::Count) {
            self.searches.cancel(Purpose::Count);
            let with_hand = self.known.sighted.wants_hand(self.game, self.settings);
            self.known.sighted.count = Some(finish(Count::find(self.game.in_view(), with_hand)));
        }
    }

    fn ask_for_hint(&mut self) -> Reply {
        if !self.known.line.is_empty() {
            self.searches.cancel(Purpose::Question);
            return self.give_hint(Outlook::Winnable);
        }
        let position = self.game.play.position().clone();
        self.searches.start(Purpose::Question, async move || {
            Answer::Game(GameAnswer::Hint(solver::find_solution(position).await))
        });
        Reply::Later
    }

    fn ask_for_hindsight(&mut self, answer: fn(Hindsight) -> GameAnswer) -> Reply {
        let positions = self.game.play.positions();
        let moves = self.game.play.played().to_vec();
        self.searches.start(Purpose::Question, async move || {
            Answer::Game(answer(solver::look_back(positions, moves).await))
        });
        Reply::Later
    }

    fn ask_for_advice(&mut self) -> Reply {
        let position = self.game.for_the_coach(self.game.play.position());
        let sight = Sight::of(&position, self.game.terms.preview);
        self.searches.start(Purpose::Question, async move || {
            Answer::Game(GameAnswer::Advice(coach::find_advice(sight).await))
        });
        Reply::Later
    }

    /// A player who asks for the line itself gets a shortest one.
    fn count_hand(&mut self) -> Reply {
        self.count_now();
        let (sighted, hand) = (&mut self.known.sighted, self.game.in_view().hand());
        sighted.is_hand_asked = true;
        if let Some(count) = &mut sighted.count {
            count.hand.clone_from(&hand);
        }
        if hand.is_some() && self.status == Status::Playing {
            self.count(Helper::Coach);
        }
        Reply::Tell(Event::Hand(hand))
    }

    pub(super) fn take(&mut self, answer: GameAnswer) -> Reply {
        match answer {
            GameAnswer::Hint(solution) => {
                self.known.line = solution.moves.into();
                self.give_hint(solution.outlook)
            }
            GameAnswer::Review(hindsight) => {
                self.count(Helper::Solver);
                Reply::Tell(Event::Reviewed(hindsight))
            }
            GameAnswer::Rewind(hindsight) => {
                self.count(Helper::Solver);
                let event = Event::Rewound(hindsight);
                match hindsight {
                    Hindsight::LostBy(review) => Reply::Rewind(review.number - 1, event),
                    _ => Reply::Tell(event),
                }
            }
            GameAnswer::Advice(advice) => {
                if advice.is_some() {
                    self.count(Helper::Coach);
                }
                self.known.sighted.advice = advice;
                self.known.sighted.is_hand_asked |= advice.is_some();
                self.watch_count();
                Reply::Tell(Event::Advice(advice))
            }
            GameAnswer::Count(count) => {
                self.known.sighted.count = Some(count);
                Reply::Later
            }
            GameAnswer::Outlook(outlook) => {
                self.known.outlook = Some(outlook);
                Reply::Tell(Event::Outlook(outlook))
            }
            GameAnswer::DealOutlook(outlook, arrival) => self.take_deal_outlook(outlook, arrival),
        }
    }

    fn give_hint(&mut self, outlook: Outlook) -> Reply {
        let (position, next) = (self.game.play.position(), self.known.line.front());
        self.known.hint = next.and_then(|play| position.check(*play).ok());
        self.known.outlook = Some(outlook);
        // The search for the outlook would only do the same work again.
        self.searches.cancel(Purpose::Outlook);
        self.count(Helper::Solver);
        Reply::Tell(Event::Hint(outlook, self.known.hint))
    }

    fn take_deal_outlook(&mut self, outlook: Outlook, arrival: Arrival) -> Reply {
        let is_real = self.game.kind.is_real();
        if is_real && outlook != Outlook::Unknown {
            self.game.winnable = Some(outlook == Outlook::Winnable);
        }
        match outlook {
            Outlook::Lost if !is_real => Reply::Tell(Event::Unbeatable),
            Outlook::Lost if arrival == Arrival::Named => Reply::Tell(Event::Unwinnable),
            _ => Reply::Later,
        }
    }

    /// Counts an analysis of this game. At a dead end it is help only for what follows.
    pub(super) fn count_analysis(&mut self) {
        match self.status {
            Status::Playing => self.count(Helper::Coach),
            Status::DeadEnd => self.game.analysed = true,
            Status::Won => {}
        }
    }

    pub(super) fn count_refusal(&mut self) {
        if !self.has_ended {
            self.game.tally.refused = self.game.tally.refused.saturating_add(1);
        }
    }

    fn count(&mut self, helper: Helper) {
        if !self.has_ended {
            self.game.count_help(helper);
        }
    }

    /// Follows the settings: shows as many stock cards as they say, unless a move or a link has fixed
    /// that, and counts the help that they keep in view.
    pub(super) fn follow_settings(&mut self) {
        let preview = self.settings.preview.under(self.game.deal.rules());
        let terms = self.game.terms;
        if self.game.takes_preview() && !terms.pinned && terms.preview != preview {
            self.game.terms.show(preview);
            self.forget_advice();
        }
        self.watch_count();
        if self.status == Status::Playing && !self.has_ended {
            if self.settings.is_on(Switch::Outlook) {
                self.game.count_standing_help(Helper::Solver);
            }
            if keeps_hand_in_view(self.game, self.settings) {
                self.game.count_standing_help(Helper::Coach);
            }
        }
    }

    /// As [`Game::pin_preview`].
    pub(super) fn pin_preview(&mut self, preview: Option<Preview>) -> bool {
        let is_pinned = self.game.pin_preview(preview);
        if is_pinned {
            self.forget_advice();
            self.watch_count();
        }
        is_pinned
    }

    /// Advice rests on the cards shown, so it goes when they change.
    fn forget_advice(&mut self) {
        self.known.sighted = Sighted::default();
        self.searches.cancel(Purpose::Question);
    }

    /// Finds the outlook, if the player wants it. Most are found at a glance, so the sign does not
    /// blink at each move.
    pub(super) fn watch_outlook(&mut self) -> Option<Event> {
        if !self.settings.is_on(Switch::Outlook) {
            self.searches.cancel(Purpose::Outlook);
        } else if self.known.outlook.is_none() && !self.searches.is_pending(Purpose::Outlook) {
            let position = self.game.play.position().clone();
            let outlook = solver::outlook_at_a_glance(&position);
            if outlook != Outlook::Unknown {
                self.known.outlook = Some(outlook);
                return Some(Event::Outlook(outlook));
            }
            self.searches.start(Purpose::Outlook, async move || {
                Answer::Game(GameAnswer::Outlook(solver::find_outlook(position).await))
            });
        }
        None
    }

    /// Finds whether the deal could ever be won, unless that is known. A side game asks once, from
    /// where it starts.
    pub(super) fn find_deal_outlook(&mut self, arrival: Arrival) {
        let (is_wanted, position) = if self.game.kind.is_real() {
            (self.game.winnable.is_none(), self.game.play.position_at(0))
        } else {
            let is_new = arrival != Arrival::Resumed && self.status == Status::Playing;
            (is_new, self.game.play.position())
        };
        if is_wanted {
            let position = position.clone();
            self.searches.start(Purpose::DealOutlook, async move || {
                let outlook = solver::find_outlook(position).await;
                Answer::Game(GameAnswer::DealOutlook(outlook, arrival))
            });
        }
    }
}
