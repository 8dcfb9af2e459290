//! Finds the cards in a picture of the window, as a player does: by their white.

use tiny_skia::Pixmap;

const PAPER: (u8, u8, u8) = (253, 250, 242);
/// Paper that is no further apart than this belongs to one card, in pixels.
const SAME_CARD: u32 = 3;

/// The middles of the columns and of the rows in which cards lie face up. In a game just dealt,
/// those are the grid's.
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
