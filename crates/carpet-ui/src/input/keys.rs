//! What each key means at the table. A `Key::Char` here holds the key's name, unless it is called
//! `typed`.

use carpet_core::{Grid, Place, RuleSet};

use super::event::Key;
use super::keyboard::{Caps, latin};
use crate::action::{Action, Direction, Tool};
use crate::text::{Words, say};

const CELL_KEYS: [&str; 4] = ["12345", "qwert", "asdfg", "zxcvb"];
pub const HIDE_LESSON: char = '0';
pub const COACH: Key = Key::Char('i');
/// The key of the next step that a notice offers, whatever that is.
pub const ONWARD: Key = Key::Char('j');

/// The tools of the table, in the order of the help.
pub const TABLE_TOOLS: [(Key, Tool); 14] = [
    (Key::Char('u'), Tool::Undo),
    (Key::Char('y'), Tool::Redo),
    (Key::Char('o'), Tool::Restart),
    (COACH, Tool::Advice),
    (Key::Char('h'), Tool::Hint),
    (Key::Char('l'), Tool::Rewind),
    (Key::Char('k'), Tool::Analyse),
    (Key::Char('n'), Tool::New),
    (ONWARD, Tool::Harder),
    (Key::Char('p'), Tool::Copy),
    (Key::Char('9'), Tool::Sound),
    (Key::Char('m'), Tool::Menu),
    (Key::Char('?'), Tool::Help),
    (Key::F11, Tool::FullScreen),
];

/// The tools of an analysis. A tool's first key is the one on its button.
const ANALYSIS_TOOLS: [(Key, Tool); 15] = [
    (Key::Home, Tool::First),
    (Key::Left, Tool::Previous),
    (Key::Right, Tool::Next),
    (Key::End, Tool::Last),
    (Key::Tab, Tool::NextMistake),
    (Key::Char(' '), Tool::Watch),
    (Key::Escape, Tool::Close),
    (Key::Up, Tool::Previous),
    (Key::Down, Tool::Next),
    (Key::Char('u'), Tool::Previous),
    (Key::Char('y'), Tool::Next),
    (Key::Char('k'), Tool::Close),
    (Key::Char('m'), Tool::Close),
    (Key::Char('q'), Tool::Close),
    (Key::Backspace, Tool::Close),
];

fn tool_among(tools: &[(Key, Tool)], key: Key) -> Option<Tool> {
    tools
        .iter()
        .find(|(own, _)| *own == key)
        .map(|(_, tool)| *tool)
}

/// The tool of a key at the table. A `Key::Control` here holds a Latin letter.
pub fn table_tool(key: Key) -> Option<Tool> {
    match key {
        Key::Control('z') => Some(Tool::Undo),
        Key::Control('Z' | 'y') => Some(Tool::Redo),
        Key::Control('n') => Some(Tool::New),
        Key::F1 => Some(Tool::Help),
        _ => tool_among(&TABLE_TOOLS, key),
    }
}

pub fn analysis_tool(key: Key) -> Option<Tool> {
    tool_among(&ANALYSIS_TOOLS, key)
}

/// The place that a key presses, of those where a move can begin.
pub fn place(key: Key, rules: RuleSet) -> Option<Place> {
    match key {
        Key::Char(' ') => rules.has_waste().then_some(Place::Stock),
        Key::Tab => rules.has_waste().then_some(Place::Waste),
        Key::Char(name) => {
            let mut cells = rules.grid().cells().map(Place::Cell);
            cells.find(|cell| cell_key(rules.grid(), *cell) == Some(name))
        }
        _ => None,
    }
}

pub fn at_table(key: Key, rules: RuleSet) -> Option<Action> {
    if let Some(tool) = table_tool(key) {
        return Some(Action::Tool(tool));
    }
    Some(match key {
        Key::Char(' ') => Action::Press(Place::Stock),
        Key::Char(HIDE_LESSON) => Action::HideLesson,
        Key::Char(_) => Action::Press(place(key, rules)?),
        Key::Tab => Action::Press(Place::Waste),
        Key::Enter => Action::PressCursor,
        Key::Up => Action::MoveCursor(Direction::Up),
        Key::Down => Action::MoveCursor(Direction::Down),
        Key::Left => Action::MoveCursor(Direction::Left),
        Key::Right => Action::MoveCursor(Direction::Right),
        _ => return None,
    })
}

/// The answer to a question: yes or no in the player's language. Where the keyboard types another
/// alphabet, the letter's key will do.
pub fn answer(typed: Key, named: Key, words: Words) -> Option<Action> {
    let is_among = |letters: String| {
        letters.chars().any(|letter| match typed {
            Key::Char(typed) if typed.is_ascii() && letter.is_ascii() => {
                typed.eq_ignore_ascii_case(&letter)
            }
            _ => named == Key::Char(latin(letter)),
        })
    };
    if typed == Key::Enter || is_among(say!(words, "letters-yes")) {
        Some(Action::Confirm)
    } else {
        is_among(say!(words, "letters-no")).then_some(Action::Back)
    }
}

/// The name of a cell's key.
pub fn cell_key(grid: Grid, place: Place) -> Option<char> {
    let Place::Cell(cell) = place else {
        return None;
    };
    let (column, row) = grid.locate(cell);
    CELL_KEYS.get(row)?.chars().nth(column)
}

/// The cap of a tool's key.
pub fn tool_cap(tool: Tool, caps: Caps, words: Words) -> Option<String> {
    let mut tools = TABLE_TOOLS.into_iter().chain(ANALYSIS_TOOLS);
    cap(tools.find(|(_, own)| *own == tool)?.0, caps, words)
}

pub fn cap(key: Key, caps: Caps, words: Words) -> Option<String> {
    match key {
        Key::Char(' ') => caps.word(say!(words, "key-space")),
        Key::Char(name) => caps.of(name),
        Key::Left => caps.word("←"),
        Key::Right => caps.word("→"),
        Key::Escape => caps.word("Esc"),
        Key::Backspace => caps.word("Bksp"),
        other => caps.word(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        for (key, tool) in TABLE_TOOLS {
            assert_eq!(table_tool(key), Some(tool));
            let is_taken = |name: char| CELL_KEYS.concat().contains(name) || name == HIDE_LESSON;
            assert!(!matches!(key, Key::Char(name) if is_taken(name)));
        }
        for (key, tool) in ANALYSIS_TOOLS {
            assert_eq!(analysis_tool(key), Some(tool));
        }
    }
}
