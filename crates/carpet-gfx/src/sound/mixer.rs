//! The thread that feeds a desktop's sound device. Between sounds it closes the device and sleeps.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use carpet_ui::effect::Cue;

#[cfg(target_os = "linux")]
use super::alsa::AlsaStream as Stream;
#[cfg(any(windows, target_os = "macos"))]
use super::pulled::PulledStream as Stream;
use super::{RATE, synth};

/// The samples that are written at a time: 10 ms.
pub const BLOCK: usize = RATE as usize / 100;
/// The blocks that a device holds. A new sound is heard after these.
pub const QUEUED_BLOCKS: usize = 5;
/// The device stays open for so many silent blocks, so that the last sound is played to its end,
/// and a quick next one need not wait for it to open.
const LINGERING_BLOCKS: usize = 50;
/// A device that takes longer than this to open plays only the newest of the cues that wait.
const SLOW_OPENING: Duration = Duration::from_millis(100);

pub type Block = [i16; BLOCK];

#[derive(Default)]
pub struct Mixer {
    thread: Option<Sender<Cue>>,
}

impl Mixer {
    pub fn play(&mut self, cue: Cue) {
        let thread = self.thread.get_or_insert_with(|| {
            let (sender, cues) = channel();
            // If no thread can be had, the game plays on in silence.
            let _ = thread::Builder::new().spawn(move || serve(&cues));
            sender
        });
        let _ = thread.send(cue);
    }
}

fn serve(cues: &Receiver<Cue>) {
    while let Ok(first) = cues.recv() {
        let asked = Instant::now();
        let Some(mut device) = Stream::open() else {
            continue;
        };
        let first = if asked.elapsed() > SLOW_OPENING {
            cues.try_iter().last().unwrap_or(first)
        } else {
            first
        };
        stream(first, cues, |block| device.write(block));
    }
}

/// Writes `first`, and the cues that come meanwhile, until silence has lasted or `write` fails.
pub fn stream(first: Cue, cues: &Receiver<Cue>, mut write: impl FnMut(&Block) -> Option<()>) {
    let mut ringing = VecDeque::from(synth::samples(first));
    let mut silent_blocks = 0;
    while silent_blocks < LINGERING_BLOCKS {
        for samples in cues.try_iter().map(synth::samples) {
            ringing.resize(ringing.len().max(samples.len()), 0.0);
            for (sum, sample) in ringing.iter_mut().zip(samples) {
                *sum += sample;
            }
        }
        silent_blocks = if ringing.is_empty() {
            silent_blocks + 1
        } else {
            0
        };
        let block: Block = std::array::from_fn(|_| {
            (ringing.pop_front().unwrap_or(0.0) * f32::from(i16::MAX)) as i16
        });
        if write(&block).is_none() {
            return;
        }
    }
}
