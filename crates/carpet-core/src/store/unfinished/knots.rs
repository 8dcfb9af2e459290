//! What a knot that comes onto the table inherits from its other plays.

use std::time::Duration;

use super::Waiting;
use super::file::SaveFile;
use super::held::Held;
use crate::play::{Clock, GameId, KnotProgress, Subject, Tries};
use crate::store::Store;
use crate::store::history::{Entry, KnotRecord};

impl Store {
    /// Takes charge of a knot that has no save to resume. If it was tried and not solved, here or in
    /// a program that still has it open, that play goes on, with its tries, help and time.
    pub(crate) fn hold_knot(&mut self, mut tries: Tries) -> Held {
        let file = self.new_file(tries.play.id);
        if tries.progress.source.is_return() {
            return Held::new(tries.into(), file);
        }
        let origin = tries.progress.origin.clone();
        let is_its = |knot: &KnotProgress| knot.origin == origin && !knot.source.is_return();
        if let Some(solving) = self.solving_of(&tries.progress) {
            tries.progress.repeat = true;
            let mut held = Held::new(tries.into(), file);
            held.solving = Some(solving);
            return held;
        }
        let mut records = self.history.read_about(&self.files, &origin).knots;
        records.retain(|record| record.knot.origin == origin);
        let is_helped = records.iter().any(|record| record.knot.helped);
        let record = records.into_iter().rfind(|record| is_its(&record.knot));
        if let Some(record) = &record {
            go_on(&mut tries, record.id, &record.knot, record.time);
            // A knot that was skipped has had its first try.
            if record.knot.tries.is_empty() && !record.knot.helped {
                tries.progress.tries.push(0);
            }
        }
        for other in self.listed(None).into_iter().rev() {
            if let Waiting::Knot(knot) = &other.waiting
                && is_its(knot)
            {
                go_on(&mut tries, other.save.id, knot, other.save.time);
            }
        }
        tries.progress.helped |= is_helped;
        let mut held = Held::new(tries.into(), file);
        held.recorded = record.as_ref().map(|record| record.moment);
        held.line = record.map(Entry::Knot);
        held
    }

    pub(super) fn new_file(&self, handle: GameId) -> Option<SaveFile> {
        Some(SaveFile::new(&self.files.writable()?.games(), handle))
    }

    /// Looks up how a knot was solved, if it is played again.
    pub(super) fn find_solving(&self, held: &mut Held) {
        if let Subject::Knot(tries) = &held.subject
            && tries.progress.repeat
        {
            held.solving = self.solving_of(&tries.progress);
        }
    }

    fn solving_of(&self, knot: &KnotProgress) -> Option<KnotRecord> {
        let id = knot.id()?;
        let history = self.history.read_about(&self.files, id);
        history.solving_of(id).cloned()
    }
}

/// Makes a new play of a knot the same play as an earlier one, before its next try.
fn go_on(tries: &mut Tries, id: GameId, earlier: &KnotProgress, time: Duration) {
    tries.play.id = id;
    tries.play.clock = Clock::standing_at(time);
    tries.progress = KnotProgress {
        helped: earlier.helped || tries.progress.helped,
        is_trying: false,
        ..earlier.clone()
    };
}
