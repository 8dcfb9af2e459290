//! ALSA, which also reaches PulseAudio and PipeWire. It is loaded at run time, so the game builds
//! without its headers and runs without its library.

#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

use libloading::Library;

use super::RATE;
use super::mixer::{BLOCK, Block, QUEUED_BLOCKS};

const STREAM_PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
const CHANNELS: c_uint = 1;
const MAY_RESAMPLE: c_int = 1;
const LATENCY_MICROSECONDS: c_uint =
    (QUEUED_BLOCKS * BLOCK * 1000 / RATE as usize * 1000) as c_uint;
const QUIETLY: c_int = 1;

type Pcm = *mut c_void;
type Text = *const c_char;
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Pcm, Text, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// The functions are valid for as long as this is kept.
    _library: Library,
}

impl Alsa {
    fn load() -> Result<Alsa, libloading::Error> {
        // SAFETY: the library is safe to load, and each type is the one in its headers.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            Ok(Alsa {
                set_error_handler: *library.get(b"snd_lib_error_set_local")?,
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
                _library: library,
            })
        }
    }
}

/// Without this, ALSA prints a dozen lines whenever it finds no device.
extern "C" fn say_nothing(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

pub struct AlsaStream {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl AlsaStream {
    pub fn open() -> Option<AlsaStream> {
        static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
        let alsa = ALSA.get_or_init(|| Alsa::load().ok()).as_ref()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the name ends in a zero, and `pcm` is used only once it has been opened.
        unsafe {
            (alsa.set_error_handler)(say_nothing);
            if (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, BLOCKING) < 0 {
                return None;
            }
            let device = AlsaStream { alsa, pcm };
            let status = (alsa.set_params)(
                pcm,
                FORMAT_S16,
                ACCESS_INTERLEAVED,
                CHANNELS,
                RATE,
                MAY_RESAMPLE,
                LATENCY_MICROSECONDS,
            );
            (status >= 0).then_some(device)
        }
    }

    /// Waits for room for the block. It fails if the device has gone.
    pub fn write(&mut self, block: &Block) -> Option<()> {
        // SAFETY: the device is open, and the block has that many samples.
        unsafe {
            let written = (self.alsa.write)(self.pcm, block.as_ptr(), BLOCK as c_ulong);
            // On a busy machine the device may run dry, and must then be started again.
            let is_well =
                written >= 0 || (self.alsa.recover)(self.pcm, written as c_int, QUIETLY) >= 0;
            is_well.then_some(())
        }
    }
}

impl Drop for AlsaStream {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
