//! Games and knots on their way to the history.
//!
//! A game ends in three steps: its save is marked as ended, the history gets its line, the save is
//! removed. A program killed between them leaves the mark, and the next one to start takes the
//! remaining steps. A game that is given up before the solver knows whether its deal could be won is
//! recorded as lost, and keeps its save until that is known.

use std::time::Duration;

use super::file::SaveFile;
use super::format::Phase;
use super::held::Held;
use crate::play::{Game, GameId};
use crate::solver::Outlook;
use crate::store::Store;
use crate::store::history::{Entry, Outcome};

/// A game that has ended, and has steps still to take.
pub(crate) struct Ending {
    pub(super) held: Held,
    /// Its line in the history.
    entry: Entry,
    is_marked: bool,
    awaits_outlook: bool,
}

impl Store {
    pub(super) fn add_ending(&mut self, mut held: Held, entry: Entry) {
        held.phase = Phase::Ended;
        let game = held.subject.game();
        self.endings.push(Ending {
            awaits_outlook: game.is_some_and(|game| !game.is_won() && game.winnable.is_none()),
            is_marked: held.file.as_ref().is_some_and(SaveFile::has_ended),
            held,
            entry,
        });
    }

    /// The first step. No program resumes a marked save, so its lock is given up: there may be more
    /// endings than a program may have open files.
    pub(crate) fn mark_endings(&mut self) {
        let files = &mut self.files;
        for Ending {
            held, is_marked, ..
        } in &mut self.endings
        {
            let save = (!*is_marked).then(|| held.save(files.host().now()));
            if let Some(file) = &mut held.file {
                *is_marked = save.is_none_or(|save| self.saves.write(files, file, save));
                if *is_marked {
                    file.unlock();
                }
            }
        }
    }

    /// The last step, for each game that the history has.
    pub(crate) fn clear_away_endings(&mut self) {
        for ending in &mut self.endings {
            // A save without the mark would come back as an unfinished game.
            let keeps_its_save = self.history.is_unwritten(ending.entry.id())
                || (ending.awaits_outlook && ending.is_marked);
            if !keeps_its_save && let Some(file) = ending.held.file.take() {
                file.remove(self.files.host());
            }
        }
        self.endings
            .retain(|ending| ending.held.file.is_some() || ending.awaits_outlook);
    }

    /// A game that was given up before the solver knew whether its deal could be won.
    pub(crate) fn awaiting_outlook(&self) -> Option<&Game> {
        let ending = self.endings.iter().find(|ending| ending.awaits_outlook)?;
        ending.held.subject.game()
    }

    /// Takes the solver's word on such a game. Unless its deal was hopeless, it stays lost.
    pub(crate) fn settle(&mut self, id: GameId, outlook: Outlook) {
        let is_it = |ending: &&mut Ending| ending.awaits_outlook && ending.entry.id() == id;
        if let Some(ending) = self.endings.iter_mut().find(is_it) {
            ending.awaits_outlook = false;
            if outlook == Outlook::Lost
                && let Entry::Game(record) = &mut ending.entry
                && let Some(game) = ending.held.subject.game_mut()
            {
                record.outcome = Outcome::Void;
                game.winnable = Some(false);
                ending.is_marked = false;
                self.history.add(ending.entry.clone());
            }
        }
        self.catch_up(Duration::ZERO);
    }
}
