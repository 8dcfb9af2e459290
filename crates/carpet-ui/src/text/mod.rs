//! Which message says what. The sentences themselves are in `locales/`.

// Fails the build when the core gains a case that has no words yet.
#![deny(clippy::wildcard_enum_match_arm)]

/// A message of `locales/`, with its arguments: `say!(words, "covered", card, top = pile[0])`. As in
/// a struct's fields, a bare name stands for the variable of that name. Each use enrols itself for a
/// test, which makes its sentence in every language.
macro_rules! say {
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident = $value:expr) => {
        $value
    };
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[cfg(test)]
        inventory::submit!($crate::text::tests::Saying($id, &[$(stringify!($name)),*]));
        let words: $crate::text::Words = $words;
        let arguments: Vec<(&str, fluent_bundle::FluentValue)> = vec![$((
            stringify!($name),
            $crate::text::Argument::value(&say!(@value $name $(= $value)?), words),
        )),*];
        words.lang.format($id, &arguments.into_iter().collect())
    }};
}
pub(crate) use say;

mod analysis;
mod coach;
mod course;
mod errors;
mod help;
mod knots;
mod lang;
mod lines;
mod month;
mod names;
mod play;
mod reader;
mod records;
mod share;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use carpet_core::coach::{Chance, Level, Skill};
use carpet_core::hand::Idea;
use carpet_core::input::Excerpt;
use carpet_core::solver::Outlook;
use carpet_core::train::Rating;
use carpet_core::{Card, Day, Deal, Move, Rank, RuleSet};
use fluent_bundle::{FluentArgs, FluentValue};

pub use errors::Failure;
pub(crate) use help::Section;
pub use lang::{Lang, locale_is_utf_8};
pub use reader::Spoken;

/// How cards are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `Q♥`, with the language's own letter for the rank.
    Signs,
    /// `QH`, as it is typed.
    Letters,
}

/// The way in which the player is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Words {
    pub lang: Lang,
    pub notation: Notation,
}

impl Words {
    pub fn new(lang: Lang) -> Words {
        Words {
            lang,
            notation: Notation::Signs,
        }
    }

    /// The message of a `family` that has one for each variant of an enum, by the name that the
    /// variant prints as: `tool-undo`. The tests list every family, and name a message that it lacks.
    pub(crate) fn named(self, family: &str, variant: impl Display) -> String {
        let id = format!("{family}-{variant}");
        self.lang.format(&id, &FluentArgs::new())
    }

    /// The index in a card's corner.
    pub fn rank(self, rank: Rank) -> String {
        match (self.notation, rank.number()) {
            (Notation::Signs, 1) => say!(self, "rank-ace"),
            (Notation::Signs, 11) => say!(self, "rank-jack"),
            (Notation::Signs, 12) => say!(self, "rank-queen"),
            (Notation::Signs, 13) => say!(self, "rank-king"),
            _ => rank.to_string(),
        }
    }

    pub fn card(self, card: Card) -> String {
        match self.notation {
            Notation::Signs => format!("{}{}", self.rank(card.rank()), card.suit().sign()),
            Notation::Letters => card.to_string(),
        }
    }

    pub(crate) fn list(self, names: impl IntoIterator<Item = impl ToString>) -> String {
        let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        names.join(&say!(self, "list-separator"))
    }
}

/// Something that a message can speak of.
pub(crate) trait Argument {
    fn value(&self, words: Words) -> FluentValue<'static>;
}

impl<T: Argument> Argument for &T {
    fn value(&self, words: Words) -> FluentValue<'static> {
        T::value(self, words)
    }
}

macro_rules! arguments {
    ($($kind:ty => $show:expr,)+) => {$(
        impl Argument for $kind {
            fn value(&self, words: Words) -> FluentValue<'static> {
                let show: fn(Words, $kind) -> _ = $show;
                show(words, self.clone()).into()
            }
        }
    )+};
}

arguments! {
    u8 => |_, number| number,
    u32 => |_, number| number,
    u64 => |_, number| number,
    usize => |_, number| number,
    String => |_, text| text,
    Excerpt => |_, text| text.to_string(),
    Day => |_, day| day.to_string(),
    Duration => |_, time| clock(time),
    Chance => |_, chance| chance.percent(),
    Rank => Words::rank,
    Card => Words::card,
    Move => Words::play,
    Vec<Card> => |words, cards| words.list(cards.into_iter().map(|card| words.card(card))),
    Vec<Move> => |words, moves| words.list(moves.into_iter().map(|play| words.play(play))),
    Deal => |words, deal| words.deal(&deal),
    Outlook => Words::outlook,
    RuleSet => Words::rule_set,
    Level => Words::level,
    Idea => Words::idea,
    Rating => Words::rating,
    Skill => |_, skill| skill.number(),
    ErrorKind => Words::cause,
    PathBuf => |_, path| Excerpt::of_path(&path).to_string(),
}

/// `3:07`, or `1:03:07`.
pub fn clock(time: Duration) -> String {
    let whole = time.as_secs();
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// The nearest ASCII to a mark of punctuation. Letters stay as they are.
pub fn plain_mark(mark: char) -> char {
    match mark {
        '«' | '»' | '“' | '”' => '"',
        '’' => '\'',
        '—' | '–' | '·' => '-',
        '×' => 'x',
        '…' => '~',
        '‹' | '←' => '<',
        '›' | '→' => '>',
        '↑' => '^',
        '↓' => 'v',
        '\u{a0}' => ' ',
        // The squares of a carpet's emblem.
        '🟥' | '🟪' => '#',
        '🟦' | '🟩' => '=',
        '🟧' | '🟫' => '+',
        '🟨' | '⬜' => 'o',
        '⬛' => '.',
        other => other,
    }
}
