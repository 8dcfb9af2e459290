//! mistakes.txt: how many mistakes the coach found in the latest games. All of it can be found
//! again from the history, so nothing that goes wrong with it is a trouble.

use std::fmt::Write;
use std::time::Duration;

use hashbrown::HashMap;

use super::History;
use crate::play::GameId;
use crate::store::files::{Files, lock_path, read_text};
use crate::store::format::{Flaw, Format, filled_lines};
use crate::store::storage::Folders;
use crate::text::MAX_INPUT;

const FORMAT: Format = Format {
    kind: "mistakes",
    version: 1,
};
/// The most counts that are kept, which is many more than the statistics show.
const MAX_COUNTS: usize = 2000;

/// The mistakes in a game's first so many moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) id: GameId,
    pub(crate) played: usize,
    pub(crate) mistakes: u32,
}

impl Count {
    fn parse(line: &str) -> Option<Count> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [id, played, mistakes, "."] => Some(Count {
                id: id.parse().ok()?,
                played: played.parse().ok()?,
                mistakes: mistakes.parse().ok()?,
            }),
            _ => None,
        }
    }
}

/// The file, and the counts that this program has found.
#[derive(Default)]
pub(crate) struct MistakesFile {
    own: Vec<Count>,
}

impl MistakesFile {
    pub(crate) fn add(&mut self, files: &Files, count: Count) {
        if !self.own.contains(&count) {
            self.own.push(count);
            self.write(files);
        }
    }

    /// Gives each record its count.
    pub(crate) fn fill(&self, files: &Files, history: &mut History) {
        let stored = read(files).unwrap_or_default();
        let counts: HashMap<(GameId, usize), u32> = (stored.iter().chain(&self.own))
            .map(|count| ((count.id, count.played), count.mistakes))
            .collect();
        for record in &mut history.records {
            record.mistakes = counts.get(&(record.id, record.played)).copied();
        }
    }

    fn write(&self, files: &Files) -> Option<()> {
        let path = files.writable()?.mistakes();
        let _lock = files.host().lock(&lock_path(&path), Duration::ZERO).ok()?;
        let mut counts = read(files).ok()?;
        counts.retain(|count| !self.own.contains(count));
        counts.extend(&self.own);
        let mut text = FORMAT.header();
        for count in &counts[counts.len().saturating_sub(MAX_COUNTS)..] {
            let _ = writeln!(text, "{} {} {} .", count.id, count.played, count.mistakes);
        }
        files.host().write(&path, text.as_bytes()).ok()
    }
}

/// The counts that can be read. The only flaw is a newer format.
fn read(files: &Files) -> Result<Vec<Count>, Flaw> {
    let path = files.readable().map(Folders::mistakes);
    let text = path.and_then(|path| read_text(files.host(), &path, MAX_INPUT as u64).ok());
    let mut lines = filled_lines(text.as_deref().unwrap_or_default());
    match FORMAT.read_header(lines.next().unwrap_or_default()) {
        Err(Flaw::Newer) => Err(Flaw::Newer),
        Ok(_) | Err(Flaw::Damaged) => Ok(lines.filter_map(Count::parse).collect()),
    }
}
