//! mistakes.txt: what the coach found in the latest games. All of it can be found again from the
//! history, so nothing that goes wrong with it is a trouble.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use hashbrown::HashMap;

use super::History;
use crate::coach::{Analysis, Choices};
use crate::play::GameId;
use crate::store::Store;
use crate::store::files::{Files, lock_path, read_text};
use crate::store::format::{Flaw, Format, Words, filled_lines};
use crate::store::storage::Folders;
use crate::text::{MAX_INPUT, joined};

const FORMAT: Format = Format {
    kind: "mistakes",
    version: 2,
};
/// The most games that are kept, which is many more than the statistics show.
const MAX_GAMES: usize = 2000;

/// What is kept of a game's analysis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Findings {
    id: GameId,
    /// How many moves were analysed.
    played: usize,
    pub(super) mistakes: usize,
    pub(super) choices: Choices,
    /// The places of the marked moves whose better line empties more cells.
    pub(super) missed: Vec<usize>,
}

impl Findings {
    pub(crate) fn of(id: GameId, analysis: &Analysis) -> Findings {
        let places = 0..analysis.moves.len();
        Findings {
            id,
            played: places.len(),
            mistakes: analysis.mistakes(),
            choices: analysis.choices,
            missed: (places.filter(|place| analysis.moves[*place].wastes_a_cell())).collect(),
        }
    }

    /// A line of format 1 is too short, so its game is judged again.
    fn parse(line: &str) -> Option<Findings> {
        let mut words = Words(line.strip_suffix('.')?.strip_suffix(char::is_whitespace)?);
        let (id, played) = (words.value()?, words.value()?);
        let place = |word: &str| word.parse().ok().filter(|place| *place < played);
        Some(Findings {
            id,
            played,
            mistakes: words.value()?,
            choices: Choices {
                count: words.value()?,
                given_away: words.value()?,
                at_random: words.value()?,
            },
            missed: (words.0.split_whitespace().map(place)).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Choices {
            count,
            given_away,
            at_random,
        } = self.choices;
        write!(f, "{} {} {} ", self.id, self.played, self.mistakes)?;
        write!(f, "{count} {given_away} {at_random} ")?;
        for place in &self.missed {
            write!(f, "{place} ")?;
        }
        writeln!(f, ".")
    }
}

impl Store {
    pub(crate) fn note_findings(&mut self, findings: Findings) {
        if !self.findings.contains(&findings) {
            self.findings.retain(|other| other.id != findings.id);
            self.findings.push(findings);
            self.write_findings();
        }
    }

    /// Gives each record what was found in it.
    pub(crate) fn fill_in_findings(&self, history: &mut History) {
        let stored = read(&self.files).unwrap_or_default();
        let found: HashMap<GameId, &Findings> = (stored.iter().chain(&self.findings))
            .map(|findings| (findings.id, findings))
            .collect();
        for record in &mut history.records {
            let findings = found.get(&record.id()).copied();
            let findings = findings.filter(|findings| findings.played == record.played);
            record.findings = findings.cloned().map(Arc::new);
        }
    }

    fn write_findings(&self) -> Option<()> {
        let files = &self.files;
        let path = files.writable()?.mistakes();
        let _lock = files.host().lock(&lock_path(&path), Duration::ZERO).ok()?;
        let mut all = read(files).ok()?;
        all.retain(|stored| self.findings.iter().all(|own| own.id != stored.id));
        all.extend_from_slice(&self.findings);
        all.drain(..all.len().saturating_sub(MAX_GAMES));
        let text = FORMAT.header() + &joined(&all, "");
        files.host().write(&path, text.as_bytes()).ok()
    }
}

/// The lines that can be read. The only flaw is a newer format.
fn read(files: &Files) -> Result<Vec<Findings>, Flaw> {
    let path = files.readable().map(Folders::mistakes);
    let text = path.and_then(|path| read_text(files.host(), &path, MAX_INPUT as u64).ok());
    let mut lines = filled_lines(text.as_deref().unwrap_or_default());
    match FORMAT.read_header(lines.next().unwrap_or_default()) {
        Err(Flaw::Newer) => Err(Flaw::Newer),
        Ok(_) | Err(Flaw::Damaged) => Ok(lines.filter_map(Findings::parse).collect()),
    }
}
