//! The functions of the page around the game, which are in `web/site/app`.
//!
//! Text goes to the page as an address and a length. The page answers with the length of what it
//! offers, and `carpet_take` then copies that in.

#![allow(
    unsafe_code,
    reason = "the page is reached through WebAssembly's imports"
)]

use std::num::NonZeroU32;
use std::ops::Range;
use std::time::Duration;

use carpet_gfx::art::Size;
use tiny_skia::Pixmap;

/// What the page knows a lock by.
pub type LockId = NonZeroU32;

#[repr(u32)]
pub enum Durability {
    OutlastsKill,
    OutlastsPowerCut,
}

/// The length of an answer, which is negative if there is none.
type Offer = i32;

// SAFETY: the page defines each of these with these arguments. All but `carpet_take` only read the
// game's memory, and a bad address would be an exception in the page.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn carpet_take(room: *mut u8);

    safe fn carpet_address() -> Offer;
    safe fn carpet_fragment() -> Offer;
    safe fn carpet_last_game() -> Offer;
    safe fn carpet_part(name: *const u8, length: usize) -> Offer;
    safe fn carpet_language() -> Offer;
    safe fn carpet_is_touch() -> bool;
    safe fn carpet_width() -> u32;
    safe fn carpet_height() -> u32;
    safe fn carpet_scale() -> f32;
    safe fn carpet_next_event() -> Offer;
    safe fn carpet_schedule_frame(delay_ms: f64);

    safe fn carpet_show_pixels(pixels: *const u8, width: u32, height: u32, left: i32, top: i32);
    safe fn carpet_show_title(title: *const u8, length: usize);
    safe fn carpet_show_place(
        link: *const u8,
        size: usize,
        id: *const u8,
        length: usize,
        pages: usize,
    );
    safe fn carpet_show_clock(is_running: bool);
    safe fn carpet_show_language(code: *const u8, length: usize);
    safe fn carpet_show_mirror(records: *const u8, length: usize);
    safe fn carpet_announce(text: *const u8, length: usize);
    safe fn carpet_copy(text: *const u8, length: usize);
    safe fn carpet_save(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn carpet_png(pixels: *const u8, width: u32, height: u32) -> Offer;
    safe fn carpet_choose_file(most_bytes: usize);

    safe fn carpet_steady_ms() -> f64;
    safe fn carpet_ms_since_1970() -> f64;
    safe fn carpet_today() -> u32;
    safe fn carpet_ms_until_midnight() -> f64;
    safe fn carpet_seed() -> u64;
    safe fn carpet_paths() -> Offer;
    safe fn carpet_read(path: *const u8, length: usize, start: f64, end: f64) -> Offer;
    safe fn carpet_write(
        path: *const u8,
        length: usize,
        text: *const u8,
        size: usize,
        how: Durability,
    );
    safe fn carpet_append(path: *const u8, length: usize, text: *const u8, size: usize);
    safe fn carpet_remove(path: *const u8, length: usize);
    safe fn carpet_lock(path: *const u8, length: usize, may_seize: bool) -> Option<LockId>;
    safe fn carpet_unlock(id: LockId);
    safe fn carpet_was_seized(path: *const u8, length: usize) -> bool;
}

/// Copies in what the page has just offered.
fn take(offer: Offer) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(offer).ok()?];
    // SAFETY: the page writes as many bytes as it has offered.
    unsafe { carpet_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

fn take_text(offer: Offer) -> String {
    String::from_utf8_lossy(&take(offer).unwrap_or_default()).into_owned()
}

/// The page's address, without its query and its fragment.
pub fn address() -> String {
    take_text(carpet_address())
}

/// After a reload it names what was on the table, whatever the address shows.
pub fn fragment() -> String {
    take_text(carpet_fragment())
}

/// The id of the game that was on the table, if the page was reloaded.
pub fn last_game() -> String {
    take_text(carpet_last_game())
}

/// A file that is left out of the WebAssembly, so that the first card need not wait for it.
pub fn part(name: &str) -> Vec<u8> {
    take(carpet_part(name.as_ptr(), name.len())).unwrap_or_default()
}

/// The code of the first of the browser's languages that the game speaks.
pub fn language() -> String {
    take_text(carpet_language())
}

pub fn is_touch() -> bool {
    carpet_is_touch()
}

/// In real pixels.
pub fn canvas_size() -> Size {
    (carpet_width(), carpet_height())
}

pub fn scale() -> f32 {
    carpet_scale()
}

pub fn next_event() -> Option<Vec<u8>> {
    take(carpet_next_event())
}

pub fn schedule_frame(delay: Duration) {
    carpet_schedule_frame(delay.as_secs_f64() * 1000.0);
}

/// The pixels must be opaque: the page does not take them as premultiplied.
pub fn show_pixels(pixmap: &Pixmap, left: i32, top: i32) {
    carpet_show_pixels(
        pixmap.data().as_ptr(),
        pixmap.width(),
        pixmap.height(),
        left,
        top,
    );
}

pub fn show_title(title: &str) {
    carpet_show_title(title.as_ptr(), title.len());
}

pub fn show_place(link: &str, game: &str, open_pages: usize) {
    carpet_show_place(
        link.as_ptr(),
        link.len(),
        game.as_ptr(),
        game.len(),
        open_pages,
    );
}

pub fn show_clock(is_running: bool) {
    carpet_show_clock(is_running);
}

pub fn show_language(code: &str) {
    carpet_show_language(code.as_ptr(), code.len());
}

pub fn show_mirror(records: &str) {
    carpet_show_mirror(records.as_ptr(), records.len());
}

/// Has a screen reader say a text.
pub fn announce(text: &str) {
    carpet_announce(text.as_ptr(), text.len());
}

/// How it went comes later, as an event.
pub fn copy(text: &str) {
    carpet_copy(text.as_ptr(), text.len());
}

/// Each pixel must be opaque or clear: the page does not take them as premultiplied.
pub fn png(picture: &Pixmap) -> Option<Vec<u8>> {
    take(carpet_png(
        picture.data().as_ptr(),
        picture.width(),
        picture.height(),
    ))
}

/// Hands a file to the share sheet, or to the browser to download.
pub fn save(name: &str, bytes: &[u8]) {
    carpet_save(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// The file comes later as an event, cut off after `most_bytes`.
pub fn choose_file(most_bytes: usize) {
    carpet_choose_file(most_bytes);
}

/// The time since the page was opened.
pub fn steady_time() -> Duration {
    Duration::try_from_secs_f64(carpet_steady_ms() / 1000.0).unwrap_or_default()
}

pub fn since_1970() -> Duration {
    Duration::try_from_secs_f64(carpet_ms_since_1970() / 1000.0).unwrap_or_default()
}

/// The local date, as a number such as 20261225.
pub fn today() -> u32 {
    carpet_today()
}

pub fn until_midnight() -> Duration {
    Duration::try_from_secs_f64(carpet_ms_until_midnight() / 1000.0).unwrap_or_default()
}

pub fn seed() -> u64 {
    carpet_seed()
}

/// The path of each stored file, one to a line.
pub fn paths() -> String {
    take_text(carpet_paths())
}

pub fn read(path: &str, range: Range<u64>) -> Option<Vec<u8>> {
    take(carpet_read(
        path.as_ptr(),
        path.len(),
        range.start as f64,
        range.end as f64,
    ))
}

/// An offer that is not taken copies nothing.
pub fn size(path: &str) -> Option<u64> {
    u64::try_from(carpet_read(path.as_ptr(), path.len(), 0.0, f64::INFINITY)).ok()
}

/// A write that fails comes later as an event, and the page tries it again.
pub fn write(path: &str, text: &[u8], how: Durability) {
    carpet_write(path.as_ptr(), path.len(), text.as_ptr(), text.len(), how);
}

pub fn append(path: &str, text: &[u8]) {
    carpet_append(path.as_ptr(), path.len(), text.as_ptr(), text.len());
}

pub fn remove(path: &str) {
    carpet_remove(path.as_ptr(), path.len());
}

/// Takes a path's lock, unless a tab holds it.
pub fn lock(path: &str) -> Option<LockId> {
    carpet_lock(path.as_ptr(), path.len(), false)
}

/// Takes a path's lock, unless this tab holds it.
pub fn seize(path: &str) -> Option<LockId> {
    carpet_lock(path.as_ptr(), path.len(), true)
}

pub fn unlock(id: LockId) {
    carpet_unlock(id);
}

pub fn was_seized(path: &str) -> bool {
    carpet_was_seized(path.as_ptr(), path.len())
}
