//! The key map of both programs.

use carpet_core::{Grid, Place};

/// A key press, whichever library reported it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A character with Ctrl held.
    Control(char),
    Enter,
    Tab,
    Escape,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
}

const CELL_KEYS: [&str; 4] = ["12345", "qwert", "asdfg", "zxcvb"];

/// The Latin small letter on the same key, whatever the layout, Shift or Caps Lock.
pub fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
    let small = typed.to_lowercase().next().unwrap_or(typed);
    RUSSIAN
        .chars()
        .zip(LATIN.chars())
        .find(|(russian, _)| *russian == small)
        .map_or(small, |(_, latin)| latin)
}

/// The column and row of a cell's key.
pub fn cell_of(key: char) -> Option<(usize, usize)> {
    CELL_KEYS
        .iter()
        .enumerate()
        .find_map(|(row, keys)| Some((keys.find(key)?, row)))
}

/// The letter on a cell's key cap.
pub fn cap_of(grid: Grid, place: Place) -> Option<char> {
    let Place::Cell(cell) = place else {
        return None;
    };
    let (column, row) = grid.locate(cell);
    CELL_KEYS.get(row)?.chars().nth(column)
}

/// Something that one letter does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Undo,
    Redo,
    Restart,
    Hint,
    Rewind,
    Review,
    New,
    Harder,
    Copy,
    Menu,
    Help,
}

impl Tool {
    pub const ALL: [Tool; 11] = [
        Tool::Undo,
        Tool::Redo,
        Tool::Restart,
        Tool::Hint,
        Tool::Rewind,
        Tool::Review,
        Tool::New,
        Tool::Harder,
        Tool::Copy,
        Tool::Menu,
        Tool::Help,
    ];

    /// The tools that are always in view.
    pub const BAR: [Tool; 7] = [
        Tool::Undo,
        Tool::Redo,
        Tool::Restart,
        Tool::Hint,
        Tool::New,
        Tool::Menu,
        Tool::Help,
    ];

    pub fn key(self) -> char {
        match self {
            Tool::Undo => 'u',
            Tool::Redo => 'y',
            Tool::Restart => 'o',
            Tool::Hint => 'h',
            Tool::Rewind => 'l',
            Tool::Review => 'k',
            Tool::New => 'n',
            Tool::Harder => 'j',
            Tool::Copy => 'p',
            Tool::Menu => 'm',
            Tool::Help => '?',
        }
    }

    pub fn of(key: char) -> Option<Tool> {
        Tool::ALL.into_iter().find(|tool| tool.key() == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_the_same_in_russian_and_with_caps_lock() {
        assert_eq!(
            "йЦQфИгНрдщть1".chars().map(latin).collect::<String>(),
            "qwqabuyhlonm1"
        );
    }

    #[test]
    fn no_key_has_two_meanings() {
        for tool in Tool::ALL {
            assert_eq!(Tool::of(tool.key()), Some(tool));
            assert_eq!(cell_of(tool.key()), None);
        }
    }
}
