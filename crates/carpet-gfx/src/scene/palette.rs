//! The colours around the carpet.

use carpet_ui::legacy::app::Tone;
use carpet_ui::weave::Rgb;
use macroquad::color::Color;

pub const FLOOR: Rgb = [27, 22, 22];
pub const PANEL: Rgb = [40, 33, 32];
pub const TEXT: Rgb = [244, 236, 220];
pub const QUIET: Rgb = [184, 172, 156];
pub const GOLD: Rgb = [240, 196, 104];
pub const MINT: Rgb = [140, 230, 184];
pub const CORAL: Rgb = [255, 164, 142];
pub const BLACK: Rgb = [0, 0, 0];
pub const WHITE: Rgb = [255, 255, 255];

pub fn tint([red, green, blue]: Rgb, alpha: f32) -> Color {
    Color {
        a: alpha,
        ..Color::from_rgba(red, green, blue, 255)
    }
}

pub fn of_tone(tone: Tone) -> Rgb {
    match tone {
        Tone::Plain => TEXT,
        Tone::Quiet => QUIET,
        Tone::Hint => MINT,
        Tone::Refusal => CORAL,
        Tone::Warning | Tone::Win | Tone::Code => GOLD,
    }
}
