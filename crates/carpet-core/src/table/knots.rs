//! Knots at the table: how one is named and found, and the help that it has.

use std::fmt;
use std::str::FromStr;

use super::Table;
use super::answer::{Answer, Arrival};
use super::command::Command;
use super::dealing::Timing;
use super::event::{Event, Refusal};
use super::searches::Purpose;
use crate::coach::{Advice, Chance, Reason};
use crate::day::Day;
use crate::game::{Game, GameId, Helper, Kind, KnotProgress};
use crate::knot::{self, Grade, Knot, KnotId, has_knot};
use crate::rules::{Move, ParseError, Status};
use crate::search::finish;
use crate::solver::{Hindsight, Outlook, Review};
use crate::store::Wanted;

/// Which knot is asked for. It prints and parses as nothing, `2026-12-20`, an id, or `grade 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichKnot {
    /// Today's.
    Today,
    /// That of a day, from the start of 2026 to the last that has begun somewhere.
    Of(Day),
    /// The one with this id.
    Id(KnotId),
    /// A new one of this grade.
    Grade(Grade),
}

impl fmt::Display for WhichKnot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WhichKnot::Today => Ok(()),
            WhichKnot::Of(day) => day.fmt(f),
            WhichKnot::Id(id) => id.fmt(f),
            WhichKnot::Grade(grade) => write!(f, "grade {grade}"),
        }
    }
}

impl FromStr for WhichKnot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<WhichKnot, ParseError> {
        let text = text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if text.is_empty() {
            Ok(WhichKnot::Today)
        } else if word.eq_ignore_ascii_case("grade") {
            rest.trim().parse().map(WhichKnot::Grade)
        } else if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['-', '.', '/']) {
            text.parse().map(WhichKnot::Of)
        } else {
            text.parse().map(WhichKnot::Id)
        }
    }
}

/// All that it takes to find a knot.
#[derive(Clone)]
enum KnotSource {
    Day(Day),
    /// A knot that was named by its id, and may be that of this day.
    Named(Box<Knot>, Day),
    Grade(Grade, u64),
}

impl KnotSource {
    async fn find(self) -> Answer {
        let (knot, day) = match self {
            KnotSource::Day(day) => (knot::of_day(day).await, Some(day)),
            KnotSource::Named(named, day) => {
                let is_of_day = named.grade() == Some(Grade::of_day(day))
                    && knot::of_day(day).await.id() == named.id();
                (*named, is_of_day.then_some(day))
            }
            KnotSource::Grade(grade, seed) => (knot::of_grade(grade, seed).await, None),
        };
        Answer::Knot(Box::new(knot), day)
    }
}

impl Table {
    pub(super) fn knot(&mut self, which: WhichKnot, timing: Timing) -> Result<(), Refusal> {
        let source = match which {
            WhichKnot::Today => return self.knot(WhichKnot::Of(self.today()), timing),
            WhichKnot::Of(day) if day > self.latest_day() => return Err(Refusal::DayToCome(day)),
            WhichKnot::Of(day) if !has_knot(day) => {
                return Err(Refusal::NoKnotThatDay(day));
            }
            WhichKnot::Of(day) => {
                if self.resume(Wanted::KnotOf(day), None) {
                    return Ok(());
                }
                KnotSource::Day(day)
            }
            WhichKnot::Id(id) => {
                let knot = Knot::of(id).ok_or(Refusal::NoSuchKnot)?;
                KnotSource::Named(Box::new(knot), self.today())
            }
            WhichKnot::Grade(grade) => KnotSource::Grade(grade, self.host.seed()),
        };
        if timing == Timing::Background {
            self.await_deal();
            let search = move || source.clone().find();
            self.searches.start(Purpose::Dealing, search);
        } else {
            self.take_answer(finish(source.find()));
        }
        Ok(())
    }

    /// Turns to a knot, where it was left if it was begun.
    pub(super) fn take_knot(&mut self, knot: &Knot, day: Option<Day>) {
        if !self.resume(Wanted::Knot(knot.id()), None) {
            let game = Game::of_knot(GameId(self.host.seed()), knot);
            self.deal(game, Arrival::Picked);
        }
        let today = self.today();
        if let Kind::Knot(progress) = &mut self.held.game.kind {
            progress.repeat |= self.store.has_solved(knot.id());
            if progress.day.is_none() {
                progress.day = day;
                progress.late = day.is_some_and(|day| day < today);
            }
        }
        self.store.save(&mut self.held);
    }

    /// Carries out a command that means something else in a knot, and says whether it was one. A
    /// knot's help uses only the cards in view, so all of it is the coach's.
    pub(super) fn run_in_knot(
        &mut self,
        command: &Command,
        progress: &KnotProgress,
    ) -> Result<bool, Refusal> {
        let knot = || Knot::of(progress.id).ok_or(Refusal::NoSuchKnot);
        let event = match command {
            Command::Move(_) if self.status == Status::Won => return Err(Refusal::AlreadyWon),
            Command::Analyse | Command::Finish => return Err(Refusal::NotInAKnot),
            Command::Solution => Event::Solution(knot()?.solution()),
            Command::Review => Event::Reviewed(self.find_misstep(&knot()?)),
            Command::Rewind => {
                let hindsight = self.find_misstep(&knot()?);
                if let Hindsight::LostBy(review) = hindsight {
                    self.go_back_to(review.number - 1)?;
                }
                Event::Rewound(hindsight)
            }
            Command::Hint => self.hint_in_knot(progress),
            Command::Advice => self.advise_in_knot(progress),
            Command::Hand => Event::Hand(self.known.sighted.ask_for_hand(&self.held.game)),
            _ => return Ok(false),
        };
        self.count_help(Helper::Coach);
        self.events.push(event);
        Ok(true)
    }

    fn find_misstep(&self, knot: &Knot) -> Hindsight {
        match knot.misstep(self.held.game.played()) {
            Some(misstep) => Hindsight::LostBy(Review {
                number: misstep.number,
                played: misstep.played,
                better: misstep.better,
            }),
            None => Hindsight::StillWinnable,
        }
    }

    /// The first move of the best line from here, and whether that line reaches the goal.
    fn best_move(&self, progress: &KnotProgress) -> (Option<Move>, bool) {
        let hand = self.held.game.in_view().hand().unwrap_or_default();
        let is_in_reach = progress.emptied + hand.count >= progress.goal;
        match self.status {
            Status::Playing => (hand.line.first().copied(), is_in_reach),
            _ => (None, is_in_reach),
        }
    }

    fn hint_in_knot(&mut self, progress: &KnotProgress) -> Event {
        let (play, true) = self.best_move(progress) else {
            return Event::Hint(Outlook::Lost, None);
        };
        self.known.hint = play.and_then(|play| self.held.game.position().check(play).ok());
        Event::Hint(Outlook::Winnable, self.known.hint)
    }

    fn advise_in_knot(&mut self, progress: &KnotProgress) -> Event {
        let (play, is_in_reach) = self.best_move(progress);
        let advice = play.map(|play| {
            let mut after = self.held.game.in_view();
            let _ = after.play(play);
            let reason = match after.count().try_into() {
                Ok(cells @ 1..) => Reason::Leaves { cells },
                _ => Reason::NewCard,
            };
            let chance = if is_in_reach {
                Chance::CERTAIN
            } else {
                Chance::ZERO
            };
            Advice {
                play,
                chance,
                reason,
            }
        });
        self.known.sighted.advice = advice;
        self.known.sighted.is_hand_asked = true;
        Event::Advice(advice)
    }
}
