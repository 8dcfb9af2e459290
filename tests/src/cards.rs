//! Finds the cards in a picture of the window, as a player does: by their white.

use tiny_skia::Pixmap;

use crate::Player;

const PAPER: (u8, u8, u8) = (253, 250, 242);
/// Paper that is no further apart than this belongs to one card, in pixels.
const SAME_CARD: u32 = 3;

/// The middles of the columns and of the rows in which cards lie face up. In a game just dealt with
/// no preview, those are the grid's.
pub fn grid_in(picture: &Pixmap) -> [Vec<u32>; 2] {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let (mut columns, mut rows) = (vec![false; width], vec![false; height]);
    for (index, pixel) in picture.pixels().iter().enumerate() {
        if (pixel.red(), pixel.green(), pixel.blue()) == PAPER {
            columns[index % width] = true;
            rows[index / width] = true;
        }
    }
    [columns, rows].map(|has_paper| {
        let places: Vec<u32> = (0..)
            .zip(has_paper)
            .filter_map(|(at, has)| has.then_some(at))
            .collect();
        let cards = places.chunk_by(|one, next| next - one < SAME_CARD);
        cards.map(|card| card[card.len() / 2]).collect()
    })
}

/// Where the places of a deal lie in the window, in pixels.
pub struct Places {
    columns: Vec<u32>,
    rows: Vec<u32>,
}

impl Places {
    /// It turns the player's preview off, so that only the grid is white.
    pub fn of(player: &Player, arguments: &str) -> Places {
        player.write("settings.toml", "preview = 0");
        let [columns, rows] = grid_in(&player.screenshot(&format!("--no-save {arguments}")));
        assert_eq!(rows.len(), 4, "{columns:?} {rows:?}");
        Places { columns, rows }
    }

    /// xdotool's command that points at a cell.
    pub fn cell(&self, column: usize, row: usize) -> String {
        let (x, y) = (self.columns[column], self.rows[row]);
        format!("mousemove --window ID {x} {y} ")
    }

    /// xdotool's command that points at the row of foundations, midway between two of them.
    pub fn foundations(&self) -> String {
        let x = self.columns[0].midpoint(self.columns[self.columns.len() - 1]);
        let y = self.rows[0] - (self.rows[1] - self.rows[0]);
        format!("mousemove --window ID {x} {y} ")
    }
}
