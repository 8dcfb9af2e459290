//! Each cue as samples: wooden bars struck softly, and the brush of a card on wool.

use std::f32::consts::{PI, TAU};

use carpet_ui::effect::Cue;

use super::RATE;

/// Notes are counted in semitones from middle C.
const MIDDLE_C_HERTZ: f32 = 261.63;
const OCTAVE: i32 = 12;
/// Any notes of this scale sound well together, so quick play is never harsh.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];

/// The partials of a bar: each one's multiple of the pitch, and its loudness. The higher ones die
/// sooner.
const PARTIALS: [(f32, f32); 3] = [(1.0, 1.0), (2.0, 0.22), (4.0, 0.07)];

/// A sound swells for this long, and fades for this long at its end, so that it never clicks.
const ATTACK_SECONDS: f32 = 0.005;
const RELEASE_SECONDS: f32 = 0.02;
/// A note is cut off once it has died away to a hundredth.
const DECAYS_PER_NOTE: f32 = 4.6;

/// A cue's samples, from -1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let mut sound = Vec::new();
    let mut phrase = |tune: &[i32], (first, step): (f32, f32), loudness: f32, decay: f32| {
        for (index, &semitones) in tune.iter().enumerate() {
            let start = first + step * index as f32;
            add(&mut sound, start, &note(semitones, loudness, decay));
        }
    };
    // The end of a game waits a little, for the sound of the move that ended it.
    match cue {
        Cue::Laid => {
            phrase(&[-5], (0.0, 0.0), 0.1, 0.014);
            add(&mut sound, 0.0, &brush());
        }
        Cue::Home(rank) => {
            let degree = usize::from(rank.number() - 1);
            let octave = (degree / PENTATONIC.len()) as i32;
            let semitones = octave * OCTAVE + PENTATONIC[degree % PENTATONIC.len()];
            // The ear is keener to the high notes, so they are struck more softly.
            let loudness = 0.16 - 0.005 * degree as f32;
            phrase(&[semitones], (0.0, 0.0), loudness, 0.065);
        }
        Cue::Refused => phrase(&[-3, -6], (0.0, 0.085), 0.14, 0.026),
        Cue::DeadEnd => phrase(&[4, 0, -3], (0.15, 0.17), 0.11, 0.13),
        Cue::Won => {
            phrase(&[7, 12, 16, 19, 24], (0.15, 0.09), 0.075, 0.2);
            phrase(&[0, 4], (0.51, 0.012), 0.06, 0.24);
        }
    }
    sound
}

fn count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Mixes `part` into `sound`, so many seconds from its start, and softens both of the part's ends.
fn add(sound: &mut Vec<f32>, start: f32, part: &[f32]) {
    let start = count(start);
    sound.resize(sound.len().max(start + part.len()), 0.0);
    let ramp = |place: usize, length: usize| {
        if place < length {
            0.5 - 0.5 * (PI * place as f32 / length as f32).cos()
        } else {
            1.0
        }
    };
    let (attack, release) = (count(ATTACK_SECONDS), count(RELEASE_SECONDS));
    for (place, (sum, sample)) in sound[start..].iter_mut().zip(part).enumerate() {
        *sum += sample * ramp(place, attack) * ramp(part.len() - 1 - place, release);
    }
}

/// One stroke on a bar. It falls to 1/e in `decay` seconds.
fn note(semitones: i32, loudness: f32, decay: f32) -> Vec<f32> {
    let hertz = MIDDLE_C_HERTZ * (semitones as f32 / OCTAVE as f32).exp2();
    let mut samples = vec![0.0; count(decay * DECAYS_PER_NOTE)];
    for (multiple, share) in PARTIALS {
        // A point that turns and shrinks a little at each sample traces a dying sine.
        let (sine, cosine) = (TAU * hertz * multiple / RATE as f32).sin_cos();
        let shrink = (-multiple / (decay * RATE as f32)).exp();
        let (mut x, mut y) = (loudness * share, 0.0);
        for sample in &mut samples {
            *sample += y;
            let next_x = shrink * (x * cosine - y * sine);
            y = shrink * (x * sine + y * cosine);
            x = next_x;
        }
    }
    samples
}

/// A puff of noise, with its hiss and its rumble taken off.
fn brush() -> Vec<f32> {
    const SECONDS: f32 = 0.07;
    const DECAY_SECONDS: f32 = 0.016;
    const LOUDNESS: f32 = 0.45;
    /// The shares by which the filters follow their input: about 1,800 Hz and 400 Hz.
    const HISS_CUT: f32 = 0.21;
    const RUMBLE_CUT: f32 = 0.05;

    let mut bits: u32 = 1;
    let mut smoothed = [0.0_f32; 3];
    let mut rumble = 0.0;
    (0..count(SECONDS))
        .map(|place| {
            // A linear congruential generator.
            bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let mut noise = bits.cast_signed() as f32 / i32::MAX as f32;
            for stage in &mut smoothed {
                *stage += HISS_CUT * (noise - *stage);
                noise = *stage;
            }
            rumble += RUMBLE_CUT * (noise - rumble);
            LOUDNESS * (noise - rumble) * (-(place as f32) / count(DECAY_SECONDS) as f32).exp()
        })
        .collect()
}
