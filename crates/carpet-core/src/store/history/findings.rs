//! mistakes.txt: what the coach found in the latest games. All of it can be found again from the
//! history, so nothing that goes wrong with it is a trouble.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use hashbrown::HashMap;

use super::History;
use crate::coach::{Analysis, Choices};
use crate::play::GameId;
use crate::store::files::{Files, lock_path, read_text};
use crate::store::format::{Flaw, Format, filled_lines};
use crate::store::storage::Folders;
use crate::text::MAX_INPUT;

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
        let words: Vec<&str> = line.split_whitespace().collect();
        let [
            id,
            played,
            mistakes,
            count,
            given_away,
            at_random,
            ref missed @ ..,
            ".",
        ] = words[..]
        else {
            return None;
        };
        let played = played.parse().ok()?;
        let place = |word: &&str| word.parse().ok().filter(|place| *place < played);
        Some(Findings {
            id: id.parse().ok()?,
            played,
            mistakes: mistakes.parse().ok()?,
            choices: Choices {
                count: count.parse().ok()?,
                given_away: given_away.parse().ok()?,
                at_random: at_random.parse().ok()?,
            },
            missed: missed.iter().map(place).collect::<Option<_>>()?,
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

/// The file, and what this program has found.
#[derive(Default)]
pub(crate) struct FindingsFile {
    own: Vec<Findings>,
}

impl FindingsFile {
    pub(crate) fn add(&mut self, files: &Files, findings: Findings) {
        if !self.own.contains(&findings) {
            self.own.retain(|other| other.id != findings.id);
            self.own.push(findings);
            self.write(files);
        }
    }

    pub(crate) fn own_count(&self) -> usize {
        self.own.len()
    }

    /// Gives each record what was found in it.
    pub(crate) fn fill(&self, files: &Files, history: &mut History) {
        let stored = read(files).unwrap_or_default();
        let found: HashMap<GameId, &Findings> = (stored.iter().chain(&self.own))
            .map(|findings| (findings.id, findings))
            .collect();
        for record in &mut history.records {
            let findings = found.get(&record.id()).copied();
            let findings = findings.filter(|findings| findings.played == record.played);
            record.findings = findings.cloned().map(Arc::new);
        }
    }

    fn write(&self, files: &Files) -> Option<()> {
        let path = files.writable()?.mistakes();
        let _lock = files.host().lock(&lock_path(&path), Duration::ZERO).ok()?;
        let mut all = read(files).ok()?;
        all.retain(|stored| self.own.iter().all(|own| own.id != stored.id));
        all.extend_from_slice(&self.own);
        let mut text = FORMAT.header();
        text.extend(
            all[all.len().saturating_sub(MAX_GAMES)..]
                .iter()
                .map(Findings::to_string),
        );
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
