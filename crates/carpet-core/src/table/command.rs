//! Commands and their text form.

use std::fmt;
use std::str::FromStr;

use super::knots::WhichKnot;
use crate::coach::Preview;
use crate::day::Day;
use crate::game::GameId;
use crate::rules::{Deal, Move, ParseError, RuleSet};
use crate::store::Setting;
use crate::text::{Excerpt, MAX_INPUT};

/// Everything that a player can ask of a [`Table`](super::Table). It prints and parses as the text
/// that each variant names, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// `daily`, `daily hard`: today's deal, resumed if it was begun. Gives nothing up.
    Daily(Option<RuleSet>),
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
    /// `goto 12`: undoes or redoes until so many moves stand.
    GoTo(usize),
    /// `resume hard:42`: resumes that deal's latest unfinished game, else deals it. Gives nothing
    /// up.
    ResumeDeal(Deal),
    /// `daily 2026-12-20`, `daily hard 2026-12-20`: as `daily`, for any day that has begun
    /// somewhere.
    DailyOf(Option<RuleSet>, Day),
    /// `advice`: asks the coach for its move. That is the coach's help.
    Advice,
    /// `analyse`: asks the coach about every move that stands. In play that is its help.
    Analyse,
    /// `share`: asks the front end for a result to share.
    Share,
    /// `reset-statistics`: starts the statistics afresh. The history keeps its games.
    ResetStatistics,
    /// `game 5eed00000000a11c`: resumes the unfinished game that has this id. Gives nothing up.
    ResumeGame(GameId),
    /// `back`: returns to the game that was left last. A side game is dropped.
    Back,
    /// `resume hard:42 preview 3`: as `resume hard:42`, with so many cards shown unless the game is
    /// begun. The setting stays as it is.
    ResumeDealWith(Deal, Preview),
    /// `daily hard 2026-12-20 preview 3`: as `daily hard 2026-12-20`, likewise.
    DailyWith(RuleSet, Day, Preview),
    /// `hand`: asks for the moves in hand. That is the coach's help.
    Hand,
    /// `knot`, `knot 2026-12-20`, `knot kttcesv0`, `knot grade 5`: turns to a knot, resumed if it
    /// was begun. Gives nothing up.
    Knot(WhichKnot),
    /// `solution`: asks for a line that solves the knot on the table. That is help.
    Solution,
}

impl Command {
    /// Whether it plays the cards on the table, or asks about them.
    pub(super) fn needs_cards(&self) -> bool {
        matches!(
            self,
            Command::Move(_)
                | Command::Undo
                | Command::Redo
                | Command::Restart
                | Command::Finish
                | Command::GoTo(_)
                | Command::Hint
                | Command::Rewind
                | Command::Review
                | Command::Advice
                | Command::Analyse
                | Command::Hand
                | Command::Solution
        )
    }
}

/// The commands of one word. Of two spellings, the first is printed.
const WORDS: &[(Command, &str)] = &[
    (Command::Undo, "undo"),
    (Command::Redo, "redo"),
    (Command::Restart, "restart"),
    (Command::Finish, "finish"),
    (Command::New(None), "new"),
    (Command::Daily(None), "daily"),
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
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Command::Move(play) => play.fmt(f),
            Command::Play(rules) => write!(f, "play {rules}"),
            Command::PlayDeal(deal) => write!(f, "play {deal}"),
            Command::New(Some(rules)) => write!(f, "new {rules}"),
            Command::NewDeal(deal) => write!(f, "new {deal}"),
            Command::Daily(Some(rules)) => write!(f, "daily {rules}"),
            Command::DailyOf(None, day) => write!(f, "daily {day}"),
            Command::DailyOf(Some(rules), day) => write!(f, "daily {rules} {day}"),
            Command::ResumeDeal(deal) => write!(f, "resume {deal}"),
            Command::ResumeDealWith(deal, cards) => write!(f, "resume {deal} preview {cards}"),
            Command::DailyWith(rules, day, cards) => {
                write!(f, "daily {rules} {day} preview {cards}")
            }
            Command::Knot(which) if *which != WhichKnot::Today => write!(f, "knot {which}"),
            Command::ResumeGame(id) => write!(f, "game {id}"),
            Command::GoTo(played) => write!(f, "goto {played}"),
            Command::Set(setting) => write!(f, "set {setting}"),
            word => f.write_str(
                WORDS
                    .iter()
                    .find(|(known, _)| known == word)
                    .map_or("", |(_, text)| text),
            ),
        }
    }
}

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Command, ParseError> {
        if text.len() > MAX_INPUT {
            return Err(ParseError::TooLong);
        }
        let text = text.trim();
        if let Some((command, _)) = WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(text))
        {
            return Ok(command.clone());
        }
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        let unknown = || ParseError::Command(Excerpt::of(text));
        match word.to_ascii_lowercase().as_str() {
            "play" if rest.contains(':') => rest.parse().map(Command::PlayDeal),
            "play" => rest.parse().map(Command::Play),
            "new" if rest.contains(':') => rest.parse().map(Command::NewDeal),
            "new" => rest.parse().map(|rules| Command::New(Some(rules))),
            "daily" => match split_preview(rest)? {
                (rest, None) => parse_daily(rest),
                (rest, Some(cards)) => match parse_daily(rest)? {
                    Command::DailyOf(Some(rules), day) => Ok(Command::DailyWith(rules, day, cards)),
                    _ => Err(unknown()),
                },
            },
            "resume" => match split_preview(rest)? {
                (deal, None) => deal.parse().map(Command::ResumeDeal),
                (deal, Some(cards)) => Ok(Command::ResumeDealWith(deal.parse()?, cards)),
            },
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
        return Ok((text, None));
    };
    Ok((
        text[..place].trim(),
        Some(text[place + WORD.len()..].parse()?),
    ))
}

/// What follows `daily`: a rule set, a date, or both in that order.
fn parse_daily(text: &str) -> Result<Command, ParseError> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(Command::DailyOf(None, text.parse()?));
    }
    Ok(match text.split_once(char::is_whitespace) {
        Some((rules, day)) => Command::DailyOf(Some(rules.parse()?), day.trim().parse()?),
        None => Command::Daily(Some(text.parse()?)),
    })
}
