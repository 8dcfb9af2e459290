//! Games and knots on their way to the history.
//!
//! A game ends in three steps: its save is marked as ended, the history gets its line, the save is
//! removed. A program killed between them leaves the mark, and the next one to start takes the
//! remaining steps. A game that is given up before the solver knows whether its deal could be won is
//! recorded as lost, and keeps its save until that is known.

use std::time::Duration;

use super::file::SaveFile;
use super::folder::Saves;
use super::format::Phase;
use super::held::Held;
use crate::host::Host;
use crate::play::{Game, GameId};
use crate::solver::Outlook;
use crate::store::Store;
use crate::store::files::Files;
use crate::store::history::{Entry, HistoryFile, Outcome};

/// The games that have ended, and have steps still to take.
#[derive(Default)]
pub(crate) struct Endings(Vec<Ending>);

struct Ending {
    held: Held,
    /// Its line in the history.
    entry: Entry,
    is_marked: bool,
    awaits_outlook: bool,
}

impl Endings {
    pub(super) fn add(&mut self, mut held: Held, entry: Entry) {
        held.phase = Phase::Ended;
        let game = held.subject.game();
        self.0.push(Ending {
            awaits_outlook: game.is_some_and(|game| !game.is_won() && game.winnable.is_none()),
            is_marked: held.file.as_ref().is_some_and(SaveFile::has_ended),
            held,
            entry,
        });
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &SaveFile> {
        self.0.iter().filter_map(|ending| ending.held.file.as_ref())
    }

    /// The first step. No program resumes a marked save, so its lock is given up: there may be more
    /// endings than a program may have open files.
    pub(crate) fn mark(&mut self, files: &mut Files, saves: &mut Saves) {
        for Ending {
            held, is_marked, ..
        } in &mut self.0
        {
            let save = (!*is_marked).then(|| held.save(files.host().now()));
            if let Some(file) = &mut held.file {
                *is_marked = save.is_none_or(|save| saves.write(files, file, save));
                if *is_marked {
                    file.unlock();
                }
            }
        }
    }

    /// The last step, for each game that the history has.
    pub(crate) fn clear_away(&mut self, host: &dyn Host, history: &HistoryFile) {
        for ending in &mut self.0 {
            // A save without the mark would come back as an unfinished game.
            let keeps_its_save = history.is_unwritten(ending.entry.id())
                || (ending.awaits_outlook && ending.is_marked);
            if !keeps_its_save && let Some(file) = ending.held.file.take() {
                file.remove(host);
            }
        }
        self.0
            .retain(|ending| ending.held.file.is_some() || ending.awaits_outlook);
    }
}

impl Store {
    /// A game that was given up before the solver knew whether its deal could be won.
    pub(crate) fn awaiting_outlook(&self) -> Option<&Game> {
        let ending = self.endings.0.iter().find(|ending| ending.awaits_outlook)?;
        ending.held.subject.game()
    }

    /// Takes the solver's word on such a game. Unless its deal was hopeless, it stays lost.
    pub(crate) fn settle(&mut self, id: GameId, outlook: Outlook) {
        let is_it = |ending: &&mut Ending| ending.awaits_outlook && ending.entry.id() == id;
        if let Some(ending) = self.endings.0.iter_mut().find(is_it) {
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
