//! Every sentence, in English and Russian side by side. A sentence cannot be written without both, so a missing
//! translation fails the build; and the lint below fails it when the core gains a case that has no words yet.

/// Formats one of two templates, the English or the Russian.
macro_rules! say {
    ($words:expr, $english:literal, $russian:literal $(,)?) => {
        match $words.lang {
            $crate::legacy::text::Lang::English => format!($english),
            $crate::legacy::text::Lang::Russian => format!($russian),
        }
    };
}
pub(crate) use say;

mod errors;
mod help;
mod labels;
mod lines;
mod play;
mod rule_sets;

use std::time::Duration;

use carpet_core::{Card, Deal, Language, Rank};

pub use errors::Failure;
pub use labels::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    English,
    Russian,
}

impl Lang {
    pub fn from_code(code: &str) -> Option<Lang> {
        let language = code.split(['-', '_', '.']).next()?.to_lowercase();
        [("en", Lang::English), ("ru", Lang::Russian)]
            .into_iter()
            .find(|(known, _)| *known == language)
            .map(|(_, lang)| lang)
    }

    /// The locale's language, or English. Russian needs UTF-8.
    pub fn of_locale() -> Lang {
        let preferred = sys_locale::get_locale().and_then(|locale| Lang::from_code(&locale));
        preferred
            .filter(|_| locale_is_utf_8())
            .unwrap_or(Lang::English)
    }

    /// The language that a setting asks for.
    pub fn chosen(language: Language) -> Lang {
        match language {
            Language::English => Lang::English,
            Language::Russian => Lang::Russian,
            Language::Auto | _ => Lang::of_locale(),
        }
    }
}

/// Whether the locale can show more than ASCII. Where none is set, as on Windows, it is taken to.
pub fn locale_is_utf_8() -> bool {
    let set = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty());
    set.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}

/// How cards are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `Q♥`, or `Д♥`.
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

    pub(crate) fn pick(self, english: &'static str, russian: &'static str) -> &'static str {
        match self.lang {
            Lang::English => english,
            Lang::Russian => russian,
        }
    }

    /// A number with its noun. The Russian forms are those for 1, 2 and 5.
    fn count(
        self,
        number: usize,
        english: [&'static str; 2],
        russian: [&'static str; 3],
    ) -> String {
        let form = match (number % 10, number % 100) {
            (_, 11..=14) => 2,
            (1, _) => 0,
            (2..=4, _) => 1,
            _ => 2,
        };
        format!(
            "{number} {}",
            self.pick(english[usize::from(number != 1)], russian[form])
        )
    }

    pub fn moves(self, number: usize) -> String {
        self.count(number, ["move", "moves"], ["ход", "хода", "ходов"])
    }

    pub fn cards(self, number: usize) -> String {
        self.count(number, ["card", "cards"], ["карта", "карты", "карт"])
    }

    pub fn days(self, number: usize) -> String {
        self.count(number, ["day", "days"], ["день", "дня", "дней"])
    }

    /// The index in a card's corner.
    pub fn rank(self, rank: Rank) -> String {
        match (self.lang, self.notation, rank.number()) {
            (Lang::Russian, Notation::Signs, 1) => "Т".to_owned(),
            (Lang::Russian, Notation::Signs, court @ 11..) => {
                ["В", "Д", "К"][usize::from(court - 11)].to_owned()
            }
            _ => rank.to_string(),
        }
    }

    pub fn card(self, card: Card) -> String {
        match self.notation {
            Notation::Signs => format!("{}{}", self.rank(card.rank()), card.suit().sign()),
            Notation::Letters => card.to_string(),
        }
    }

    pub fn card_list(self, cards: &[Card]) -> String {
        cards
            .iter()
            .map(|card| self.card(*card))
            .collect::<Vec<String>>()
            .join(" ")
    }

    /// A deal's id, or "own layout".
    pub fn deal(self, deal: &Deal) -> String {
        if deal.number().is_some() {
            deal.to_string()
        } else {
            self.pick("own layout", "свой расклад").to_owned()
        }
    }
}

/// `3:07`, or `1:03:07`.
pub fn clock(time: Duration) -> String {
    let (hours, minutes, seconds) = (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    );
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
        '\u{a0}' => ' ',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_numbers() {
        let russian = [0, 1, 2, 5, 11, 14, 21, 22, 111, 104]
            .map(|number| Words::new(Lang::Russian).moves(number));
        assert_eq!(
            russian.join(", "),
            "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 14 ходов, 21 ход, 22 хода, 111 ходов, 104 хода"
        );
        assert_eq!(
            [0, 1, 21].map(|number| Words::new(Lang::English).moves(number)),
            ["0 moves", "1 move", "21 moves"]
        );
    }

    #[test]
    fn a_card_as_shown_can_be_typed() {
        for card in Card::pack() {
            assert_eq!(Words::new(Lang::Russian).card(card).parse(), Ok(card));
        }
    }
}
