//! The carpet's border round the screen. Its top holds a title, and its bottom the keys.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, row_of};
use super::look::Look;
use super::measure::{shortened, width, with_spare};

/// What repeats along the top and the bottom, and down the sides. Every terminal gives these signs
/// one column.
const ORNAMENTS: [(&str, [char; 2]); 4] = [
    ("♦ ◊ ", ['♦', '◊']),
    ("▸♦◂ ", ['▾', '▴']),
    ("◊ ▪ ", ['◊', '▪']),
    ("▴ ▾ ", ['▴', '▾']),
];
const PLAIN_ORNAMENT: (&str, [char; 2]) = ("<>", ['x', ':']);
/// Which of the carpet's choices picks the ornament.
const ORNAMENT_CHOICE: u32 = 1;
/// The narrowest screens on which the sides are one column thick, and two.
const SIDES_FROM: [u16; 2] = [56, 90];

#[derive(Clone, Copy)]
pub struct Border {
    screen: Size,
    sides: u16,
    pub has_top: bool,
}

impl Border {
    pub fn whole(screen: Size) -> Border {
        let sides = SIDES_FROM.iter().filter(|least| screen.width >= **least);
        Border {
            screen,
            sides: sides.count() as u16,
            has_top: true,
        }
    }

    /// For a table that needs every row.
    pub fn bottom_only(screen: Size) -> Border {
        Border {
            screen,
            sides: 0,
            has_top: false,
        }
    }

    pub fn inside(self) -> Rect {
        let top = u16::from(self.has_top);
        let Size { width, height } = self.screen;
        Rect::new(self.sides, top, width - 2 * self.sides, height - top - 1)
    }

    pub fn top(self) -> Rect {
        Rect::new(0, 0, self.screen.width, 1)
    }

    pub fn bottom(self) -> Rect {
        row_of(self.top(), self.screen.height - 1)
    }

    pub fn draw(self, canvas: &mut Canvas, look: &Look) {
        let chosen = ORNAMENTS[look.weave.choose(ORNAMENT_CHOICE, ORNAMENTS.len())];
        let (along, down) = look.glyph(chosen, PLAIN_ORNAMENT);
        let inside = self.inside();
        canvas.fill(canvas.area(), look.border());
        canvas.fill(inside, look.text());
        let band = along.repeat(self.screen.width.into());
        canvas.text(0, self.bottom().y, &band, look.border());
        if self.has_top {
            canvas.text(0, 0, &band, look.border());
        }
        for y in (inside.top()..inside.bottom()).filter(|_| self.sides > 0) {
            let glyph = down[usize::from(y % 2)];
            canvas.glyph(0, y, glyph, look.border());
            canvas.glyph(self.screen.width - 1, y, glyph, look.border());
        }
    }

    pub fn title(self, canvas: &mut Canvas, look: &Look, title: &str) {
        let title = shortened(title, self.screen.width - 2);
        let spare = with_spare(&title) - width(&title);
        let padded = format!(" {title} {}", " ".repeat(spare.min(2).into()));
        canvas.centred(self.top(), &padded, look.on_border().bold());
    }
}
