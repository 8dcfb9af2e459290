//! macOS's audio queue.

#![allow(unsafe_code, reason = "AudioToolbox is a C library")]

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::RATE;
use super::mixer::{Block, QUEUED_BLOCKS};

const LINEAR_PCM: u32 = u32::from_be_bytes(*b"lpcm");
const SIGNED_INTEGER: u32 = 1 << 2;
const PACKED: u32 = 1 << 3;
const SAMPLE_BYTES: u32 = size_of::<i16>() as u32;
const BLOCK_BYTES: u32 = size_of::<Block>() as u32;
const NO_ERROR: i32 = 0;
/// A device that has played nothing for this long has gone.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

type Queue = *mut c_void;
type Played = Sender<*mut Buffer>;

/// `AudioStreamBasicDescription`.
#[repr(C)]
struct Format {
    rate: f64,
    id: u32,
    flags: u32,
    bytes_per_packet: u32,
    frames_per_packet: u32,
    bytes_per_frame: u32,
    channels: u32,
    bits_per_channel: u32,
    reserved: u32,
}

/// The first fields of `AudioQueueBuffer`.
#[repr(C)]
struct Buffer {
    capacity: u32,
    samples: *mut Block,
    bytes: u32,
}

#[link(name = "AudioToolbox", kind = "framework")]
unsafe extern "C" {
    fn AudioQueueNewOutput(
        format: &Format,
        on_played: extern "C" fn(*const c_void, Queue, *mut Buffer),
        played: *const c_void,
        run_loop: *const c_void,
        run_loop_mode: *const c_void,
        flags: u32,
        queue: &mut Queue,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: Queue, bytes: u32, buffer: &mut *mut Buffer) -> i32;
    fn AudioQueueEnqueueBuffer(queue: Queue, buffer: *mut Buffer, _: u32, _: *const c_void) -> i32;
    fn AudioQueueStart(queue: Queue, time: *const c_void) -> i32;
    fn AudioQueueDispose(queue: Queue, at_once: bool) -> i32;
}

/// The queue calls this on its own thread.
extern "C" fn on_played(played: *const c_void, _: Queue, buffer: *mut Buffer) {
    // SAFETY: the sender outlives the queue.
    let _ = unsafe { &*played.cast::<Played>() }.send(buffer);
}

pub struct Device {
    queue: Queue,
    /// The buffers that may be filled.
    free: Receiver<*mut Buffer>,
    /// Shared with the queue, so its address must not change.
    played: Rc<Played>,
    written: usize,
}

impl Device {
    pub fn open() -> Option<Device> {
        let format = Format {
            rate: RATE.into(),
            id: LINEAR_PCM,
            flags: SIGNED_INTEGER | PACKED,
            bytes_per_packet: SAMPLE_BYTES,
            frames_per_packet: 1,
            bytes_per_frame: SAMPLE_BYTES,
            channels: 1,
            bits_per_channel: 8 * SAMPLE_BYTES,
            reserved: 0,
        };
        let (played, free) = channel();
        let played = Rc::new(played);
        let mut queue = null_mut();
        // SAFETY: the device keeps the sender for as long as the queue, which owns the buffers.
        unsafe {
            let sender = Rc::as_ptr(&played).cast();
            let status =
                AudioQueueNewOutput(&format, on_played, sender, null(), null(), 0, &mut queue);
            if status != NO_ERROR {
                return None;
            }
            let device = Device {
                queue,
                free,
                played,
                written: 0,
            };
            for _ in 0..QUEUED_BLOCKS {
                let mut buffer = null_mut();
                if AudioQueueAllocateBuffer(queue, BLOCK_BYTES, &mut buffer) != NO_ERROR {
                    return None;
                }
                device.played.send(buffer).ok()?;
            }
            Some(device)
        }
    }

    /// Waits for room for the block. It fails if the device has gone.
    pub fn write(&mut self, block: &Block) -> Option<()> {
        let buffer = self.free.recv_timeout(LONGEST_WAIT).ok()?;
        self.written += 1;
        // SAFETY: the buffer has room for a block, and the queue is not using it.
        let is_well = unsafe {
            *(*buffer).samples = *block;
            (*buffer).bytes = BLOCK_BYTES;
            // The queue is started once it is full.
            AudioQueueEnqueueBuffer(self.queue, buffer, 0, null()) == NO_ERROR
                && (self.written != QUEUED_BLOCKS
                    || AudioQueueStart(self.queue, null()) == NO_ERROR)
        };
        is_well.then_some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the queue is live. Once this returns, it calls back no more.
        unsafe { AudioQueueDispose(self.queue, true) };
    }
}
