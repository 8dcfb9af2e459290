//! Windows' waveOut.

#![allow(unsafe_code, reason = "waveOut is a C interface")]

use std::ptr::null_mut;
use std::thread::sleep;
use std::time::Duration;

use windows_sys::Win32::Media::Audio::{
    CALLBACK_NULL, HWAVEOUT, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, WAVEHDR, WHDR_INQUEUE,
    waveOutClose, waveOutOpen, waveOutPrepareHeader, waveOutReset, waveOutUnprepareHeader,
    waveOutWrite,
};
use windows_sys::Win32::Media::MMSYSERR_NOERROR;

use super::RATE;
use super::mixer::{BLOCK, Block, QUEUED_BLOCKS};

const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;
const SAMPLE_BYTES: u16 = size_of::<i16>() as u16;
/// A full queue is looked at again after this pause. After so many pauses, the device has gone.
const PAUSE: Duration = Duration::from_millis(2);
const MOST_PAUSES: usize = 500;

/// A block, and the header by which Windows knows it.
#[repr(C, align(8))]
struct Buffer {
    header: WAVEHDR,
    samples: Block,
}

pub struct Device {
    handle: HWAVEOUT,
    /// Each is from `Box::into_raw`, since Windows writes to a header while it is queued.
    buffers: [*mut Buffer; QUEUED_BLOCKS],
}

impl Device {
    pub fn open() -> Option<Device> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 1,
            nSamplesPerSec: RATE,
            nAvgBytesPerSec: RATE * u32::from(SAMPLE_BYTES),
            nBlockAlign: SAMPLE_BYTES,
            wBitsPerSample: 8 * SAMPLE_BYTES,
            cbSize: 0,
        };
        let mut handle = null_mut();
        // SAFETY: both pointers are to live values, and there is no callback.
        let status = unsafe { waveOutOpen(&mut handle, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) };
        if status != MMSYSERR_NOERROR {
            return None;
        }
        let buffers = std::array::from_fn(|_| {
            let buffer = Box::into_raw(Box::new(Buffer {
                header: WAVEHDR::default(),
                samples: [0; BLOCK],
            }));
            // SAFETY: the buffer lives until the device is dropped. If it cannot be prepared,
            // writing it fails.
            unsafe {
                (*buffer).header.lpData = (&raw mut (*buffer).samples).cast();
                (*buffer).header.dwBufferLength = size_of::<Block>() as u32;
                waveOutPrepareHeader(handle, &raw mut (*buffer).header, HEADER_BYTES);
            }
            buffer
        });
        Some(Device { handle, buffers })
    }

    /// Waits for room for the block. It fails if the device has gone.
    pub fn write(&mut self, block: &Block) -> Option<()> {
        self.buffers.rotate_left(1);
        let oldest = self.buffers[0];
        for _ in 0..MOST_PAUSES {
            // SAFETY: the buffer is live and aligned, and is changed only while it is not queued.
            unsafe {
                if (&raw const (*oldest).header.dwFlags).read_volatile() & WHDR_INQUEUE == 0 {
                    (*oldest).samples = *block;
                    let status = waveOutWrite(self.handle, &raw mut (*oldest).header, HEADER_BYTES);
                    return (status == MMSYSERR_NOERROR).then_some(());
                }
            }
            sleep(PAUSE);
        }
        None
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: a buffer is freed only once Windows has given it back, and is not used again.
        unsafe {
            waveOutReset(self.handle);
            for buffer in self.buffers {
                let header = &raw mut (*buffer).header;
                if waveOutUnprepareHeader(self.handle, header, HEADER_BYTES) == MMSYSERR_NOERROR {
                    drop(Box::from_raw(buffer));
                }
            }
            waveOutClose(self.handle);
        }
    }
}
