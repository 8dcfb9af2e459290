use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::sync::mpsc::channel;

use carpet_core::Rank;

use super::mixer::{BLOCK, stream};
use super::resampler::Resampler;
use super::synth::samples;
use super::*;

fn homes() -> impl Iterator<Item = Cue> {
    (1..=13).filter_map(Rank::new).map(Cue::Home)
}

fn cues() -> impl Iterator<Item = Cue> {
    homes().chain([Cue::Laid, Cue::Refused, Cue::DeadEnd, Cue::Won])
}

fn peak(sound: &[f32]) -> f32 {
    sound
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// How strongly a sound holds this frequency.
fn strength(sound: &[f32], hertz: f32) -> f32 {
    let (mut x, mut y) = (0.0, 0.0);
    for (place, sample) in sound.iter().enumerate() {
        let (sine, cosine) = (TAU * hertz * place as f32 / RATE as f32).sin_cos();
        x += sample * cosine;
        y += sample * sine;
    }
    f32::hypot(x, y)
}

#[test]
fn every_sound_is_soft_and_short() {
    for cue in cues() {
        let sound = samples(cue);
        let longest = match cue {
            Cue::DeadEnd | Cue::Won => 1.7,
            _ => 0.3,
        };
        assert!((0.08..0.25).contains(&peak(&sound)), "{cue:?}");
        assert!(sound.len() as f32 <= longest * RATE as f32, "{cue:?}");
    }
}

/// A click is a sharp corner in the wave, also against the silence before and after it.
#[test]
fn no_sound_clicks() {
    for cue in cues() {
        let sound = [&[0.0; 2], &samples(cue)[..], &[0.0; 2]].concat();
        let corners: Vec<f32> = sound
            .windows(3)
            .map(|three| three[0] - 2.0 * three[1] + three[2])
            .collect();
        assert!(peak(&corners) < 0.012, "{cue:?}: {}", peak(&corners));
        for end in [&sound[..8], &sound[sound.len() - 8..]] {
            assert!(peak(end) < 0.0002, "{cue:?}");
        }
    }
}

#[test]
fn a_card_going_home_rises_with_its_rank() {
    let pitch = |cue| {
        let sound = &samples(cue)[..RATE as usize / 20];
        let hertz = |semitones: i32| 220.0 * (semitones as f32 / 12.0).exp2();
        (0..36).max_by_key(|semitones| (strength(sound, hertz(*semitones)) * 1e3) as u32)
    };
    let pitches: Vec<_> = homes().map(pitch).collect();
    assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
}

#[test]
fn a_cue_starts_in_the_next_block_over_what_still_rings() {
    let (sender, receiver) = channel();
    let mut heard: Vec<i16> = Vec::new();
    stream(Cue::Won, &receiver, |block| {
        heard.extend(block);
        if heard.len() == 30 * BLOCK {
            sender.send(Cue::Refused).unwrap();
        }
        Some(())
    });
    let mut expected = samples(Cue::Won);
    for (sum, sample) in expected[30 * BLOCK..].iter_mut().zip(samples(Cue::Refused)) {
        *sum += sample;
    }
    expected.resize(heard.len(), 0.0);
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)) as i16;
    assert!(expected.iter().map(whole).eq(heard.iter().copied()));
    // Then it stops writing, within a second of the end.
    assert!(heard.len() < samples(Cue::Won).len() + RATE as usize);
}

#[test]
fn a_device_that_has_gone_is_not_written_to_again() {
    let mut writes = 0;
    stream(Cue::Won, &channel().1, |_| {
        writes += 1;
        None
    });
    assert_eq!(writes, 1);
}

#[test]
fn a_tone_keeps_its_pitch_and_length_at_any_rate_of_the_device() {
    let tone = |place: u32, rate: u32| (TAU * 440.0 * place as f32 / rate as f32).sin();
    for rate in [16_000, 44_100, RATE, 96_000] {
        let whole = |place| (tone(place, RATE) * f32::from(i16::MAX)) as i16;
        let mut queue: VecDeque<i16> = (0..=RATE / 10).map(whole).collect();
        let mut resampler = Resampler::to(rate);
        for place in 0..rate / 10 {
            let error = resampler.next(&mut queue) - tone(place, rate);
            assert!(error.abs() < 0.002, "{rate}: {place}");
        }
        assert!(queue.len() <= 2, "{rate}");
    }
}

#[test]
fn the_quickest_play_does_not_clip() {
    const MILLISECOND: usize = RATE as usize / 1000;
    let mut speaker = Speaker::default();
    let mut sum = vec![0.0; 4000 * MILLISECOND];
    for (millisecond, home) in (0..2000).zip(homes().collect::<Vec<_>>().iter().cycle()) {
        for cue in [*home, Cue::Laid, Cue::Refused, Cue::DeadEnd, Cue::Won] {
            if speaker.admits(cue, millisecond as f64 / 1000.0) {
                let from_now = &mut sum[millisecond * MILLISECOND..];
                for (sum, sample) in from_now.iter_mut().zip(samples(cue)) {
                    *sum += sample;
                }
            }
        }
    }
    assert!(peak(&sum) < 0.9, "{}", peak(&sum));
}

#[test]
fn each_of_twenty_moves_a_second_is_heard_even_if_the_clock_is_set_back() {
    let mut speaker = Speaker::default();
    assert!((0..20).all(|n| speaker.admits(Cue::Laid, 100.0 + f64::from(n) / 20.0)));
    assert!(speaker.admits(Cue::Laid, 50.0));
}
