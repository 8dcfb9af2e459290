//! The carpet under the cards: its veil, the banner of a dead end, and the sparks of a win.

use std::f32::consts::TAU;

use carpet_core::{Card, Place, Suit};
use carpet_ui::frame::{Prize, Tone};
use macroquad::math::{Rect, Vec2, vec2};

use super::Table;
use crate::art::{Art, Icon};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, MARGIN, TIGHT, around, cut_top, grown, inset};
use crate::scene::layout::Layout;
use crate::scene::motion::ease;
use crate::scene::palette::{FLOOR, GOLD, TEXT, WHITE, WINE, of_tone};
use crate::scene::sheet::{Align, HEADING, Sheet};

/// The veil's opacity with no card at home, and what all of them take from it.
const VEIL: f32 = 0.87;
const VEIL_THINNING: f32 = 0.27;
/// How far the veil's colour lies from the field's towards the darkest wool.
pub const VEIL_DARKNESS: f32 = 0.22;
/// How much sooner than the reveal's end the veil has gone.
const UNVEILING: f32 = 1.5;
/// The opacity of the dusk that falls on the carpet at a dead end.
const DUSK: f32 = 0.55;
const TALLEST_BANNER: f32 = 44.0;
/// The size of the banner's type, as a share of its height.
const BANNER_TYPE: f32 = 0.66;

const SPARKS: u32 = 72;
/// The least and the greatest reach of a spark, and how far it sinks, as shares of the field.
const SPARK_REACH: (f32, f32) = (0.12, 0.52);
const SPARK_FALL: f32 = 0.12;
/// In card widths.
const SPARK_SIZES: [f32; 4] = [0.14, 0.2, 0.26, 0.33];

impl Table<'_> {
    pub(super) fn carpet(&self, sheet: &mut Sheet, layout: &Layout) {
        let weave = self.board.weave;
        let carpet = Art::Carpet(weave, layout.loom);
        sheet.put(carpet, layout.carpet.point(), WHITE);

        // A veil of the ground's own colour keeps the pattern calm, and thins as cards go home.
        // A knot keeps no carpet, so its veil hides all.
        let piles = Suit::ALL.map(|suit| self.board.cards(Place::Foundation(suit)).len());
        let at_home: usize = piles.iter().sum();
        let progress = at_home as f32 / Card::pack().len() as f32;
        let is_prize = self.board.prize == Prize::Carpet;
        let mut opacity = 1.0;
        if is_prize && !sheet.print.high_contrast {
            opacity = VEIL - VEIL_THINNING * progress * progress;
        }
        if is_prize {
            opacity *= 1.0 - ease(self.motion.reveal(self.now) * UNVEILING);
        }
        let veil = sheet.darkened(weave, VEIL_DARKNESS);
        sheet.fill(layout.field, tint(veil, opacity));
        if self.board.banner.is_some() {
            sheet.fill(layout.carpet, tint(FLOOR, DUSK));
        }
    }

    pub(super) fn banner(&self, sheet: &mut Sheet, mut room: Rect) {
        let Some(banner) = &self.board.banner else {
            return;
        };
        let height = (room.h - HAIR).min(sheet.zoom.times(TALLEST_BANNER));
        let strip = inset(cut_top(&mut room, height), vec2(TIGHT, 0.0));
        let kind =
            HEADING.sized((height * BANNER_TYPE).min(sheet.zoom.times(HEADING.size + TIGHT)));
        let width = (kind.width(&banner.text) + 2.0 * height).min(strip.w);
        let ribbon = around(strip.center(), vec2(width, height));
        let ground = if banner.tone == Tone::Bad {
            WINE
        } else {
            FLOOR
        };
        sheet.plate(ribbon, height / 2.0, of_tone(banner.tone));
        sheet.plate(grown(ribbon, -HAIR), height / 2.0, ground);
        let line = inset(ribbon, vec2(MARGIN, 0.0));
        sheet.label(&banner.text, kind, line, Align::Middle, TEXT);
    }

    /// Tufts of wool that fly up from the middle of `field` at a win.
    pub(super) fn sparks(&self, sheet: &mut Sheet, field: Rect) {
        /// The weave's own choices have lower numbers.
        const FIRST_QUESTION: u32 = 1 << 20;
        const FINENESS: usize = 1000;

        let share = self.motion.reveal(self.now);
        if share <= 0.0 || share >= 1.0 {
            return;
        }
        let weave = self.board.weave;
        let looks = [
            (Icon::Spark, GOLD),
            (Icon::Lozenge, weave.dyes().ivory),
            (Icon::Lozenge, weave.dyes().gold),
        ];
        let random = |question: u32| {
            weave.choose(FIRST_QUESTION + question, FINENESS) as f32 / FINENESS as f32
        };
        let fall = vec2(0.0, field.h * SPARK_FALL * share * share);
        let opacity = (2.0 * (1.0 - share)).min(1.0);
        for spark in 0..SPARKS {
            let reach = SPARK_REACH.0 + (SPARK_REACH.1 - SPARK_REACH.0) * random(spark);
            let way = Vec2::from_angle(random(SPARKS + spark) * TAU) * field.size() * reach;
            let (icon, colour) = looks[spark as usize % looks.len()];
            let side = self.widths(SPARK_SIZES[spark as usize % SPARK_SIZES.len()]);
            let middle = field.center() + way * ease(share) + fall;
            sheet.icon(icon, middle, side, tint(colour, opacity));
        }
    }
}
