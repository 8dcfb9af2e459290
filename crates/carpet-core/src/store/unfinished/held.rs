//! A game or a knot with its file.

use std::time::Duration;

use super::file::{SaveFile, handle};
use super::format::{Phase, Save};
use super::{Unfinished, Whereabouts};
use crate::day::Day;
use crate::host::Host;
use crate::play::{GameId, Subject};
use crate::rules::Status;
use crate::store::history::{Entry, KnotRecord, Record};

/// A game or a knot that this program has open, and that no other resumes.
pub(crate) struct Held {
    pub(crate) subject: Subject,
    /// How it stands. A dead end takes a search to find, so it is found once a move.
    pub(crate) status: Status,
    /// For a knot that had been solved before, that solving.
    pub(crate) solving: Option<KnotRecord>,
    pub(super) file: Option<SaveFile>,
    pub(super) phase: Phase,
    /// What the history says of it before it has ended: a game's dead end, or a knot's tries.
    pub(super) line: Option<Entry>,
    /// The moment of its latest line in the history, which the next must follow.
    pub(super) recorded: Option<Duration>,
}

impl Held {
    pub(super) fn new(subject: Subject, file: Option<SaveFile>) -> Held {
        Held {
            status: subject.status(),
            subject,
            solving: None,
            file,
            phase: Phase::Open,
            line: None,
            recorded: None,
        }
    }

    pub(super) fn of_save(subject: Subject, save: &Save, file: SaveFile) -> Held {
        let line = save.recorded.filter(|_| save.is_listed);
        Held {
            line: line.map(|moment| entry_of(&subject, Day::in_utc(moment), moment)),
            recorded: save.recorded,
            ..Held::new(subject, Some(file))
        }
    }

    /// One that is neither saved nor resumed. A table has one until its first game is dealt.
    pub(crate) fn placeholder(subject: Subject) -> Held {
        Held {
            phase: Phase::Ended,
            ..Held::new(subject, None)
        }
    }

    /// Whether it has been won, given up, dropped or taken over.
    pub(crate) fn has_ended(&self) -> bool {
        self.phase == Phase::Ended
    }

    /// Lets go of it if another tab has taken it over, and then gives the id that takes it back.
    pub(crate) fn let_go_if_taken(&mut self, host: &dyn Host) -> Option<GameId> {
        let file = self.file.take_if(|file| file.was_seized(host))?;
        self.phase = Phase::Ended;
        Some(handle(&file.path))
    }

    /// Whether the history has it as it is now.
    pub(super) fn is_listed(&self) -> bool {
        let now = || entry_of(&self.subject, Day::default(), Duration::ZERO);
        self.line
            .as_ref()
            .is_some_and(|line| line.tells_the_same(&now()))
    }

    pub(super) fn save(&self, now: Duration) -> Save {
        let mut save = Save::of(&self.subject, self.phase, now);
        save.recorded = self.recorded;
        save.is_listed = self.is_listed();
        save
    }

    /// What tells it from every other save, a copy of its own too.
    pub(crate) fn handle(&self) -> GameId {
        (self.file.as_ref()).map_or(self.subject.play().id, |file| handle(&file.path))
    }

    pub(super) fn listed(&self, now: Duration, whereabouts: Whereabouts) -> Unfinished {
        Unfinished::of(self.handle(), self.save(now), whereabouts)
    }
}

/// The history's line for a game or a knot whose clock has been stopped.
pub(super) fn entry_of(subject: &Subject, day: Day, moment: Duration) -> Entry {
    match subject {
        Subject::Game(game) => {
            let mut record = Record::of(game, day);
            record.moment = Some(moment);
            Entry::Game(record)
        }
        Subject::Knot(tries) => Entry::Knot(KnotRecord::of(tries, day, moment)),
    }
}
