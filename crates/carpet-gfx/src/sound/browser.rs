//! Hands each sound to the page, which mixes it with Web Audio.

#![allow(unsafe_code, reason = "the page's script is called as a C function")]

use carpet_ui::effect::Cue;

use super::{RATE, synth};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn carpet_play_sound(samples: *const f32, count: usize, rate: u32);
}

#[derive(Default)]
pub struct Output {}

impl Output {
    pub fn play(&mut self, cue: Cue) {
        let samples = synth::samples(cue);
        // SAFETY: the script copies that many samples before it returns.
        unsafe { carpet_play_sound(samples.as_ptr(), samples.len(), RATE) };
    }
}
