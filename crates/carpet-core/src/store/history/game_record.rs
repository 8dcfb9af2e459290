//! One past game, and its line in the history. docs/files.md describes it.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::Findings;
use crate::coach::{Level, Preview};
use crate::day::Day;
use crate::play::{Clock, Daily, Game, GameId, Kind, MAX_MOVES, Tally, Terms};
use crate::rules::{Deal, Move, Status};
use crate::store::format::{
    Words, or_dash, read_moment, read_moves, spaced, unless_dash, write_flags,
};

/// The most refused moves in a game that sets a best time, so that sweeping the keys never beats
/// looking.
const MAX_TIMED_REFUSALS: u32 = 3;

/// How a game ended. It prints and parses as `won`, `lost` or `void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// It was won.
    Won,
    /// It came to a dead end, or was given up.
    Lost,
    /// Likewise, but the deal could never be won, so it is no loss.
    Void,
}

impl Outcome {
    /// Whether this result of a game takes the place of another of the same game: the solver's
    /// word on the deal may come late, and a copy of a save may be won after another was given up.
    pub(crate) fn overrules(self, other: Outcome) -> bool {
        matches!(
            (self, other),
            (Outcome::Won, Outcome::Lost | Outcome::Void) | (Outcome::Void, Outcome::Lost)
        )
    }
}

/// Why the time of a win cannot be a best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untimed {
    /// The solver or the coach helped.
    Hints,
    /// More than three moves were refused.
    Refusals,
    /// The deal is the player's own layout.
    Layout,
    /// The game was practice.
    Practice,
    /// The game had been won before, and that win was undone.
    Replayed,
    /// The same cards had been played to their end, or with help, in another game.
    Known,
}

/// One past game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) id: GameId,
    /// The day on which it ended.
    pub day: Day,
    /// Its deal.
    pub deal: Deal,
    /// The day whose daily deal it was.
    pub daily: Option<Day>,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether it ended at a dead end. An older record does not say; see [`Record::is_dead_end`].
    pub(crate) dead_end: bool,
    /// The time played.
    pub time: Duration,
    /// The help that the player had.
    pub tally: Tally,
    /// How many moves it had at the end.
    pub played: usize,
    /// The level that the deal was picked for.
    pub level: Option<Level>,
    /// The most stock cards that were shown, before the first move too.
    pub preview: Preview,
    /// Whether it was a daily deal played again, which is in no statistic but the daily run.
    pub practice: bool,
    /// Whether it was a daily deal played after its day.
    pub late: bool,
    /// Whether the statistics were started afresh after it.
    pub archived: bool,
    /// What the coach found, once it has looked.
    pub(super) findings: Option<Arc<Findings>>,
    /// The time from 1970 until it ended. A line of format 1 or 2 names none.
    pub(crate) moment: Option<Duration>,
    /// Whether its cards had been played to their end before, as far as its format heeds that.
    pub(crate) again: bool,
    /// Whether an earlier game of the history has the same cards.
    pub(super) is_known: bool,
    /// Whether it was lost, and the player has seen its analysis.
    pub(crate) analysed: bool,
    /// The player's own choices. A line of formats 1 to 3 does not say.
    pub(super) own: Option<OwnChoices>,
    /// The preview that the moves were made with. A line of format 1 names none.
    pub(crate) shown: Option<Preview>,
    /// The moves as text, each after a space. They are read only when the game is replayed.
    moves: Arc<str>,
}

/// A line of moves that begins as the game's own moves do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OwnChoices {
    /// How many moves they share.
    shared: usize,
    /// The moves after those, which were undone.
    undone: Box<[Move]>,
}

impl OwnChoices {
    fn of(game: &Game) -> OwnChoices {
        let (own, played) = (game.own_choices().unwrap_or_default(), game.play.played());
        let shared = own
            .iter()
            .zip(played)
            .take_while(|(own, played)| own == played)
            .count();
        let undone = own[shared..].into();
        OwnChoices { shared, undone }
    }

    fn read(text: &str) -> Option<OwnChoices> {
        let mut parts = text.split(',');
        Some(OwnChoices {
            shared: parts.next()?.parse().ok()?,
            undone: parts.map(|play| play.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

impl Record {
    /// The record of a game whose clock has been stopped.
    pub(crate) fn of(game: &Game, day: Day) -> Record {
        let outcome = match game.winnable {
            _ if game.is_won() => Outcome::Won,
            Some(false) => Outcome::Void,
            Some(true) | None => Outcome::Lost,
        };
        Record {
            id: game.play.id,
            dead_end: game.play.position().status() == Status::DeadEnd,
            is_known: false,
            analysed: game.analysed,
            own: Some(OwnChoices::of(game)),
            day,
            deal: game.deal.clone(),
            daily: game.kind.day(),
            outcome,
            time: game.play.clock.whole_millis(),
            tally: game.tally,
            played: game.play.played().len(),
            level: game.terms.level(),
            preview: game.terms.peeked,
            practice: game.kind.is_practice(),
            late: game.kind.is_late(),
            archived: false,
            findings: None,
            moment: None,
            again: false,
            shown: Some(game.terms.preview),
            moves: spaced(game.play.played()).into(),
        }
    }

    /// What tells this game from every other.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The preview that the moves were made with, which may be less than [`Record::preview`].
    pub fn shown(&self) -> Preview {
        self.shown.unwrap_or(Preview::None)
    }

    /// Whether it is in the statistics.
    pub(crate) fn is_counted(&self) -> bool {
        self.deal.number().is_some()
            && self.outcome != Outcome::Void
            && !self.practice
            && !self.archived
    }

    /// Whether it ended at a dead end. For a record of formats 1 to 3 that takes a replay.
    pub fn is_dead_end(&self) -> bool {
        let by_replay = || {
            self.game()
                .is_some_and(|game| game.play.position().status() == Status::DeadEnd)
        };
        self.dead_end || (self.own.is_none() && self.outcome != Outcome::Won && by_replay())
    }

    /// Whether it had no undo, and its cards never had help.
    pub(super) fn is_unaided(&self) -> bool {
        !self.tally.is_helped() && self.tally.undos == 0
    }

    /// Whether it may have [own choices](Record::own_choices). This takes no replay.
    pub fn has_own_choices(&self) -> bool {
        let is_new = !(self.is_known || self.again || self.tally.earlier || self.practice);
        is_new
            && match &self.own {
                Some(own) => own.shared + own.undone.len() > 0,
                None => self.tally.hints == 0 && self.tally.undos == 0,
            }
    }

    /// The moves that show the player's skill: those from the deal up to the first help, or to the
    /// first undo of a move that turned a card. None if the cards had been played before.
    pub fn own_choices(&self) -> Option<Vec<Move>> {
        Some(self.game()?.own_choices()?.to_vec())
    }

    /// Whether this line of a game takes the place of another. A win does, since a copy of a save may
    /// be won after another was given up; and any other end follows a dead end that was undone.
    pub(crate) fn replaces(&self, other: &Record) -> bool {
        let rank = |record: &Record| {
            let dead_end_at = record.moment.filter(|_| record.dead_end);
            (
                record.outcome == Outcome::Won,
                !record.dead_end,
                dead_end_at,
            )
        };
        rank(self) > rank(other)
    }

    /// Takes what another line of the same game adds, and says whether that is anything. Two
    /// copies of a save may both have been finished, one device may have started afresh, and a lost
    /// game may have had help afterwards.
    pub(super) fn learn_from(&mut self, other: Record) -> bool {
        let told = |it: &Record| (it.outcome, it.moment, it.archived, it.analysed, it.tally);
        let before = told(self);
        let is_alike = (self.outcome, self.dead_end) == (other.outcome, other.dead_end);
        let analysed = self.analysed || other.analysed;
        if self.dead_end && self.moment == other.moment && other.tally.hints > self.tally.hints {
            self.tally = other.tally;
        }
        if other.outcome.overrules(self.outcome) {
            self.outcome = other.outcome;
        } else if is_alike && self.moment == other.moment && self.moment.is_some() {
            self.archived &= other.archived;
        } else if is_alike && !self.dead_end && other.moment.is_some() && other.moment < self.moment
        {
            *self = other;
        }
        self.analysed = analysed && self.outcome != Outcome::Won;
        before != told(self)
    }

    /// Why this game's time could not be a best time, even if it was won.
    pub fn untimed(&self) -> Option<Untimed> {
        if self.practice {
            Some(Untimed::Practice)
        } else if self.deal.number().is_none() {
            Some(Untimed::Layout)
        } else if self.tally.hints > 0 {
            Some(Untimed::Hints)
        } else if self.tally.refused > MAX_TIMED_REFUSALS {
            Some(Untimed::Refusals)
        } else if self.again || self.tally.earlier {
            Some(Untimed::Known)
        } else {
            None
        }
    }

    /// The game as it ended, unless the moves are illegal or do not fit the rest of the record.
    pub(crate) fn game(&self) -> Option<Game> {
        let moves = read_moves(&self.moves).filter(|moves| moves.len() <= MAX_MOVES)?;
        let mut game = Game::new(self.id, self.deal.clone());
        moves
            .iter()
            .try_for_each(|play| game.make(*play).map(drop))
            .ok()?;
        game.own = match &self.own {
            _ if !self.has_own_choices() => Some(Vec::new()),
            Some(own) => Some([moves.get(..own.shared)?, &own.undone].concat()),
            None => None,
        };
        game.analysed = self.analysed;
        if let Some(day) = self.daily {
            game.kind = Kind::Daily(Daily {
                day,
                late: self.late,
                practice: self.practice,
            });
        }
        game.terms = Terms {
            preview: self.shown(),
            peeked: self.preview,
            grade: self.level.map(|level| (level, self.shown())),
            ..Terms::PLAIN
        };
        game.play.clock = Clock::standing_at(self.time);
        game.tally = self.tally;
        let is_won = self.outcome == Outcome::Won;
        (game.play.played().len() == self.played && game.is_won() == is_won).then_some(game)
    }

    pub(crate) fn parse(mut words: Words) -> Option<Record> {
        let mut record = Record {
            id: words.value()?,
            day: words.value()?,
            deal: words.value()?,
            daily: unless_dash(words.take()).ok()?,
            outcome: words.value()?,
            time: Duration::from_millis(words.value()?),
            tally: Tally {
                hints: words.value()?,
                undos: words.value()?,
                refused: words.value()?,
                ..Tally::default()
            },
            played: words.value()?,
            level: None,
            preview: Preview::None,
            practice: false,
            late: false,
            archived: false,
            findings: None,
            moment: None,
            again: false,
            shown: None,
            dead_end: false,
            is_known: false,
            analysed: false,
            own: None,
            moves: Arc::default(),
        };
        record.moves = record.read_tags(words)?.into();
        Some(record)
    }

    /// Takes the words that stand before the moves, and gives what is left.
    fn read_tags<'a>(&mut self, mut words: Words<'a>) -> Option<&'a str> {
        let rules = self.deal.rules();
        let preview = |text: &str| Some(text.parse::<Preview>().ok()?.under(rules));
        loop {
            let rest = words.0;
            let word = words.take();
            match word.split_once('=') {
                Some(("preview", cards)) => {
                    self.preview = preview(cards)?;
                    self.shown.get_or_insert(self.preview);
                }
                Some(("shown", cards)) => self.shown = Some(preview(cards)?),
                Some(("level", level)) => self.level = Some(level.parse().ok()?),
                Some(("at", micros)) => self.moment = Some(read_moment(micros)?),
                Some(("coach", count)) => self.tally.coach = count.parse().ok()?,
                Some(("solver", count)) => self.tally.solver = count.parse().ok()?,
                Some(("own", own)) => self.own = Some(OwnChoices::read(own)?),
                Some(_) => return None,
                None if word == "dead-end" => self.dead_end = true,
                None if word == "analysed" => self.analysed = true,
                None if word == "again" => self.again = true,
                None if word == "earlier-help" => self.tally.earlier = true,
                None if word == "practice" => self.practice = true,
                None if word == "late" => self.late = true,
                None if word == "archived" => self.archived = true,
                // A mistyped tag must not pass for the first move.
                None => return read_moves(word).map(|_| rest),
            }
        }
    }

    /// The record as a line of the history, without its end.
    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} ", self.id, self.day, self.deal)?;
        write!(f, "{} {} ", or_dash(self.daily), self.outcome)?;
        write!(f, "{} {} ", self.time.as_millis(), self.tally.hints)?;
        write!(f, "{} {} ", self.tally.undos, self.tally.refused)?;
        write!(f, "{}", self.played)?;
        if let Some(shown) = self.shown {
            write!(f, " preview={}", self.preview)?;
            if shown != self.preview {
                write!(f, " shown={shown}")?;
            }
        }
        if let Some(level) = self.level {
            write!(f, " level={level}")?;
        }
        for (name, count) in [("coach", self.tally.coach), ("solver", self.tally.solver)] {
            if count > 0 {
                write!(f, " {name}={count}")?;
            }
        }
        if let Some(moment) = self.moment {
            write!(f, " at={}", moment.as_micros())?;
        }
        if let Some(own) = &self.own {
            write!(f, " own={}", own.shared)?;
            own.undone
                .iter()
                .try_for_each(|play| write!(f, ",{play}"))?;
        }
        let flags = [
            (self.dead_end, "dead-end"),
            (self.analysed, "analysed"),
            (self.again, "again"),
            (self.tally.earlier, "earlier-help"),
            (self.practice, "practice"),
            (self.late, "late"),
            (self.archived, "archived"),
        ];
        write_flags(f, &flags)?;
        write!(f, "{} .", self.moves)
    }
}
