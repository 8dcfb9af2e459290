//! The signs that say by their shape what the colours say too. Every terminal gives each of them
//! one column.

use carpet_ui::action::Direction;
use carpet_ui::frame::{Mark, Tone, Voice};

use super::look::Look;

/// On a card that has just filled a hole.
pub const FRESH: char = '*';

pub fn arrowhead(look: &Look, direction: Direction) -> char {
    match direction {
        Direction::Up => look.glyph('▴', '^'),
        Direction::Down => look.glyph('▾', 'v'),
        Direction::Left => look.glyph('◂', '<'),
        Direction::Right => look.glyph('▸', '>'),
    }
}

pub fn of_mark(look: &Look, mark: Mark) -> char {
    match mark {
        Mark::Selected => look.glyph('◉', '#'),
        Mark::Target => look.glyph('◌', 'o'),
        Mark::Movable => '+',
    }
}

/// The sign on both ends of a voice's arrow, and before its words.
pub fn of_voice(look: &Look, voice: Voice) -> char {
    match voice {
        Voice::Hint => '!',
        Voice::Coach => look.glyph('✓', '='),
        Voice::Played => look.glyph('▪', '-'),
        Voice::Lesson => '?',
    }
}

/// What a voice's arrow is made of between two cards.
pub fn shaft(voice: Voice) -> char {
    match voice {
        Voice::Hint => ':',
        Voice::Coach => '=',
        Voice::Played => '-',
        Voice::Lesson => '~',
    }
}

pub fn speaker(tone: Tone) -> Option<Voice> {
    match tone {
        Tone::Hint => Some(Voice::Hint),
        Tone::Coach => Some(Voice::Coach),
        Tone::Lesson => Some(Voice::Lesson),
        Tone::Plain | Tone::Quiet | Tone::Bad | Tone::Warning | Tone::Win => None,
    }
}
