//! The colours of the carpets.

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// `from`, moved towards `to` by a share from 0 to 1.
pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
    })
}

/// The part that a colour plays in a carpet. [`Dyes`] says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wool {
    Field,
    Shade,
    Border,
    Dark,
    Gold,
    Ivory,
    Accent,
    Second,
}

impl Wool {
    pub(super) fn is_light(self) -> bool {
        matches!(self, Wool::Gold | Wool::Ivory)
    }

    /// The wools that stand out against this one. One that is listed twice is used twice as often.
    pub(super) fn contrasts(self) -> &'static [Wool] {
        use Wool::*;
        match self {
            Field | Shade => &[Border, Accent, Ivory, Border, Second, Gold],
            Border | Dark => &[Field, Accent, Ivory, Field, Second, Gold],
            Gold | Ivory => &[Field, Border],
            Accent | Second => &[Field, Border, Ivory],
        }
    }

    /// The wool of a faint pattern on this one.
    pub(super) fn undertone(self) -> Wool {
        match self {
            Wool::Field => Wool::Shade,
            Wool::Ivory | Wool::Accent | Wool::Second => Wool::Gold,
            Wool::Gold => Wool::Ivory,
            Wool::Border | Wool::Shade | Wool::Dark => Wool::Field,
        }
    }
}

/// The colours of one carpet. White cards, and gold or ivory text, are easy to read on `field` and
/// on `border`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dyes {
    /// The ground behind the cards.
    pub field: Rgb,
    /// A little darker than the field.
    pub shade: Rgb,
    /// The ground of the border.
    pub border: Rgb,
    /// Outlines.
    pub dark: Rgb,
    pub gold: Rgb,
    pub ivory: Rgb,
    /// Two brighter colours, for ornaments.
    pub accent: Rgb,
    pub second: Rgb,
}

impl Dyes {
    pub fn of(self, wool: Wool) -> Rgb {
        match wool {
            Wool::Field => self.field,
            Wool::Shade => self.shade,
            Wool::Border => self.border,
            Wool::Dark => self.dark,
            Wool::Gold => self.gold,
            Wool::Ivory => self.ivory,
            Wool::Accent => self.accent,
            Wool::Second => self.second,
        }
    }
}

/// A colour, and the emoji square that is nearest to it.
#[derive(Clone, Copy)]
struct Dye(Rgb, char);

// Deep dyes, for grounds.
const MADDER: Dye = Dye([138, 32, 38], '🟥');
const CRIMSON: Dye = Dye([150, 26, 58], '🟥');
const WINE: Dye = Dye([98, 24, 44], '🟥');
const BRICK: Dye = Dye([152, 52, 36], '🟥');
const RUST: Dye = Dye([142, 70, 30], '🟧');
const WALNUT: Dye = Dye([84, 54, 36], '🟫');
const OLIVE: Dye = Dye([78, 84, 38], '🟩');
const FIR: Dye = Dye([28, 82, 58], '🟩');
const EMERALD: Dye = Dye([14, 98, 80], '🟩');
const TEAL: Dye = Dye([18, 82, 96], '🟦');
const SLATE: Dye = Dye([58, 82, 106], '🟦');
const LAPIS: Dye = Dye([32, 70, 138], '🟦');
const INDIGO: Dye = Dye([32, 48, 96], '🟦');
const MIDNIGHT: Dye = Dye([24, 30, 58], '⬛');
const VIOLET: Dye = Dye([68, 46, 112], '🟪');
const PLUM: Dye = Dye([92, 36, 80], '🟪');
const CHARCOAL: Dye = Dye([42, 38, 42], '⬛');

// Bright dyes, for ornaments.
const SCARLET: Dye = Dye([196, 58, 48], '🟥');
const CORAL: Dye = Dye([208, 104, 82], '🟧');
const ROSE: Dye = Dye([196, 106, 120], '🟥');
const HENNA: Dye = Dye([204, 110, 46], '🟧');
const CAMEL: Dye = Dye([168, 126, 84], '🟫');
const MOSS: Dye = Dye([120, 140, 70], '🟩');
const SAGE: Dye = Dye([116, 148, 120], '🟩');
const TURQUOISE: Dye = Dye([56, 146, 146], '🟦');
const SKY: Dye = Dye([98, 144, 180], '🟦');
const LILAC: Dye = Dye([146, 116, 168], '🟪');

const GOLD: Dye = Dye([220, 170, 84], '🟨');
const IVORY: Dye = Dye([236, 222, 190], '⬜');
const SOOT: Dye = Dye([12, 10, 16], '⬛');

/// The dyes of the field, the border, the accent and the second accent.
pub(super) struct Palette(Dye, Dye, Dye, Dye);

pub(super) const PALETTES: [Palette; 30] = [
    Palette(MADDER, INDIGO, TURQUOISE, CORAL),
    Palette(INDIGO, MADDER, SKY, HENNA),
    Palette(FIR, MADDER, HENNA, SAGE),
    Palette(PLUM, TEAL, CORAL, SAGE),
    Palette(RUST, MIDNIGHT, SKY, MOSS),
    Palette(TEAL, BRICK, CORAL, TURQUOISE),
    Palette(WINE, CHARCOAL, SCARLET, CAMEL),
    Palette(LAPIS, MIDNIGHT, TURQUOISE, SKY),
    Palette(OLIVE, WINE, HENNA, CAMEL),
    Palette(CHARCOAL, CRIMSON, ROSE, MOSS),
    Palette(BRICK, FIR, MOSS, SKY),
    Palette(SLATE, WALNUT, CAMEL, SKY),
    Palette(EMERALD, MIDNIGHT, TURQUOISE, CORAL),
    Palette(CRIMSON, MIDNIGHT, ROSE, SKY),
    Palette(VIOLET, WINE, LILAC, HENNA),
    Palette(WALNUT, TEAL, HENNA, TURQUOISE),
    Palette(MIDNIGHT, BRICK, HENNA, SKY),
    Palette(MADDER, CHARCOAL, HENNA, CAMEL),
    Palette(FIR, PLUM, ROSE, MOSS),
    Palette(LAPIS, CRIMSON, SKY, CORAL),
    Palette(WINE, EMERALD, SAGE, ROSE),
    Palette(TEAL, MIDNIGHT, SAGE, HENNA),
    Palette(RUST, WALNUT, SAGE, SCARLET),
    Palette(INDIGO, EMERALD, MOSS, SKY),
    Palette(PLUM, MIDNIGHT, ROSE, LILAC),
    Palette(CHARCOAL, RUST, CAMEL, SCARLET),
    Palette(EMERALD, CRIMSON, CORAL, SKY),
    Palette(BRICK, SLATE, SKY, CAMEL),
    Palette(MIDNIGHT, VIOLET, TURQUOISE, ROSE),
    Palette(OLIVE, CHARCOAL, MOSS, CORAL),
];

impl Palette {
    pub(super) fn dyes(&self) -> Dyes {
        let Palette(field, border, accent, second) = self;
        Dyes {
            field: field.0,
            shade: blend(field.0, SOOT.0, 0.32),
            border: border.0,
            dark: blend(field.0, SOOT.0, 0.82),
            gold: GOLD.0,
            ivory: IVORY.0,
            accent: accent.0,
            second: second.0,
        }
    }

    pub(super) fn square(&self, wool: Wool) -> char {
        let Palette(field, border, accent, second) = self;
        match wool {
            Wool::Field | Wool::Shade => field.1,
            Wool::Border => border.1,
            Wool::Dark => SOOT.1,
            Wool::Gold => GOLD.1,
            Wool::Ivory => IVORY.1,
            Wool::Accent => accent.1,
            Wool::Second => second.1,
        }
    }
}
