//! The default device of Windows or macOS, which pulls its samples from a queue.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::mixer::{BLOCK, Block, QUEUED_BLOCKS};
use super::resampler::Resampler;

/// A device that takes no samples for so long has gone.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The samples that wait for the device.
#[derive(Default)]
struct Queue {
    samples: Mutex<VecDeque<i16>>,
    has_room: Condvar,
}

impl Queue {
    /// Hands the device's next `count` samples to `put`, each with its place.
    fn pull(&self, resampler: &mut Resampler, count: usize, mut put: impl FnMut(usize, f32)) {
        if let Ok(mut samples) = self.samples.lock() {
            for place in 0..count {
                put(place, resampler.next(&mut samples));
            }
        }
        self.has_room.notify_one();
    }
}

#[cfg(windows)]
fn play_from(queue: Arc<Queue>) -> Option<impl Any> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut resampler = Resampler::to(config.sample_rate);
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        queue.pull(&mut resampler, output.len() / channels, |place, sample| {
            output[place * channels..][..channels].fill(sample);
        });
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

/// cpal would set the device to 32-bit floats, for every program that plays sound. The system's
/// output unit is used as it comes, and converts to whatever format the device has.
#[cfg(target_os = "macos")]
fn play_from(queue: Arc<Queue>) -> Option<impl Any> {
    use coreaudio::audio_unit::render_callback::{Args, data::NonInterleaved};
    use coreaudio::audio_unit::{AudioUnit, IOType};

    let mut unit = AudioUnit::new(IOType::DefaultOutput).ok()?;
    let mut resampler = Resampler::to(unit.sample_rate().ok()? as u32);
    let fill = move |mut output: Args<NonInterleaved<f32>>| {
        queue.pull(&mut resampler, output.num_frames, |place, sample| {
            for channel in output.data.channels_mut() {
                channel[place] = sample;
            }
        });
        Ok(())
    };
    unit.set_render_callback(fill).ok()?;
    unit.start().ok()?;
    Some(unit)
}

pub struct PulledStream {
    queue: Arc<Queue>,
    /// The device plays for as long as this is kept.
    _device: Box<dyn Any>,
}

impl PulledStream {
    pub fn open() -> Option<PulledStream> {
        let queue = Arc::new(Queue::default());
        let _device = Box::new(play_from(Arc::clone(&queue))?);
        Some(PulledStream { queue, _device })
    }

    /// Waits for room for the block. It fails if the device has gone.
    pub fn write(&mut self, block: &Block) -> Option<()> {
        let Queue { samples, has_room } = &*self.queue;
        let is_full = |samples: &mut VecDeque<i16>| samples.len() >= QUEUED_BLOCKS * BLOCK;
        let waited = has_room.wait_timeout_while(samples.lock().ok()?, LONGEST_WAIT, is_full);
        let (mut samples, wait) = waited.ok()?;
        samples.extend(block);
        (!wait.timed_out()).then_some(())
    }
}
