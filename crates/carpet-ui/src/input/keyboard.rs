//! Keyboards. The game's keys are places under the hands, whatever is printed on them. In the code
//! a key goes by its
//! *name*: the character that it types on QWERTY.

use carpet_core::Keyboard;

/// The first ten keys of each of the four rows.
type Layout = &'static str;

const QWERTY: Layout = "1234567890 qwertyuiop asdfghjkl; zxcvbnm,./";
const RUSSIAN: Layout = "1234567890 йцукенгшщз фывапролдж ячсмитьбю.";
const GREEK: Layout = "1234567890 ;ςερτυθιοπ ασδφγηξκλ΄ ζχψωβνμ,./";

#[deny(clippy::wildcard_enum_match_arm)]
fn layout(keyboard: Keyboard) -> Layout {
    match keyboard {
        Keyboard::Qwerty => QWERTY,
        Keyboard::Qwertz => "1234567890 qwertzuiop asdfghjklö yxcvbnm,.-",
        Keyboard::Azerty => "&é\"'(-è_çà azertyuiop qsdfghjklm wxcvbn,;:!",
        Keyboard::Czech => "+ěščřžýáíé qwertzuiop asdfghjklů yxcvbnm,.-",
        Keyboard::Dvorak => "1234567890 ',.pyfgcrl aoeuidhtns ;qjkxbmwvz",
    }
}

/// The character of one layout on the key of another's.
fn translate(character: char, from: Layout, to: Layout) -> Option<char> {
    let mut pairs = from.chars().zip(to.chars());
    pairs
        .find(|(own, _)| *own == character)
        .map(|(_, other)| other)
}

fn small(typed: char) -> char {
    typed.to_lowercase().next().unwrap_or(typed)
}

/// The small Latin letter that shares a key with a Russian or Greek one.
pub fn latin(typed: char) -> char {
    let typed = small(typed);
    if typed.is_ascii() {
        return typed;
    }
    let other = translate(typed, RUSSIAN, QWERTY).or(translate(typed, GREEK, QWERTY));
    other.unwrap_or(typed)
}

/// Finds the names of the keys that are typed.
#[derive(Default)]
pub struct Typist {
    /// Greek has a semicolon on the key of q, so the last letter tells which key a semicolon was.
    last_letter: Option<char>,
}

impl Typist {
    /// The name of the key that typed a character, with Shift or Caps Lock too.
    pub fn name_of(&mut self, typed: char, keyboard: Keyboard) -> char {
        let typed = small(typed);
        if typed.is_alphabetic() {
            self.last_letter = Some(typed);
        }
        let may_be_greek = match self.last_letter {
            Some(letter) => GREEK.contains(letter),
            None => keyboard == Keyboard::Qwerty,
        };
        if typed == ';' && may_be_greek {
            return 'q';
        }
        translate(typed, layout(keyboard), QWERTY).unwrap_or_else(|| latin(typed))
    }
}

/// What is printed on the keys, while keys are shown.
#[derive(Clone, Copy)]
pub struct Caps(pub Option<Keyboard>);

impl Caps {
    /// The cap of a key, by its name. Every keyboard prints the digits, and they work with Shift or
    /// without.
    pub fn of(self, name: char) -> Option<String> {
        let own = translate(name, QWERTY, layout(self.0?)).filter(|_| !name.is_ascii_digit());
        Some(own.unwrap_or(name).to_string())
    }

    /// The cap of a key that is the same on every keyboard.
    pub fn word(self, cap: impl Into<String>) -> Option<String> {
        self.0.map(|_| cap.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &str, keyboard: Keyboard) -> String {
        let mut typist = Typist::default();
        typed
            .chars()
            .map(|key| typist.name_of(key, keyboard))
            .collect()
    }

    #[test]
    fn the_same_keys_have_the_same_names_on_every_keyboard() {
        let typed = [
            (Keyboard::Qwerty, "12QwazYum?"),
            (Keyboard::Qwerty, "12йЦфянгь?"),
            (Keyboard::Qwerty, "12;ςαζυθμ?"),
            (Keyboard::Qwertz, "12qwayzum?"),
            (Keyboard::Qwertz, "12йцфянгь?"),
            (Keyboard::Azerty, "&2azqwyu,?"),
            (Keyboard::Czech, "+Ěqwayzum?"),
            (Keyboard::Dvorak, "12',a;fgm?"),
        ];
        for (keyboard, keys) in typed {
            assert_eq!(names(keys, keyboard), "12qwazyum?", "{keys}");
        }
    }

    #[test]
    fn a_semicolon_among_latin_letters_presses_no_cell() {
        assert_eq!(names("u;", Keyboard::Qwerty), "u;");
    }

    #[test]
    fn typing_what_a_cap_shows_presses_that_key() {
        for &keyboard in <Keyboard as strum::VariantArray>::VARIANTS {
            let keys = "1234567890qwertyuiopasdfghjklzxcvbnm?";
            let caps: String = keys
                .chars()
                .filter_map(|name| Caps(Some(keyboard)).of(name))
                .collect();
            assert_eq!(names(&caps, keyboard), keys, "{keyboard:?}");
        }
    }
}
