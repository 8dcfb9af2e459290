//! Small signs, each in a box of 24 units, and the program's own icon.

use carpet_core::Suit;
use carpet_ui::legacy::keys::Tool;
use tiny_skia::{Pixmap, Transform};

use super::pen::{Pen, WHITE, lozenge, path, rounded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Tool(Tool),
    FullScreen,
    Close,
    Previous,
    Next,
    Down,
    Spark,
    Lozenge,
    Suit(Suit),
}

pub fn icon(pixmap: &mut Pixmap, icon: Icon) {
    let scale = pixmap.width() as f32 / 24.0;
    let mut pen = Pen::new(pixmap, scale);
    let strokes = match icon {
        Icon::Tool(Tool::Undo) => "M9 4.5L4.5 9L9 13.5M4.5 9H14.5A5 5 0 0 1 14.5 19H9",
        Icon::Tool(Tool::Redo) => "M15 4.5L19.5 9L15 13.5M19.5 9H9.5A5 5 0 0 0 9.5 19H15",
        Icon::Tool(Tool::Restart) => "M5.5 5V19M18.5 5.5L9.5 12L18.5 18.5Z",
        Icon::Tool(Tool::Hint) => {
            "M9.2 16.5C9.2 13.8 6.2 12.8 6.2 9.2A5.8 5.8 0 0 1 17.8 9.2C17.8 12.8 14.8 13.8 14.8 16.5ZM10 20.2H14"
        }
        Icon::Tool(Tool::New) => {
            "M7.5 3.5H16.5Q18.5 3.5 18.5 5.5V18.5Q18.5 20.5 16.5 20.5H7.5Q5.5 20.5 5.5 18.5V5.5Q5.5 3.5 7.5 3.5ZM12 9V15M9 12H15"
        }
        Icon::Tool(Tool::Help) => {
            "M8 8.6A4 4 0 1 1 14.2 11.9C12.8 12.8 12 13.5 12 15.2M12 19.3V19.5"
        }
        Icon::Tool(_) => "M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5",
        Icon::FullScreen => "M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15",
        Icon::Close => "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5",
        Icon::Previous => "M14.5 6L8.5 12L14.5 18",
        Icon::Next => "M9.5 6L15.5 12L9.5 18",
        Icon::Down => return pen.fill(&path("M9 4H15V11H20L12 20.5L4 11H9Z"), WHITE),
        Icon::Spark => {
            return pen.fill(
                &path("M12 1Q13.6 10.4 23 12Q13.6 13.6 12 23Q10.4 13.6 1 12Q10.4 10.4 12 1Z"),
                WHITE,
            );
        }
        Icon::Lozenge => return pen.fill(&lozenge(12.0, 12.0, 9.0, 11.5), WHITE),
        Icon::Suit(suit) => return pen.suit(suit, (12.0, 12.0), 22.5, WHITE),
    };
    pen.stroke(&path(strokes), WHITE, 1.9);
}

/// A card on a small carpet.
pub fn emblem(pixmap: &mut Pixmap) {
    let scale = pixmap.width() as f32 / 64.0;
    let mut pen = Pen::new(pixmap, scale);
    let (madder, indigo, gold, ivory) =
        ([150, 32, 40], [30, 44, 82], [226, 176, 88], [253, 250, 242]);
    for (inset, colour) in [(2.0, indigo), (10.0, gold), (11.2, madder)] {
        pen.fill(&rounded(64.0, 64.0, 12.0, inset), colour);
    }
    for (turn, step) in [0.0, 90.0, 180.0, 270.0]
        .into_iter()
        .flat_map(|turn| (0..5).map(move |step| (turn, step)))
    {
        pen.with(Transform::from_rotate_at(turn, 32.0, 32.0))
            .fill(&lozenge(15.0 + 8.5 * step as f32, 6.2, 2.6, 2.4), gold);
    }
    let mut card = pen.with(Transform::from_rotate_at(-8.0, 32.0, 32.0).pre_translate(19.0, 14.5));
    card.fill(&rounded(26.0, 35.0, 3.5, 0.0), ivory);
    card.suit(Suit::Spades, (13.0, 17.5), 18.0, indigo);
}
