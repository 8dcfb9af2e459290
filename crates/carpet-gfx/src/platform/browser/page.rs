//! The functions of the page around the game, which are in `web/site/app`.
//!
//! Text goes to the page as a [`Lent`]. The page answers with the length of what it
//! offers, and `carpet_take` then copies that in.

#![allow(
    unsafe_code,
    reason = "the page is reached through WebAssembly's imports"
)]

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::time::Duration;

use carpet_gfx::art::Size;

/// What the page knows a lock by.
pub type LockId = NonZeroU32;

#[repr(u32)]
pub enum Durability {
    OutlastsKill,
    OutlastsPowerCut,
}

/// The address and the length of bytes that the page may read during one call.
#[repr(C)]
pub struct Lent<'a>(*const u8, usize, PhantomData<&'a [u8]>);

pub fn lend(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Lent<'_> {
    Lent(bytes.as_ref().as_ptr(), bytes.as_ref().len(), PhantomData)
}

/// The length of an answer, which is negative if there is none.
type Offer = i32;

// SAFETY: the page defines each of these with these arguments. All but `carpet_take` only read the
// game's memory, and a bad address would be an exception in the page.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn carpet_take(room: *mut u8);
    safe fn carpet_width() -> u32;
    safe fn carpet_height() -> u32;

    /// The page's address, without its query and its fragment.
    pub safe fn carpet_address() -> Offer;
    /// After a reload it names what was on the table, whatever the address shows.
    pub safe fn carpet_fragment() -> Offer;
    /// The id of the game that was on the table, if the page was reloaded.
    pub safe fn carpet_last_game() -> Offer;
    /// A file that is left out of the WebAssembly, so that the first card need not wait for it.
    pub safe fn carpet_part(name: &Lent) -> Offer;
    /// The code of the first of the browser's languages that the game speaks.
    pub safe fn carpet_language() -> Offer;
    pub safe fn carpet_is_touch() -> bool;
    pub safe fn carpet_scale() -> f32;
    /// The pixels must be opaque: the page does not take them as premultiplied.
    pub safe fn carpet_show_pixels(pixels: &Lent, width: u32, left: i32, top: i32);

    pub safe fn carpet_next_event() -> Offer;
    pub safe fn carpet_schedule_frame(delay_ms: f64);
    pub safe fn carpet_show_title(title: &Lent);
    pub safe fn carpet_show_place(link: &Lent, id: &Lent, pages: usize);
    pub safe fn carpet_show_clock(is_running: bool);
    pub safe fn carpet_show_language(code: &Lent);
    pub safe fn carpet_show_mirror(records: &Lent);
    /// Has a screen reader say a text.
    pub safe fn carpet_announce(text: &Lent);
    /// How it went comes later, as an event.
    pub safe fn carpet_copy(text: &Lent);
    /// Hands a file to the share sheet, or to the browser to download.
    pub safe fn carpet_save(name: &Lent, bytes: &Lent);
    /// Each pixel must be opaque or clear: the page does not take them as premultiplied.
    pub safe fn carpet_png(pixels: &Lent, width: u32, height: u32) -> Offer;
    /// The file comes later as an event, cut off after `most_bytes`.
    pub safe fn carpet_choose_file(most_bytes: usize);

    /// The time since the page was opened.
    pub safe fn carpet_steady_ms() -> f64;
    pub safe fn carpet_ms_since_1970() -> f64;
    /// The local date, as a number such as 20261225.
    pub safe fn carpet_today() -> u32;
    pub safe fn carpet_ms_until_midnight() -> f64;
    pub safe fn carpet_seed() -> u64;
    /// The path of each stored file, one to a line.
    pub safe fn carpet_paths() -> Offer;
    pub safe fn carpet_read(path: &Lent, start: f64, end: f64) -> Offer;
    /// A write that fails comes later as an event, and the page tries it again.
    pub safe fn carpet_write(path: &Lent, text: &Lent, how: Durability);
    pub safe fn carpet_append(path: &Lent, text: &Lent);
    pub safe fn carpet_remove(path: &Lent);
    /// Takes a path's lock, unless a tab holds it. If it `may_seize`, only this tab's hold counts.
    pub safe fn carpet_lock(path: &Lent, may_seize: bool) -> Option<LockId>;
    pub safe fn carpet_unlock(id: LockId);
    pub safe fn carpet_was_seized(path: &Lent) -> bool;
}

/// Copies in what the page has just offered.
pub fn take(offer: Offer) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(offer).ok()?];
    // SAFETY: the page writes as many bytes as it has offered.
    unsafe { carpet_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn take_text(offer: Offer) -> String {
    String::from_utf8_lossy(&take(offer).unwrap_or_default()).into_owned()
}

pub fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// In real pixels.
pub fn canvas_size() -> Size {
    (carpet_width(), carpet_height())
}
