//! Commands and their text form.

use std::fmt;
use std::str::FromStr;

use super::WhichKnot;
use crate::coach::Preview;
use crate::day::Day;
use crate::play::GameId;
use crate::rules::{Deal, Move, ParseError, RuleSet};
use crate::store::Setting;
use crate::text::{Excerpt, MAX_INPUT};
use crate::train::Track;

/// Everything that a player can ask of a [`Table`](crate::Table). It prints and parses as the text
/// that each variant names, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `AS`, `7H>8C`, `draw`: makes a move, which ends the redo list.
    Move(Move),
    /// `undo`: takes one move back.
    Undo,
    /// `redo`: plays an undone move again.
    Redo,
    /// `restart`: undoes every move. The clock runs on.
    Restart,
    /// `finish`: once the cards in view are enough to empty stock and waste, plays the rest.
    Finish,
    /// `play hard`: resumes that rule set's latest unfinished game, else deals one. Gives nothing
    /// up.
    Play(RuleSet),
    /// `play hard:42`: deals this deal. Gives nothing up.
    PlayDeal(Deal),
    /// `new`, `new hard`: deals. Gives up the game on the table if it is of the same rule set, and
    /// any of that rule set that was left at a dead end.
    New(Option<RuleSet>),
    /// `new hard:42`: deals this deal, and gives up as `new` does.
    NewDeal(Deal),
    /// `daily`, `daily hard 2026-12-20 preview 3`: today's deal or another day's, resumed if it was
    /// begun. Gives nothing up. A preview holds for this game alone, unless it is begun.
    Daily(Option<RuleSet>, Option<Day>, Option<Preview>),
    /// `hint`: asks for the next move of a winning line.
    Hint,
    /// `rewind`: undoes to the last position that can still be won.
    Rewind,
    /// `review`: asks which move lost the game.
    Review,
    /// `pause`: stops the clock, until `resume` or the next change to the cards.
    Pause,
    /// `resume`: lets the clock run again.
    Resume,
    /// `set clock false`: changes a setting.
    Set(Setting),
    /// `help`: asks the front end for its help.
    Help,
    /// `quit`: asks the front end to end.
    Quit,
    /// `goto 12`: undoes or redoes to the position after so many moves.
    GoTo(usize),
    /// `resume hard:42`, `resume hard:42 preview 3`: resumes that deal's latest unfinished game,
    /// else deals it. Gives nothing up.
    ResumeDeal(Deal, Option<Preview>),
    /// `advice`: asks the coach for its move. That is the coach's help.
    Advice,
    /// `analyse`: asks the coach about every move made. In play that is its help.
    Analyse,
    /// `share`: asks the front end for a result to share.
    Share,
    /// `reset-statistics`: starts the statistics afresh. The history keeps its games.
    ResetStatistics,
    /// `game 5eed00000000a11c`: resumes the unfinished game that has this id. Gives nothing up.
    ResumeGame(GameId),
    /// `back`: returns to the game that was left last. A side game is dropped.
    Back,
    /// `hand`: asks for the moves in hand. That is the coach's help.
    Hand,
    /// `knot`, `knot 2026-12-20`, `knot kttcesv0`, `knot grade 5`: turns to a knot, resumed if it
    /// was begun. Gives nothing up.
    Knot(WhichKnot),
    /// `solution`: asks for a line that solves the knot on the table. That is help.
    Solution,
    /// `train`, `train course`, `train fresh`: resumes a try that is under way, else serves the next
    /// knot of training.
    Train(Track),
    /// `skip`: gives up the knot on the table, which is a failure, and trains on.
    Skip,
    /// `clue`: asks for a knot's help one step at a time: the idea, the card, and then as `advice`.
    /// In a game it is `advice`.
    Clue,
}

/// A command that a game and a knot each answer in their own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Finish,
    Hint,
    Rewind,
    Review,
    Advice,
    Hand,
    Analyse,
    Solution,
    Clue,
}

/// The commands of one word. Of two spellings, the first is printed.
const WORDS: &[(Command, &str)] = &[
    (Command::Undo, "undo"),
    (Command::Redo, "redo"),
    (Command::Restart, "restart"),
    (Command::Finish, "finish"),
    (Command::New(None), "new"),
    (Command::Daily(None, None, None), "daily"),
    (Command::Hint, "hint"),
    (Command::Rewind, "rewind"),
    (Command::Review, "review"),
    (Command::Pause, "pause"),
    (Command::Resume, "resume"),
    (Command::Help, "help"),
    (Command::Quit, "quit"),
    (Command::Advice, "advice"),
    (Command::Analyse, "analyse"),
    (Command::Analyse, "analyze"),
    (Command::Share, "share"),
    (Command::ResetStatistics, "reset-statistics"),
    (Command::Back, "back"),
    (Command::Hand, "hand"),
    (Command::Knot(WhichKnot::Today), "knot"),
    (Command::Solution, "solution"),
    (Command::Train(Track::Usual), "train"),
    (Command::Train(Track::Course), "train course"),
    (Command::Train(Track::Fresh), "train fresh"),
    (Command::Skip, "skip"),
    (Command::Clue, "clue"),
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Command::Move(play) => play.fmt(f),
            Command::Play(rules) => write!(f, "play {rules}"),
            Command::PlayDeal(deal) => write!(f, "play {deal}"),
            Command::New(Some(rules)) => write!(f, "new {rules}"),
            Command::NewDeal(deal) => write!(f, "new {deal}"),
            Command::Daily(rules, day, preview) => {
                f.write_str("daily")?;
                write_part(f, "", *rules)?;
                write_part(f, "", *day)?;
                write_part(f, "preview ", *preview)
            }
            Command::ResumeDeal(deal, preview) => {
                write!(f, "resume {deal}")?;
                write_part(f, "preview ", *preview)
            }
            Command::Knot(which) if *which != WhichKnot::Today => write!(f, "knot {which}"),
            Command::ResumeGame(id) => write!(f, "game {id}"),
            Command::GoTo(played) => write!(f, "goto {played}"),
            Command::Set(setting) => write!(f, "set {setting}"),
            word => {
                let known = WORDS.iter().find(|(known, _)| known == word);
                f.write_str(known.map_or("", |(_, text)| text))
            }
        }
    }
}

/// Writes a part of a command that may be left out.
fn write_part(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    value: Option<impl fmt::Display>,
) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {name}{value}"))
}

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Command, ParseError> {
        if text.len() > MAX_INPUT {
            return Err(ParseError::TooLong);
        }
        let text = text.trim();
        let words: Vec<&str> = text.split_whitespace().take(3).collect();
        let words = words.join(" ");
        if let Some((command, _)) = WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(&words))
        {
            return Ok(command.clone());
        }
        let (word, spaced) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        let rest = spaced.trim();
        let unknown = || ParseError::Command(Excerpt::of(text));
        match word.to_ascii_lowercase().as_str() {
            "play" if rest.contains(':') => rest.parse().map(Command::PlayDeal),
            "play" => rest.parse().map(Command::Play),
            "new" if rest.contains(':') => rest.parse().map(Command::NewDeal),
            "new" => rest.parse().map(|rules| Command::New(Some(rules))),
            "daily" => parse_daily(spaced),
            "resume" => {
                let (deal, preview) = split_preview(rest)?;
                Ok(Command::ResumeDeal(deal.parse()?, preview))
            }
            "knot" => rest.parse().map(Command::Knot),
            "game" => rest.parse().map(Command::ResumeGame).map_err(|_| unknown()),
            "goto" => rest.parse().map(Command::GoTo).map_err(|_| unknown()),
            "set" => rest.parse().map(Command::Set),
            _ => text.parse().map(Command::Move).map_err(|error| {
                let meant_a_move =
                    text.contains('>') || text.starts_with(|c: char| c.is_ascii_digit());
                if meant_a_move { error } else { unknown() }
            }),
        }
    }
}

/// A text without the `preview 3` at its end, and that preview.
fn split_preview(text: &str) -> Result<(&str, Option<Preview>), ParseError> {
    const WORD: &str = " preview ";
    let Some(place) = text.to_ascii_lowercase().rfind(WORD) else {
        return Ok((text.trim(), None));
    };
    Ok((
        text[..place].trim(),
        Some(text[place + WORD.len()..].parse()?),
    ))
}

/// What follows `daily`: any of a rule set, a date and a preview, in that order.
fn parse_daily(text: &str) -> Result<Command, ParseError> {
    let (text, preview) = split_preview(text)?;
    let (rules, day) = if text.starts_with(|c: char| c.is_ascii_digit()) {
        ("", text)
    } else {
        text.split_once(char::is_whitespace).unwrap_or((text, ""))
    };
    let rules = (!rules.is_empty()).then(|| rules.parse()).transpose()?;
    let day = (!day.is_empty()).then(|| day.trim().parse()).transpose()?;
    Ok(Command::Daily(rules, day, preview))
}
