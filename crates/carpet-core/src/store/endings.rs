//! Games on their way to the history.
//!
//! A game ends in three steps: its save is marked as ended, the history gets its line, the save is
//! removed. A program killed between them leaves the mark, and the next one to start takes the
//! remaining steps. A game that is given up before the solver's verdict on its deal is recorded as
//! lost, and keeps its save until the verdict is in.

use super::files::Files;
use super::history::Entry;
use super::history_file::HistoryFile;
use super::record::Outcome;
use super::save::Phase;
use super::save_file::SaveFile;
use super::saves::Saves;
use crate::game::{Game, GameId};
use crate::host::Host;
use crate::solver::Outlook;

/// The games that have ended, and have steps still to take.
#[derive(Default)]
pub(super) struct Endings(Vec<Ending>);

struct Ending {
    game: Game,
    /// Its line in the history.
    entry: Entry,
    file: Option<SaveFile>,
    is_marked: bool,
    awaits_verdict: bool,
}

impl Endings {
    pub(super) fn add(&mut self, game: Game, entry: Entry, file: Option<SaveFile>) {
        self.0.push(Ending {
            awaits_verdict: !game.is_won() && game.winnable.is_none(),
            is_marked: file.as_ref().is_some_and(SaveFile::has_ended),
            game,
            entry,
            file,
        });
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &SaveFile> {
        self.0.iter().filter_map(|ending| ending.file.as_ref())
    }

    /// The first step.
    pub(super) fn mark(&mut self, files: &mut Files, saves: &mut Saves) {
        for ending in self.0.iter_mut().filter(|ending| !ending.is_marked) {
            if let Some(file) = &mut ending.file {
                ending.is_marked = saves.write(files, file, &ending.game, Phase::Ended);
            }
        }
    }

    /// The last step, for each game that the history has.
    pub(super) fn clear_away(&mut self, host: &dyn Host, history: &HistoryFile) {
        for ending in &mut self.0 {
            // A save without the mark would come back as an unfinished game.
            let keeps_its_save =
                history.is_unwritten(ending.game.id) || (ending.awaits_verdict && ending.is_marked);
            if !keeps_its_save && let Some(file) = ending.file.take() {
                file.remove(host);
            }
        }
        self.0
            .retain(|ending| ending.file.is_some() || ending.awaits_verdict);
    }

    pub(super) fn awaiting_verdict(&self) -> Option<&Game> {
        let ending = self.0.iter().find(|ending| ending.awaits_verdict)?;
        Some(&ending.game)
    }

    /// Takes the verdict on a game, and gives its new line if its deal was hopeless.
    pub(super) fn settle(&mut self, id: GameId, verdict: Outlook) -> Option<Entry> {
        let mut endings = self.0.iter_mut();
        let ending = endings.find(|ending| ending.awaits_verdict && ending.game.id == id)?;
        ending.awaits_verdict = false;
        let (Outlook::Lost, Entry::Game(record)) = (verdict, &mut ending.entry) else {
            return None;
        };
        record.outcome = Outcome::Void;
        ending.game.winnable = Some(false);
        ending.is_marked = false;
        Some(ending.entry.clone())
    }
}
