//! The choices that make one carpet differ from another.

use super::dyes::Wool;

/// How much ornament a carpet has: each step adds a border, and fills the grounds more closely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::VariantArray)]
pub enum Richness {
    Plain,
    Fine,
    Rich,
    Splendid,
    Royal,
}

/// The seed of a carpet, or of a part of one.
///
/// Each choice is a hash of the seed and a name, not the next number of a stream. So a choice is
/// the same at every size, however many others were left out for want of room.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    seed: u64,
    pub richness: Richness,
}

/// The finishing step of SplitMix64.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// A hash that is the same on every machine.
pub fn hash(seed: u64, text: &str) -> u64 {
    text.bytes()
        .fold(seed, |seed, byte| mix(seed ^ u64::from(byte)))
}

impl Design {
    pub fn new(number: u64, richness: Richness) -> Design {
        let seed = mix(number);
        Design { seed, richness }
    }

    /// The design of a named part.
    pub fn part(self, name: &str) -> Design {
        let seed = hash(self.seed, name);
        Design { seed, ..self }
    }

    /// The design of one of several like parts.
    pub fn nth(self, n: i32) -> Design {
        let seed = mix(self.seed ^ mix(n as u64));
        Design { seed, ..self }
    }

    pub fn below(self, count: usize) -> usize {
        (self.seed % count as u64) as usize
    }

    pub fn pick<T: Copy>(self, name: &str, choices: &[T]) -> T {
        choices[self.part(name).below(choices.len())]
    }

    /// The ground of the field: now and then ivory.
    pub fn ground(self) -> Wool {
        match self.part("ground").below(5) {
            0 => Wool::Ivory,
            _ => Wool::Field,
        }
    }

    /// A wool that stands out against `ground`.
    pub fn wool_on(self, ground: Wool) -> Wool {
        self.pick("wool", ground.contrasts())
    }

    /// The wool of a thin line on `ground`.
    pub fn line_on(self, ground: Wool) -> Wool {
        if ground.is_light() {
            Wool::Dark
        } else {
            self.pick("line", &[Wool::Gold, Wool::Ivory])
        }
    }

    /// The wools of a many-coloured pattern, in an order in which neighbours differ clearly.
    pub fn colour(self, n: i32) -> Wool {
        use Wool::*;
        let orders: [&[Wool]; 4] = [
            &[Field, Ivory, Border, Accent, Field, Gold, Border, Second],
            &[Border, Gold, Field, Second, Border, Ivory, Field, Accent],
            &[Field, Accent, Border, Ivory],
            &[Ivory, Field, Gold, Border, Accent, Field, Second, Border],
        ];
        let order = self.pick("colours", &orders);
        order[n.rem_euclid(order.len() as i32) as usize]
    }
}
