//! The jack, queen and king, in the manner of painted wooden toys. Each is half a figure, drawn
//! with the middle of the card as its origin, and then again upside down.

use carpet_core::Card;
use carpet_ui::weave::Rgb;
use tiny_skia::Transform;

use super::pen::{Pen, circle, lozenge, path, polygon};

const LINE: Rgb = [52, 36, 44];
const GOLD: Rgb = [232, 178, 66];
const SKIN: Rgb = [252, 222, 190];
const CHEEK: Rgb = [240, 146, 130];
const LIPS: Rgb = [196, 44, 56];
const LINEN: Rgb = [255, 250, 238];
const STEEL: Rgb = [196, 206, 218];
const WOOD: Rgb = [150, 100, 60];
const LEAF: Rgb = [52, 128, 84];

/// What the three of a suit wear.
struct Dress {
    robe: Rgb,
    trim: Rgb,
    hair: Rgb,
    beard: Rgb,
}

/// How a face's eyes are drawn.
#[derive(Clone, Copy)]
enum Eyes {
    Open,
    Lowered,
}

const DRESSES: [Dress; 4] = [
    Dress {
        robe: [34, 102, 78],
        trim: [44, 52, 84],
        hair: [110, 68, 44],
        beard: [126, 80, 50],
    },
    Dress {
        robe: [220, 96, 44],
        trim: [28, 116, 134],
        hair: [188, 96, 42],
        beard: [206, 120, 56],
    },
    Dress {
        robe: [192, 36, 52],
        trim: [38, 72, 140],
        hair: [226, 180, 96],
        beard: [244, 240, 232],
    },
    Dress {
        robe: [42, 56, 112],
        trim: [120, 58, 126],
        hair: [54, 44, 56],
        beard: [168, 172, 186],
    },
];

impl Pen<'_> {
    fn part(&mut self, outline: &str, colour: Rgb) {
        let outline = path(outline);
        self.fill(&outline, colour);
        self.stroke(&outline, LINE, 0.7);
    }

    fn bead(&mut self, x: f32, y: f32, radius: f32, colour: Rgb) {
        self.fill(&circle(x, y, radius + 0.3), LINE);
        self.fill(&circle(x, y, radius - 0.3), colour);
    }

    /// Draws the right side of something, and its mirror image.
    fn both_sides(&mut self, draw: impl Fn(&mut Pen)) {
        draw(self);
        draw(&mut self.with(Transform::from_scale(-1.0, 1.0)));
    }

    fn face(&mut self, eyes: Eyes) {
        self.part(
            "M-9.5-38C-9.5-47 9.5-47 9.5-38V-33C9.5-26 5-22.5 0-22.5C-5-22.5-9.5-26-9.5-33Z",
            SKIN,
        );
        self.both_sides(|pen| {
            pen.fill(&circle(5.8, -30.2, 2.2), CHEEK);
            pen.stroke(&path("M2.2-37.4Q4.4-38.8 6.6-37.4"), LINE, 0.7);
            match eyes {
                Eyes::Lowered => pen.stroke(&path("M2.3-34.6Q4.3-32.6 6.5-34.6"), LINE, 0.9),
                Eyes::Open => pen.fill(&circle(4.2, -34.4, 1.2), LINE),
            }
        });
        self.stroke(&path("M-1-30.6Q0-29.8 1-30.6"), LINE, 0.6);
    }

    fn robe(&mut self, dress: &Dress) {
        self.part("M-27 0C-27-15-19-22-8-25H8C19-22 27-15 27 0Z", dress.robe);
        self.part("M-7-25H7L11 0H-11Z", dress.trim);
        self.both_sides(|pen| {
            pen.part("M6-25L9.5-24.6L14.5 0H10.5Z", GOLD);
            for (x, y) in [(17.0, -15.5), (19.0, -7.5), (22.6, -10.8)] {
                pen.fill(&lozenge(x, y, 1.3, 1.9), GOLD);
            }
        });
    }

    fn king(&mut self, dress: &Dress) {
        self.part("M20-12V-50L22.2-56L24.4-50V-12Z", STEEL);
        self.robe(dress);
        self.part(
            "M-18-20C-15-25-10-27 0-27C10-27 15-25 18-20C12-13-12-13-18-20Z",
            LINEN,
        );
        self.both_sides(|pen| pen.fill(&lozenge(12.6, -20.4, 0.8, 1.5), LINE));
        self.part(
            "M-11-42C-15-36-15-28-11-25H11C15-28 15-36 11-42Z",
            dress.beard,
        );
        self.face(Eyes::Open);
        self.part(
            "M-9.8-31C-7-27.5-3-27 0-27C3-27 7-27.5 9.8-31C11-21 6-14 0-10C-6-14-11-21-9.8-31Z",
            dress.beard,
        );
        self.fill(&circle(0.0, -25.6, 1.5), LIPS);
        self.both_sides(|pen| {
            pen.part(
                "M0-29.2C3-30.4 5-27.6 8.4-28.4C6.6-24.6 2.4-25.4 0-27.2Z",
                dress.beard,
            )
        });
        self.part("M-10-45C-10-57 10-57 10-45Z", dress.robe);
        self.part(
            "M-11.5-42L-14-54.5L-6.5-48.5L0-57.5L6.5-48.5L14-54.5L11.5-42Z",
            GOLD,
        );
        self.part("M-12-44.4H12V-40.2H-12Z", LINEN);
        for (x, y) in [(-14.0, -55.0), (0.0, -58.0), (14.0, -55.0)] {
            self.bead(x, y, 1.6, LINEN);
        }
        self.fill(&lozenge(0.0, -48.6, 1.9, 2.8), dress.robe);
        self.part("M16.4-23H28V-20.2H16.4Z", GOLD);
        self.bead(22.2, -16.6, 3.2, SKIN);
    }

    fn queen(&mut self, dress: &Dress) {
        self.part("M-13-36C-15-30-18-25-20-18H20C18-25 15-30 13-36Z", LINEN);
        self.robe(dress);
        self.part("M-8.5-25C-8-15 8-15 8.5-25Z", SKIN);
        for step in -3..=3 {
            let angle = step as f32 * 0.42;
            self.bead(7.6 * angle.sin(), -24.0 + 7.0 * angle.cos(), 1.4, LINEN);
        }
        self.part(
            "M-12-31C-22-40-14-52-6-55C-3-56-1-58 0-60C1-58 3-56 6-55C14-52 22-40 12-31Z",
            GOLD,
        );
        let inlay = path(
            "M-11-34C-18-41-11.5-50-5-52.4C-3-53.2-1-54.4 0-55.8\
             C1-54.4 3-53.2 5-52.4C11.5-50 18-41 11-34Z",
        );
        self.fill(&inlay, dress.robe);
        self.fill(&lozenge(0.0, -50.4, 1.9, 2.9), LINEN);
        self.both_sides(|pen| {
            for (x, y) in [(5.6, -48.8), (9.8, -45.4), (12.2, -40.6)] {
                pen.fill(&circle(x, y, 1.1), LINEN);
            }
        });
        self.face(Eyes::Lowered);
        self.both_sides(|pen| {
            pen.part(
                "M0-45.4C7-45.4 11.4-41 10.2-32.6C8.6-37.6 3-38.6 0-42.4Z",
                dress.hair,
            );
            pen.bead(11.0, -28.6, 1.4, GOLD);
        });
        let mouth = path("M-2.4-27.2Q-1.2-28.6 0-27.7Q1.2-28.6 2.4-27.2Q0-24.4-2.4-27.2Z");
        self.fill(&mouth, LIPS);
        self.stroke(&path("M20-12C21-20 24-26 24-34"), LEAF, 1.1);
        self.part("M22.4-22C24-27 27-28 29.5-28C29-24 26-22 22.4-22Z", LEAF);
        for petal in 0..6 {
            let (down, across) = (petal as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
            self.bead(24.0 + 3.3 * across, -36.0 + 3.3 * down, 2.1, dress.trim);
        }
        self.bead(24.0, -36.0, 2.0, GOLD);
        self.bead(20.2, -13.6, 2.9, SKIN);
    }

    fn jack(&mut self, dress: &Dress) {
        self.part("M21.6-10V-50H23.2V-10Z", WOOD);
        self.part("M22.4-59L25-50.6L22.4-47L19.8-50.6Z", STEEL);
        self.part("M23.2-45.6L33-42.6L28.6-40L33-37.2L23.2-36.4Z", dress.trim);
        self.robe(dress);
        for y in [-16.0, -11.6, -7.2] {
            self.stroke(&polygon([(-5.0, y), (5.0, y)]), GOLD, 1.2);
            self.bead(0.0, y, 1.3, GOLD);
        }
        self.both_sides(|pen| pen.part("M0-22L10.6-28L12.6-22.4L4.6-18.4Z", LINEN));
        self.part(
            "M-10.5-43C-14-38-14.6-30-12-27.4H12C14.6-30 14-38 10.5-43Z",
            dress.hair,
        );
        self.face(Eyes::Open);
        self.stroke(&path("M-2.8-27.4Q0-24.8 2.8-27.4"), LIPS, 1.0);
        self.part(
            "M-10-42H10L9.8-37.6C6-39-1-41-3-41.6C-5-39.6-8-38.4-9.8-37.6Z",
            dress.hair,
        );
        self.part("M5-47C6-54 10-59 16.6-59.6C16-53 12-48 5-47Z", LINEN);
        self.part("M-11-44C-17-49-13-56-4-55.6C4-55 10-51 11-44Z", dress.robe);
        self.part(
            "M-12-46.4Q0-48.6 12-46.4L11.6-41.2Q0-43.4-11.6-41.2Z",
            dress.trim,
        );
        self.bead(6.4, -44.8, 1.9, GOLD);
        self.bead(22.4, -16.6, 3.1, SKIN);
    }

    /// Draws a court card's two figures, and the belt with the suit that joins them.
    pub fn court(&mut self, card: Card, ink: Rgb) {
        let dress = &DRESSES[card.suit().index()];
        for turn in [0.0, 180.0] {
            let mut half = self.with(Transform::from_rotate(turn));
            match card.rank().number() {
                11 => half.jack(dress),
                12 => half.queen(dress),
                _ => half.king(dress),
            }
        }
        self.part("M-27.4-2.2H27.4V2.2H-27.4Z", GOLD);
        self.bead(0.0, 0.0, 7.4, LINEN);
        self.suit(card.suit(), (0.0, 0.0), 9.6, ink);
    }
}
