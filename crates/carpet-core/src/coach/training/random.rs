//! The trainer's random numbers, which are the same on every machine.

/// A 64-bit linear congruential generator, of which only the high half is used.
pub(super) struct Random(u64);

impl Random {
    pub(super) fn new() -> Random {
        Random(1)
    }

    /// A number from 0 to just under `limit`.
    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    /// A number from `-size` to `size`.
    pub(super) fn around_zero(&mut self, size: f32) -> f32 {
        size * (self.below(2001) as f32 / 1000.0 - 1.0)
    }
}
