//! The colours around the carpet.

use carpet_ui::frame::{Tone, Voice};
use carpet_ui::weave::Rgb;

pub const FLOOR: Rgb = [27, 22, 22];
pub const PANEL: Rgb = [40, 33, 32];
pub const TEXT: Rgb = [244, 236, 220];
pub const QUIET: Rgb = [184, 172, 156];
/// For what would do nothing now.
pub const FAINT: Rgb = [112, 102, 94];
pub const GOLD: Rgb = [240, 196, 104];
pub const AMBER: Rgb = [255, 178, 92];
pub const MINT: Rgb = [140, 230, 184];
pub const CORAL: Rgb = [255, 150, 134];
pub const WINE: Rgb = [150, 28, 36];
pub const SKY: Rgb = [112, 200, 255];
pub const LILAC: Rgb = [216, 164, 255];
pub const LIME: Rgb = [216, 236, 120];
/// For the stock's cards that are shown, and where one would land.
pub const MIST: Rgb = [196, 208, 228];
pub const BLACK: Rgb = [0, 0, 0];
pub const WHITE: Rgb = [255, 255, 255];

/// Opacities of the text's colour: the ground of a button, and a thin rule.
pub const RAISED: f32 = 0.1;
pub const RULED: f32 = 0.2;
/// The opacity of a thin gold line on a page.
pub const THREAD: f32 = 0.36;

pub fn of_tone(tone: Tone) -> Rgb {
    match tone {
        Tone::Plain => TEXT,
        Tone::Quiet => QUIET,
        Tone::Hint => of_voice(Voice::Hint),
        Tone::Coach => of_voice(Voice::Coach),
        Tone::Lesson => of_voice(Voice::Lesson),
        Tone::Bad => CORAL,
        Tone::Warning => AMBER,
        Tone::Win => GOLD,
    }
}

pub fn of_voice(voice: Voice) -> Rgb {
    match voice {
        Voice::Hint => LILAC,
        Voice::Coach => SKY,
        Voice::Played => AMBER,
        Voice::Lesson => LIME,
    }
}
