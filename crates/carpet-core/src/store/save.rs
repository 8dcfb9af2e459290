//! The text of one unfinished game. docs/files.md describes it.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::format::{Flaw, Format, Words, filled_lines, or_dash, read_moves, spaced, unless_dash};
use super::knots::{read_progress, write_progress};
use crate::coach::Preview;
use crate::game::{Asked, Clock, Daily, Game, GameId, Kind, Tally, Terms};
use crate::knot::Knot;
use crate::rules::{Deal, Move};

const FORMAT: Format = Format {
    kind: "game",
    version: 3,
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

/// Likewise for format 3. It also added `kind`, which [`Fields::name_kind`] works out.
const ADDED_IN_FORMAT_3: [(&str, &str); 6] = [
    ("pinned", "false"),
    ("coach", "0"),
    ("solver", "0"),
    ("earlier-help", "false"),
    ("asked", ""),
    ("restarted", "-"),
];

/// How far a saved game is on its way to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Phase {
    /// Left for good or before a move, and kept for what the player has seen of it.
    Seen,
    Open,
    /// Won or given up, and perhaps not in the history yet.
    Ended,
}

/// A save as it was read. Its moves are not checked until [`Save::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Save {
    pub(super) id: GameId,
    pub(super) deal: Deal,
    pub(super) kind: Kind,
    pub(super) terms: Terms,
    pub(super) phase: Phase,
    /// Microseconds since 1970, or more if that is needed to follow every earlier save.
    pub(super) saved: u64,
    pub(super) time: Duration,
    pub(super) tally: Tally,
    pub(super) played: Vec<Move>,
    undone: Vec<Move>,
    winnable: Option<bool>,
    analysed: bool,
    asked: Vec<Asked>,
    restarted_from: Option<usize>,
}

impl Save {
    pub(super) fn of(game: &Game, phase: Phase, now: Duration, saved: u64) -> Save {
        Save {
            id: game.id,
            deal: game.deal.clone(),
            kind: game.kind.clone(),
            terms: game.terms,
            phase,
            saved,
            time: game.clock.time(now),
            tally: game.tally,
            played: game.played().to_vec(),
            undone: game.undone().to_vec(),
            winnable: game.winnable,
            analysed: game.analysed,
            asked: game.asked.clone(),
            restarted_from: game.restarted_from,
        }
    }

    /// The time from 1970 until it was saved.
    pub(super) fn saved_at(&self) -> Duration {
        Duration::from_micros(self.saved)
    }

    pub(super) fn has_own_move(&self) -> bool {
        (self.kind).has_own_move(self.played.len(), self.undone.len(), self.tally)
    }

    /// Whether the player has done nothing between the two saves but let time pass.
    pub(super) fn has_same_play(&self, other: &Save) -> bool {
        self.played == other.played
            && self.undone == other.undone
            && self.tally == other.tally
            && self.phase == other.phase
    }

    pub(super) fn parse(text: &str) -> Result<Save, Flaw> {
        let mut lines = filled_lines(text);
        let version = FORMAT.read_header(lines.next().unwrap_or_default())?;
        let mut fields = Fields::default();
        if version == 1 {
            fields.0.extend(ADDED_IN_FORMAT_2);
        }
        if version <= 2 {
            fields.0.extend(ADDED_IN_FORMAT_3);
        }
        for line in lines {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if fields.0.insert(name, value.trim()).is_some() {
                return Err(Flaw::Damaged);
            }
        }
        if version <= 2 {
            fields.name_kind();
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
            pinned: fields.value("pinned")?,
            peeked: fields.value::<Preview>("peeked")?.under(deal.rules()),
            grade: fields.optional("level")?.map(|level| (level, preview)),
            ..Terms::PLAIN
        };
        terms.show(preview);
        Some(Save {
            id: fields.value("id")?,
            deal,
            kind: take_kind(fields)?,
            terms,
            phase: fields.value("state")?,
            saved: fields.value("saved")?,
            time: Duration::from_millis(fields.value("time")?),
            tally: Tally {
                hints: fields.value("hints")?,
                undos: fields.value("undos")?,
                refused: fields.value("refused")?,
                coach: fields.value("coach")?,
                solver: fields.value("solver")?,
                earlier: fields.value("earlier-help")?,
            },
            played: read_moves(fields.text("moves")?)?,
            undone: read_moves(fields.text("redo")?)?,
            winnable: fields.optional("winnable")?,
            analysed: fields.value("analysed")?,
            asked: read_asked(fields.text("asked")?)?,
            restarted_from: fields.optional("restarted")?,
        })
    }

    /// The game before its first move, unless the save names a knot that it does not fit.
    fn start(&self) -> Option<Game> {
        let Some(saved) = self.kind.knot() else {
            return Some(Game::new(self.id, self.deal.clone()));
        };
        let knot = Knot::of(saved.id)?;
        let game = Game::of_knot(self.id, &knot);
        let fits = (knot.grade(), knot.goal()) == (saved.grade, saved.goal)
            && (&game.deal, game.terms) == (&self.deal, self.terms);
        fits.then_some(game)
    }

    /// The game, if all its moves are legal, those of the redo list too.
    pub(super) fn replay(&self) -> Result<Game, Flaw> {
        let moves = [&self.played[..], &self.undone].concat();
        let start = self.start().and_then(|start| start.after(&moves));
        let mut game = start.ok_or(Flaw::Damaged)?;
        game.go_back_to(self.played.len());
        game.terms = self.terms;
        game.winnable = self.winnable;
        game.kind = self.kind.clone();
        game.asked.clone_from(&self.asked);
        game.restarted_from = self.restarted_from;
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
        write_kind(f, &self.kind)?;
        writeln!(f, "preview {}", self.terms.preview)?;
        writeln!(f, "pinned {}", self.terms.pinned)?;
        writeln!(f, "peeked {}", self.terms.peeked)?;
        writeln!(f, "level {}", or_dash(self.terms.level()))?;
        writeln!(f, "winnable {}", or_dash(self.winnable))?;
        writeln!(f, "state {}", self.phase)?;
        writeln!(f, "saved {}", self.saved)?;
        writeln!(f, "time {}", self.time.as_millis())?;
        writeln!(f, "hints {}", self.tally.hints)?;
        writeln!(f, "coach {}", self.tally.coach)?;
        writeln!(f, "solver {}", self.tally.solver)?;
        writeln!(f, "earlier-help {}", self.tally.earlier)?;
        f.write_str("asked")?;
        for Asked { helper, played } in &self.asked {
            write!(f, " {helper}={played}")?;
        }
        writeln!(f, "\nundos {}", self.tally.undos)?;
        writeln!(f, "refused {}", self.tally.refused)?;
        writeln!(f, "analysed {}", self.analysed)?;
        writeln!(f, "restarted {}", or_dash(self.restarted_from))?;
        writeln!(f, "moves{}", spaced(&self.played))?;
        writeln!(f, "redo{}", spaced(&self.undone))?;
        writeln!(f, "end")
    }
}

fn write_kind(f: &mut fmt::Formatter<'_>, kind: &Kind) -> fmt::Result {
    match kind {
        Kind::Ordinary | Kind::Daily(_) => writeln!(f, "kind game")?,
        Kind::Reopened(_) => writeln!(f, "kind reopened")?,
        Kind::Side { from } => writeln!(f, "kind side\nfrom {from}")?,
        Kind::Knot(knot) => {
            f.write_str("kind knot\nknot ")?;
            write_progress(f, knot)?;
            writeln!(f)?;
        }
    }
    writeln!(f, "daily {}", or_dash(kind.day()))?;
    writeln!(f, "late {}", kind.is_late())?;
    writeln!(f, "practice {}", kind.is_practice())
}

fn take_kind(fields: &mut Fields) -> Option<Kind> {
    let day = fields.optional("daily")?;
    let (late, practice) = (fields.value("late")?, fields.value("practice")?);
    let daily = day.map(|day| Daily {
        day,
        late,
        practice,
    });
    Some(match fields.text("kind")? {
        "game" => daily.map_or(Kind::Ordinary, Kind::Daily),
        "reopened" => Kind::Reopened(daily),
        "side" => Kind::Side {
            from: fields.value("from")?,
        },
        "knot" => Kind::Knot(read_progress(Words(fields.text("knot")?))?),
        _ => return None,
    })
}

fn read_asked(text: &str) -> Option<Vec<Asked>> {
    let read = |word: &str| {
        let (helper, played) = word.split_once('=')?;
        Some(Asked {
            helper: helper.parse().ok()?,
            played: played.parse().ok()?,
        })
    };
    text.split_whitespace().map(read).collect()
}

/// The lines of a save that have not been taken yet, by their first words.
#[derive(Default)]
struct Fields<'a>(HashMap<&'a str, &'a str>);

impl<'a> Fields<'a> {
    /// Formats 1 and 2 have the state `recorded` for every game that will not go into the history.
    fn name_kind(&mut self) {
        let has = |name: &str, value: &str| self.0.get(name) == Some(&value);
        let lines: &[(&str, &str)] = if !has("state", "recorded") {
            &[("kind", "game")]
        } else if has("practice", "true") && has("daily", "-") {
            &[("kind", "side"), ("from", "0"), ("state", "open")]
        } else {
            &[("kind", "reopened"), ("state", "open")]
        };
        self.0.extend(lines.iter().copied());
    }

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
