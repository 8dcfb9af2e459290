//! How many stock cards lie face up.

use std::str::FromStr;

use crate::rules::{ParseError, RuleSet};
use crate::text::Excerpt;

/// How many stock cards lie face up. It prints and parses as `0`, `1` or `3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Preview {
    /// None, which is the traditional way.
    #[strum(to_string = "0")]
    None,
    /// The next card.
    #[default]
    #[strum(to_string = "1")]
    One,
    /// The next three.
    #[strum(to_string = "3")]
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

impl FromStr for Preview {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Preview, ParseError> {
        let mut all = Preview::ALL.iter().copied();
        all.find(|preview| preview.to_string() == text.trim())
            .ok_or_else(|| ParseError::Setting(Excerpt::of(text.trim())))
    }
}
