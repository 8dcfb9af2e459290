//! The default device of Windows or macOS.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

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

pub struct CpalStream {
    queue: Arc<Queue>,
    /// The device plays for as long as this is kept.
    _stream: cpal::Stream,
}

impl CpalStream {
    pub fn open() -> Option<CpalStream> {
        let device = cpal::default_host().default_output_device()?;
        // Asked for any other rate, macOS would change the device's for every program.
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels);
        let mut resampler = Resampler::to(config.sample_rate);
        let queue = Arc::new(Queue::default());
        let source = Arc::clone(&queue);
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            if let Ok(mut samples) = source.samples.lock() {
                for frame in output.chunks_mut(channels) {
                    frame.fill(resampler.next(&mut samples));
                }
            }
            source.has_room.notify_one();
        };
        let stream = device.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some(CpalStream {
            queue,
            _stream: stream,
        })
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
