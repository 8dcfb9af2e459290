//! What the store answers about the past.

use std::time::Duration;

use super::format::{Entry, text_with_header};
use super::{History, Outcome};
use crate::day::{DAY, Day};
use crate::play::GameId;
use crate::store::Store;
use crate::store::files::BRIEF_WAIT;

impl Store {
    /// Reads the history, in which other programs' games are too.
    pub fn history(&mut self) -> History {
        let gathered = self.history.read(&mut self.files);
        let mut history = gathered.into_history(self.files.host().today());
        self.fill_in_findings(&mut history);
        self.catch_up(Duration::ZERO);
        history
    }

    /// The latest games and knots, back to `day` at least. It reads only the end of the history,
    /// changes no file, and tells of no trouble.
    pub fn history_since(&self, day: Day) -> History {
        self.history.read_latest(&self.files, Some(day))
    }

    /// The last few hundred games and knots, likewise.
    pub(crate) fn latest_games(&self) -> History {
        self.history.read_latest(&self.files, None)
    }

    /// Every game and knot, with no file changed and no trouble told.
    pub(crate) fn peek_at_history(&self) -> History {
        let mut history = self.history.peek(&self.files);
        self.fill_in_findings(&mut history);
        history
    }

    /// Whether no deal of today has been finished, and its knot has not been solved.
    pub fn day_waits(&self) -> bool {
        let now = (self.files.host().today(), self.revision());
        if let Some((then, waits)) = self.day_waits.get()
            && then == now
        {
            return waits;
        }
        let (today, _) = now;
        let history = self.history_since(today);
        let waits = history.daily(today, None).is_none() && history.daily_knot(today).is_none();
        self.day_waits.set(Some((now, waits)));
        waits
    }

    /// A number that changes with the history. It costs one look at a file's size.
    pub(crate) fn revision(&self) -> u64 {
        let path = self.files.readable().map(|folders| folders.history());
        let size = path.and_then(|path| self.files.host().size(&path).ok());
        size.unwrap_or(0) + self.history.own_entries() as u64
    }

    /// The same, which also changes when the coach has judged one more game.
    pub(crate) fn judged_revision(&self) -> u64 {
        self.revision() + self.findings.len() as u64
    }

    /// The history as a text that [`Store::merge_history`] takes, here or on another machine.
    pub fn export_history(&mut self) -> String {
        text_with_header(&self.history.read(&mut self.files).into_entries())
    }

    /// Notes that the player has seen the analysis of a game. If that game was lost, its cards have
    /// had help when they are dealt again.
    pub fn note_analysis(&mut self, id: GameId) {
        let gathered = self.history.gather_about(&self.files, &id.to_string());
        let (records, _) = gathered.into_records();
        if let Some(mut record) = records.into_iter().find(|record| record.id == id)
            && record.outcome != Outcome::Won
            && !record.analysed
        {
            record.analysed = true;
            self.history.add(Entry::Game(record));
            self.catch_up(BRIEF_WAIT);
        }
    }

    pub(crate) fn reset_statistics(&mut self) {
        let host = self.files.host();
        let reset = Entry::Reset(GameId(host.seed()), host.today(), Some(host.since_1970()));
        self.history.add(reset);
        self.catch_up(BRIEF_WAIT);
    }

    /// The wall clock, or just after the latest game, knot and save if those are less than a day
    /// ahead of it. So a clock that is set back a little keeps them in their order.
    pub(crate) fn next_moment(&self) -> Duration {
        let now = self.files.host().since_1970();
        let History { records, knots, .. } = self.latest_games();
        let games = records.iter().filter_map(|record| record.moment);
        let known = games.chain(knots.iter().map(|record| record.moment));
        let next = known
            .chain([self.saves.latest()])
            .map(|moment| moment + Duration::from_micros(1));
        let latest = next.filter(|next| next.saturating_sub(now) < DAY).max();
        let micros = latest.unwrap_or(now).max(now).as_micros();
        Duration::from_micros(micros.try_into().unwrap_or(u64::MAX))
    }
}
