//! The text of one unfinished game or knot. docs/files.md describes it.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::coach::Preview;
use crate::play::{
    Asked, Clock, Daily, Game, GameId, Kind, KnotProgress, MAX_MOVES, Subject, Tally, Terms, Tries,
};
use crate::rules::{Deal, Move};
use crate::store::format::{
    Flaw, Format, Words, filled_lines, or_dash, read_moves, spaced, unless_dash,
};
use crate::store::history::{read_progress, write_progress};

const FORMAT: Format = Format {
    kind: "game",
    version: 4,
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

/// Likewise for format 4. It also added `own`, which [`Fields::name_own_choices`] works out.
const ADDED_IN_FORMAT_4: [(&str, &str); 3] =
    [("picked", "false"), ("recorded", "-"), ("listed", "false")];

/// How far a saved game is on its way to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    /// Left for good or before a move, and kept for what the player has seen of it.
    Seen,
    Open,
    /// Won or given up, and perhaps not in the history yet.
    Ended,
}

/// A save as it was read. Its moves are not checked until [`Save::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(super) id: GameId,
    pub(super) of: Saved,
    pub(crate) phase: Phase,
    /// Microseconds since 1970, or more if that is needed to follow every earlier save.
    pub(crate) saved: u64,
    /// The moment of its latest line in the history.
    pub(crate) recorded: Option<Duration>,
    /// Whether that line tells of it as it is now.
    pub(crate) is_listed: bool,
    pub(super) time: Duration,
    pub(super) played: Vec<Move>,
    undone: Vec<Move>,
    restarted_from: Option<usize>,
}

/// What a save holds besides its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Saved {
    Game(SavedGame),
    Knot(KnotProgress),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SavedGame {
    pub(super) deal: Deal,
    pub(super) kind: Kind,
    pub(super) terms: Terms,
    pub(super) tally: Tally,
    pub(super) analysed: bool,
    winnable: Option<bool>,
    asked: Vec<Asked>,
    own: Option<Vec<Move>>,
}

impl Save {
    pub(crate) fn of(subject: &Subject, phase: Phase, now: Duration) -> Save {
        let of = match subject {
            Subject::Game(game) => Saved::Game(SavedGame {
                deal: game.deal.clone(),
                kind: game.kind,
                terms: game.terms,
                tally: game.tally,
                analysed: game.analysed,
                winnable: game.winnable,
                asked: game.asked.clone(),
                own: game.own.clone(),
            }),
            Subject::Knot(tries) => Saved::Knot(tries.progress.clone()),
        };
        let play = subject.play();
        Save {
            id: play.id,
            of,
            phase,
            saved: 0,
            recorded: None,
            is_listed: false,
            time: play.clock.time(now),
            played: play.played().to_vec(),
            undone: play.undone().to_vec(),
            restarted_from: play.restarted_from,
        }
    }

    /// The time from 1970 until it was saved.
    pub(super) fn saved_at(&self) -> Duration {
        Duration::from_micros(self.saved)
    }

    pub(super) fn has_own_move(&self) -> bool {
        let (played, undone) = (self.played.len(), self.undone.len());
        match &self.of {
            Saved::Game(game) => game.kind.has_own_move(played, undone, game.tally),
            Saved::Knot(_) => played + undone > 0,
        }
    }

    pub(super) fn had_help(&self) -> bool {
        match &self.of {
            Saved::Game(game) => game.tally.hints > 0,
            Saved::Knot(knot) => knot.helped,
        }
    }

    /// Whether the player has done nothing between the two saves but let time pass.
    pub(super) fn has_same_play(&self, other: &Save) -> bool {
        let has_same_help = match (&self.of, &other.of) {
            (Saved::Game(one), Saved::Game(other)) => one.tally == other.tally,
            (one, other) => one == other,
        };
        has_same_help
            && self.played == other.played
            && self.undone == other.undone
            && self.phase == other.phase
    }

    pub(crate) fn parse(text: &str) -> Result<Save, Flaw> {
        let mut lines = filled_lines(text);
        let version = FORMAT.read_header(lines.next().unwrap_or_default())?;
        let mut fields = Fields::default();
        if version == 1 {
            fields.0.extend(ADDED_IN_FORMAT_2);
        }
        if version <= 2 {
            fields.0.extend(ADDED_IN_FORMAT_3);
        }
        if version <= 3 {
            fields.0.extend(ADDED_IN_FORMAT_4);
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
        if version <= 3 {
            fields.name_own_choices();
        }
        match Save::take_from(&mut fields, version) {
            // A line that is not understood would be lost at the next move.
            Some(save) if fields.0.is_empty() => Ok(save),
            _ => Err(Flaw::Damaged),
        }
    }

    fn take_from(fields: &mut Fields, version: u64) -> Option<Save> {
        fields.text("end")?;
        let of = match fields.text("kind")? {
            "knot" => {
                let mut knot = read_progress(Words(fields.text("knot")?))?;
                // Format 3 has a game's lines for a knot too, and its help among them.
                if version == 3 {
                    knot.helped |= SavedGame::take_from(fields, "game")?.tally.hints > 0;
                    knot.ideas = knot.puzzle()?.ideas(knot.id(), knot.grade);
                }
                Saved::Knot(knot)
            }
            kind => Saved::Game(SavedGame::take_from(fields, kind)?),
        };
        Some(Save {
            id: fields.value("id")?,
            of,
            phase: fields.value("state")?,
            saved: fields.value("saved")?,
            recorded: fields.optional("recorded")?.map(Duration::from_micros),
            is_listed: fields.value("listed")?,
            time: Duration::from_millis(fields.value("time")?),
            played: read_moves(fields.text("moves")?)?,
            undone: read_moves(fields.text("redo")?)?,
            restarted_from: fields.optional("restarted")?,
        })
    }

    /// The game or the knot, if all its moves are legal, those of the redo list too. So an
    /// impossible position cannot be loaded.
    pub(crate) fn replay(&self) -> Result<Subject, Flaw> {
        let mut subject: Subject = match &self.of {
            Saved::Game(game) => Game::new(self.id, game.deal.clone()).into(),
            Saved::Knot(knot) => {
                Tries::new(self.id, knot.puzzle().ok_or(Flaw::Damaged)?, knot.clone()).into()
            }
        };
        if self.played.len() + self.undone.len() > MAX_MOVES {
            return Err(Flaw::Damaged);
        }
        for &play in self.played.iter().chain(&self.undone) {
            subject.make(play).map_err(|_| Flaw::Damaged)?;
        }
        subject.undo_to(self.played.len());
        match (&mut subject, &self.of) {
            (Subject::Game(game), Saved::Game(saved)) => saved.restore(game),
            (Subject::Knot(tries), Saved::Knot(knot)) => tries.progress = knot.clone(),
            _ => return Err(Flaw::Damaged),
        }
        let play = subject.play_mut();
        play.restarted_from = self.restarted_from;
        play.clock = Clock::standing_at(self.time);
        Ok(subject)
    }
}

impl SavedGame {
    fn restore(&self, game: &mut Game) {
        game.kind = self.kind;
        game.terms = self.terms;
        game.tally = self.tally;
        game.analysed = self.analysed;
        game.winnable = self.winnable;
        game.asked.clone_from(&self.asked);
        game.own.clone_from(&self.own);
    }

    fn take_from(fields: &mut Fields, kind: &str) -> Option<SavedGame> {
        let deal: Deal = fields.value("deal")?;
        let preview = fields.value::<Preview>("preview")?.under(deal.rules());
        let mut terms = Terms {
            picked: fields.value("picked")?,
            pinned: fields.value("pinned")?,
            peeked: fields.value::<Preview>("peeked")?.under(deal.rules()),
            grade: fields.optional("level")?.map(|level| (level, preview)),
            ..Terms::PLAIN
        };
        terms.show(preview);
        Some(SavedGame {
            deal,
            kind: take_kind(fields, kind)?,
            terms,
            tally: Tally {
                hints: fields.value("hints")?,
                undos: fields.value("undos")?,
                refused: fields.value("refused")?,
                coach: fields.value("coach")?,
                solver: fields.value("solver")?,
                earlier: fields.value("earlier-help")?,
            },
            analysed: fields.value("analysed")?,
            winnable: fields.optional("winnable")?,
            asked: read_asked(fields.text("asked")?)?,
            own: match fields.text("own")? {
                "-" => None,
                moves => Some(read_moves(moves)?),
            },
        })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Ordinary | Kind::Daily(_) => writeln!(f, "kind game")?,
            Kind::Reopened(_) => writeln!(f, "kind reopened")?,
            Kind::Side { from } => writeln!(f, "kind side\nfrom {from}")?,
        }
        writeln!(f, "deal {}", self.deal)?;
        writeln!(f, "daily {}", or_dash(self.kind.day()))?;
        writeln!(f, "late {}", self.kind.is_late())?;
        writeln!(f, "practice {}", self.kind.is_practice())?;
        writeln!(f, "preview {}", self.terms.preview)?;
        writeln!(f, "pinned {}", self.terms.pinned)?;
        writeln!(f, "peeked {}", self.terms.peeked)?;
        writeln!(f, "level {}", or_dash(self.terms.level()))?;
        writeln!(f, "picked {}", self.terms.picked)?;
        writeln!(f, "winnable {}", or_dash(self.winnable))?;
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
        let own = self.own.as_deref().map_or(" -".to_owned(), spaced);
        writeln!(f, "own{own}")
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&FORMAT.header())?;
        writeln!(f, "id {}", self.id)?;
        match &self.of {
            Saved::Game(game) => game.write(f)?,
            Saved::Knot(knot) => {
                f.write_str("kind knot\nknot ")?;
                write_progress(f, knot)?;
                writeln!(f)?;
            }
        }
        writeln!(f, "state {}", self.phase)?;
        writeln!(f, "saved {}", self.saved)?;
        let recorded = self.recorded.map(|moment| moment.as_micros());
        writeln!(f, "recorded {}", or_dash(recorded))?;
        writeln!(f, "listed {}", self.is_listed)?;
        writeln!(f, "time {}", self.time.as_millis())?;
        writeln!(f, "restarted {}", or_dash(self.restarted_from))?;
        writeln!(f, "moves{}", spaced(&self.played))?;
        writeln!(f, "redo{}", spaced(&self.undone))?;
        writeln!(f, "end")
    }
}

fn take_kind(fields: &mut Fields, kind: &str) -> Option<Kind> {
    let day = fields.optional("daily")?;
    let (late, practice) = (fields.value("late")?, fields.value("practice")?);
    let daily = day.map(|day| Daily {
        day,
        late,
        practice,
    });
    Some(match kind {
        "game" => daily.map_or(Kind::Ordinary, Kind::Daily),
        "reopened" => Kind::Reopened(daily),
        "side" => Kind::Side {
            from: fields.value("from")?,
        },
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
        let lines: &[(&str, &str)] = if !self.has("state", "recorded") {
            &[("kind", "game")]
        } else if self.has("practice", "true") && self.has("daily", "-") {
            &[("kind", "side"), ("from", "0"), ("state", "open")]
        } else {
            &[("kind", "reopened"), ("state", "open")]
        };
        self.0.extend(lines.iter().copied());
    }

    /// Formats 1 to 3 do not say when the first help or undo came, so a game that had either has no
    /// choices of the player's own.
    fn name_own_choices(&mut self) {
        let is_unaided =
            self.has("kind", "game") && self.has("hints", "0") && self.has("undos", "0");
        self.0.insert("own", if is_unaided { "-" } else { "" });
    }

    fn has(&self, name: &str, value: &str) -> bool {
        self.0.get(name) == Some(&value)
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
