//! The text of one unfinished game. docs/files.md describes it.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::format::{Flaw, Format, filled_lines, or_dash, read_moves, spaced, unless_dash};
use crate::coach::Preview;
use crate::game::{Clock, Game, GameId, Tally, Terms};
use crate::rules::{Deal, Move};

const FORMAT: Format = Format {
    kind: "game",
    version: 2,
};

/// The lines that format 2 added, with the values that they have in a game of format 1.
const ADDED_IN_FORMAT_2: [(&str, &str); 6] = [
    ("late", "false"),
    ("practice", "false"),
    ("preview", "0"),
    ("peeked", "0"),
    ("level", "-"),
    ("analysed", "false"),
];

/// How far a saved game is on its way to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum State {
    /// A daily deal that was left before a move, kept for what the player has seen of it.
    Seen,
    Open,
    /// Won or given up, and perhaps not in the history yet.
    Ended,
    /// Played on after its result went into the history.
    Recorded,
}

/// A save as it was read. Its moves are not checked until [`Save::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Save {
    pub(super) id: GameId,
    pub(super) deal: Deal,
    pub(super) terms: Terms,
    pub(super) state: State,
    /// Microseconds since 1970, or more if that is needed to follow every earlier save.
    pub(super) saved: u64,
    pub(super) time: Duration,
    pub(super) tally: Tally,
    pub(super) played: Vec<Move>,
    undone: Vec<Move>,
    winnable: Option<bool>,
    analysed: bool,
}

impl Save {
    pub(super) fn of(game: &Game, state: State, now: Duration, saved: u64) -> Save {
        Save {
            id: game.id,
            deal: game.deal.clone(),
            terms: game.terms,
            state,
            saved,
            time: game.clock.time(now),
            tally: game.tally,
            played: game.played().to_vec(),
            undone: game.undone().to_vec(),
            winnable: game.winnable,
            analysed: game.analysed,
        }
    }

    /// The time from 1970 until it was saved.
    pub(super) fn saved_at(&self) -> Duration {
        Duration::from_micros(self.saved)
    }

    /// Whether the player has done nothing between the two saves but let time pass.
    pub(super) fn has_same_play(&self, other: &Save) -> bool {
        self.played == other.played
            && self.undone == other.undone
            && self.tally == other.tally
            && self.state == other.state
    }

    pub(super) fn parse(text: &str) -> Result<Save, Flaw> {
        let mut lines = filled_lines(text);
        let version = FORMAT.read_header(lines.next().unwrap_or_default())?;
        let mut fields = Fields::default();
        if version == 1 {
            fields.0.extend(ADDED_IN_FORMAT_2);
        }
        for line in lines {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if fields.0.insert(name, value.trim()).is_some() {
                return Err(Flaw::Damaged);
            }
        }
        match Save::take_from(&mut fields) {
            // A line that is not understood would be lost at the next move.
            Some(save) if fields.0.is_empty() => Ok(save),
            _ => Err(Flaw::Damaged),
        }
    }

    fn take_from(fields: &mut Fields) -> Option<Save> {
        fields.text("end")?;
        let deal: Deal = fields.value("deal")?;
        let preview = fields.value::<Preview>("preview")?.under(deal.rules());
        let mut terms = Terms {
            daily: fields.optional("daily")?,
            late: fields.value("late")?,
            practice: fields.value("practice")?,
            peeked: fields.value::<Preview>("peeked")?.under(deal.rules()),
            grade: fields.optional("level")?.map(|level| (level, preview)),
            ..Terms::PLAIN
        };
        terms.show(preview);
        Some(Save {
            id: fields.value("id")?,
            deal,
            terms,
            state: fields.value("state")?,
            saved: fields.value("saved")?,
            time: Duration::from_millis(fields.value("time")?),
            tally: Tally {
                hints: fields.value("hints")?,
                undos: fields.value("undos")?,
                refused: fields.value("refused")?,
            },
            played: read_moves(fields.text("moves")?)?,
            undone: read_moves(fields.text("redo")?)?,
            winnable: fields.optional("winnable")?,
            analysed: fields.value("analysed")?,
        })
    }

    /// The game, if all its moves are legal, those of the redo list too.
    pub(super) fn replay(&self) -> Result<Game, Flaw> {
        let moves = [&self.played[..], &self.undone].concat();
        let mut game = Game::after(self.id, self.deal.clone(), &moves).ok_or(Flaw::Damaged)?;
        game.go_back_to(self.played.len());
        game.terms = self.terms;
        game.winnable = self.winnable;
        game.recorded = self.state == State::Recorded;
        game.analysed = self.analysed;
        game.clock = Clock::standing_at(self.time);
        game.tally = self.tally;
        Ok(game)
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&FORMAT.header())?;
        writeln!(f, "id {}", self.id)?;
        writeln!(f, "deal {}", self.deal)?;
        writeln!(f, "daily {}", or_dash(self.terms.daily))?;
        writeln!(f, "late {}", self.terms.late)?;
        writeln!(f, "practice {}", self.terms.practice)?;
        writeln!(f, "preview {}", self.terms.preview)?;
        writeln!(f, "peeked {}", self.terms.peeked)?;
        writeln!(f, "level {}", or_dash(self.terms.level()))?;
        writeln!(f, "winnable {}", or_dash(self.winnable))?;
        writeln!(f, "state {}", self.state)?;
        writeln!(f, "saved {}", self.saved)?;
        writeln!(f, "time {}", self.time.as_millis())?;
        writeln!(f, "hints {}", self.tally.hints)?;
        writeln!(f, "undos {}", self.tally.undos)?;
        writeln!(f, "refused {}", self.tally.refused)?;
        writeln!(f, "analysed {}", self.analysed)?;
        writeln!(f, "moves{}", spaced(&self.played))?;
        writeln!(f, "redo{}", spaced(&self.undone))?;
        writeln!(f, "end")
    }
}

/// The lines of a save that have not been taken yet, by their first words.
#[derive(Default)]
struct Fields<'a>(HashMap<&'a str, &'a str>);

impl<'a> Fields<'a> {
    fn text(&mut self, name: &str) -> Option<&'a str> {
        self.0.remove(name)
    }

    fn value<T: FromStr>(&mut self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    fn optional<T: FromStr>(&mut self, name: &str) -> Option<Option<T>> {
        unless_dash(self.text(name)?).ok()
    }
}
