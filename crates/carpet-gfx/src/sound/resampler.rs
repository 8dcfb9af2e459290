//! Turns the game's samples into those of a device with another rate.

use std::collections::VecDeque;

use super::RATE;

pub struct Resampler {
    /// How many of the game's samples pass in one of the device's.
    step: f32,
    /// How far the device's next sample lies from the first in the queue towards the second.
    between: f32,
}

impl Resampler {
    pub fn to(rate: u32) -> Resampler {
        Resampler {
            step: RATE as f32 / rate.max(1) as f32,
            between: 0.0,
        }
    }

    /// The device's next sample, from -1 to 1. An empty queue is silence.
    pub fn next(&mut self, queue: &mut VecDeque<i16>) -> f32 {
        let at = |place| f32::from(queue.get(place).copied().unwrap_or(0)) / f32::from(i16::MAX);
        let sample = at(0) + (at(1) - at(0)) * self.between;
        let passed = self.between + self.step;
        queue.drain(..queue.len().min(passed as usize));
        self.between = passed.fract();
        sample
    }
}
