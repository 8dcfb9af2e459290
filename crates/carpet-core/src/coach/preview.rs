//! How many stock cards lie face up.

use std::fmt;
use std::str::FromStr;

use crate::rules::{ParseError, RuleSet};
use crate::text::Excerpt;

/// How many stock cards lie face up. It prints and parses as `0`, `1` or `3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Preview {
    /// None, which is the traditional way.
    None,
    /// The next card.
    #[default]
    One,
    /// The next three.
    Three,
}

impl Preview {
    /// Every preview, the shortest first.
    pub const ALL: &[Preview] = &[Preview::None, Preview::One, Preview::Three];

    /// How many cards it shows, while the stock has that many.
    pub const fn cards(self) -> usize {
        match self {
            Preview::None => 0,
            Preview::One => 1,
            Preview::Three => 3,
        }
    }

    /// What this setting comes to in a game of `rules`: only those with building show any card.
    pub const fn under(self, rules: RuleSet) -> Preview {
        match rules.building() {
            Some(_) => self,
            None => Preview::None,
        }
    }
}

impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

impl FromStr for Preview {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Preview, ParseError> {
        let mut all = Preview::ALL.iter().copied();
        all.find(|preview| preview.to_string() == text.trim())
            .ok_or_else(|| ParseError::Setting(Excerpt::of(text.trim())))
    }
}
