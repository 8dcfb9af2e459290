//! The carpet of a deal or of a month, knot by knot, at any size.
//!
//! A carpet is mirrored both ways, so only a quarter of it is designed. Its large shapes are in
//! proportion to its size, and small ornaments come in as there is room for them. So a tile of
//! fourteen knots and a table of four hundred show the same carpet.

mod band;
mod border;
mod cloth;
mod design;
mod dyes;
mod field;
mod filling;
mod medallion;
mod month;
mod motif;
mod outline;
mod print;
mod repeats;
#[cfg(test)]
mod tests;

use carpet_core::coach::Level;
use carpet_core::{Building, Deal, Month, RuleSet};
use strum::VariantArray;

pub use border::border_width;
pub use dyes::{Dyes, Rgb, Wool, blend};
pub use month::{WEEK, faded, parts_in};
pub use print::{Ink, pips};

use cloth::Cloth;
use design::{Design, Richness};
use dyes::{PALETTES, Palette};
use field::COMPOSITIONS;

/// The knots of an emblem, across and down.
const EMBLEM: (usize, usize) = (7, 3);

/// A step through the compositions or the palettes that meets them all before it meets one again.
const MONTH_STRIDE: u64 = 7;

/// Which carpet a game or a month weaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weave {
    /// The deal's number. A layout has none, so a hash of its cards stands in.
    number: u64,
    rules: RuleSet,
    richness: Richness,
    month: Option<Month>,
}

impl Weave {
    /// The carpet of a deal, with as much ornament as its level earns.
    pub fn of(deal: &Deal, level: Option<Level>) -> Weave {
        let number = match deal.number() {
            Some(number) => number.get().into(),
            None => design::hash(0, &deal.to_string()),
        };
        Weave {
            number,
            rules: deal.rules(),
            richness: richness(deal.rules(), level),
            month: None,
        }
    }

    /// The carpet of a month. Its pattern is the same however much of it is woven.
    pub fn of_month(month: Month) -> Weave {
        Weave {
            number: design::hash(month::number(month), "month"),
            rules: RuleSet::Carpet,
            richness: Richness::Fine,
            month: Some(month),
        }
    }

    pub fn month(self) -> Option<Month> {
        self.month
    }

    /// A hash of the carpet's seed and `n`, below `choices`.
    pub fn choose(self, n: u32, choices: usize) -> usize {
        self.design().nth(n as i32).below(choices)
    }

    pub fn dyes(self) -> Dyes {
        self.palette().dyes()
    }

    /// The whole carpet, with its border. An odd size has a true middle, and looks best.
    pub fn knots(self, columns: usize, rows: usize) -> Knots {
        self.bordered(columns, rows, border_width(columns, rows))
    }

    /// The same, with a border of one of the widths that [`border_width`] gives.
    pub fn bordered(self, columns: usize, rows: usize, border: usize) -> Knots {
        let composition = *self.own_of("composition", &COMPOSITIONS);
        let quarter = border::framed(
            self.design(),
            (reach(columns), reach(rows)),
            border as i32,
            |reach| field::compose(composition, self.design(), reach),
        );
        Knots {
            columns,
            rows,
            quarter,
        }
    }

    /// A plain carpet whose first `width` rows are one side of this one's border.
    pub fn border(self, columns: usize, width: usize) -> Knots {
        let rows = 4 * width + 1;
        let reach = (reach(columns), reach(rows));
        let plain = |reach| Cloth::plain(reach, Wool::Field);
        Knots {
            columns,
            rows,
            quarter: border::framed(self.design(), reach, width as i32, plain),
        }
    }

    /// Three lines of coloured squares. They are emoji, which line up in any font.
    pub fn emblem(self) -> String {
        let (columns, rows) = EMBLEM;
        let mut knots = self.knots(columns, rows);
        // Several dyes share a square, so the middle is made to stand out.
        let is_on_gold = knots.quarter.get((1, 0)) == Some(Wool::Gold);
        let middle = if is_on_gold { Wool::Ivory } else { Wool::Gold };
        knots.quarter.set((0, 0), middle);
        let line = |row| -> String {
            (0..columns)
                .map(|column| self.palette().square(knots.wool(column, row)))
                .collect()
        };
        (0..rows).map(line).collect::<Vec<_>>().join("\n")
    }

    fn design(self) -> Design {
        Design::new(self.number, self.richness).nth(self.rules as i32)
    }

    fn palette(self) -> &'static Palette {
        self.own_of("palette", &PALETTES)
    }

    /// One of `choices`, which no other rule set gets for this number, and no other month of the year.
    fn own_of<'a, T>(self, name: &str, choices: &'a [T]) -> &'a T {
        if let Some(month) = self.month {
            return &choices[(month::number(month) * MONTH_STRIDE % choices.len() as u64) as usize];
        }
        let first = Design::new(self.number, self.richness)
            .part(name)
            .below(choices.len());
        let stride = choices.len() / RuleSet::ALL.len();
        &choices[(first + stride * self.rules as usize) % choices.len()]
    }
}

/// The distance from the middle of so many knots to the last.
fn reach(knots: usize) -> i32 {
    (knots.saturating_sub(1) / 2) as i32
}

/// Each step up in the family of three, and each level, is a step richer.
fn richness(rules: RuleSet, level: Option<Level>) -> Richness {
    let level = level.map_or(0, |level| level as usize);
    let game = match rules.building() {
        None => 0,
        Some(Building::Runs) => 1,
        Some(_) => 2,
    };
    Richness::VARIANTS[game + level]
}

/// A woven carpet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knots {
    columns: usize,
    rows: usize,
    quarter: Cloth,
}

impl Knots {
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The wool of a knot. Beyond the edge it is the edge's.
    pub fn wool(&self, column: usize, row: usize) -> Wool {
        let from_middle = |place: usize, count: usize| {
            let last = count.saturating_sub(1);
            ((2 * place.min(last)).abs_diff(last) / 2) as i32
        };
        let knot = (
            from_middle(column, self.columns),
            from_middle(row, self.rows),
        );
        self.quarter.get(knot).unwrap_or(Wool::Field)
    }
}
