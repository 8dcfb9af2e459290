//! Small signs, each in a box of 24 units, and the program's own icon.

use carpet_core::Suit;
use carpet_ui::action::Tool;
use carpet_ui::weave::Rgb;
use tiny_skia::{Pixmap, Transform};

use super::pen::{Pen, WHITE, circle, lozenge, path, rounded};

const BOX: f32 = 24.0;
const MIDDLE: f32 = BOX / 2.0;
const THIN: f32 = 1.9;
const BOLD: f32 = 3.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Tool(Tool),
    Suit(Suit),
    /// These cards can move.
    Movable,
    /// Cards can go here.
    Target,
    /// The move that was played.
    Played,
    Lesson,
    Cross,
    Exclamation,
    Rise,
    Fall,
    Leftward,
    Dot,
    Spark,
    Lozenge,
}

fn strokes_of(tool: Tool) -> &'static str {
    match tool {
        Tool::Undo => "M9 4.5L4.5 9L9 13.5M4.5 9H14.5A5 5 0 0 1 14.5 19H9",
        Tool::Redo => "M15 4.5L19.5 9L15 13.5M19.5 9H9.5A5 5 0 0 0 9.5 19H15",
        Tool::Restart => "M4.6 4.5V9.5H9.6M4.9 9.3A7.7 7.7 0 1 1 4.7 14.6",
        // A bubble of speech.
        Tool::Advice => {
            "M6.5 4.5H17.5Q20.5 4.5 20.5 7.5V13.5Q20.5 16.5 17.5 16.5H12L7.5 20.5V16.5H6.5\
             Q3.5 16.5 3.5 13.5V7.5Q3.5 4.5 6.5 4.5ZM8.6 10.6L11 13L15.4 8.4"
        }
        // An eye, for the hint peeks.
        Tool::Hint => {
            "M2.5 12Q6.5 5.5 12 5.5Q17.5 5.5 21.5 12Q17.5 18.5 12 18.5Q6.5 18.5 2.5 12Z\
             M12 9.3A2.7 2.7 0 0 1 12 14.7A2.7 2.7 0 0 1 12 9.3Z"
        }
        Tool::Rewind => "M11.5 6.5L4 12L11.5 17.5ZM20 6.5L12.5 12L20 17.5Z",
        Tool::Analyse => "M4 4.5V19.5H20M7.5 14.5L11 9.5L14.5 13L19.5 6.5",
        Tool::New => {
            "M7.5 3.5H16.5Q18.5 3.5 18.5 5.5V18.5Q18.5 20.5 16.5 20.5H7.5Q5.5 20.5 5.5 18.5V5.5\
             Q5.5 3.5 7.5 3.5ZM12 9V15M9 12H15"
        }
        Tool::Harder => "M4 19.5H9.3V14.2H14.6V8.9H20V4",
        Tool::Copy => "M9 9H19.5V19.5H9ZM15 5.5V4.5H4.5V15H5.5",
        Tool::Sound => {
            "M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4ZM15.5 9Q17.5 12 15.5 15M18.5 6.5Q22 12 18.5 17.5"
        }
        Tool::Menu => "M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5",
        Tool::Help => "M8 8.6A4 4 0 1 1 14.2 11.9C12.8 12.8 12 13.5 12 15.2M12 19.3V19.5",
        Tool::FullScreen => "M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15",
        Tool::First => "M6.5 6V18M17 6L11 12L17 18",
        Tool::Previous => "M14.5 6L8.5 12L14.5 18",
        Tool::Next => "M9.5 6L15.5 12L9.5 18",
        Tool::Last => "M17.5 6V18M7 6L13 12L7 18",
        Tool::NextMistake => "M5.5 6L11.5 12L5.5 18M17.5 5.5V13.5M17.5 18V18.2",
        Tool::Watch => "M7.5 5L19 12L7.5 19Z",
        Tool::Close => "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5",
    }
}

pub fn icon(pixmap: &mut Pixmap, icon: Icon) {
    let scale = pixmap.width() as f32 / BOX;
    let mut pen = Pen::new(pixmap, scale);
    let mut stroke = |data: &str, width: f32| pen.stroke(&path(data), WHITE, width);
    match icon {
        Icon::Tool(tool) => stroke(strokes_of(tool), THIN),
        Icon::Movable => stroke("M5.5 12.8L10 17.2L18.5 7.5", BOLD),
        Icon::Target => stroke("M12 4.5V18.5M5.8 12.8L12 19L18.2 12.8", BOLD),
        // A lamp.
        Icon::Lesson => stroke(
            "M9.2 16.5C9.2 13.8 6.2 12.8 6.2 9.2A5.8 5.8 0 0 1 17.8 9.2\
             C17.8 12.8 14.8 13.8 14.8 16.5ZM10 20.2H14",
            THIN,
        ),
        Icon::Cross => stroke("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", 1.4 * BOLD),
        Icon::Exclamation => stroke("M12 3.5V13M12 20.4V20.5", 1.4 * BOLD),
        Icon::Played => pen.fill(&path("M7 4L21 12L7 20Z"), WHITE),
        Icon::Rise => pen.fill(&path("M12 3L22 20H2Z"), WHITE),
        Icon::Fall => pen.fill(&path("M12 21L22 4H2Z"), WHITE),
        Icon::Leftward => pen.fill(&path("M3 12L20 2V22Z"), WHITE),
        Icon::Spark => pen.fill(
            &path("M12 1Q13.6 10.4 23 12Q13.6 13.6 12 23Q10.4 13.6 1 12Q10.4 10.4 12 1Z"),
            WHITE,
        ),
        Icon::Dot => pen.fill(&circle(MIDDLE, MIDDLE, MIDDLE), WHITE),
        Icon::Lozenge => pen.fill(&lozenge(MIDDLE, MIDDLE, 9.0, 11.5), WHITE),
        Icon::Suit(suit) => pen.suit(suit, (MIDDLE, MIDDLE), 22.5, WHITE),
    }
}

/// A card on a small carpet.
pub fn emblem(pixmap: &mut Pixmap) {
    const SIDE: f32 = 64.0;
    const MADDER: Rgb = [150, 32, 40];
    const INDIGO: Rgb = [30, 44, 82];
    const GOLD: Rgb = [226, 176, 88];
    const IVORY: Rgb = [253, 250, 242];

    let scale = pixmap.width() as f32 / SIDE;
    let mut pen = Pen::new(pixmap, scale);
    for (inset, colour) in [(2.0, INDIGO), (10.0, GOLD), (11.2, MADDER)] {
        pen.fill(&rounded(SIDE, SIDE, 12.0, inset), colour);
    }
    for turn in [0.0, 90.0, 180.0, 270.0] {
        let mut side = pen.with(Transform::from_rotate_at(turn, SIDE / 2.0, SIDE / 2.0));
        for step in 0..5 {
            side.fill(&lozenge(15.0 + 8.5 * step as f32, 6.2, 2.6, 2.4), GOLD);
        }
    }
    let mut card = pen.with(Transform::from_rotate_at(-8.0, 32.0, 32.0).pre_translate(19.0, 14.5));
    card.fill(&rounded(26.0, 35.0, 3.5, 0.0), IVORY);
    card.suit(Suit::Spades, (13.0, 17.5), 18.0, INDIGO);
}
