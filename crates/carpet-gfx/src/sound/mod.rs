//! The game's sounds. They are computed when they are asked for, so there are no files to load.
//!
//! A desktop has a stream that takes mixed samples; a browser mixes for itself.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod mixer;
#[cfg(any(windows, target_os = "macos"))]
mod pulled;
#[cfg(any(windows, target_os = "macos", test))]
mod resampler;
mod synth;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use carpet_ui::effect::Cue;

#[cfg(target_family = "wasm")]
use browser::Output;
#[cfg(not(target_family = "wasm"))]
use mixer::Mixer as Output;

/// Samples a second, in one channel.
const RATE: u32 = 48_000;

/// Plays cues. It costs nothing until the first one, and is silent if there is no device.
#[derive(Default)]
pub struct Speaker {
    /// When each kind of cue was last played, in seconds.
    played: HashMap<Discriminant<Cue>, f64>,
    output: Output,
}

impl Speaker {
    /// Starts a sound at once, over any that are still ringing. `now` is in seconds.
    pub fn play(&mut self, cue: Cue, now: f64) {
        if self.admits(cue, now) {
            self.output.play(cue);
        }
    }

    /// Leaves out a cue that follows one of its kind too closely to be heard apart from it. So
    /// twenty cards that go home at once are no louder than one, and no sum of sounds can clip.
    fn admits(&mut self, cue: Cue, now: f64) -> bool {
        let least_gap = match cue {
            Cue::Laid | Cue::Home(_) => 0.04,
            Cue::Refused => 0.15,
            Cue::DeadEnd | Cue::Won => 1.0,
        };
        let last = self.played.get(&discriminant(&cue));
        if last.is_some_and(|last| (0.0..least_gap).contains(&(now - last))) {
            return false;
        }
        self.played.insert(discriminant(&cue), now);
        true
    }
}
