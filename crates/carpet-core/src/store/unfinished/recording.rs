//! The lines that a game or a knot adds to the history.
//!
//! A game is recorded as soon as it comes to a dead end, and a knot whenever a try fails or it is
//! left. Both stay open, so a later line may take the place of that one.

use std::time::Duration;

use super::format::Saved;
use super::held::{Held, entry_of};
use crate::play::{Game, Subject};
use crate::store::Store;
use crate::store::history::{Earlier, Entry, History, Other};

const MICROSECOND: Duration = Duration::from_micros(1);

/// What it takes to record games, found once for however many.
pub(super) struct Context {
    earlier: Earlier,
    moment: Duration,
}

impl Store {
    /// Adds a line for a game or a knot as it is now, unless the history has that or takes none.
    pub(super) fn record(&mut self, held: &mut Held) {
        let is_taken = match &held.subject {
            Subject::Game(game) => game.kind.is_recorded(),
            Subject::Knot(tries) => !tries.progress.repeat || tries.is_solved(),
        };
        if is_taken && !held.is_listed() {
            let game = held.subject.game();
            let earlier = game.map(|game| self.earlier_than(game)).unwrap_or_default();
            let moment = self.next_moment();
            self.record_in(held, &mut Context { earlier, moment });
        }
    }

    pub(super) fn record_in(&mut self, held: &mut Held, context: &mut Context) {
        let moment = match (&held.line, held.recorded) {
            // It is still the same dead end.
            (Some(Entry::Game(_)), Some(recorded)) => recorded,
            (_, recorded) => context
                .moment
                .max(recorded.unwrap_or_default() + MICROSECOND),
        };
        context.moment += MICROSECOND;
        if let Some(game) = held.subject.game_mut() {
            context.earlier.tell(game);
        }
        let mut stopped = held.subject.clone();
        stopped.play_mut().clock.stop(self.files.host().now());
        let mut entry = entry_of(&stopped, self.files.host().today(), moment);
        if let (Entry::Game(record), Subject::Game(game)) = (&mut entry, &held.subject) {
            record.again = context.earlier.has_ended(game);
            context.earlier.add_record(record);
        }
        self.history.add(entry.clone());
        held.line = Some(entry);
        held.recorded = Some(moment);
    }

    /// Takes back the loss of a game that is no longer at its dead end.
    pub(super) fn take_back_loss(&mut self, held: &mut Held) {
        if let Some(line) = held.line.take_if(|line| matches!(line, Entry::Game(_))) {
            let moment = held.recorded.unwrap_or_default() + MICROSECOND;
            let today = self.files.host().today();
            self.history.add(Entry::Undone(line.id(), today, moment));
            held.recorded = Some(moment);
        }
    }

    /// Tells a game in play what other games know of its cards, ahead of its end.
    pub(crate) fn look_up_earlier_plays(&mut self, held: &mut Held) {
        if !held.has_ended()
            && let Some(game) = held.subject.game_mut()
        {
            self.earlier_than(game).tell(game);
        }
    }

    /// The context for any number of games, which takes the whole history.
    pub(super) fn context_of_all(&mut self) -> Context {
        Context {
            earlier: self.earlier_in(&self.peek_at_history()),
            moment: self.next_moment(),
        }
    }

    /// The other games of a game's cards, and some more.
    pub(super) fn earlier_than(&mut self, game: &Game) -> Earlier {
        let id = game.deal.to_string();
        let without_rules = id.trim_start_matches(char::is_alphabetic);
        self.earlier_in(&self.history.read_about(&self.files, without_rules))
    }

    fn earlier_in(&mut self, history: &History) -> Earlier {
        let mut earlier = Earlier::default();
        for record in &history.records {
            earlier.add_record(record);
        }
        for listed in self.listed(None) {
            if let Saved::Game(game) = &listed.save.of {
                let other = Other {
                    id: listed.save.id,
                    has_move: listed.begun,
                    has_ended: false,
                    is_helped: game.tally.is_helped() || game.analysed,
                };
                earlier.add(&game.deal, other);
            }
        }
        earlier
    }
}
